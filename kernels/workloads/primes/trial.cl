// One thread for each number. Most are done after a division or two, and then wait for the one prime in their subgroup.
// `number` is uint, or ulong for a range past 2^32.

bool isPrime(number n) {
    if (n < 4)
        return n > 1;
    if (n % 2 == 0 || n % 3 == 0)
        return false;
    for (number divisor = 5; divisor <= n / divisor; divisor += 6)
        if (n % divisor == 0 || n % (divisor + 2) == 0)
            return false;
    return true;
}

// The total has two words, low word first.
kernel void trial(global uint* count, number first, uint numbers) {
    if (get_global_id(0) < numbers && isPrime(first + get_global_id(0)) && atomic_inc(count) == 0xffffffffu)
        atomic_inc(count + 1);
}
