// Rays through a grid of voxels, in whole numbers, so that every device takes the same steps. A ray starts at the
// centre of the camera's voxel, and so crosses its kth face along an axis at time (2k + 1) / |direction|. Ties go to x,
// then to y.

constant int gridSide = 128;
constant int gridHeight = 64;
constant int cameraX = 2;
constant int cameraY = 56;
constant int cameraZ = 0;
constant uint stepsPerWave = 16;
constant uint missed = 3;
constant uint unfinished = 0x80000000;

// `crossed` holds the faces crossed so far, a byte for each axis. Returns the hit, or `unfinished` with the new
// `crossed`.
uint march(global const uint* voxels, uint pixel, uint side, uint crossed, uint mostSteps, global uint* work) {
    const int n = (int)side;
    const int across = 2 * (int)(pixel % side) + 1 - n;
    const int dx = 4 * across + 5 * n;
    const int dy = 2 * n - 5 * (2 * (int)(pixel / side) + 1);
    const int dz = 7 * n - 3 * across;
    const int rise = max(dy, -dy);
    int kx = (int)(crossed & 255);
    int ky = (int)(crossed >> 8 & 255);
    int kz = (int)(crossed >> 16 & 255);
    uint found = unfinished;
    for (uint step = 0; step < mostSteps && found == unfinished; ++step) {
        const bool xFirst = (2 * kx + 1) * rise <= (2 * ky + 1) * dx && (2 * kx + 1) * dz <= (2 * kz + 1) * dx;
        const uint axis = xFirst ? 0u : (2 * ky + 1) * dz <= (2 * kz + 1) * rise ? 1u : 2u;
        kx += axis == 0 ? 1 : 0;
        ky += axis == 1 ? 1 : 0;
        kz += axis == 2 ? 1 : 0;
        const int x = cameraX + kx;
        const int y = dy > 0 ? cameraY + ky : cameraY - ky;
        const int z = cameraZ + kz;
        const uint voxel = (uint)((y * gridSide + z) * gridSide + x);
        if (x >= gridSide || z >= gridSide || y < 0 || y >= gridHeight)
            found = missed;
        else if ((voxels[voxel / 32] >> voxel % 32 & 1) != 0)
            found = 4 * voxel + axis;
    }
    work[pixel] = (uint)(kx + ky + kz);
    return found != unfinished ? found : unfinished | (uint)(kx | ky << 8 | kz << 16);
}

// A subgroup takes as long as its longest ray.
kernel void per_ray(global const uint* voxels, global uint* hits, global uint* work, uint width, uint first) {
    const uint pixel = (first + get_global_id(1)) * width + get_global_id(0);
    if (get_global_id(0) < width)
        hits[pixel] = march(voxels, pixel, width, 0, (uint)(2 * gridSide + gridHeight), work);
}

// Each wave takes a few steps of every live ray, and lists the survivors without gaps for the next.
kernel void wavefront(global const uint* voxels, global uint* hits, global uint* work, global const uint* live,
                      global uint* survivors, global uint* counts, uint wave, uint width, uint first) {
    const uint place = (first + get_global_id(1)) * width + get_global_id(0);
    if (get_global_id(0) >= width || (wave > 0 && place >= counts[wave]))
        return;
    const uint pixel = wave == 0 ? place : live[place];
    const uint found = march(voxels, pixel, width, wave == 0 ? 0 : hits[pixel], stepsPerWave, work);
    hits[pixel] = found;
    if (found >= unfinished)
        survivors[atomic_inc(counts + wave + 1)] = pixel;
}
