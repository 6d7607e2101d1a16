#pragma once

#include <qd/dd_real.h>
#include <type_traits>

namespace lanescope {

/// At least twice as many digits as `Real`, on every platform, which long double has not. QD's dd_real is a pair of
/// doubles whose sum is the number. A file that uses it must be built with -ffp-contract=off, which the CPU's variants
/// are not. It turns an infinity into NaN.
template <class Real>
using Wide = std::conditional_t<std::is_same_v<Real, double>, dd_real, double>;

inline double toDouble(double value) {
    return value;
}
inline double toDouble(const dd_real& value) {
    return to_double(value);
}

} // namespace lanescope
