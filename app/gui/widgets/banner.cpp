#include "app/gui/widgets/banner.h"
#include "app/gui/base/theme.h"
#include "app/gui/widgets/parts.h"
#include <QAccessible>
#include <QStyle>

namespace lanescope {

Banner::Banner(QWidget& parent) : QFrame(&parent), m_label(makeWrappedLabel({})) {
    withRole(this, "banner")->hide();
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* close = makeButton(tr("Close"), "closeBanner", "link");
    auto* row = makeLayout<QHBoxLayout>(this, {12, 8, 6, 8}, 8);
    row->addWidget(m_label, 1);
    row->addWidget(close, 0, Qt::AlignBottom);
    parent.installEventFilter(this);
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

void Banner::place() {
    const QRect room = parentWidget()->rect();
    const int left =
        std::min(scaled(room.width() < scaled(1200) ? 330 : 430), room.width() / 3 + scaled(10)); // past a form
    const int wide = std::clamp(room.width() - left - scaled(230), room.width() / 3, scaled(640));
    const int high = std::min(layout()->totalHeightForWidth(wide), room.height() * 2 / 3);
    setGeometry(std::max(left, room.center().x() - wide / 2), room.bottom() - high - 16, wide, high);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Banner::present(const QString& message, bool trouble) {
    m_label->setText(message);
    setAccessibleName(message);
    setProperty("trouble", trouble);
    style()->polish(this);
    place();
    show();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lanescope
