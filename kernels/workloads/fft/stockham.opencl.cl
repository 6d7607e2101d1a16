// The same pass for a CPU behind OpenCL. A thread makes eight neighbouring transforms at once, one in each lane, with
// real and imaginary parts in registers of their own. `done` is 1 or a multiple of 8, and n / RADIX a multiple of 8.

#define JOIN(a, b) a##b
#define VECTOR(type, length) JOIN(type, length)
typedef VECTOR(real, 8) real8;
typedef VECTOR(real, 16) real16;

// A macro, where a function would pass vectors that are wider than some processors' registers.
#define MULTIPLY(re, im, byRe, byIm)                                                                                   \
    {                                                                                                                  \
        const real8 oldRe = re;                                                                                        \
        re = oldRe * (byRe) - im * (byIm);                                                                             \
        im = oldRe * (byIm) + im * (byRe);                                                                             \
    }

// Spelt out, since Oclgrind takes part of a real16's .even and .odd for unwritten.
#define EVEN(v) (real8)(v.s0, v.s2, v.s4, v.s6, v.s8, v.sa, v.sc, v.se)
#define ODD(v) (real8)(v.s1, v.s3, v.s5, v.s7, v.s9, v.sb, v.sd, v.sf)
#define INTERLEAVE(a, b)                                                                                               \
    (real16)(a.s0, b.s0, a.s1, b.s1, a.s2, b.s2, a.s3, b.s3, a.s4, b.s4, a.s5, b.s5, a.s6, b.s6, a.s7, b.s7)

real2 root(global const real2* roots, size_t k) {
    const real2 a = roots[k % FINE_ROOTS], b = roots[FINE_ROOTS + k / FINE_ROOTS];
    return (real2)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

kernel void pass(global const real2* restrict from, global real2* restrict to, global const real2* restrict roots,
                 uint n, uint done) {
    const size_t apart = n / RADIX, step = apart / done;
    const size_t begin = get_global_id(0) * TRANSFORMS_PER_THREAD, end = min(begin + TRANSFORMS_PER_THREAD, apart);

    // How much further each lane turns than the first, and the roots of unity of the radix.
    real8 laneRe[RADIX], laneIm[RADIX];
    real2 unity[RADIX];
    for (size_t r = 0; r < RADIX; ++r) {
        unity[r] = root(roots, r * apart);
        for (size_t lane = 0; lane < 8; ++lane) {
            const real2 turn = root(roots, FIRST ? 0 : r * lane * step);
            ((real*)&laneRe[r])[lane] = turn.x;
            ((real*)&laneIm[r])[lane] = turn.y;
        }
    }

    for (size_t j = begin, k = begin % done; j < end; j += 8, k = k + 8 < done ? k + 8 : 0) {
        real8 re[RADIX], im[RADIX];
#pragma unroll
        for (size_t r = 0; r < RADIX; ++r) {
            const real16 pairs = *(global const real16*)(from + j + r * apart);
            re[r] = EVEN(pairs);
            im[r] = ODD(pairs);
            if (!FIRST && r > 0) {
                const real2 turn = root(roots, r * k * step);
                real8 turnRe = laneRe[r], turnIm = laneIm[r];
                MULTIPLY(turnRe, turnIm, turn.x, turn.y)
                MULTIPLY(re[r], im[r], turnRe, turnIm)
            }
        }

        real16 results[RADIX];
#if RADIX % 2 == 0
#pragma unroll
        for (size_t span = RADIX / 2; span > 0; span /= 2)
#pragma unroll
            for (size_t r = 0; r < RADIX; ++r)
                if ((r & span) == 0) {
                    const real8 lessRe = re[r] - re[r + span], lessIm = im[r] - im[r + span];
                    const size_t turns = r % span * (RADIX / 2 / span);
                    re[r] += re[r + span];
                    im[r] += im[r + span];
                    re[r + span] = 4 * turns == RADIX ? lessIm : lessRe;
                    im[r + span] = 4 * turns == RADIX ? -lessRe : lessIm;
                    if (4 * turns % RADIX != 0)
                        MULTIPLY(re[r + span], im[r + span], unity[turns].x, unity[turns].y)
                }
#pragma unroll
        for (size_t r = 0; r < RADIX; ++r) {
            const size_t place = ((r & 1) * 4 + (r & 2) + r / 4) * RADIX / 8;
            results[place] = INTERLEAVE(re[r], im[r]);
        }
#else
#pragma unroll
        for (size_t r = 0; r < RADIX; ++r) {
            real8 sumRe = re[0], sumIm = im[0];
#pragma unroll
            for (size_t s = 1; s < RADIX; ++s) {
                const real2 turn = unity[r * s % RADIX];
                sumRe += re[s] * turn.x - im[s] * turn.y;
                sumIm += re[s] * turn.y + im[s] * turn.x;
            }
            results[r] = INTERLEAVE(sumRe, sumIm);
        }
#endif

#pragma unroll
        for (size_t r = 0; r < RADIX; ++r) {
#if FIRST // each lane's results lie together
#pragma unroll
            for (size_t lane = 0; lane < 8; ++lane)
                to[(j + lane) * RADIX + r] = ((const real2*)&results[r])[lane];
#else
            *(global real16*)(to + (j - k) * RADIX + k + r * done) = results[r];
#endif
        }
    }
}
