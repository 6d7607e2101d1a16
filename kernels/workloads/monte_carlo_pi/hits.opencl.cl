// For a CPU behind OpenCL. Its vector units multiply 32 by 32 bits into a 64-bit lane, which gives both halves of the
// product at once. So each word sits in the low half of such a lane, and the high half is ignored.

#define LOW(words) ((words) & 0xffffffffUL)

kernel void tuned(global uint* hits, uint points, uint firstLow, uint firstHigh, uint keyLow, uint keyHigh) {
    const ulong begin = get_global_id(0) * (ulong)PAIRS_PER_THREAD;
    const ulong end = min(begin + PAIRS_PER_THREAD, (points + 1UL) / 2);
    long8 own = 0;
    for (ulong i = begin; i < end; i += 8) {
        const ulong8 pairs = i + (ulong8)(0, 1, 2, 3, 4, 5, 6, 7);
        ulong8 a = upsample(firstHigh, firstLow) + pairs, b = a >> 32, c = 0, d = 0;
#pragma unroll
        for (uint round = 0; round < 10; ++round) {
            const ulong8 fromC = LOW(c) * 0xcd9e8d57UL, fromA = LOW(a) * 0xd2511f53UL;
            a = (fromC >> 32) ^ b ^ (ulong)(keyLow + round * 0x9e3779b9u);
            c = (fromA >> 32) ^ d ^ (ulong)(keyHigh + round * 0xbb67ae85u);
            b = fromC;
            d = fromA;
        }
        own += 1L & (2 * pairs < (ulong)points) & ((LOW(a) * LOW(a) >> 32) + (LOW(b) * LOW(b) >> 32) < 0x100000000UL);
        own +=
            1L & (2 * pairs + 1 < (ulong)points) & ((LOW(c) * LOW(c) >> 32) + (LOW(d) * LOW(d) >> 32) < 0x100000000UL);
    }
    const uint count = (uint)(own.s0 + own.s1 + own.s2 + own.s3 + own.s4 + own.s5 + own.s6 + own.s7);
    if (atomic_add(hits, count) + count < count)
        atomic_inc(hits + 1);
}
