// What cuSOLVER leaves to its caller.

kernel void take_diagonal(global const real* lu, global real* diagonal, index_t n) {
    const uint i = get_global_id(0);
    if (i < n)
        diagonal[i] = lu[i * (n + 1)];
}

// Solving with a pivot of 0 fills the inverse with infinities. `firstZeroPivot` is getrf's, counted from 1.
kernel void clear_if_singular(global const int* firstZeroPivot, global real* inverse, index_t n, uint firstRow) {
    if (get_global_id(0) < n && *firstZeroPivot > 0)
        inverse[(firstRow + get_global_id(1)) * n + get_global_id(0)] = 0;
}

// Its pivots have 64 bits.
kernel void narrow_pivots(global const long* pivots, global uint* narrowed, uint n) {
    if (get_global_id(0) < n)
        narrowed[get_global_id(0)] = (uint)pivots[get_global_id(0)];
}
