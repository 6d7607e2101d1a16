#include "app/gui/charts/plots/tickers.h"
#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

class LabellingTicker : public QCPAxisTicker {
public:
    LabellingTicker(const QCPAxis& axis, TickLabel label) : m_axis(axis), m_label(std::move(label)) {}

protected:
    /// How many labels fit. The axes have no size yet when ticks are first made, so it is judged from the whole
    /// chart's.
    double room() const {
        const auto* grid = qobject_cast<QCPLayoutGrid*>(m_axis.axisRect()->layout());
        const QRect whole = m_axis.parentPlot()->viewport();
        return m_axis.orientation() == Qt::Horizontal
                   ? (whole.width() / static_cast<double>(grid->columnCount()) - 60) / 44
                   : (whole.height() - 90) / 26.0;
    }

private:
    int getSubTickCount(double /*step*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return m_label(tick);
    }

    const QCPAxis& m_axis;
    TickLabel m_label;
};

class LogTicker final : public LabellingTicker {
public:
    LogTicker(const QCPAxis& axis, bool binary, TickLabel label)
        : LabellingTicker(axis, std::move(label)), m_binary(binary) {}

private:
    QVector<double> createTickVector(double /*step*/, const QCPRange& range) override {
        const double base = m_binary ? 2 : 10;
        const double steps = std::log(range.upper / range.lower) / std::log(base);
        const int stride = std::max(1, static_cast<int>(std::ceil(steps / std::max(room(), 2.0))));
        std::vector<double> factors{1};
        if (!m_binary && steps < 0.8)
            factors = {1, 1.5, 2, 3, 4, 5, 7};
        else if (!m_binary && (steps < 1.5 || steps * 3 <= std::min(room(), 9.0)))
            factors = {1, 2, 5};

        QVector<double> ticks;
        const auto first = static_cast<int>(std::floor(std::log(range.lower) / std::log(base) / stride)) * stride;
        for (int power = first; std::pow(base, power) <= range.upper; power += stride)
            for (const double factor : factors)
                ticks << factor * std::pow(base, power);
        return ticks;
    }

    bool m_binary;
};

class LinearTicker final : public LabellingTicker {
public:
    LinearTicker(const QCPAxis& axis, bool whole, TickLabel label)
        : LabellingTicker(axis, std::move(label)), m_whole(whole) {}

private:
    double getTickStep(const QCPRange& range) override {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / std::clamp(room() / 1.8, 2.0, 6.0), &magnitude);
        const double step =
            magnitude * pickClosest(mantissa, {1, 2, 5, 10}); // 2.5 would need a digit more than labels have
        return m_whole ? std::ceil(step) : step;
    }

    bool m_whole;
};

} // namespace

void makeLogarithmic(QCPAxis& axis, QCPRange range, double leastMargin, bool binary, TickLabel label) {
    const double margin = std::max(leastMargin, std::pow(range.upper / range.lower, 0.05));
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setRange(range.lower / margin, range.upper * margin);
    axis.setTicker(QSharedPointer<LogTicker>::create(axis, binary, std::move(label)));
}

void makeLinear(QCPAxis& axis, QCPRange range, bool wholeNumbers, TickLabel label) {
    axis.setRange(range);
    axis.setTicker(QSharedPointer<LinearTicker>::create(axis, wholeNumbers, std::move(label)));
}

} // namespace lanescope
