#pragma once

#include <qcustomplot.h>

namespace lanescope {

using TickLabel = std::function<QString(double)>;

/// Round values, as many as there is room for. `binary` ones are powers of two.
void makeLogarithmic(QCPAxis& axis, QCPRange range, double leastMargin, bool binary, TickLabel label);
void makeLinear(QCPAxis& axis, QCPRange range, bool wholeNumbers, TickLabel label);
/// Multiples of a power of two, as groups and subgroups are, labelled times `scale`.
void setIndexTicks(QCPAxis& axis, std::size_t scale = 1);

} // namespace lanescope
