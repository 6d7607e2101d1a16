#pragma once

#include "app/gui/charts/chart_export.h"
#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace lanescope {

class Banner;

/// As the user last exported, or else in the window's theme.
Figure savedFigure();

/// Chooses how a chart becomes a picture, beside a preview of it. It deletes itself when it is closed.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget& parent, Banner& banner, Chart chart, QString fileStem);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildFields();
    QLayout* buildButtons();
    bool inCentimetres() const;
    void showFigure();
    void readFields(const QObject* edited);
    void showPreview();
    void remember() const;
    void save();

    Banner& m_banner;
    Chart m_chart;
    QString m_fileStem;
    Figure m_figure;
    bool m_showing = false; ///< the fields are being set, and not by the user

    QLabel* m_preview;
    QLabel* m_note;
    QComboBox* m_format = nullptr;
    QComboBox* m_preset = nullptr;
    QComboBox* m_unit = nullptr;
    QDoubleSpinBox* m_width = nullptr;
    QDoubleSpinBox* m_height = nullptr;
    QDoubleSpinBox* m_dpi = nullptr;
    QDoubleSpinBox* m_points = nullptr;
    QComboBox* m_colours = nullptr;
    QCheckBox* m_transparent = nullptr;
    QCheckBox* m_caption = nullptr;
    QCheckBox* m_host = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_copy = nullptr;
};

} // namespace lanescope
