#pragma once

// Parts of a chart that QCustomPlot's own do not cover: fonts, pens, and text that wraps.

#include "app/gui/charts/chart.h"
#include <qcustomplot.h>

namespace lanescope {

QFont chartFont(int pixels, QFont::Weight weight = QFont::Normal);

/// While it lives, chartFont() keeps each character's own glyph. Beside digits, Inter would swap ×, - and : for others
/// that a PDF cannot map back to text.
class CopyableText {
public:
    CopyableText();
    ~CopyableText();
    CopyableText(const CopyableText&) = delete;
    CopyableText& operator=(const CopyableText&) = delete;
};
QColor colourOf(const Look& look);
QPen penOf(const Look& look);
QCPScatterStyle markerOf(const Look& look);

/// An item that paints what it is told to, so that thousands of shapes need not be an item each.
class PaintedItem final : public QCPAbstractItem {
public:
    PaintedItem(QCustomPlot* plot, std::function<void(QCPPainter&)> paint)
        : QCPAbstractItem(plot), m_paint(std::move(paint)) {
        setClipToAxisRect(false);
    }

    double selectTest(const QPointF& /*position*/, bool /*onlySelectable*/, QVariant* /*details*/) const override {
        return -1;
    }

private:
    void draw(QCPPainter* painter) override { m_paint(*painter); }

    std::function<void(QCPPainter&)> m_paint;
};

/// An element that is as tall as its contents need at the chart's width.
class FittedElement : public QCPLayoutElement {
public:
    using QCPLayoutElement::QCPLayoutElement;
    QSize minimumOuterSizeHint() const override { return {0, heightFor(availableWidth())}; }
    QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, heightFor(availableWidth())}; }

protected:
    virtual int heightFor(int width) const = 0;
    int availableWidth() const;
};

class TextElement final : public FittedElement {
public:
    /// Wraps at the chart's width.
    TextElement(QCustomPlot* plot, QString text, const QFont& font, const QColor& colour);

    /// One line, shortened to fit its cell.
    static TextElement* line(QCustomPlot* plot, const QString& text, const QFont& font, const QColor& colour);

    /// In the middle of all the room that there is, over a faint sketch of a chart.
    static TextElement* centred(QCustomPlot* plot, const QString& text, const QFont& font, const QColor& colour);

    QSize maximumOuterSizeHint() const override;

private:
    enum class Mode { Wrapped, Line, Centred };

    int heightFor(int width) const override;
    void draw(QCPPainter* painter) override;

    QString m_text;
    QFont m_font;
    QColor m_colour;
    Mode m_mode = Mode::Wrapped;
};

/// A gradient between two words.
class ColourKeyElement final : public FittedElement {
public:
    ColourKeyElement(QCustomPlot* plot, QCPColorGradient gradient, QString first, QString last);

private:
    int heightFor(int width) const override;
    void draw(QCPPainter* painter) override;

    QCPColorGradient m_gradient;
    QString m_first;
    QString m_last;
};

} // namespace lanescope
