// As in the tiled kernel a group shares tiles in local memory, but now each thread keeps THREAD_SIDE x THREAD_SIDE
// elements of c in registers. At 8 x 8 that is 64 multiply-adds for 16 numbers read, where `tiled` has 1 for 2.
//
// Global memory moves in vectors of four. There are two sets of tiles, so the next is fetched while one is in use, and
// one barrier per round is enough.

#define QUADS (THREAD_SIDE / 4)         // a thread's block is QUADS x QUADS squares of 4 x 4,
#define QUAD_STRIDE (4 * GROUP_SIDE)    // this far apart, so that neighbouring threads read neighbouring memory
#define TILE (THREAD_SIDE * GROUP_SIDE) // the side of a group's tile of c
#define TILE_DEPTH (GROUP_SIDE / QUADS) // gives each thread one vector of a and one of b to fetch per round
#define PADDING 4                       // spreads the transposed writes over the banks of local memory

// Elements column..column+3 of a row of a block, with zeros from `end` on.
real4 load4(global const real* block, uint stride, uint row, uint column, uint end) {
    const uint at = row * stride + column;
    if (stride % 4 == 0 && column + 4 <= end)
        return ((global const real4*)block)[at / 4];
    return (real4)(column < end ? block[at] : 0, column + 1 < end ? block[at + 1] : 0,
                   column + 2 < end ? block[at + 2] : 0, column + 3 < end ? block[at + 3] : 0);
}

void store4(global real* block, uint stride, uint row, uint column, uint end, real4 value) {
    const uint at = row * stride + column;
    if (stride % 4 == 0 && column + 4 <= end) {
        ((global real4*)block)[at / 4] = value;
        return;
    }
    if (column < end)
        block[at] = value.x;
    if (column + 1 < end)
        block[at + 1] = value.y;
    if (column + 2 < end)
        block[at + 2] = value.z;
    if (column + 3 < end)
        block[at + 3] = value.w;
}

// c (rows x columns) gets a (rows x depth) times b if `sign` is 0, and else gains `sign` times that. Each is a block of
// a matrix `stride` wide, which starts at a multiple of four elements. LU factorisation uses this too.
kernel void matmul(global const real* a, global const real* b, global real* c, uint firstA, uint firstB, uint firstC,
                   uint rows, uint columns, uint depth, uint stride, real sign) {
    local real tileA[2][TILE_DEPTH][TILE + PADDING] __attribute__((aligned(16))); // transposed
    local real tileB[2][TILE_DEPTH][TILE] __attribute__((aligned(16)));
    a += firstA;
    b += firstB;
    c += firstC;
    const uint x = 4 * get_local_id(0);
    const uint y = 4 * get_local_id(1);
    const uint tileRow = get_group_id(1) * TILE;
    const uint tileColumn = get_group_id(0) * TILE;

    // The vector of each tile that this thread fetches.
    const uint fetched = y * GROUP_SIDE + x;
    const uint rowOfA = fetched / TILE_DEPTH, kOfA = fetched % TILE_DEPTH;
    const uint kOfB = fetched / TILE, columnOfB = fetched % TILE;
    const uint endOfA = tileRow + rowOfA < rows ? depth : 0;
    real4 nextA = load4(a, stride, tileRow + rowOfA, kOfA, endOfA);
    real4 nextB = load4(b, stride, kOfB, tileColumn + columnOfB, kOfB < depth ? columns : 0);

    real4 sums[THREAD_SIDE][QUADS];
#pragma unroll
    for (uint i = 0; i < THREAD_SIDE; ++i)
#pragma unroll
        for (uint j = 0; j < QUADS; ++j)
            sums[i][j] = (real4)(0);

    for (uint start = 0, set = 0; start < depth; set = 1 - set) {
        tileA[set][kOfA][rowOfA] = nextA.x;
        tileA[set][kOfA + 1][rowOfA] = nextA.y;
        tileA[set][kOfA + 2][rowOfA] = nextA.z;
        tileA[set][kOfA + 3][rowOfA] = nextA.w;
        tileB[set][kOfB][columnOfB] = nextB.x;
        tileB[set][kOfB][columnOfB + 1] = nextB.y;
        tileB[set][kOfB][columnOfB + 2] = nextB.z;
        tileB[set][kOfB][columnOfB + 3] = nextB.w;
        barrier(CLK_LOCAL_MEM_FENCE);

        start += TILE_DEPTH;
        nextA = load4(a, stride, tileRow + rowOfA, start + kOfA, endOfA);
        nextB = load4(b, stride, start + kOfB, tileColumn + columnOfB, start + kOfB < depth ? columns : 0);

#pragma unroll
        for (uint k = 0; k < TILE_DEPTH; ++k) {
            real4 fromB[QUADS];
#pragma unroll
            for (uint j = 0; j < QUADS; ++j) {
                const uint at = j * QUAD_STRIDE + x;
                fromB[j] =
                    (real4)(tileB[set][k][at], tileB[set][k][at + 1], tileB[set][k][at + 2], tileB[set][k][at + 3]);
            }
#pragma unroll
            for (uint i = 0; i < THREAD_SIDE; ++i) {
                const real fromA = tileA[set][k][i / 4 * QUAD_STRIDE + y + i % 4];
#pragma unroll
                for (uint j = 0; j < QUADS; ++j)
                    sums[i][j] += fromA * fromB[j];
            }
        }
    }

#pragma unroll
    for (uint i = 0; i < THREAD_SIDE; ++i)
#pragma unroll
        for (uint j = 0; j < QUADS; ++j) {
            const uint row = tileRow + i / 4 * QUAD_STRIDE + y + i % 4;
            const uint column = tileColumn + j * QUAD_STRIDE + x;
            if (row < rows)
                store4(c, stride, row, column, columns,
                       sign != 0 ? sign * sums[i][j] + load4(c, stride, row, column, columns) : sums[i][j]);
        }
}
