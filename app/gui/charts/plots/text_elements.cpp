#include "app/gui/charts/plots/text_elements.h"
#include "app/gui/base/theme.h"

namespace lanescope {
namespace {

constexpr int legendPixels = 11;
constexpr int legendRow = 17;
constexpr int legendGap = 12;

int sampleWidth(const Look& look) {
    return look.line == Qt::NoPen ? 14 : look.colour ? 18 : 28;
}

} // namespace

static bool keepsGlyphs = false;

CopyableText::CopyableText() {
    keepsGlyphs = true;
}

CopyableText::~CopyableText() {
    keepsGlyphs = false;
}

QFont chartFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    if (keepsGlyphs)
        font.setStyleStrategy(QFont::PreferNoShaping);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor colourOf(const Look& look) {
    return look.colour ? Theme::current().devices.at(*look.colour) : Theme::current().muted;
}

QPen penOf(const Look& look) {
    return {colourOf(look), 1.8, look.line, Qt::RoundCap, Qt::RoundJoin};
}

QCPScatterStyle markerOf(const Look& look) {
    using enum QCPScatterStyle::ScatterShape;
    constexpr std::array shapes{ssCircle, ssDiamond, ssSquare, ssTriangle, ssTriangleInverted, ssCross, ssPlus, ssStar};
    if (!look.marker)
        return {};
    const auto shape = shapes[*look.marker % shapes.size()];
    const bool filled = *look.marker % (2 * shapes.size()) == 0 || *look.marker > shapes.size();
    const double size = shape == ssCircle || shape == ssSquare ? 5.5 : 7.5;
    return {shape, QPen(colourOf(look), 1.4), filled ? colourOf(look) : Theme::current().surface, size};
}

int FittedElement::availableWidth() const {
    const QMargins outer = parentPlot()->plotLayout()->margins();
    return parentPlot()->viewport().width() - outer.left() - outer.right();
}

TextElement::TextElement(QCustomPlot* plot, QString text, const QFont& font, const QColor& colour)
    : FittedElement(plot), m_text(std::move(text)), m_font(font), m_colour(colour) {}

TextElement* TextElement::line(QCustomPlot* plot, const QString& text, const QFont& font, const QColor& colour) {
    auto* element = new TextElement(plot, text, font, colour);
    element->m_mode = Mode::Line;
    return element;
}

TextElement* TextElement::centred(QCustomPlot* plot, const QString& text, const QFont& font, const QColor& colour) {
    auto* element = new TextElement(plot, text, font, colour);
    element->m_mode = Mode::Centred;
    return element;
}

QSize TextElement::maximumOuterSizeHint() const {
    return m_mode == Mode::Centred ? QSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX) : FittedElement::maximumOuterSizeHint();
}

int TextElement::heightFor(int width) const {
    const QFontMetrics metrics(m_font);
    if (m_text.isEmpty())
        return 0;
    return m_mode == Mode::Line ? metrics.height() + 2
                                : metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, m_text).height();
}

void TextElement::draw(QCPPainter* painter) {
    painter->setFont(m_font);
    painter->setPen(m_colour);
    switch (m_mode) {
    case Mode::Wrapped: painter->drawText(rect(), Qt::TextWordWrap | Qt::TextDontClip, m_text); break;
    case Mode::Line:
        painter->drawText(rect(), Qt::AlignBottom | Qt::TextDontClip,
                          QFontMetrics(m_font).elidedText(m_text, Qt::ElideRight, rect().width()));
        break;
    case Mode::Centred:
        painter->drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_text);
        break;
    }
}

LegendElement::LegendElement(QCustomPlot* plot, std::vector<LegendEntry> entries)
    : FittedElement(plot), m_entries(std::move(entries)) {}

std::vector<QRect> LegendElement::arrange(int width) const {
    const QFontMetrics metrics(chartFont(legendPixels));
    std::vector<QRect> places;
    QPoint next(0, 2);
    for (const LegendEntry& entry : m_entries) {
        const int needed = sampleWidth(entry.look) + metrics.horizontalAdvance(entry.text);
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + legendRow};
        places.emplace_back(next, QSize(needed, legendRow));
        next.rx() += needed + legendGap;
    }
    return places;
}

int LegendElement::heightFor(int width) const {
    return m_entries.empty() ? 0 : arrange(width).back().bottom() + 1;
}

void LegendElement::draw(QCPPainter* painter) {
    painter->setAntialiasing(true);
    painter->setFont(chartFont(legendPixels));
    const std::vector<QRect> places = arrange(rect().width());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Look& look = m_entries[i].look;
        const QRectF place = places[i].translated(rect().topLeft());
        const QLineF sample(place.left() + 2, place.center().y(), place.left() + sampleWidth(look) - 6,
                            place.center().y());
        QPen pen = penOf(look);
        pen.setWidthF(look.colour ? 3.5 : pen.widthF());
        painter->setPen(pen);
        painter->drawLine(sample);
        markerOf(look).applyTo(painter, pen);
        markerOf(look).drawShape(painter, sample.center());
        painter->setPen(Theme::current().text);
        painter->drawText(place.adjusted(sampleWidth(look), 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                          m_entries[i].text);
    }
}

ColourKeyElement::ColourKeyElement(QCustomPlot* plot, QCPColorGradient gradient, QString first, QString last)
    : FittedElement(plot), m_gradient(std::move(gradient)), m_first(std::move(first)), m_last(std::move(last)) {}

int ColourKeyElement::heightFor(int /*width*/) const {
    return legendRow;
}

void ColourKeyElement::draw(QCPPainter* painter) {
    const QRectF bar(rect().center().x() - 80, rect().center().y() - 3, 160, 8);
    QLinearGradient fill(bar.topLeft(), bar.topRight());
    for (const auto& [position, colour] : m_gradient.colorStops().toStdMap())
        fill.setColorAt(position, colour);
    painter->fillRect(bar, fill);
    painter->setFont(chartFont(legendPixels));
    painter->setPen(Theme::current().muted);
    const QRectF row = rect();
    painter->drawText(QRectF(row.topLeft(), QPointF(bar.left() - 8, row.bottom())), Qt::AlignRight | Qt::AlignVCenter,
                      m_first);
    painter->drawText(QRectF(QPointF(bar.right() + 8, row.top()), row.bottomRight()), Qt::AlignVCenter, m_last);
}

} // namespace lanescope
