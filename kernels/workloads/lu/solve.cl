// The small triangular solves at the bottom of the recursion, and the first and last steps of an inverse.

// Rows first..first+width-1 of x, in columns begin..end-1, are multiplied by the inverse of the triangle of `lu` on
// those rows: L's, whose diagonal is 1, or U's. Each thread has RUN neighbouring columns.
kernel void solve(global const real* lu, global real* x, index_t n, uint first, uint width, uint begin, uint end,
                  uint upper) {
    begin += get_global_id(0) * RUN;
    end = min(begin + RUN, end);

#define ROW(step) (upper != 0 ? first + width - 1 - (step) : first + (step))
#if RUN == 1 // a GPU's thread keeps its column in registers, so that it waits for memory only once
    if (begin >= end)
        return;
    real known[PANEL];
#pragma unroll
    for (uint step = 0; step < PANEL; ++step)
        known[step] = step < width ? x[ROW(step) * n + begin] : 0;
#pragma unroll
    for (uint step = 0; step < PANEL; ++step)
        if (step < width) {
#pragma unroll
            for (uint earlier = 0; earlier < PANEL; ++earlier)
                if (earlier < step)
                    known[step] -= lu[ROW(step) * n + ROW(earlier)] * known[earlier];
            if (upper != 0 && lu[ROW(step) * (n + 1)] != 0)
                known[step] /= lu[ROW(step) * (n + 1)];
        }
#pragma unroll
    for (uint step = 0; step < PANEL; ++step)
        if (step < width)
            x[ROW(step) * n + begin] = known[step];
#else
    for (uint step = 0; step < width; ++step) {
        const uint row = ROW(step);
        global real* unknown = x + row * n;
        for (uint earlier = 0; earlier < step; ++earlier) {
            const uint k = ROW(earlier);
            const real factor = lu[row * n + k];
            global const real* known = x + k * n;
            for (uint column = begin; column < end; ++column)
                unknown[column] -= factor * known[column];
        }
        const real pivot = lu[row * n + row];
        if (upper != 0 && pivot != 0)
            for (uint column = begin; column < end; ++column)
                unknown[column] /= pivot;
    }
#endif
}

// One thread turns the exchanges into an order of rows. After it, order[n] says whether a pivot was 0.
kernel void order_rows(global const uint* pivots, global const real* diagonal, global uint* order, uint n) {
    uint singular = 0;
    for (uint row = 0; row < n; ++row)
        order[row] = row;
    for (uint row = 0; row < n; ++row) {
        const uint other = order[pivots[row] - 1];
        order[pivots[row] - 1] = order[row];
        order[row] = other;
        if (diagonal[row] == 0)
            singular = 1;
    }
    order[n] = singular;
}

// In this kernel and the next, a row of the grid takes a row of the matrix, from `firstRow` on.
kernel void identity(global real* x, index_t n, uint firstRow) {
    const uint row = firstRow + get_global_id(1), column = get_global_id(0);
    if (column < n)
        x[row * n + column] = row == column ? 1 : 0;
}

// x is the inverse of the matrix with its rows exchanged, so its columns are. A singular matrix gets zeros.
kernel void place_columns(global const real* x, global const uint* order, global real* inverse, index_t n,
                          uint firstRow) {
    const uint row = firstRow + get_global_id(1), column = get_global_id(0);
    if (column < n)
        inverse[row * n + order[column]] = order[n] != 0 ? 0 : x[row * n + column];
}
