#include "app/gui/devices/ceilings_box.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/widgets/parts.h"
#include "core/analysis/health.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QSettings>
#include <cmath>

namespace lanescope {

CeilingsBox::CeilingsBox(const DeviceInfo& device) {
    auto* column = makeLayout<QVBoxLayout>(this, {0, 6, 0, 0}, 4);
    if (device.ceilings.measured.empty()) {
        column->addWidget(makeWrappedLabel(tr("The quick tour, or a first run, measures its limits."), "muted"));
        return;
    }
    const Health health = healthOf(device);
    QLabel* state = makeLabel(titleOf(health.state), health.state == Health::Low ? "trouble" : "badge");
    state->setObjectName("health");
    state->setToolTip(plainTip(translated(health.explanation)));
    QLabel* title = makeWrappedLabel(tr("Measured limits"), "section");
    title->setToolTip(tr("Measured on %1. The quick tour measures them again.")
                          .arg(qs(device.ceilings.measured).left(10).toHtmlEscaped()));
    auto* top = makeLayout<QHBoxLayout>(nullptr, {}, 2);
    top->addWidget(title, 1);
    top->addWidget(state);
    column->addLayout(top);

    const Ceilings theory = theoreticalCeilings(device);
    auto* figures = makeLayout<QGridLayout>(nullptr, {}, 1);
    figures->setColumnStretch(0, 1);
    for (int row = 0; const Ceiling ceiling : shownCeilings) {
        const auto measured = device.ceilings[ceiling];
        figures->addWidget(makeLabel(titleOf(ceiling), "muted"), row, 0);
        figures->addWidget(makeLabel(measured ? quantity(*measured, unitOf(ceiling)) : "–", "figure"), row, 1,
                           Qt::AlignRight);
        if (const auto expected = theory[ceiling])
            figures->addWidget(makeLabel(tr(" of %1").arg(quantity(*expected, unitOf(ceiling))), "muted"), row, 2);
        ++row;
    }
    column->addLayout(figures);
    if (device.ceilings.doubtful)
        column->addWidget(makeWrappedLabel(tr("Measured on a busy machine, so they may be too low."), "muted"));
    if (health.state == Health::Low)
        column->addWidget(makeWrappedLabel(translated(health.explanation), "trouble"));
    if (const auto rate = device.ceilings[Ceiling::FlopsF32])
        column->addLayout(buildPrice(device, *rate));
}

QLayout* CeilingsBox::buildPrice(const DeviceInfo& device, double gigaflops) {
    const QString key = "prices/" + qs(device.name).toUtf8().toPercentEncoding();
    auto* price = withRole(new QLineEdit, "compact");
    price->setObjectName("price");
    price->setPlaceholderText(tr("Price"));
    price->setAccessibleName(tr("Price, in any currency"));
    setScaledWidth(*price, 72);
    auto* cost = new ElidedLabel({}, "muted");
    cost->setObjectName("cost");
    cost->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(price, &QLineEdit::textEdited, this, [key](const QString& text) { QSettings().setValue(key, text); });
    connect(price, &QLineEdit::textChanged, this, [=](const QString& text) {
        const double paid = QLocale().toDouble(text.trimmed());
        cost->setFullText(text.isEmpty()                    ? ""
                          : paid > 0 && std::isfinite(paid) ? tr("%1 per GFLOP/s").arg(figure(paid / gigaflops))
                                                            : tr("Type only a number"));
    });
    price->setText(QSettings().value(key).toString());
    auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 6);
    row->addWidget(price);
    row->addWidget(cost, 1);
    return row;
}

} // namespace lanescope
