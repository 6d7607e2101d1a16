// One pass of Stockham's FFT. Before it, the array holds transforms of length `done`; after it, of RADIX times that.
// Each thread combines RADIX numbers in registers. Reading one array and writing another puts the result in order, with
// no pass for reversing bits.

real2 times(real2 a, real2 b) {
    return (real2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

real2 timesMinusI(real2 a) {
    return (real2)(a.y, -a.x);
}

// exp(-2 pi i k / n), from two small tables that the host made: devices' own sines are not accurate enough.
real2 root(global const real2* roots, uint k) {
    return times(roots[k % FINE_ROOTS], roots[FINE_ROOTS + k / FINE_ROOTS]);
}

#define BUTTERFLY(a, b)                                                                                                \
    {                                                                                                                  \
        const real2 difference = a - b;                                                                                \
        a += b;                                                                                                        \
        b = difference;                                                                                                \
    }

kernel void pass(global const real2* from, global real2* to, global const real2* roots, uint n, uint done) {
    const uint j = get_global_id(0);
    const uint apart = n / RADIX;
    if (j >= apart)
        return;
    const uint k = j % done;

    real2 v[RADIX];
    v[0] = from[j];
#pragma unroll
    for (uint r = 1; r < RADIX; ++r)
        v[r] = times(from[j + r * apart], root(roots, r * k * (apart / done)));
    to += (j - k) * RADIX + k;

#if RADIX % 2 == 0
    // Halving steps, which leave the results in the order of their reversed bits.
#if RADIX == 8
#pragma unroll
    for (uint r = 0; r < 4; ++r)
        BUTTERFLY(v[r], v[r + 4])
    const real2 eighth = root(roots, apart);
    v[5] = times(v[5], eighth);
    v[6] = timesMinusI(v[6]);
    v[7] = timesMinusI(times(v[7], eighth));
#endif
#pragma unroll
    for (uint r = 0; r + 4 <= RADIX; r += 4) {
        BUTTERFLY(v[r], v[r + 2])
        BUTTERFLY(v[r + 1], v[r + 3])
        v[r + 3] = timesMinusI(v[r + 3]);
    }
#pragma unroll
    for (uint r = 0; r < RADIX; r += 2)
        BUTTERFLY(v[r], v[r + 1])
#pragma unroll
    for (uint r = 0; r < RADIX; ++r)
        to[((r & 1) * 4 + (r & 2) + r / 4) * RADIX / 8 * done] = v[r];
#else
    // The definition, which is short enough for 3, 5 and 7.
    real2 unity[RADIX];
#pragma unroll
    for (uint r = 0; r < RADIX; ++r)
        unity[r] = root(roots, r * apart);
#pragma unroll
    for (uint r = 0; r < RADIX; ++r) {
        real2 sum = v[0];
#pragma unroll
        for (uint s = 1; s < RADIX; ++s)
            sum += times(v[s], unity[r * s % RADIX]);
        to[r * done] = sum;
    }
#endif
}
