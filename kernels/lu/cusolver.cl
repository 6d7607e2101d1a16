// What cuSOLVER leaves to its caller.

kernel void take_diagonal(global const real* lu, global real* diagonal, uint n) {
    const uint i = get_global_id(0);
    if (i < n)
        diagonal[i] = lu[i * (n + 1)];
}

// Solving with a pivot of 0 fills the inverse with infinities. `firstZeroPivot` is getrf's, counted from 1.
kernel void clear_if_singular(global const int* firstZeroPivot, global real* inverse, uint count) {
    if (get_global_id(0) < count && *firstZeroPivot > 0)
        inverse[get_global_id(0)] = 0;
}
