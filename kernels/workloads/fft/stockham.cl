// One pass of Stockham's FFT. Before it, the array holds transforms of length `done`; after it, of RADIX times that.
// Reading one array and writing another puts the result in order, with no pass for reversing bits.
//
// Each thread combines POINTS numbers in registers. Every pass moves the whole array, so fewer are faster: where RADIX
// is POINTS squared, POINTS threads trade their results through local memory and combine them again. 2^24 numbers then
// take three passes.

#define SHARERS (RADIX / POINTS)  // the threads that make one transform of length RADIX
#define COLUMNS (GROUP / SHARERS) // the transforms that a group makes, side by side
#define STAGES (SHARERS > 1 ? 2 : 1)

real2 times(real2 a, real2 b) {
    return (real2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// exp(-2 pi i k / n), from two small tables that the host made: devices' own sines are not accurate enough.
real2 root(global const real2* roots, uint k) {
    return times(roots[k % FINE_ROOTS], roots[FINE_ROOTS + k / FINE_ROOTS]);
}

// Turned clockwise by up to seven sixteenths. Every caller's k is a constant once its loops are unrolled.
real2 turned(real2 a, uint k) {
    const real near = 0.92387953251128676, middle = 0.70710678118654752, far = 0.38268343236508977;
    if (k % 4 != 0)
        a = times(a, k % 4 == 1 ? (real2)(near, -far) : k % 4 == 2 ? (real2)(middle, -middle) : (real2)(far, -near));
    return k < 4 ? a : (real2)(a.y, -a.x);
}

// Which result register r holds after the halving steps: r with its bits reversed.
uint placeOf(uint r) {
    return POINTS % 2 == 0 ? ((r & 1) * 8 + (r & 2) * 2 + (r & 4) / 2 + r / 8) * POINTS / 16 : r;
}

kernel void pass(global const real2* from, global real2* to, global const real2* roots, uint n, uint done) {
#if SHARERS > 1
    local real2 traded[POINTS][POINTS][COLUMNS + 1]; // padded, so that reading across it meets every bank
#endif
    const uint apart = n / RADIX;
    uint column = get_local_id(0) % COLUMNS, sharer = get_local_id(0) / COLUMNS;
    uint j =
        min((uint)get_group_id(0) * COLUMNS + column, apart - 1); // a thread past the end must still reach the barrier

    real2 v[POINTS];
#pragma unroll
    for (uint r = 0; r < POINTS; ++r)
        v[r] = from[j + (sharer + r * SHARERS) * apart];

    // Register r is first turned by root(start + r * step). Neighbours share most of the look-ups.
    uint start = sharer * (j % done) * (apart / done), step = SHARERS * (j % done) * (apart / done);
#pragma unroll
    for (uint stage = 0; stage < STAGES; ++stage) {
#pragma unroll
        for (uint r = 0; r < POINTS; ++r) {
            const real2 coarse = root(roots, start + r / 4 * 4 * step);
            v[r] = times(v[r], r % 4 == 0 ? coarse : times(coarse, root(roots, r % 4 * step)));
        }

#if POINTS % 2 == 0
#pragma unroll
        for (uint level = 0; level < 4; ++level) {
            const uint span = POINTS / 2 >> level;
#pragma unroll
            for (uint r = 0; r < POINTS; ++r)
                if (span > 0 && (r & span) == 0) {
                    const real2 difference = v[r] - v[r + span];
                    v[r] += v[r + span];
                    v[r + span] = turned(difference, (r & (span - 1)) * (16 / POINTS << level));
                }
        }
#else
        // The definition, which is short enough for 3, 5 and 7.
        real2 sums[POINTS];
#pragma unroll
        for (uint r = 0; r < POINTS; ++r) {
            sums[r] = v[0];
#pragma unroll
            for (uint s = 1; s < POINTS; ++s)
                sums[r] += r == 0 ? v[s] : times(v[s], root(roots, r * s % POINTS * apart));
        }
#pragma unroll
        for (uint r = 0; r < POINTS; ++r)
            v[r] = sums[r];
#endif

#if SHARERS > 1
        if (stage == 0) {
#pragma unroll
            for (uint r = 0; r < POINTS; ++r)
                traded[sharer][placeOf(r)][column] = v[r];
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (stage == 0) {
            if (done == 1) { // a transform's results then lie together, so neighbouring threads take one transform
                column = get_local_id(0) / SHARERS;
                sharer = get_local_id(0) % SHARERS;
            }
#pragma unroll
            for (uint r = 0; r < POINTS; ++r)
                v[r] = traded[r][sharer][column];
            start = 0;
            step = sharer * apart;
        }
#endif
    }

    j = get_group_id(0) * COLUMNS + column;
    if (j < apart) {
        to += (j - j % done) * RADIX + j % done;
#pragma unroll
        for (uint r = 0; r < POINTS; ++r)
            to[(sharer + placeOf(r) * SHARERS) * done] = v[r];
    }
}
