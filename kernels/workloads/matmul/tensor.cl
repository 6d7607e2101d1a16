// The tensor cores multiply a 16 x 8 by an 8 x 8 matrix in one instruction, mma_tf32(), for which the 32 threads of a
// warp each hold a few elements. They first round the inputs to TF32, which has 10 bits where a float has 23, so this
// is another computation than `tuned`, with a tolerance of its own. CUDA only, from compute capability 8.0.
//
// A group of eight warps computes a tile of 128 x 128, and each warp 64 x 32 of it. As in `tuned`, the next tiles are
// fetched while the last are in use.

#define TILE 128
#define TILE_DEPTH 16
#define FETCHES 2 // vectors of a, and of b, for each thread and round

// Four neighbouring elements, with zeros for all but the first `count`.
float4 fetch(global const float* matrix, uint at, int count, bool aligned) {
    if (aligned && count >= 4)
        return ((global const float4*)matrix)[at / 4];
    return (float4)(count > 0 ? matrix[at] : 0, count > 1 ? matrix[at + 1] : 0, count > 2 ? matrix[at + 2] : 0,
                    count > 3 ? matrix[at + 3] : 0);
}

// A large product comes in steps. Each takes `depth` values of k from `firstK` on, and b holds just those rows.
kernel void matmul(global const float* a, global const float* b, global float* c, uint rows, uint n, uint firstK,
                   uint depth) {
    // With this padding, the 32 lanes of a warp read their elements from 32 different banks.
    local float tileA[2][TILE][TILE_DEPTH + 4];
    local float tileB[2][TILE_DEPTH][TILE + 8];
    const uint thread = get_local_id(0);
    const uint tileRow = get_group_id(1) * TILE, tileColumn = get_group_id(0) * TILE;
    const uint rowOfA = thread / 4, kOfA = thread % 4 * 4;
    const uint kOfB = thread / 32, columnOfB = thread % 32 * 4;
    // Where this warp's part begins, and which of its elements this lane holds.
    const uint warpRow = thread / 128 * 64, warpColumn = thread / 32 % 4 * 32;
    const uint major = thread % 32 / 4, minor = thread % 4;

    float4 sums[4][4];
#pragma unroll
    for (uint i = 0; i < 16; ++i)
        sums[i / 4][i % 4] = (float4)(0);

    for (uint start = 0, set = 0; start < depth + TILE_DEPTH; start += TILE_DEPTH, set = 1 - set) {
        float4 nextA[FETCHES], nextB[FETCHES];
#pragma unroll
        for (uint f = 0; f < FETCHES; ++f) {
            const uint row = tileRow + rowOfA + 64 * f, k = start + kOfB + 8 * f;
            nextA[f] =
                fetch(a, row * n + firstK + start + kOfA, row < rows ? (int)(depth - start - kOfA) : 0, n % 4 == 0);
            nextB[f] =
                fetch(b, k * n + tileColumn + columnOfB, k < depth ? (int)(n - tileColumn - columnOfB) : 0, n % 4 == 0);
        }

        if (start > 0) {
#pragma unroll
            for (uint slab = 0; slab < TILE_DEPTH; slab += 8) {
                const uint k = slab + minor;
                float2 fromB[4];
#pragma unroll
                for (uint j = 0; j < 4; ++j) {
                    const uint x = warpColumn + 8 * j + major;
                    fromB[j] = (float2)(tileB[1 - set][k][x], tileB[1 - set][k + 4][x]);
                }
#pragma unroll
                for (uint i = 0; i < 4; ++i) {
                    const uint y = warpRow + 16 * i + major;
                    const float4 fromA = (float4)(tileA[1 - set][y][k], tileA[1 - set][y + 8][k],
                                                  tileA[1 - set][y][k + 4], tileA[1 - set][y + 8][k + 4]);
#pragma unroll
                    for (uint j = 0; j < 4; ++j)
                        sums[i][j] = mma_tf32(fromA, fromB[j], sums[i][j]);
                }
            }
        }

#pragma unroll
        for (uint f = 0; f < FETCHES; ++f) {
            tileA[set][rowOfA + 64 * f][kOfA] = round_to_tf32(nextA[f].x);
            tileA[set][rowOfA + 64 * f][kOfA + 1] = round_to_tf32(nextA[f].y);
            tileA[set][rowOfA + 64 * f][kOfA + 2] = round_to_tf32(nextA[f].z);
            tileA[set][rowOfA + 64 * f][kOfA + 3] = round_to_tf32(nextA[f].w);
            tileB[set][kOfB + 8 * f][columnOfB] = round_to_tf32(nextB[f].x);
            tileB[set][kOfB + 8 * f][columnOfB + 1] = round_to_tf32(nextB[f].y);
            tileB[set][kOfB + 8 * f][columnOfB + 2] = round_to_tf32(nextB[f].z);
            tileB[set][kOfB + 8 * f][columnOfB + 3] = round_to_tf32(nextB[f].w);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

#pragma unroll
    for (uint i = 0; i < 64; ++i) {
        const float4 sum = sums[i / 16][i / 4 % 4];
        const float value = i % 4 == 0 ? sum.x : i % 4 == 1 ? sum.y : i % 4 == 2 ? sum.z : sum.w;
        const uint row = tileRow + warpRow + i / 16 * 16 + major + i % 4 / 2 * 8;
        const uint column = tileColumn + warpColumn + i / 4 % 4 * 8 + 2 * minor + i % 2;
        if (row < rows && column < n)
            c[row * n + column] = firstK > 0 ? c[row * n + column] + value : value;
    }
}
