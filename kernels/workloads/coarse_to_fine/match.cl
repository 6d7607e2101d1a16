// Stereo block matching. A pixel's disparity is the shift at which the 5 x 5 window around it differs least from the
// other picture. Of equal shifts the smallest wins. Past its edges a picture repeats its last pixel.

constant int reach = 2;

uint bestShift(global const uint* left, global const uint* right, uint column, uint row, uint least, uint most,
               uint side) {
    const int last = (int)side - 1;
    uint best = least;
    int bestCost = 1 << 30;
    for (uint shift = least; shift <= most; ++shift) {
        int cost = 0;
        for (int dy = -reach; dy <= reach; ++dy) {
            const int start = clamp((int)row + dy, 0, last) * (int)side;
            for (int dx = -reach; dx <= reach; ++dx) {
                const int x = clamp((int)column + dx, 0, last);
                const int gap = (int)left[start + x] - (int)right[start + max(x - (int)shift, 0)];
                cost += max(gap, -gap);
            }
        }
        best = cost < bestCost ? shift : best;
        bestCost = min(cost, bestCost);
    }
    return best;
}

kernel void full(global const uint* left, global const uint* right, global uint* disparity, global uint* work,
                 uint shifts, uint width, uint first) {
    const uint column = get_global_id(0);
    const uint row = first + get_global_id(1);
    if (column >= width)
        return;
    disparity[row * width + column] = bestShift(left, right, column, row, 0, shifts - 1, width);
    work[row * width + column] = shifts;
}

// One pixel in four is matched, and answers for its neighbours.
kernel void subsampled(global const uint* left, global const uint* right, global uint* disparity, global uint* work,
                       uint shifts, uint side, uint width, uint first) {
    if (get_global_id(0) >= width)
        return;
    const uint column = 2 * get_global_id(0);
    const uint row = 2 * (first + get_global_id(1));
    const uint best = bestShift(left, right, column, row, 0, shifts - 1, side);
    for (uint y = row; y < min(row + 2, side); ++y)
        for (uint x = column; x < min(column + 2, side); ++x) {
            disparity[y * side + x] = best;
            work[y * side + x] = x == column && y == row ? shifts : 0;
        }
}

kernel void halve(global const uint* fine, global uint* coarse, uint fineSide, uint width, uint first) {
    const uint column = get_global_id(0);
    const uint row = first + get_global_id(1);
    if (column >= width)
        return;
    const uint right = min(2 * column + 1, fineSide - 1);
    const uint upper = 2 * row * fineSide;
    const uint lower = min(2 * row + 1, fineSide - 1) * fineSide;
    coarse[row * width + column] =
        (fine[upper + 2 * column] + fine[upper + right] + fine[lower + 2 * column] + fine[lower + right] + 2) / 4;
}

// What the coarser level found around the pixel, as the least shift to try and, from bit 16, the most. The range is
// narrow on a smooth surface, and wide at an edge.
uint rangeAt(global const uint* coarse, uint column, uint row, uint shifts, uint side) {
    const int last = ((int)side - 1) / 2;
    uint least = shifts;
    uint most = 0;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx) {
            const uint found =
                2 * coarse[clamp((int)(row / 2) + dy, 0, last) * (last + 1) + clamp((int)(column / 2) + dx, 0, last)];
            least = min(least, found);
            most = max(most, found);
        }
    return min(max(least, 1u) - 1, shifts - 1) | min(most + 1, shifts - 1) << 16;
}

// A lane with a wide range holds up its whole subgroup. So a pixel with more than `mostAtOnce` shifts to try is put on
// a list.
kernel void refine(global const uint* left, global const uint* right, global const uint* coarse, global uint* disparity,
                   global uint* work, global uint* deferred, global uint* count, uint shifts, uint mostAtOnce,
                   uint width, uint first) {
    const uint column = get_global_id(0);
    const uint row = first + get_global_id(1);
    if (column >= width)
        return;
    const uint i = row * width + column;
    const uint range = rangeAt(coarse, column, row, shifts, width);
    const uint tries = (range >> 16) - (range & 0xffff) + 1;
    work[i] = tries;
    if (tries > mostAtOnce)
        deferred[atomic_inc(count)] = i;
    else
        disparity[i] = bestShift(left, right, column, row, range & 0xffff, range >> 16, width);
}

kernel void refine_deferred(global const uint* left, global const uint* right, global const uint* coarse,
                            global uint* disparity, global const uint* deferred, global const uint* count, uint shifts,
                            uint width, uint first) {
    const uint place = (first + get_global_id(1)) * width + get_global_id(0);
    if (get_global_id(0) >= width || place >= count[0])
        return;
    const uint i = deferred[place];
    const uint range = rangeAt(coarse, i % width, i / width, shifts, width);
    disparity[i] = bestShift(left, right, i % width, i / width, range & 0xffff, range >> 16, width);
}
