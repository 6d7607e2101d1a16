#include "app/gui/devices/machine_row.h"
#include "app/gui/base/wording.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/widgets/parts.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace lanescope {

MachineRow::MachineRow(const std::string& host, DeviceScanner& scanner) {
    const RemoteMachine& machine = scanner.machines().at(host);
    setObjectName("machine " + qs(host));
    const QString state = machine.state == RemoteMachine::Connecting ? tr("Connecting over ssh…")
                          : machine.state == RemoteMachine::Copying  ? tr("Copying Lanescope there…")
                          : machine.state == RemoteMachine::Ready    ? tr("Reached over ssh. Kernels are timed there.")
                                                                     : translated(machine.trouble);
    auto* row = makeLayout<QHBoxLayout>(this, {2, 6, 0, 0}, 10);
    row->addWidget(makeLabel(qs(host), "title"));
    row->addWidget(makeWrappedLabel(state, "muted"), 1);
    const auto offer = [&](QPushButton* button, const auto& action) {
        row->addWidget(button);
        connect(button, &QPushButton::clicked, &scanner, action, Qt::QueuedConnection); // each deletes this row
    };
    if (machine.state == RemoteMachine::LacksBundle) {
        QPushButton* deploy = makeButton(tr("Copy Lanescope there"), "deploy", "primary");
        deploy->setToolTip(tr("Into ~/.cache/lanescope on that machine. Nothing else is changed."));
        offer(deploy, [host, &scanner] { scanner.connectTo(host, true); });
    }
    if (!machine.isBusy())
        offer(makeButton(tr("Reconnect"), "reconnect", "link"), [host, &scanner] { scanner.connectTo(host, false); });
    offer(makeButton(tr("Remove"), "forget", "link"), [host, &scanner] { scanner.forget(host); });
}

void MachineRow::askForMachine(QWidget& parent, DeviceScanner& scanner) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add machine"));
    dialog->setMinimumWidth(460);
    auto* name = new QLineEdit;
    name->setObjectName("host");
    name->setPlaceholderText("[USER@]NAME");
    name->setAccessibleName(tr("Machine"));
    QLabel* note = makeWrappedLabel(
        tr("Name it as you would to ssh. Your own ssh settings and keys are used, and no password is asked for."),
        "muted");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = makeLayout<QVBoxLayout>(dialog, {16, 16, 16, 16}, 10);
    column->addWidget(name);
    column->addWidget(note, 1);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &scanner] {
        try {
            scanner.connectTo(name->text().trimmed().toStdString(), false);
            dialog->accept();
        } catch (const Error& error) {
            note->setText(translated(error.text()));
        }
    });
    dialog->open();
}

} // namespace lanescope
