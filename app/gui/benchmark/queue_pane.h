#pragma once

#include "app/gui/widgets/page.h"
#include <QFrame>

class QListWidget;
class QPushButton;

namespace lanescope {

/// The runs that wait their turn, which can be saved as a suite.
class QueuePane : public QFrame {
    Q_OBJECT

public:
    explicit QueuePane(const Services& services);

    void chooseSuite();
    /// Adds the runs of a file to the queue.
    void openSuite(const std::string& file);

signals:
    void suiteUsed(const std::string& file);

protected:
    void changeEvent(QEvent* event) override;

private:
    QPushButton* buildSuiteMenu();
    QLayout* buildFoot();
    void refresh();
    void enableButtons();
    void shift(int by);

    Services m_services;
    QListWidget* m_list;
    QLabel* m_hint;
    QPushButton* m_start = nullptr;
    QPushButton* m_up = nullptr;
    QPushButton* m_down = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace lanescope
