// For a CPU behind OpenCL. A core wants the opposite of a GPU: one long contiguous run for each thread, in vectors as
// wide as its registers. Where the arrays outgrow the caches, c is written past them and so need not be read first.
#if STREAMING && defined(__clang__)
#define STORE(value, address) __builtin_nontemporal_store(value, address)
#else
#define STORE(value, address) (*(address) = (value))
#endif

kernel void combine(global const real* a, global const real* b, global real* c, uint n) {
    const size_t begin = get_global_id(0) * ELEMENTS_PER_THREAD;
    const size_t end = min(begin + ELEMENTS_PER_THREAD, (size_t)n);

    size_t i = begin;
    for (; i + WIDTH <= end; i += WIDTH) {
        const wide x = *(global const wide*)(a + i);
        const wide y = *(global const wide*)(b + i);
        STORE(x OPERATOR y, (global wide*)(c + i));
    }
    for (; i < end; ++i)
        c[i] = a[i] OPERATOR b[i];
}
