#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace lanescope {

/// Says what happened in place of a dialog. Trouble stays until it is closed; other news goes by itself.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void inform(const QString& message);
    void warn(const QString& message);
    QString message() const;

private:
    void present(const QString& message, bool trouble);

    QLabel* m_label;
    QTimer m_expiry;
};

} // namespace lanescope
