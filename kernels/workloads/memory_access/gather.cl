// The three variants run this same kernel, and read every element exactly once. Only the order in `indices` differs.
//
// When the lanes of a subgroup ask for neighbouring elements, one transaction serves them all. When they do not, each
// lane gets a whole line of memory and uses one element of it.

kernel void gather(global const real* values, global const uint* indices, global real* gathered, uint n) {
    const uint i = get_global_id(0);
    if (i < n)
        gathered[i] = values[indices[i]];
}
