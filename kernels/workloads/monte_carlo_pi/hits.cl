// Philox4x32-10 scrambles a counter into four random words, which make two points. It has no state, so any thread on
// any device can make any point, and the result does not depend on who made which.
//
// A launch takes `points` points, from pair number (firstHigh, firstLow) on.

uint hit(uint x, uint y) {
    return mul_hi(x, x) + mul_hi(y, y) >= mul_hi(x, x) ? 1 : 0; // x² + y² < 1 if the sum does not wrap
}

uint hitsOfPair(uint pair, uint points, uint firstLow, uint firstHigh, uint keyLow, uint keyHigh) {
    uint a = firstLow + pair, b = firstHigh + (a < pair ? 1 : 0), c = 0, d = 0;
#pragma unroll
    for (uint round = 0; round < 10; ++round) {
        const uint nextA = mul_hi(0xcd9e8d57u, c) ^ b ^ (keyLow + round * 0x9e3779b9u);
        const uint nextC = mul_hi(0xd2511f53u, a) ^ d ^ (keyHigh + round * 0xbb67ae85u);
        b = 0xcd9e8d57u * c;
        d = 0xd2511f53u * a;
        a = nextA;
        c = nextC;
    }
    return (2 * pair < points ? hit(a, b) : 0) + (2 * pair + 1 < points ? hit(c, d) : 0);
}

// The total has two words, low word first.
void addToTotal(global uint* hits, uint count) {
    if (atomic_add(hits, count) + count < count)
        atomic_inc(hits + 1);
}

kernel void simple(global uint* hits, uint points, uint firstLow, uint firstHigh, uint keyLow, uint keyHigh) {
    addToTotal(hits, hitsOfPair(get_global_id(0), points, firstLow, firstHigh, keyLow, keyHigh));
}

// One global atomic for each group, where `simple` has one for each thread.
kernel void tuned(global uint* hits, uint points, uint firstLow, uint firstHigh, uint keyLow, uint keyHigh) {
    local uint inGroup;
    if (get_local_id(0) == 0)
        inGroup = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint own = 0;
    for (uint i = 0; i < PAIRS_PER_THREAD; ++i)
        own += hitsOfPair(get_global_id(0) * PAIRS_PER_THREAD + i, points, firstLow, firstHigh, keyLow, keyHigh);
    atomic_add(&inGroup, own);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        addToTotal(hits, inGroup);
}
