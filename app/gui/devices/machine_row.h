#pragma once

#include <QFrame>

namespace lanescope {

class DeviceScanner;

/// Heads the cards of another machine: how the link stands, and what can be done about it.
class MachineRow : public QFrame {
    Q_OBJECT

public:
    MachineRow(const std::string& host, DeviceScanner& scanner);

    /// Opens a dialog that asks for a machine, and adds it.
    static void askForMachine(QWidget& parent, DeviceScanner& scanner);
};

} // namespace lanescope
