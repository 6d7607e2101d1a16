// One thread for each element of c, which reads its whole row of a and column of b from global memory.
// That is two loads for every multiply-add, so memory sets the pace.
//
// A large product comes in steps. Each takes `depth` values of k from `firstK` on, and b holds just those rows.
kernel void matmul(global const real* a, global const real* b, global real* c, uint rows, uint n, uint firstK,
                   uint depth) {
    const uint column = get_global_id(0);
    const uint row = get_global_id(1);
    if (row >= rows || column >= n)
        return;

    real sum = 0;
    for (uint k = 0; k < depth; ++k)
        sum += a[row * n + firstK + k] * b[k * n + column];
    c[row * n + column] = firstK > 0 ? c[row * n + column] + sum : sum;
}
