// Each thread works for a while, and then takes the next ticket from a counter that all of them share.
// Nothing promises that thread 0 gets ticket 0: the device starts and interleaves threads as it likes.

// `one` is a parameter, so the compiler cannot shorten the work. Sixteen steps per round keep a million steps within
// the 65,535 rounds after which lavapipe leaves a loop.
#define STEP(value) ((value) * one + one)
#define FOUR_STEPS(value) STEP(STEP(STEP(STEP(value))))

kernel void take_ticket(global const real* start, global real* end, global uint* order, global uint* places,
                        global uint* counter, uint n, uint work, real one) {
    const uint thread = get_global_id(0);
    if (thread >= n)
        return;

    const uint began = CLOCK;
    real value = start[thread];
    for (uint round = 0; round < work / 16; ++round)
        value = FOUR_STEPS(FOUR_STEPS(FOUR_STEPS(FOUR_STEPS(value))));
    for (uint step = 0; step < work % 16; ++step)
        value = STEP(value);
    end[thread] = value;

    const uint ticket = atomic_inc(counter);
    order[ticket] = thread;
    global uint* place = places + 5 * thread;
    place[0] = get_group_id(0);
    place[1] = get_lane_id();
    place[2] = UNIT;
    place[3] = began;
    place[4] = CLOCK;
}
