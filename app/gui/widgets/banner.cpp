#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include <QAccessible>
#include <QStyle>

namespace lanescope {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(makeWrappedLabel({})) {
    withRole(this, "banner")->hide();
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* close = makeButton(tr("Close"), "closeBanner", "link");
    auto* row = makeLayout<QHBoxLayout>(this, {12, 4, 6, 4}, 8);
    row->addWidget(m_label, 1);
    row->addWidget(close);
    m_expiry.setSingleShot(true);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
}

void Banner::inform(const QString& message) {
    present(message, false);
    m_expiry.start(std::chrono::seconds(5));
}

void Banner::warn(const QString& message) {
    present(message, true);
    m_expiry.stop();
}

QString Banner::message() const {
    return isHidden() ? QString() : m_label->text();
}

void Banner::present(const QString& message, bool trouble) {
    m_label->setText(message);
    setAccessibleName(message);
    setProperty("trouble", trouble);
    style()->polish(this);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lanescope
