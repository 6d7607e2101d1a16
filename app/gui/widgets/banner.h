#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace lanescope {

/// Says what happened in place of a dialog. Trouble stays until it is closed; other news goes by itself.
/// It floats over the middle of its parent's lower edge, where no page has a button, so nothing moves when it comes.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget& parent);

    void inform(const QString& message);
    void warn(const QString& message);
    QString message() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void present(const QString& message, bool trouble);

    QLabel* m_label;
    QTimer m_expiry;
};

} // namespace lanescope
