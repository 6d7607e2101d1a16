// The device's share of the arithmetic, on one chunk. `one` is a parameter, so the compiler cannot shorten the loop.

kernel void advance(global const real* start, global real* end, uint n, uint steps, real one) {
    const uint i = get_global_id(0);
    if (i >= n)
        return;
    real value = start[i];
    for (uint step = 0; step < steps; ++step)
        value = value * one + one;
    end[i] = value;
}
