// A sieve of Eratosthenes over the odd numbers: bit i stands for 2i + 1. Each group has one segment of 2^17 bits in
// local memory, crosses out the multiples of every prime up to the square root, and counts what is left. The bit of 1
// is left standing, and counts for 2.

#define SEGMENT_BITS 131072
#define SEGMENT_WORDS (SEGMENT_BITS / 32)
#define SMALL_ODDS 128 // the odd numbers below 256

// Makes the list of sieving primes, by trial division. Entry i < SMALL_ODDS is 2i + 1 if that is prime, and else 0.
// The larger primes follow in any order, and entry 0, which starts as 0, counts them.
kernel void find_primes(global uint* primes, uint largest) {
    const uint i = get_global_id(0), n = 2 * i + 1;
    bool prime = n <= largest;
    for (uint divisor = 3; prime && divisor * divisor <= n; divisor += 2)
        prime = n % divisor != 0;
    if (i > 0 && i < SMALL_ODDS)
        primes[i] = prime ? n : 0;
    else if (i > 0 && prime)
        primes[SMALL_ODDS + atomic_inc(primes)] = n;
}

// The first bit of a segment that stands for a multiple of p, other than p. Primes are below 2^20, so taking the
// remainder in two steps keeps it within 32 bits.
uint firstMultiple(uint segment, uint p) {
    const uint past = ((segment % p << 12) % p << 5) % p;
    const uint bit = (p / 2 + p - past) % p;
    return segment == p / 2 / SEGMENT_BITS && bit == p / 2 % SEGMENT_BITS ? bit + p : bit;
}

#if GROUP == 1 // on a CPU, where a lone thread needs no atomics
#define CROSS_OUT(bit) crossed[(bit) / 32] |= 1u << (bit) % 32
#else
#define CROSS_OUT(bit) atomic_or(&crossed[(bit) / 32], 1u << (bit) % 32)
#endif

// Counts the bits from `begin` to `end`, reckoned from the start of `firstSegment`. The total has two words.
kernel void sieve(global const uint* primes, global uint* count, uint firstSegment, uint begin, uint end) {
    local uint crossed[SEGMENT_WORDS];
    local uint inGroup;
    const uint thread = get_local_id(0);
    const uint segment = firstSegment + get_group_id(0);
    for (uint word = thread; word < SEGMENT_WORDS; word += GROUP)
        crossed[word] = 0;
    if (thread == 0)
        inGroup = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    // A small prime has so many multiples that the whole group shares them. A larger one is one thread's.
    for (uint i = 1; i < SMALL_ODDS; ++i) {
        const uint p = primes[i];
        if (p != 0)
            for (uint bit = firstMultiple(segment, p) + thread * p; bit < SEGMENT_BITS; bit += GROUP * p)
                CROSS_OUT(bit);
    }
    for (uint i = thread; i < primes[0]; i += GROUP) {
        const uint p = primes[SMALL_ODDS + i];
        for (uint bit = firstMultiple(segment, p); bit < SEGMENT_BITS; bit += p)
            CROSS_OUT(bit);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    uint own = 0;
    for (uint word = thread; word < SEGMENT_WORDS; word += GROUP) {
        const uint bit = get_group_id(0) * SEGMENT_BITS + 32 * word;
        uint left = ~crossed[word];
        if (begin > bit)
            left = begin - bit < 32 ? left >> (begin - bit) << (begin - bit) : 0;
        if (end < bit + 32)
            left = end > bit ? left << (bit + 32 - end) : 0;
        own += popcount(left);
    }
    atomic_add(&inGroup, own);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (thread == 0 && atomic_add(count, inGroup) + inGroup < inGroup)
        atomic_inc(count + 1);
}
