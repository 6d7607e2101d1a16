#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace lanescope {

/// The pages of docs/, which are built into the program.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget& parent);

    /// As a link has it, such as `usage.md#sizes`.
    void follow(const QUrl& link);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showPage();
    void search();
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
};

} // namespace lanescope
