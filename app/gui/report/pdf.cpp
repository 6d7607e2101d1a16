#include "app/gui/report/pdf.h"
#include "app/gui/base/theme.h"
#include "app/gui/charts/chart_export.h"
#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>

namespace lanescope {
namespace {

constexpr int rowWidth = pageWidth - 20;
constexpr int lowestRow = 220;

/// Rows give and take height so that a page ends with one, and a heading is never left alone at its foot.
void fillPages(QTextDocument& document, const std::vector<ChartRow>& rows) {
    constexpr int clearance = 30;
    constexpr int headingAndLines = 90;
    const double pageHeight = document.pageSize().height();
    document.pageCount(); // lays all of it out; after an edit, Qt would never go on with what it had put off
    for (QTextBlock block = document.begin(); block.isValid() && !rows.empty(); block = block.next()) {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        QTextImageFormat image = cursor.charFormat().toImageFormat();
        const bool isRow = block.length() > 1 && image.isValid() && image.name().startsWith("row:");
        if (!isRow && block.blockFormat().headingLevel() == 0)
            continue;
        const double top = document.documentLayout()->blockBoundingRect(block).top();
        const auto room = static_cast<int>(pageHeight - std::fmod(top, pageHeight)) - clearance;
        if (!isRow) {
            QTextBlockFormat onNextPage;
            onNextPage.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            if (room < headingAndLines)
                cursor.mergeBlockFormat(onNextPage);
            continue;
        }
        const int height = room >= lowestRow && room < usualRowHeight + lowestRow + clearance ? room : usualRowHeight;
        document.addResource(QTextDocument::ImageResource, image.name(),
                             imageOf(rows.at(image.name().mid(4).toUInt()), height));
        image.setWidth(rowWidth);
        image.setHeight(height);
        cursor.setCharFormat(image);
    }
}

} // namespace

QImage imageOf(const ChartRow& row, int height) {
    constexpr int density = 2;
    QImage image(density * rowWidth, density * height, QImage::Format_RGB32);
    QPainter painter(&image);
    const QSize each(image.width() / static_cast<int>(row.size()), image.height());
    for (int left = 0; const Chart& chart : row) {
        painter.drawImage(left, 0, chartImage(chart, {.pixels = each, .points = 11})); // as dense as the image
        left += each.width();
    }
    return image;
}

std::string pdfOf(const QString& html, const std::vector<ChartRow>& rows) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        const ExportTheme forPaper;
        QPdfWriter pdf(&bytes);
        pdf.setCreator("Lanescope");
        pdf.setResolution(96);
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
        QTextDocument document;
        QFont font = document.defaultFont();
        font.setStyleStrategy(QFont::PreferNoShaping); // for the reason that CopyableText gives
        document.setDefaultFont(font);
        document.setHtml(html);
        pdf.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
        document.setPageSize(QSizeF(pageWidth, static_cast<double>(pageWidth) * pdf.height() / pdf.width()));
        fillPages(document, rows);
        document.print(&pdf);
    }
    return bytes.data().toStdString();
}

} // namespace lanescope
