// For a CPU behind OpenCL: each thread has one long run. It reads the run's quarters side by side, which keeps more of
// the core's prefetchers busy, and gives it four additions that need not wait for each other.

kernel void reduce(global const real* values, global real* sums, uint n, uint firstSum) {
    const size_t begin = get_global_id(0) * ELEMENTS_PER_THREAD;
    const size_t count = min((size_t)ELEMENTS_PER_THREAD, n - begin);
    const size_t quarter = count / WIDTH / 4;
    global const wide* vectors = (global const wide*)(values + begin);

    wide a = 0, b = 0, c = 0, d = 0;
    for (size_t i = 0; i < quarter; ++i) {
        a += vectors[i];
        b += vectors[i + quarter];
        c += vectors[i + 2 * quarter];
        d += vectors[i + 3 * quarter];
    }
    real lanes[WIDTH];
    store_wide((a + b) + (c + d), 0, lanes);

    real sum = 0;
    for (size_t i = 4 * quarter * WIDTH; i < count; ++i)
        sum += values[begin + i];
    for (size_t lane = 0; lane < WIDTH; ++lane)
        sum += lanes[lane];
    sums[firstSum + get_global_id(0)] = sum;
}
