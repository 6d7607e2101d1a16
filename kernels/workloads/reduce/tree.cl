// Each group adds its own elements in local memory: half of its threads add the other half's numbers to theirs, and so
// on until one is left. The groups' sums are then the input of another launch.

kernel void reduce(global const real* values, global real* sums, uint n, uint firstSum) {
    local real partial[GROUP];
    const uint thread = get_local_id(0);
    partial[thread] = get_global_id(0) < n ? values[get_global_id(0)] : 0;
    for (uint active = GROUP / 2; active > 0; active /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE); // the last step's sums have been written
        if (thread < active)
            partial[thread] += partial[thread + active];
    }
    if (thread == 0)
        sums[firstSum + get_group_id(0)] = partial[0];
}
