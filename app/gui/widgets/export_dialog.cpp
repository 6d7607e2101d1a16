#include "app/gui/widgets/export_dialog.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/save_dialog.h"
#include <QCheckBox>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>
#include <QStyle>

namespace lanescope {
namespace {

QSize withinBounds(QSize pixels) {
    return pixels.expandedTo({shortestSide, shortestSide}).boundedTo({longestSide, longestSide});
}

/// On the chequers that stand for nothing at all.
QPixmap previewOf(const QImage& image, bool dark) {
    constexpr int square = 10;
    QPixmap preview(image.size());
    QPainter painter(&preview);
    for (int y = 0; y < image.height(); y += square)
        for (int x = 0; x < image.width(); x += square) {
            const int grey = (dark ? 40 : 238) + (x + y) / square % 2 * 17;
            painter.fillRect(x, y, square, square, QColor(grey, grey, grey));
        }
    painter.drawImage(0, 0, image);
    painter.setPen(Theme::current().outline);
    painter.drawRect(preview.rect().adjusted(0, 0, -1, -1));
    return preview;
}

} // namespace

Figure savedFigure() {
    QSettings settings;
    settings.beginGroup("figure");
    Figure figure{.pixels = withinBounds(settings.value("pixels", defaultExportSize).toSize()),
                  .dark = settings.value("dark", Theme::current().isDark()).toBool(),
                  .transparent = settings.value("transparent").toBool(),
                  .withHost = settings.value("host", true).toBool(),
                  .withCaption = settings.value("caption", true).toBool()};
    if (const int dpi = settings.value("dpi").toInt(); dpi >= lowestDpi && dpi <= highestDpi)
        figure.dpi = dpi;
    if (const double points = settings.value("points").toDouble(); points >= smallestFont && points <= largestFont)
        figure.points = points;
    return figure;
}

ExportDialog::ExportDialog(QWidget& parent, Banner& banner, Chart chart, QString fileStem)
    : QDialog(&parent),
      m_banner(banner),
      m_chart(std::move(chart)),
      m_fileStem(std::move(fileStem)),
      m_figure(savedFigure()),
      m_preview(new QLabel),
      m_note(makeWrappedLabel({}, "muted")) {
    setObjectName("export");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export the chart"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_preview->setMinimumSize(200, 150);
    m_note->setObjectName("note");

    auto* grid = makeLayout<QGridLayout>(this, {14, 14, 14, 12}, 12);
    grid->addWidget(m_preview, 0, 0);
    grid->addLayout(buildFields(), 0, 1);
    grid->addLayout(buildButtons(), 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
    resize(QSize(scaled(1040), scaled(560)).boundedTo(parent.window()->size() - QSize(30, 50)));
    showFigure();
}

QLayout* ExportDialog::buildFields() {
    auto* rows = makeLayout<QFormLayout>(nullptr, {}, 7);
    const auto addList = [&](const char* name, const QString& title, const QStringList& items) {
        QComboBox* list = makeShrinkingList(name, title);
        list->addItems(items);
        rows->addRow(title, list);
        connect(list, &QComboBox::activated, this, [this, list] { readFields(list); });
        return list;
    };
    const auto addNumber = [&](const char* name, const QString& title, double least, double most, int decimals) {
        auto* field = new QDoubleSpinBox;
        field->setObjectName(name);
        field->setRange(least, most);
        field->setDecimals(decimals);
        field->setKeyboardTracking(false);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
        rows->addRow(title, field);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, field] { readFields(field); });
        return field;
    };
    const auto addSwitch = [&](const char* name, const QString& title) {
        auto* box = new QCheckBox(title);
        box->setObjectName(name);
        rows->addRow(box);
        connect(box, &QCheckBox::clicked, this, [this, box] { readFields(box); });
        return box;
    };
    m_format = addList("format", tr("Format"), {"PNG", "SVG", "PDF"});
    m_preset = addList("preset", tr("Made for"), {tr("A screen"), tr("A slide"), tr("A paper's column")});
    m_unit = addList("unit", tr("Unit"), {tr("Pixels"), tr("Centimetres")});
    m_width = addNumber("width", tr("Width"), 0, 1, 0);
    m_height = addNumber("height", tr("Height"), 0, 1, 0);
    m_dpi = addNumber("dpi", tr("Dots per inch"), lowestDpi, highestDpi, 0);
    m_points = addNumber("points", tr("Font, in points"), smallestFont, largestFont, 1);
    m_colours = addList("colours", tr("Colours"), {tr("Light"), tr("Dark")});
    m_transparent = addSwitch("transparent", tr("Transparent background"));
    m_caption = addSwitch("caption", tr("Title and notes"));
    m_host = addSwitch("host", tr("The host's name"));
    m_preset->setPlaceholderText(tr("Your own size"));
    m_format->setCurrentText(QSettings().value("figure/format").toString());
    m_unit->setCurrentIndex(QSettings().value("figure/centimetres").toBool() ? 1 : 0);
    return rows;
}

QLayout* ExportDialog::buildButtons() {
    m_save = makeButton(tr("Save…"), "save", "primary");
    m_copy = makeButton(tr("Copy"), "copy");
    QPushButton* close = makeButton(tr("Close"), "close");
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::save);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        remember();
        QGuiApplication::clipboard()->setImage(chartImage(m_chart, m_figure));
        m_banner.inform(tr("Copied the chart."));
        accept();
    });
    auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    row->addWidget(m_note, 1);
    for (QPushButton* button : {close, m_copy, m_save}) {
        button->setAutoDefault(false); // Return ends a number
        row->addWidget(button);
    }
    return row;
}

bool ExportDialog::inCentimetres() const {
    return m_unit->currentIndex() == 1;
}

void ExportDialog::showFigure() {
    const QScopedValueRollback showing(m_showing, true);
    const double unit = inCentimetres() ? centimetresPerInch / m_figure.resolution() : 1;
    for (const auto& [field, pixels] :
         {std::pair(m_width, m_figure.pixels.width()), {m_height, m_figure.pixels.height()}}) {
        field->setDecimals(inCentimetres() ? 1 : 0);
        field->setRange(shortestSide * unit, longestSide * unit);
        field->setValue(pixels * unit);
    }
    m_dpi->setValue(m_figure.resolution());
    m_points->setValue(m_figure.fontPoints());
    m_colours->setCurrentIndex(m_figure.dark ? 1 : 0);
    m_transparent->setChecked(m_figure.transparent);
    m_caption->setChecked(m_figure.withCaption);
    m_host->setChecked(m_figure.withHost);
    m_preset->setCurrentIndex(-1);
    for (const FigurePreset preset : allValues<FigurePreset>())
        if (withPreset(m_figure, preset) == m_figure)
            m_preset->setCurrentIndex(static_cast<int>(preset));
    showPreview();
}

void ExportDialog::readFields(const QObject* edited) {
    if (m_showing)
        return;
    if (edited == m_preset) {
        m_figure = withPreset(m_figure, static_cast<FigurePreset>(m_preset->currentIndex()));
        m_unit->setCurrentIndex(m_preset->currentIndex() == static_cast<int>(FigurePreset::Column) ? 1 : 0);
    } else if (edited == m_width || edited == m_height || edited == m_dpi) {
        if (edited == m_dpi || inCentimetres())
            m_figure.dpi = qRound(m_dpi->value());
        const double perUnit = inCentimetres() ? m_figure.resolution() / centimetresPerInch : 1;
        m_figure.pixels = withinBounds((QSizeF(m_width->value(), m_height->value()) * perUnit).toSize());
    } else if (edited == m_points) {
        m_figure.dpi = m_figure.resolution();
        m_figure.points = m_points->value();
    }
    m_figure.dark = m_colours->currentIndex() == 1;
    m_figure.transparent = m_transparent->isChecked();
    m_figure.withCaption = m_caption->isChecked();
    m_figure.withHost = m_host->isChecked();
    showFigure();
}

void ExportDialog::showPreview() {
    bool fits = true;
    try {
        m_figure.requireRoom();
        const QSizeF paper = QSizeF(m_figure.pixels) * centimetresPerInch / m_figure.resolution();
        m_note->setText(tr("%1 × %2 pixels, which print as %3 × %4 cm")
                            .arg(m_figure.pixels.width())
                            .arg(m_figure.pixels.height())
                            .arg(figure(paper.width()), figure(paper.height())));
        const QSizeF room =
            QSizeF(m_figure.pixels).scaled(m_preview->size() * devicePixelRatioF(), Qt::KeepAspectRatio);
        QPixmap preview =
            previewOf(chartImage(m_chart, m_figure, room.width() / m_figure.pixels.width()), m_figure.dark);
        preview.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(preview);
    } catch (const Error& error) {
        m_note->setText(translated(error.text()));
        fits = false;
    }
    style()->polish(withRole(m_note, fits ? "muted" : "trouble"));
    m_preview->setEnabled(fits);
    m_save->setEnabled(fits);
    m_copy->setEnabled(fits);
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
    showPreview();
}

void ExportDialog::remember() const {
    QSettings settings;
    settings.beginGroup("figure");
    settings.setValue("pixels", m_figure.pixels);
    settings.setValue("dpi", m_figure.dpi.value_or(0));
    settings.setValue("points", m_figure.points.value_or(0));
    settings.setValue("dark", m_figure.dark);
    settings.setValue("transparent", m_figure.transparent);
    settings.setValue("host", m_figure.withHost);
    settings.setValue("caption", m_figure.withCaption);
    settings.setValue("format", m_format->currentText());
    settings.setValue("centimetres", inCentimetres());
}

void ExportDialog::save() {
    remember();
    Figure stated = m_figure;
    stated.dpi = m_figure.resolution(); // as the note has told
    accept();
    saveAs(*parentWidget(), m_banner, m_fileStem, m_format->currentText().toLower(),
           [chart = m_chart, stated](const QString& file) { exportChart(chart, file, stated); });
}

} // namespace lanescope
