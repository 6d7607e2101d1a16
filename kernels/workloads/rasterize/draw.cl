// Triangles with a depth test and no lock. A pixel belongs to a triangle if its centre is inside it or on its edge. The
// smallest depth wins, and of equal depths the smallest index. Only that index is stored, so a pixel may be of any
// size: its colour is fetched afterwards. A pixel's key is two words, the index and then the depth. The picture is
// `rows` rows from `top` on.

constant uint nothing = 0xffffffff;
constant int tileSide = 8;

int along(global const int* row, global const int* corner) {
    return ((row[0] * corner[0] + row[1] * corner[1] + row[2] * corner[2]) >> 14) + row[3];
}

// In quarter pixels, with its depth as z.
int4 project(global const int* view, global const int* corner) {
    int4 seen;
    seen.x = along(view, corner);
    seen.y = along(view + 4, corner);
    seen.z = along(view + 8, corner);
    seen.w = 0;
    return seen;
}

// The pixels from (x, y) to (z, w), which may be none.
int4 boxAround(int4 a, int4 b, int4 c, uint side, uint top, uint rows) {
    int4 box;
    box.x = max((min(a.x, min(b.x, c.x)) + 1) >> 2, 0);
    box.y = max(((min(a.y, min(b.y, c.y)) + 1) >> 2) - (int)top, 0);
    box.z = min((max(a.x, max(b.x, c.x)) - 2) >> 2, (int)side - 1);
    box.w = min(((max(a.y, max(b.y, c.y)) - 2) >> 2) - (int)top, (int)rows - 1);
    return box;
}

// Rounded down. The triangles are small enough for 32 bits.
uint depthAt(int4 a, int4 b, int4 c, int column, int row) {
    const int x = 4 * column + 2;
    const int y = 4 * row + 2;
    const int ofA = (b.x - x) * (c.y - y) - (b.y - y) * (c.x - x);
    const int ofB = (c.x - x) * (a.y - y) - (c.y - y) * (a.x - x);
    const int ofC = (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
    const int area = ofA + ofB + ofC;
    if (area == 0 || (min(ofA, min(ofB, ofC)) < 0 && max(ofA, max(ofB, ofC)) > 0))
        return nothing;
    return (uint)((ofA * a.z + ofB * b.z + ofC * c.z) / area);
}

#if ATOMICS64
typedef ulong Key;

void offer(global Key* keys, uint pixel, uint depth, uint index, uint pass) {
    if (pass == 0)
        atom_min(keys + pixel, (ulong)depth << 32 | (ulong)index);
}
#else
typedef uint Key;

// One pass finds the depths, and a second the triangles that have them.
void offer(global Key* keys, uint pixel, uint depth, uint index, uint pass) {
    if (pass == 0)
        atomic_min(keys + (2 * pixel + 1), depth);
    else if (keys[2 * pixel + 1] == depth)
        atomic_min(keys + 2 * pixel, index);
}
#endif

// A thread for each triangle, of which `triangles` begins with number `firstIndex`.
kernel void draw_keys(global const int* triangles, global const int* views, global Key* keys, global uint* work,
                      uint firstIndex, uint pass, uint camera, uint side, uint top, uint rows, uint width, uint first) {
    const uint own = first + get_global_id(0);
    if (own >= width)
        return;
    const int4 a = project(views + 12 * camera, triangles + 9 * own);
    const int4 b = project(views + 12 * camera, triangles + (9 * own + 3));
    const int4 c = project(views + 12 * camera, triangles + (9 * own + 6));
    const int4 box = boxAround(a, b, c, side, top, rows);
    for (int y = box.y; y <= box.w; ++y)
        for (int x = box.x; x <= box.z; ++x) {
            const uint pixel = (uint)y * side + (uint)x;
            const uint depth = depthAt(a, b, c, x, y + (int)top);
            if (depth != nothing)
                offer(keys, pixel, depth, firstIndex + own, pass);
            if (camera + pass == 0)
                atomic_inc(work + pixel);
        }
}

// Of a tile that begins at `start`, a bit for each place from `from` to `to`.
uint spanWithin(int start, int from, int to) {
    return (2u << (uint)min(to - start, tileSide - 1)) - (1u << (uint)max(from - start, 0));
}

// Links each triangle into the list of every tile that its box touches. A node is the triangle, the box's columns and
// rows within the tile, and the next node.
kernel void bin(global const int* triangles, global const int* views, global uint* heads, global uint* nodes,
                global uint* used, uint capacity, uint camera, uint side, uint top, uint rows, uint width, uint first) {
    const uint own = first + get_global_id(0);
    if (own >= width)
        return;
    global const int* view = views + 12 * camera;
    const int4 box = boxAround(project(view, triangles + 9 * own), project(view, triangles + (9 * own + 3)),
                               project(view, triangles + (9 * own + 6)), side, top, rows);
    if (box.z < box.x || box.w < box.y)
        return;
    for (int y = box.y / tileSide; y <= box.w / tileSide; ++y)
        for (int x = box.x / tileSide; x <= box.z / tileSide; ++x) {
            const uint node = atomic_inc(used);
            if (node < capacity) {
                nodes[3 * node] = own;
                nodes[3 * node + 1] = spanWithin(x * tileSide, box.x, box.z) | spanWithin(y * tileSide, box.y, box.w)
                                                                                   << 8;
                nodes[3 * node + 2] = atomic_xchg(heads + (y * (((int)side + tileSide - 1) / tileSide) + x), node);
            }
        }
}

// A thread for each pixel, which is therefore its own and needs no atomic.
kernel void draw_bins(global const int* triangles, global const int* views, global const uint* heads,
                      global const uint* nodes, global uint* keys, global uint* work, uint camera, uint top, uint width,
                      uint first) {
    const int x = (int)get_global_id(0);
    const int y = (int)(first + get_global_id(1));
    if (x >= (int)width)
        return;
    global const int* view = views + 12 * camera;
    const uint place = 1u << (uint)(x % tileSide) | 256u << (uint)(y % tileSide);
    uint nearest = nothing;
    uint winner = nothing;
    uint visited = 0;
    for (uint node = heads[y / tileSide * (((int)width + tileSide - 1) / tileSide) + x / tileSide]; node != nothing;
         node = nodes[3 * node + 2]) {
        ++visited;
        if ((nodes[3 * node + 1] & place) != place)
            continue;
        const uint index = nodes[3 * node];
        const uint depth = depthAt(project(view, triangles + 9 * index), project(view, triangles + (9 * index + 3)),
                                   project(view, triangles + (9 * index + 6)), x, y + (int)top);
        if (depth < nearest || (depth == nearest && depth != nothing && index < winner)) {
            nearest = depth;
            winner = index;
        }
    }
    keys[2 * (y * (int)width + x)] = winner;
    if (camera == 0)
        work[y * (int)width + x] = visited;
}

kernel void resolve(global const uint* keys, global const uint* colours, global uint* ids, global uint* image,
                    global uint* areas, global uint* cameras, uint camera, uint width, uint first) {
    if (get_global_id(0) >= width)
        return;
    const uint pixel = (first + get_global_id(1)) * width + get_global_id(0);
    const uint index = keys[2 * pixel];
    if (index != nothing) {
        atomic_inc(areas + index);
        atomic_or(cameras + index, 1u << camera);
    }
    if (camera == 0) {
        ids[pixel] = index + 1;
        image[pixel] = colours[index + 1];
    }
}
