#pragma once

#include "core/run/planning.h"
#include <QFrame>
#include <map>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace lanescope {

class CheckList;
class DeviceScanner;

/// How the Kernel lab's kernel is run: as which workload, in which groups, at which sizes and on which devices.
class LaunchForm : public QFrame {
    Q_OBJECT

public:
    explicit LaunchForm(const DeviceScanner& scanner);

    /// Without a kernel.
    RunRequest request() const;
    void setLaunch(const std::string& workload, const std::vector<std::string>& settings);
    void setSelection(const RunRequest& request);
    /// An exercise fixes the workload and the launch.
    void setLaunchFixed(bool fixed);

signals:
    void launchEdited();

private:
    void showDevices();
    void showDefaults();

    const DeviceScanner& m_scanner;
    QComboBox* m_workload;
    std::map<std::string, QLineEdit*> m_params;
    QLineEdit* m_sizes = nullptr;
    CheckList* m_devices;
    QCheckBox* m_besideOurs;
    std::string m_wantedDevices;
};

} // namespace lanescope
