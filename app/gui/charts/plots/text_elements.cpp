#include "app/gui/charts/plots/text_elements.h"
#include "app/gui/base/theme.h"

namespace lanescope {
namespace {

/// It has no scales, so nobody can take it for a measurement.
void drawSketch(QPainter& painter, const QRectF& area) {
    constexpr int steps = 5;
    const Theme& theme = Theme::current();
    const auto at = [&](double x, double y) {
        return QPointF(area.left() + x * area.width(), area.bottom() - y * area.height());
    };
    painter.setPen(theme.border);
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        painter.drawLine(at(share, 0), at(share, 1));
        painter.drawLine(at(0, share), at(1, share));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t curve = 0; curve < 3; ++curve) {
        QColor colour = theme.devices.at(curve);
        colour.setAlpha(50);
        painter.setPen(QPen(colour, 2, Qt::DashLine, Qt::RoundCap));
        QPainterPath path(at(0, 0.2 - 0.07 * static_cast<double>(curve)));
        const double top = 0.92 - 0.28 * static_cast<double>(curve);
        path.cubicTo(at(0.3, 0.25), at(0.3, top), at(1, top));
        painter.drawPath(path);
    }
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
    font.setPixelSize(scaled(pixels));
    font.setWeight(weight);
    return font;
}

QColor colourOf(const Look& look) {
    return look.colour ? Theme::current().devices.at(*look.colour) : Theme::current().muted;
}

QPen penOf(const Look& look) {
    static const std::array<QList<qreal>, 5> dashes{{{}, {4, 3}, {0.1, 2.2}, {5, 2.5, 0.1, 2.5}, {1.5, 2.2, 1.5, 5}}};
    const bool thick = look.run / dashes.size() % 2 == 1;
    QPen pen(colourOf(look), thick ? 3 : 1.8, look.line, Qt::RoundCap, Qt::RoundJoin);
    if (look.line != Qt::NoPen && look.run % dashes.size() > 0)
        pen.setDashPattern(dashes.at(look.run % dashes.size()));
    return pen;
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
    case Mode::Centred: {
        constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
        const QRect room = rect().adjusted(30, 0, -30, 0);
        drawSketch(*painter, rect().adjusted(6, 6, -6, -6));
        painter->fillRect(painter->boundingRect(room, flags, m_text).adjusted(-10, -6, 10, 6),
                          Theme::current().surface);
        painter->setPen(m_colour);
        painter->drawText(room, flags, m_text);
        break;
    }
    }
}

ColourKeyElement::ColourKeyElement(QCustomPlot* plot, QCPColorGradient gradient, QString first, QString last)
    : FittedElement(plot), m_gradient(std::move(gradient)), m_first(std::move(first)), m_last(std::move(last)) {}

int ColourKeyElement::heightFor(int /*width*/) const {
    return scaled(17);
}

void ColourKeyElement::draw(QCPPainter* painter) {
    const QRectF bar(rect().center().x() - 80, rect().center().y() - 3, 160, 8);
    QLinearGradient fill(bar.topLeft(), bar.topRight());
    for (const auto& [position, colour] : m_gradient.colorStops().toStdMap())
        fill.setColorAt(position, colour);
    painter->fillRect(bar, fill);
    painter->setFont(chartFont(11));
    painter->setPen(Theme::current().muted);
    const QRectF row = rect();
    painter->drawText(QRectF(row.topLeft(), QPointF(bar.left() - 8, row.bottom())), Qt::AlignRight | Qt::AlignVCenter,
                      m_first);
    painter->drawText(QRectF(QPointF(bar.right() + 8, row.top()), row.bottomRight()), Qt::AlignVCenter, m_last);
}

} // namespace lanescope
