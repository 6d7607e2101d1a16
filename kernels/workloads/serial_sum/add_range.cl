// Each thread adds a run of consecutive numbers to its own sum, one after another.
//
// A compiler knows the formula for such a sum, and would skip the loop. It is not told that `zero` is 0, so it cannot.
// A long run comes in several launches: this one takes steps `from` to `to` of each thread's `share`.

kernel void add_range(global uint* sums, uint firstSum, uint firstNumber, uint count, uint share, uint from, uint to,
                      uint zero) {
    const uint thread = get_global_id(0);
    const uint begin = min(count, thread * share + from);
    const uint end = min(count, thread * share + to);
    uint sum = sums[firstSum + thread];
    for (uint i = begin; i < end; ++i)
        sum = (sum + (firstNumber + i)) ^ zero;
    sums[firstSum + thread] = sum;
}
