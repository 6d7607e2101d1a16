// Three ways for n threads to add 1 to a counter.

// Gives back `value`, slowly. The compiler is not told that `zero` is 0.
uint afterWork(uint value, uint work, uint zero) {
    for (uint step = 0; step < work; ++step)
        value = (value ^ zero) + zero;
    return value;
}

// Between one thread's read and its write, others read the same value. They all write the same result, and all of
// their updates but one are lost. `volatile` only makes the accesses happen; it does not make them one step.
kernel void racy(global volatile uint* counter, uint n, uint work, uint zero) {
    if (get_global_id(0) < n)
        *counter = afterWork(*counter, work, zero) + 1;
}

// An atomic operation reads and writes in one step, which nothing can come between.
kernel void atomic(global uint* counter, uint n, uint work, uint zero) {
    if (get_global_id(0) < n)
        atomic_add(counter, afterWork(1, work, zero));
}

// Atomics on one address take turns. Counting in local memory first leaves one turn for each group. A GPU's compiler
// may do the like for `atomic` by itself, and leave one turn for each subgroup.
kernel void per_group(global uint* counter, uint n, uint work, uint zero) {
    local uint count;
    if (get_local_id(0) == 0)
        count = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_global_id(0) < n)
        atomic_add(&count, afterWork(1, work, zero));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0)
        atomic_add(counter, count);
}
