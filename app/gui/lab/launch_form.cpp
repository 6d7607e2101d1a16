#include "app/gui/lab/launch_form.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/widgets/check_list.h"
#include "app/gui/widgets/parts.h"
#include "core/model/sizes.h"
#include "kernels/catalogue.h"
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <algorithm>

namespace lanescope {

LaunchForm::LaunchForm(const DeviceScanner& scanner)
    : m_scanner(scanner),
      m_workload(new QComboBox),
      m_devices(new CheckList),
      m_besideOurs(new QCheckBox(tr("Beside ours"))) {
    auto* grid = makeLayout<QGridLayout>(withRole(this, "card"), {12, 6, 12, 6}, 2);
    grid->setHorizontalSpacing(10);
    int column = 0;
    const auto add = [&](const QString& title, QWidget* control) {
        control->setAccessibleName(title);
        grid->addWidget(makeLabel(title, "section"), 0, column);
        grid->addWidget(control, 1, column++);
    };
    const auto addField = [&](const char* name, const QString& title, int width, const QString& tip) {
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setMinimumWidth(width);
        field->setToolTip(tip);
        add(title, field);
        return field;
    };

    m_workload->setObjectName("workload");
    for (const WorkloadSpec& spec : catalogue())
        if (spec.checkSize > 0)
            m_workload->addItem(translated(spec.title), qs(spec.id));
    add(tr("Run it as"), m_workload);
    m_params["group"] =
        addField("group", tr("Group"), 66,
                 tr("Threads in a group. With two numbers, as in 16x16, the launch has two dimensions."));
    m_params["per-thread"] =
        addField("per-thread", tr("Per thread"), 66, tr("Elements for each thread, as in 4 or 4x4."));
    m_params["shared"] =
        addField("shared", tr("Shared"), 66,
                 tr("Bytes of an extern __shared__ array or a __local parameter. By default 16 for each thread."));
    m_params["entry"] = addField("entry", tr("Kernel"), 90, tr("Which of the file's kernels to run."));
    m_sizes = addField("sizes", tr("Sizes"), 110, tr("Such as 1e6, 64k, 2^20, or a range such as 1e3..1e7."));
    grid->setColumnStretch(column - 1, 1);
    m_devices->setAccessibleName(tr("Devices"));
    auto* devices = makeLayout<QHBoxLayout>(nullptr, {0, 3, 0, 0}, 12);
    devices->addWidget(makeLabel(tr("Devices"), "section"));
    devices->addWidget(m_devices);
    devices->addWidget(m_besideOurs);
    devices->addStretch();
    grid->addLayout(devices, 2, 0, 1, column);
    m_besideOurs->setObjectName("besideOurs");
    m_besideOurs->setChecked(true);
    m_besideOurs->setToolTip(tr("Run our tuned variant too, on these devices and the CPU."));

    for (const auto& [name, field] : m_params)
        connect(field, &QLineEdit::textEdited, this, &LaunchForm::launchEdited);
    connect(m_workload, &QComboBox::activated, this, &LaunchForm::launchEdited);
    connect(m_workload, &QComboBox::currentIndexChanged, this, &LaunchForm::showDefaults);
    connect(m_devices, &CheckList::edited, this, [this] { m_wantedDevices = m_devices->checked(); });
    connect(&scanner, &DeviceScanner::changed, this, &LaunchForm::showDevices);
    showDefaults();
}

void LaunchForm::showDefaults() {
    const WorkloadSpec& spec = requireWorkload(catalogue(), m_workload->currentData().toString().toStdString());
    m_params["group"]->setPlaceholderText(spec.sizeDimensions == 2 ? "16x16" : "256");
    m_params["per-thread"]->setPlaceholderText("1");
    m_params["shared"]->setPlaceholderText(tr("auto"));
    m_params["entry"]->setPlaceholderText(tr("the first"));
    // The start of the quick sweep, so that an answer comes in seconds.
    const std::size_t last = std::min<std::size_t>(spec.sizeDimensions == 2 ? 3 : 9, spec.quickSizes.size() - 1);
    m_sizes->setPlaceholderText(
        qs((last > 0 ? formatSize(spec.quickSizes.front()) + ".." : "") + formatSize(spec.quickSizes[last])));
    m_besideOurs->setEnabled(!spec.isUnchecked);
}

void LaunchForm::showDevices() {
    std::vector<CheckList::Item> items;
    std::vector<std::string> all;
    const DeviceNames names(m_scanner.inventory().devices);
    for (const DeviceInfo& device : m_scanner.inventory().devices)
        if (device.backend != Backend::Cpu) {
            items.push_back({qs(device.id), names(device.id),
                             qs(device.id + '\n' + device.name) + '\n' + kindOf(device),
                             deviceDot(names.colour(device.id))});
            if (m_wantedDevices.empty() ||
                std::ranges::any_of(split(m_wantedDevices, ","), [&](const std::string& wanted) {
                    return wanted == "all" || wanted == device.id || wanted == nameOf(device.backend);
                }))
                all.push_back(device.id);
        }
    m_devices->setItems(items);
    m_devices->setChecked(all);
}

RunRequest LaunchForm::request() const {
    RunRequest request{
        .workload = m_workload->currentData().toString().toStdString(),
        .devices = m_devices->checked(),
        .sizes = (m_sizes->text().trimmed().isEmpty() ? m_sizes->placeholderText() : m_sizes->text()).toStdString(),
        .budget = "0.1",
        .limit = "20"};
    for (const auto& [name, field] : m_params)
        if (!field->text().trimmed().isEmpty())
            request.settings.push_back(name + '=' + field->text().trimmed().toStdString());
    if (m_besideOurs->isEnabled() && m_besideOurs->isChecked() && !request.devices.empty()) {
        request.devices.insert(0, "cpu,");
        request.variants = tunedVariantName;
    }
    return request;
}

void LaunchForm::setLaunch(const std::string& workload, const std::vector<std::string>& settings) {
    m_workload->setCurrentIndex(std::max(0, m_workload->findData(qs(workload))));
    for (const auto& [name, field] : m_params)
        field->clear();
    for (const std::string& setting : settings)
        if (const auto parts = split(setting, "="); parts.size() == 2 && m_params.contains(parts[0]))
            m_params[parts[0]]->setText(qs(parts[1]));
}

void LaunchForm::setSelection(const RunRequest& request) {
    m_sizes->setText(qs(request.sizes));
    m_wantedDevices = request.devices;
    showDevices();
}

void LaunchForm::setLaunchFixed(bool fixed) {
    m_workload->setEnabled(!fixed);
    for (const auto& [name, field] : m_params)
        field->setEnabled(!fixed);
}

} // namespace lanescope
