// Bluestein's method turns a transform of any length into a convolution with a chirp, which two transforms of a longer
// and easier length can do. This kernel is each of the three steps around them: a product, element by element.
//
// The first `count` elements of `to` get from * factors, and the rest up to `total` get zeros. `before` and `after`
// scale the imaginary parts, so -1 conjugates. That lets the forward transform serve as the inverse too.

kernel void modulate(global const real2* from, global const real2* factors, global real2* to, uint count, uint total,
                     real before, real after) {
    const uint i = get_global_id(0);
    if (i >= total)
        return;
    real2 product = (real2)(0);
    if (i < count) {
        const real2 a = (real2)(from[i].x, before * from[i].y);
        const real2 b = factors[i];
        product = (real2)(a.x * b.x - a.y * b.y, after * (a.x * b.y + a.y * b.x));
    }
    to[i] = product;
}
