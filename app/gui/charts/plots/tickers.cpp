#include "app/gui/charts/plots/tickers.h"
#include "app/gui/base/wording.h"
#include "core/model/sizes.h"
#include <algorithm>
#include <cmath>

namespace lanescope {
namespace {

class LabellingTicker : public QCPAxisTicker {
public:
    LabellingTicker(const QCPAxis& axis, TickLabel label) : m_axis(axis), m_label(std::move(label)) {}

protected:
    /// How many labels fit.
    double room(const QCPRange& range) const {
        const QFontMetrics metrics(m_axis.tickLabelFont());
        if (m_axis.orientation() == Qt::Vertical)
            return m_axis.axisRect()->height() / (1.3 * metrics.height());
        const int widest =
            std::clamp(metrics.horizontalAdvance(m_label(range.upper)), 2 * metrics.height(), 3 * metrics.height());
        return m_axis.axisRect()->width() / (widest + 4.0);
    }

    double roundStep(const QCPRange& range) const {
        double magnitude = 1;
        const double mantissa = getMantissa(range.size() / std::clamp(room(range) / 2, 2.0, 7.0), &magnitude);
        return magnitude * pickClosest(mantissa, {1, 2, 5, 10}); // 2.5 would need a digit more than labels have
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
        const double decades = std::log10(range.upper / range.lower);
        const double fitting = std::max(room(range), 2.0);
        if (decades < 0.6)
            return QCPAxisTicker::createTickVector(roundStep(range), range);
        const double base = m_binary ? 2 : 10;
        const int stride = std::max(1, static_cast<int>(std::ceil(decades / std::log10(base) / fitting)));
        std::vector<double> factors{1};
        if (!m_binary && decades < 1.3 && decades * 8 <= fitting)
            factors = {1, 1.5, 2, 3, 5, 7};
        else if (!m_binary && (decades < 1.3 || decades * 4.5 <= std::min(fitting, 16.0)))
            factors = {1, 2, 5};
        else if (!m_binary && decades * 2.5 <= std::min(fitting, 12.0))
            factors = {1, 3};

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
        return m_whole ? std::ceil(roundStep(range)) : roundStep(range);
    }

    bool m_whole;
};

class IndexTicker final : public LabellingTicker {
public:
    using LabellingTicker::LabellingTicker;

private:
    double getTickStep(const QCPRange& range) override {
        return std::exp2(std::ceil(std::log2(std::max(1.0, range.size() / std::clamp(room(range) / 1.5, 2.0, 4.5)))));
    }
};

} // namespace

void setIndexTicks(QCPAxis& axis, std::size_t scale) {
    axis.setTicker(QSharedPointer<IndexTicker>::create(axis, [scale](double index) {
        return index < 0 ? "" : qs(formatSize(static_cast<std::uint64_t>(index) * scale));
    }));
}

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
