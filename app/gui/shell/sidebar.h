#pragma once

#include <QButtonGroup>
#include <QFrame>

class QLabel;

namespace lanescope {

/// A button for each page. In a narrow window it keeps only their icons.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    Sidebar();

    void choose(int page) const;
    void setCompact(bool compact);

signals:
    void chosen(int page);

private:
    QLabel* m_brand;
    QButtonGroup m_buttons;
};

} // namespace lanescope
