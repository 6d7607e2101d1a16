// Still one thread for each element of c, but the threads of a group work together: each loads one element of a tile of
// a and one of b into local memory, and all of them use both tiles. Global memory is read GROUP_SIDE times less.
kernel void matmul(global const real* a, global const real* b, global real* c, uint rows, uint n, uint firstK,
                   uint depth) {
    local real tileA[GROUP_SIDE][GROUP_SIDE];
    local real tileB[GROUP_SIDE][GROUP_SIDE];
    const uint x = get_local_id(0);
    const uint y = get_local_id(1);
    const uint column = get_global_id(0);
    const uint row = get_global_id(1);

    // A thread outside the matrix cannot return early: every thread of the group must reach each barrier.
    real sum = 0;
    for (uint start = 0; start < depth; start += GROUP_SIDE) {
        tileA[y][x] = row < rows && start + x < depth ? a[row * n + firstK + start + x] : 0;
        tileB[y][x] = column < n && start + y < depth ? b[(start + y) * n + column] : 0;
        barrier(CLK_LOCAL_MEM_FENCE); // the tiles are complete

#pragma unroll
        for (uint k = 0; k < GROUP_SIDE; ++k)
            sum += tileA[y][k] * tileB[k][x];
        barrier(CLK_LOCAL_MEM_FENCE); // nobody reads them any more
    }

    if (row < rows && column < n)
        c[row * n + column] = firstK > 0 ? c[row * n + column] + sum : sum;
}
