// One thread for each element, which adds it to the total. Additions to one address take turns, however many threads
// there are. A GPU's compiler may first sum those of a subgroup, which then takes one turn.
//
// A float total would stop growing at 2^24, where adding less than 1 changes nothing, and not every API can add floats
// atomically. So reals are added in fixed point, in three words that count 2^-56, 2^-24 and 2^8.
// Together they are one number in two's complement, so a negative value adds all ones to the highest.

#if WHOLE_NUMBERS

kernel void add(global const uint* values, global uint* total, uint n) {
    if (get_global_id(0) < n)
        atomic_add(total, values[get_global_id(0)]);
}

kernel void finish(global const uint* total, global uint* sum) {
    sum[0] = total[0];
}

#else

void addWithCarry(global uint* total, uint place, uint amount) {
    for (; amount != 0 && place < 3; ++place)
        amount = atomic_add(total + place, amount) + amount < amount ? 1 : 0;
}

kernel void add(global const real* values, global uint* total, uint n) {
    if (get_global_id(0) >= n)
        return;
    const real scaled = values[get_global_id(0)] * 16777216.0f;
    const int whole = (int)floor(scaled);
    addWithCarry(total, 2, whole < 0 ? 0xffffffffu : 0);
    addWithCarry(total, 1, (uint)whole);
    addWithCarry(total, 0, (uint)((scaled - floor(scaled)) * 4294967296.0f));
}

kernel void finish(global const uint* total, global real* sum) {
    const int high = (int)(total[2] + (total[1] >> 31)); // so that the middle word counts as signed too
    sum[0] = ((real)total[0] / 4294967296.0f + (real)(int)total[1]) / 16777216.0f + (real)high * 256.0f;
}

#endif
