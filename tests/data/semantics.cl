// Places where OpenCL C, CUDA and GLSL differ. Each EXPECT holds in OpenCL C, and so must hold after translation.
// A failed one writes its number to `failed`.

#define EXPECT(condition) (++count, (condition) ? 0 : (failed[0] = count))
#define SQUARE(x) ((x) * (x))
#define ALIAS SQUARE
#if defined(SQUARE) && !defined MISSING && (1 << 4) - 20 < 0 && UNDEFINED == 0
#define BRANCH 1
#elif 1 / 0
#else
#define BRANCH 2
#endif

typedef unsigned int word;

int sumOf(global const int* values, int count) {
    int sum = 0;
    while (count--)
        sum += *values++;
    return sum;
}

// `in` holds 0, 1, 2 and so on. `minusSeven` and `half_` keep the compiler from folding everything.
kernel void semantics(global int* failed, global const int* in, global int* out, int minusSeven, double half_,
                      ulong big) {
    local int shared[2];
    const word input = in[3]; // these two names are keywords in GLSL
    int count = 0;

    EXPECT(BRANCH == 1 && ALIAS(SQUARE(2)) == 16);
    EXPECT(minusSeven / 2 == -3 && minusSeven % 4 == -3 && 7 % minusSeven == 0);
    EXPECT(minusSeven > input); // compared as unsigned
    EXPECT((minusSeven >> 1) == -4 && ((word)minusSeven >> 28) == 15);
    EXPECT((1 << (input + 30)) == 2); // the count wraps at the width
    EXPECT((input < 5) + (input < 4) + !input == 2);
    EXPECT(input && half_ && !in[0]);
    EXPECT(input / 2 * half_ == 0.5 && (int)(minusSeven * half_) == -3);
    EXPECT(0xffffffff > 0 && 010 == 8 && 4294967296 / input == 1431655765);
    EXPECT(big == 0x100000001ul && (word)big == 1 && big * big == 0x200000001);
    EXPECT(1.0f + 1e-10f * input == 1 && 1.0 + 1e-10 * input > 1);
    EXPECT(- -minusSeven == -7 && ~minusSeven == 6 && 2 + 3 * 4 << 1 == 28);
    EXPECT((in[0] ? 1 : half_) == 0.5);
    EXPECT(min(minusSeven, 2) == -7 && max(input, 9u) == 9 && clamp(half_, 1.0, 2.0) == 1);
    EXPECT(fma(half_, 4.0, 1.0) == 3 && fabs(floor(-half_)) == 1 && ceil(sqrt(input + 2.0f)) == 3);
    EXPECT(mul_hi(0x80000000u, input + 3) == 3 && popcount(input) == 2);

    int mixed = minusSeven;
    mixed *= half_;
    mixed %= 2;
    EXPECT(mixed == -1);

    float4 vector = (float4)(1, 2, input, 4) * 2 + (float4)(0.5f);
    vector.s0 -= vector.w;
    vector /= 2;
    EXPECT(vector.x == -3 && vector.z == 3.25f && (-vector).y == -2.25f);

    global const int* cursor = 2 + in;
    cursor += 6;
    EXPECT(cursor[minusSeven] == 1 && *(cursor - 2) == 6 && (&cursor[1])[1] == 10);
    EXPECT(((global const int4*)cursor)[1].y == 13);
    out[0] = out[1] = 5;
    EXPECT(sumOf(in + 1, 3) == 6 && sumOf(out, 2) == 10);

    int steps = 0;
    for (int i = 0, j = 10; i < j; ++i, --j) {
        const int i = 1; // hides the loop's own
        if (j == 9)
            continue;
        else if (j == 7)
            break;
        steps += i;
    }
    do
        steps += 10;
    while (0);
    EXPECT(steps == 12);

    shared[1] = 4;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    EXPECT(atomic_add(&shared[1], 3) == 4 && atomic_dec(&shared[1]) == 7 && atomic_max(&shared[1], minusSeven) == 6);
    EXPECT(atomic_cmpxchg(out + 1, 5, 12) == 5 && atomic_sub(&out[1], 2) == 12 && atomic_xchg(out + 1, 3) == 10);
    EXPECT(atomic_or(out, 2) == 5 && atomic_and(out, 6) == 7 && atomic_xor(out, 1) == 6 && atomic_min(out, 0) == 7);
    failed[1] = count;
}
