// A kernel can print. The device gathers the lines in a buffer, and the host shows them once the kernel has ended.

kernel void hello(global const uint* terms, global uint* sums, uint n) {
    const uint thread = get_global_id(0);
    if (thread >= n)
        return;
    const uint sum = terms[0] + terms[1];
    sums[thread] = sum;
    if (n == 1)
        printf("Hello from GPU! %u + %u = %u\n", terms[0], terms[1], sum);
    else
        printf("Hello from thread %u! %u + %u = %u\n", thread, terms[0], terms[1], sum);
}
