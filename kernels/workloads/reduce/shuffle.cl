// The same tree, but its lower levels stay inside a subgroup, whose lanes read each other's registers. That leaves one
// barrier, where `tree` has one for every level.

kernel void reduce(global const real* values, global real* sums, uint n, uint firstSum) {
    local real partial[GROUP];
    real sum = get_global_id(0) < n ? values[get_global_id(0)] : 0;
    for (uint distance = get_sub_group_size() / 2; distance > 0; distance /= 2)
        sum += sub_group_shuffle_xor(sum, distance);
    if (get_lane_id() == 0)
        partial[get_sub_group_id()] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    if (get_local_id(0) == 0) {
        real total = 0;
        for (uint subgroup = 0; subgroup < get_num_sub_groups(); ++subgroup)
            total += partial[subgroup];
        sums[firstSum + get_group_id(0)] = total;
    }
}
