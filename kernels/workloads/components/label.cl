// Union-find over pixels. Each has a parent with a smaller index, or is a root and its own parent.

#ifndef __cplusplus
uint peek(volatile global uint* place) {
    return place[0];
}
#endif

// Whether the 3 x 3 patches of colour a and b around two pixels correlate: 2 a.b / (a.a + b.b) is at least 1023 / 1024.
bool correlate(global const uint* colours, int column, int row, int otherColumn, int otherRow, uint side) {
    const int last = (int)side - 1;
    uint products = 0;
    uint squares = 0;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx) {
            const uint a = colours[clamp(row + dy, 0, last) * (int)side + clamp(column + dx, 0, last)];
            const uint b = colours[clamp(otherRow + dy, 0, last) * (int)side + clamp(otherColumn + dx, 0, last)];
            const uint aRed = a >> 16, aGreen = a >> 8 & 255, aBlue = a & 255;
            const uint bRed = b >> 16, bGreen = b >> 8 & 255, bBlue = b & 255;
            products += aRed * bRed + aGreen * bGreen + aBlue * bBlue;
            squares += aRed * aRed + aGreen * aGreen + aBlue * aBlue + bRed * bRed + bGreen * bGreen + bBlue * bBlue;
        }
    return 2048 * products >= 1023 * squares;
}

// Bit 0 joins the pixel to the one on its left, and bit 1 to the one above.
uint linksOf(global const uint* colours, int column, int row, uint side) {
    return (column > 0 && correlate(colours, column, row, column - 1, row, side) ? 1u : 0u) |
           (row > 0 && correlate(colours, column, row, column, row - 1, side) ? 2u : 0u);
}

// Halves the path on its way. A parent only ever gives way to an ancestor, so a stale read costs a step and no more.
uint rootOf(global uint* parents, uint i, global uint* work) {
    uint steps = 1;
    uint parent = peek(parents + i);
    while (parent != i) {
        const uint ancestor = peek(parents + parent);
        if (ancestor != parent)
            atomic_min(parents + i, ancestor);
        i = ancestor;
        parent = peek(parents + i);
        ++steps;
    }
    work[0] += steps;
    return i;
}

// No lock: the later root is hung under the earlier only if it still is a root, and otherwise the search goes on from
// there.
void unite(global uint* parents, uint a, uint b, global uint* work) {
    while (a != b) {
        const uint rootA = rootOf(parents, a, work);
        const uint rootB = rootOf(parents, b, work);
        const uint later = max(rootA, rootB);
        b = min(rootA, rootB);
        a = later == b ? b : atomic_cmpxchg(parents + later, later, b);
        a = a == later ? b : a;
    }
}

void uniteLinked(global uint* parents, uint i, uint links, uint side, global uint* work) {
    if ((links & 1) != 0)
        unite(parents, i, i - 1, work + i);
    if ((links & 2) != 0)
        unite(parents, i, i - side, work + i);
}

kernel void label_serially(global const uint* colours, global uint* parents, global uint* work, uint begin, uint end,
                           uint side, uint width, uint first) {
    if (get_global_id(0) + first >= width)
        return;
    for (uint i = begin; i < end; ++i) {
        parents[i] = i;
        work[i] = 0;
        uniteLinked(parents, i, linksOf(colours, (int)(i % side), (int)(i / side), side), side, work);
    }
}

kernel void test_links(global const uint* colours, global uint* links, global uint* parents, global uint* work,
                       uint width, uint first) {
    const uint column = get_global_id(0);
    const uint row = first + get_global_id(1);
    if (column >= width)
        return;
    const uint i = row * width + column;
    links[i] = linksOf(colours, (int)column, (int)row, width);
    parents[i] = i;
    work[i] = 0;
}

kernel void join_links(global const uint* links, global uint* parents, global uint* work, uint width, uint first) {
    const uint i = (first + get_global_id(1)) * width + get_global_id(0);
    if (get_global_id(0) < width)
        uniteLinked(parents, i, links[i], width, work);
}

// Each thread labels `count` pixels with their roots.
kernel void flatten(global uint* parents, global uint* labels, global uint* work, uint begin, uint count, uint width,
                    uint first) {
    const uint own = begin + (first + get_global_id(1)) * width + get_global_id(0);
    if (get_global_id(0) < width)
        for (uint i = own; i < own + count; ++i)
            labels[i] = rootOf(parents, i, work + i);
}
