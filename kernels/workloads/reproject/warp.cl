// Where does a pixel of one camera land in another? Three ways to the same place, each with less arithmetic.

constant uint toWorld = 0;
constant uint toSecond = 12;
constant uint toPicture = 24;
constant uint lens = 36;
constant uint patchSide = 8;

float rowTimes(global const float* row, float x, float y, float z, float w) {
    return row[0] * x + row[1] * y + row[2] * z + row[3] * w;
}

// As the textbook has it: pixel, first camera, world, second camera, pixel.
kernel void via_world(global const float* cameras, global const float* nearness, global float* u, global float* v,
                      uint side, uint width, uint first) {
    const uint column = get_global_id(0);
    const uint row = first + get_global_id(1);
    if (column >= width)
        return;
    const uint i = row * side + column;
    const float focal = cameras[lens];
    const float centre = cameras[lens + 1];
    const float z = 1.0f / nearness[i];
    const float x = ((float)column - centre) / focal * z;
    const float y = ((float)row - centre) / focal * z;
    const float worldX = rowTimes(cameras + toWorld, x, y, z, 1.0f);
    const float worldY = rowTimes(cameras + toWorld + 4, x, y, z, 1.0f);
    const float worldZ = rowTimes(cameras + toWorld + 8, x, y, z, 1.0f);
    const float seenX = rowTimes(cameras + toSecond, worldX, worldY, worldZ, 1.0f);
    const float seenY = rowTimes(cameras + toSecond + 4, worldX, worldY, worldZ, 1.0f);
    const float seenZ = rowTimes(cameras + toSecond + 8, worldX, worldY, worldZ, 1.0f);
    u[i] = focal * seenX / seenZ + centre;
    v[i] = focal * seenY / seenZ + centre;
}

// All those steps are linear in (column, row, 1, nearness), so the host multiplies them into one matrix.
kernel void folded(global const float* cameras, global const float* nearness, global float* u, global float* v,
                   uint side, uint width, uint first) {
    const uint column = get_global_id(0);
    const uint row = first + get_global_id(1);
    if (column >= width)
        return;
    const uint i = row * side + column;
    const float x = (float)column;
    const float y = (float)row;
    const float w = nearness[i];
    const float scale = 1.0f / rowTimes(cameras + toPicture + 8, x, y, 1.0f, w);
    const float across = rowTimes(cameras + toPicture, x, y, 1.0f, w);
    const float down = rowTimes(cameras + toPicture + 4, x, y, 1.0f, w);
    u[i] = across * scale;
    v[i] = down * scale;
}

// Over a few pixels the mapping is nearly linear. A thread projects the centre of its patch, and reaches the rest by
// the derivatives there, with no division.
kernel void patches(global const float* cameras, global const float* nearness, global float* u, global float* v,
                    uint side, uint width, uint first) {
    if (get_global_id(0) >= width)
        return;
    const uint left = get_global_id(0) * patchSide;
    const uint top = (first + get_global_id(1)) * patchSide;
    const uint columns = min(patchSide, side - left);
    const uint rows = min(patchSide, side - top);
    const float x = (float)(left + columns / 2);
    const float y = (float)(top + rows / 2);
    const float w = nearness[(top + rows / 2) * side + left + columns / 2];

    global const float* m = cameras + toPicture;
    const float scale = 1.0f / rowTimes(m + 8, x, y, 1.0f, w);
    const float u0 = rowTimes(m, x, y, 1.0f, w) * scale;
    const float v0 = rowTimes(m + 4, x, y, 1.0f, w) * scale;
    const float uByX = (m[0] - u0 * m[8]) * scale;
    const float uByY = (m[1] - u0 * m[9]) * scale;
    const float uByW = (m[3] - u0 * m[11]) * scale;
    const float vByX = (m[4] - v0 * m[8]) * scale;
    const float vByY = (m[5] - v0 * m[9]) * scale;
    const float vByW = (m[7] - v0 * m[11]) * scale;

    for (uint row = top; row < top + rows; ++row) {
        const float uStart = u0 + uByX * ((float)left - x) + uByY * ((float)row - y) - uByW * w;
        const float vStart = v0 + vByX * ((float)left - x) + vByY * ((float)row - y) - vByW * w;
        global const float* from = nearness + (row * side + left);
        global float* toU = u + (row * side + left);
        global float* toV = v + (row * side + left);
        // A fixed count, with every read before the writes, becomes a few vector instructions.
        if (columns == patchSide) {
            float own[8];
            for (int k = 0; k < 8; ++k)
                own[k] = from[k];
            for (int k = 0; k < 8; ++k)
                toU[k] = uStart + uByX * (float)k + uByW * own[k];
            for (int k = 0; k < 8; ++k)
                toV[k] = vStart + vByX * (float)k + vByW * own[k];
        } else {
            for (uint k = 0; k < columns; ++k) {
                toU[k] = uStart + uByX * (float)k + uByW * from[k];
                toV[k] = vStart + vByX * (float)k + vByW * from[k];
            }
        }
    }
}
