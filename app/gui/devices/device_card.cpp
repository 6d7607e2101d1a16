#include "app/gui/devices/device_card.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/devices/ceilings_box.h"
#include "app/gui/widgets/parts.h"
#include "core/run/device_choice.h"
#include <QLabel>
#include <QProgressBar>

namespace lanescope {
namespace {

QVBoxLayout* startCard(QFrame& card, const char* role, QWidget* icon, const QString& title, const QString& badge) {
    auto* column = makeLayout<QVBoxLayout>(withRole(&card, role), {12, 10, 12, 10}, 3);
    auto* top = makeLayout<QHBoxLayout>(nullptr, {}, 6);
    if (icon != nullptr)
        top->addWidget(icon);
    top->addWidget(new ElidedLabel(title, "title"), 1);
    if (!badge.isEmpty())
        top->addWidget(makeLabel(badge, "badge"));
    column->addLayout(top);
    return column;
}

QLayout* captioned(const QString& value, const QString& caption) {
    auto* column = makeLayout<QVBoxLayout>(nullptr, {}, 0);
    column->addWidget(makeLabel(value, "title"));
    column->addWidget(makeLabel(caption, "muted"));
    return column;
}

} // namespace

DeviceCard::DeviceCard(const DeviceInfo& device, std::span<const DeviceInfo> all) {
    setObjectName("card " + qs(device.id));
    setAccessibleName(qs(device.name) + ", " + kindOf(device));
    setToolTip(plainTip(qs(device.id)));
    const DeviceNames names(all);
    const std::size_t colour = names.colour(device.id);
    auto* dot = new QLabel;
    dot->setPixmap(deviceDot(colour).pixmap(QSize(10, 10), devicePixelRatioF()));
    QVBoxLayout* column = startCard(*this, "card", dot, names.hardware(device.id), {});
    column->addWidget(new ElidedLabel(
        device.kind == DeviceKind::Cpu ? qs(device.name) : kindOf(device) + " · " + qs(device.name), "muted"));
    column->addWidget(new ElidedLabel(qs(device.driver), "muted"));
    QStringList twins;
    for (const DeviceInfo& other : all)
        if (device.kind == DeviceKind::Gpu && other.id != device.id && shareHardware(device, other))
            twins << names(other.id);
    if (!twins.empty())
        column->addWidget(new ElidedLabel(tr("The same card as %1").arg(twins.join(", ")), "muted"));
    column->addSpacing(4);

    const auto total = static_cast<double>(device.memoryTotal.value_or(0));
    const auto free = static_cast<double>(device.memoryFree.value_or(device.memoryTotal.value_or(0)));
    const QString memory = !device.memoryTotal ? tr("Memory not reported")
                           : device.memoryFree
                               ? tr("%1 free of %2").arg(quantity(free, Unit::Bytes), quantity(total, Unit::Bytes))
                               : tr("%1, use not reported").arg(quantity(total, Unit::Bytes));
    auto* used = new QProgressBar;
    used->setTextVisible(false);
    used->setValue(total > 0 ? qRound(100 * (1 - free / total)) : 0);
    used->setAccessibleName(tr("Memory in use"));
    used->setStyleSheet("QProgressBar::chunk { background: " + Theme::current().devices.at(colour).name() + "; }");
    column->addWidget(used);
    column->addWidget(new ElidedLabel(memory, "muted"));
    column->addSpacing(4);

    const QString unknown = "–";
    auto* figures = makeLayout<QHBoxLayout>(nullptr, {}, 8);
    figures->addLayout(captioned(device.computeUnits ? QString::number(*device.computeUnits) : unknown, tr("units")));
    figures->addLayout(
        captioned(device.clockMhz ? tr("%1 GHz").arg(figure(static_cast<double>(*device.clockMhz) / 1000)) : unknown,
                  tr("clock")));
    figures->addLayout(captioned(device.fp64 ? tr("yes") : tr("no"), tr("fp64")));
    column->addLayout(figures);
    column->addWidget(new CeilingsBox(device));
    column->addStretch();
}

DeviceCard::DeviceCard(Backend backend, const QString& state, const QString& explanation) {
    setObjectName("card " + qs(nameOf(backend)));
    setAccessibleName(qs(titleOf(backend)) + ", " + state);
    QVBoxLayout* column = startCard(*this, "absent", nullptr, qs(titleOf(backend)), state);
    QLabel* why = makeWrappedLabel(explanation, "muted");
    why->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(why);
    column->addStretch();
}

} // namespace lanescope
