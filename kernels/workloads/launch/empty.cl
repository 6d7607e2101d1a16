// As near to nothing as a kernel can do and still show that it ran. Launches run in order, so this needs no atomic.

kernel void empty(global uint* launches) {
    ++*launches;
}
