// As in the tiled kernel a group shares tiles in local memory, but now each thread keeps THREAD_SIDE x THREAD_SIDE
// elements of c in registers. At 8 x 8 that is 64 multiply-adds for 16 numbers read, where `tiled` has 1 for 2.
//
// Global memory moves in vectors of four. There are two sets of tiles, so the next is fetched while one is in use, and
// one barrier per round is enough.

#define QUADS (THREAD_SIDE / 4)         // a thread's block is QUADS x QUADS squares of 4 x 4,
#define QUAD_STRIDE (4 * GROUP_SIDE)    // this far apart, so that neighbouring threads read neighbouring memory
#define TILE (THREAD_SIDE * GROUP_SIDE) // the side of a group's tile of c
#define SLAB (GROUP_SIDE / QUADS)       // the depth that gives each thread one vector of a and one of b to fetch
#define TILE_DEPTH (FETCHES * SLAB)
#define PADDING 4 // spreads the transposed writes over the banks of local memory

// Four neighbouring elements, with zeros for all but the first `count`.
real4 load4(global const real* block, index_t at, int count, bool aligned) {
    if (aligned && count >= 4)
        return ((global const real4*)block)[at / 4];
    return (real4)(count > 0 ? block[at] : 0, count > 1 ? block[at + 1] : 0, count > 2 ? block[at + 2] : 0,
                   count > 3 ? block[at + 3] : 0);
}

void store4(global real* block, index_t at, int count, bool aligned, real4 value) {
    if (aligned && count >= 4) {
        ((global real4*)block)[at / 4] = value;
        return;
    }
    if (count > 0)
        block[at] = value.x;
    if (count > 1)
        block[at + 1] = value.y;
    if (count > 2)
        block[at + 2] = value.z;
    if (count > 3)
        block[at + 3] = value.w;
}

// c (rows x columns) gets a (rows x depth) times b if `sign` is 0, and else gains `sign` times that. Each is a block of
// a matrix `stride` wide, which starts at a multiple of four elements. LU factorisation uses this too.
kernel void matmul(global const real* a, global const real* b, global real* c, index_t firstA, index_t firstB,
                   index_t firstC, uint rows, uint columns, uint depth, index_t stride, real sign) {
    local real tileA[2][TILE_DEPTH][TILE + PADDING] __attribute__((aligned(16))); // transposed
    local real4 tileB[2][TILE_DEPTH][TILE / 4];
    a += firstA;
    b += firstB;
    c += firstC;
    const uint tileRow = get_group_id(1) * TILE;
    const uint tileColumn = get_group_id(0) * TILE;
    const bool aligned = stride % 4 == 0;

    // Each 32 threads cover a patch of 8 x 4 blocks, so that a warp reads as little of the tiles as it can.
    const uint thread = get_local_id(1) * GROUP_SIDE + get_local_id(0);
    const uint patchWidth = min(8, GROUP_SIDE);
    const uint x = 4 * (thread % patchWidth + thread / (4 * patchWidth) % (GROUP_SIDE / patchWidth) * patchWidth);
    const uint y = 4 * (thread / patchWidth % 4 + thread / (4 * GROUP_SIDE) * 4);

    // The vector of each slab that this thread fetches.
    const uint rowOfA = 4 * thread / SLAB, kOfA = 4 * thread % SLAB;
    const uint kOfB = 4 * thread / TILE, columnOfB = 4 * thread % TILE;
    const int leftOfA = tileRow + rowOfA < rows ? (int)(depth - kOfA) : 0,
              leftOfB = (int)(columns - tileColumn - columnOfB);
    const index_t atA = (tileRow + rowOfA) * stride + kOfA, atB = kOfB * stride + tileColumn + columnOfB;
#define FETCH(f, k)                                                                                                    \
    {                                                                                                                  \
        nextA[f] = load4(a, atA + (k), leftOfA - (int)(k), aligned);                                                   \
        nextB[f] = load4(b, atB + (k) * stride, (k) + kOfB < depth ? leftOfB : 0, aligned);                            \
    }

    real4 nextA[FETCHES], nextB[FETCHES];
#pragma unroll
    for (uint f = 0; f < FETCHES; ++f)
        FETCH(f, f * SLAB)

    real4 sums[THREAD_SIDE][QUADS];
#pragma unroll
    for (uint i = 0; i < THREAD_SIDE; ++i)
#pragma unroll
        for (uint j = 0; j < QUADS; ++j)
            sums[i][j] = (real4)(0);

    for (uint start = 0, set = 0; start < depth; set = 1 - set) {

#pragma unroll
        for (uint f = 0; f < FETCHES; ++f) {
            tileA[set][f * SLAB + kOfA][rowOfA] = nextA[f].x;
            tileA[set][f * SLAB + kOfA + 1][rowOfA] = nextA[f].y;
            tileA[set][f * SLAB + kOfA + 2][rowOfA] = nextA[f].z;
            tileA[set][f * SLAB + kOfA + 3][rowOfA] = nextA[f].w;
            tileB[set][f * SLAB + kOfB][columnOfB / 4] = nextB[f];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        start += TILE_DEPTH;
#pragma unroll
        for (uint f = 0; f < FETCHES; ++f)
            FETCH(f, start + f * SLAB)

#pragma unroll
        for (uint k = 0; k < TILE_DEPTH; ++k) {
            real4 fromB[QUADS];
#pragma unroll
            for (uint j = 0; j < QUADS; ++j)
                fromB[j] = tileB[set][k][(j * QUAD_STRIDE + x) / 4];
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
            const index_t at = row * stride + column;
            const int count = row < rows ? (int)(columns - column) : 0;
            store4(c, at, count, aligned, sign != 0 ? sign * sums[i][j] + load4(c, at, count, aligned) : sums[i][j]);
        }
}
