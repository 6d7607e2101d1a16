#pragma once

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace lanescope {

class ElidedLabel;

/// A check-up's summary as it grows, and where its files are.
class CheckupPane : public QWidget {
    Q_OBJECT

public:
    CheckupPane();

    void setFolder(const QString& folder);
    void setSummary(const QString& summary);

private:
    QString m_folder;
    QPlainTextEdit* m_summary;
    ElidedLabel* m_place;
    QPushButton* m_open;
};

} // namespace lanescope
