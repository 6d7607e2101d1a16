#include "app/gui/widgets/plan_form.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/session/run_session.h"
#include "app/gui/session/saved_request.h"
#include "app/gui/widgets/check_list.h"
#include "app/gui/widgets/param_fields.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/source_dialog.h"
#include "app/gui/widgets/workload_picker.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include "core/run/device_choice.h"
#include "kernels/catalogue.h"
#include <QCheckBox>
#include <QCoreApplication>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QStyle>
#include <QWidget>
#include <algorithm>
#include <utility>

namespace lanescope {
namespace {

constexpr int formWidth = 252;

std::string textOf(const QLineEdit* field) {
    return field->text().trimmed().toStdString();
}

double mostBytesOf(const Sweep& sweep, const WorkloadSpec& spec) {
    double most = 0;
    for (const Scalar precision : sweep.precisions)
        most = std::max(most, spec.work({.workload = spec.id,
                                         .size = sweep.sizes.back(),
                                         .precision = precision,
                                         .params = sweep.params.front()})
                                  .bytes);
    return most;
}

} // namespace

PlanForm::PlanForm(QString name, std::vector<const WorkloadSpec*> workloads, const DeviceScanner& scanner,
                   RunSession& session)
    : m_name(std::move(name)),
      m_scanner(scanner),
      m_session(session),
      m_workload(new WorkloadPicker(std::move(workloads))),
      m_note(makeWrappedLabel({}, "muted")),
      m_run(makeButton(tr("Run"), "run", "primary")),
      m_queue(makeButton(tr("Add to queue"), "addToQueue", "link")),
      m_tune(makeButton(tr("Tune"), "tune", "link")),
      m_stop(makeButton(tr("Stop"), "stop")) {
    setScaledWidth(*withRole(this, "card"), formWidth);
    QWidget* scroller = makeScroller(buildFields());

    m_note->setObjectName("note");
    m_run->setToolTip(tr("Ctrl+R"));
    m_tune->setToolTip(tr("Search for the tuned variant's fastest settings on each ticked device, and keep them."));
    m_stop->setToolTip(tr("Esc"));
    m_queue->setToolTip(tr("Run it after what is running now, or keep it for a suite."));
    m_queue->hide();
    auto* links = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    links->addWidget(m_queue);
    links->addStretch();
    links->addWidget(m_tune);
    auto* foot = makeLayout<QGridLayout>(nullptr, {12, 6, 12, 10}, 4);
    foot->setHorizontalSpacing(8);
    foot->addWidget(m_note, 0, 0, 1, 2);
    foot->addLayout(links, 1, 0, 1, 2);
    foot->addWidget(m_run, 2, 0);
    foot->addWidget(m_stop, 2, 1);
    foot->setColumnStretch(0, 1);
    auto* column = makeLayout<QVBoxLayout>(this, {}, 0);
    column->addWidget(scroller, 1);
    column->addWidget(withRole(new QFrame, "rule"));
    column->addLayout(foot);

    connect(m_run, &QPushButton::clicked, this, &PlanForm::run);
    connect(m_queue, &QPushButton::clicked, this, &PlanForm::addToQueue);
    connect(m_tune, &QPushButton::clicked, this, &PlanForm::tune);
    connect(m_stop, &QPushButton::clicked, &session, &RunSession::stop);
    connect(&session, &RunSession::runningChanged, this, &PlanForm::validate);
    connect(&scanner, &DeviceScanner::changed, this, &PlanForm::showDevices);
    restore();
}

PlanForm::~PlanForm() {
    remember();
}

QLineEdit* PlanForm::makeField(const QString& name, const QString& title, const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(placeholder);
    connect(field, &QLineEdit::textChanged, this, &PlanForm::validate);
    connect(field, &QLineEdit::returnPressed, this, &PlanForm::run);
    return field;
}

QWidget* PlanForm::buildFields() {
    auto* fields = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(fields, {12, 6, 12, 4}, 4);
    const auto addSection = [&](const QString& title, QWidget* control, QLayout* links = nullptr) {
        QLabel* label = makeWrappedLabel(title, "section");
        label->setContentsMargins(0, links != nullptr ? 0 : 4, 0, 0);
        control->setAccessibleName(title);
        auto* heading = makeLayout<QHBoxLayout>(nullptr, {}, 0);
        heading->addWidget(label, 1);
        if (links != nullptr)
            heading->addLayout(links);
        column->addLayout(heading);
        column->addWidget(control);
        return label;
    };

    auto* source = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    source->addWidget(m_source = makeButton(tr("Kernel source"), "showSource", "link"));
    addSection(tr("Workload"), m_workload, source);
    column->addWidget(m_purpose = makeWrappedLabel({}, "muted"));
    addSection(tr("Devices"), m_devices = new CheckList(1));
    column->addLayout(buildSplitSwitch());
    m_variantsTitle = addSection(tr("Variants"), m_variants = new CheckList(2));
    m_precisionsTitle = addSection(tr("Precision"), m_precisions = new CheckList(3));
    m_sizes = makeField("sizes", {}, {});
    m_sizesTitle = addSection(tr("Sizes"), m_sizes, buildSizePresets());
    m_sizes->setToolTip(tr("Such as 1e6, 64k, 2^20, or a range such as 1e3..1e7. Leave it empty for the quick sweep."));

    column->addWidget(m_params = makeParamFields());
    column->addWidget(buildMoreSettings());
    column->addStretch();

    connect(m_source, &QPushButton::clicked, this,
            [this] { showKernelSource(*this, workload(), m_scanner, m_session); });
    connect(m_workload, &QComboBox::currentIndexChanged, this, &PlanForm::changeWorkload);
    connect(m_devices, &CheckList::edited, this, [this] {
        m_wantedDevices = m_devices->checked();
        m_devicesEdited = true;
    });
    for (const CheckList* list : {m_devices, m_variants, m_precisions})
        connect(list, &CheckList::edited, this, &PlanForm::validate);
    return fields;
}

ParamFields* PlanForm::makeParamFields() {
    auto* fields = new ParamFields;
    connect(fields, &ParamFields::edited, this, &PlanForm::validate);
    connect(fields, &ParamFields::returnPressed, this, &PlanForm::run);
    return fields;
}

QLayout* PlanForm::buildSplitSwitch() {
    m_split = new QCheckBox(tr("Split the work"));
    m_split->setObjectName("split");
    m_split->setToolTip(tr("Divide each run over the first ticked device, the first two, and so on."));
    m_equalShares = new QCheckBox(tr("equally"));
    m_equalShares->setObjectName("equalShares");
    m_equalShares->setToolTip(tr("Otherwise each device gets a share in proportion to its measured speed."));
    connect(m_split, &QCheckBox::toggled, this, &PlanForm::validate);
    auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 6);
    row->addWidget(m_split);
    row->addWidget(m_equalShares);
    return row;
}

QLayout* PlanForm::buildSizePresets() {
    QPushButton* quick = makeButton(tr("Quick"), "quickSizes", "link");
    m_classic = makeButton(tr("Classic"), "classicSizes", "link");
    quick->setToolTip(tr("Sizes grow on each device until a run takes 100 ms or a quarter of its memory."));
    m_classic->setToolTip(tr("The sizes of the well-known experiment."));
    connect(quick, &QPushButton::clicked, m_sizes, &QLineEdit::clear);
    connect(m_classic, &QPushButton::clicked, this,
            [this] { m_sizes->setText(qs(join(workload().classicSizes, ", ", formatSize))); });
    auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    row->addWidget(quick);
    row->addWidget(m_classic);
    return row;
}

QWidget* PlanForm::buildMoreSettings() {
    m_together = new QCheckBox(tr("Run backends together"));
    m_together->setObjectName("together");
    m_together->setToolTip(
        tr("Sooner done, but devices share memory and cores, so the results are flagged contended."));
    m_cold = new QCheckBox(tr("Cold caches"));
    m_cold->setToolTip(tr("Empty the caches before every sample."));

    m_untuned = new QCheckBox(tr("Untuned"));
    m_untuned->setToolTip(tr("Leave aside what tuning has kept, and run with the defaults."));

    const Plan defaults;
    auto* details = new QWidget;
    auto* rows = makeLayout<QFormLayout>(details, {}, 6);
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const auto addField = [&](const char* name, const QString& title, double fallback) {
        QLineEdit* field = makeField(name, title, QString::number(fallback));
        rows->addRow(title, field);
        return field;
    };
    rows->addRow(m_together);
    rows->addRow(m_cold);
    rows->addRow(m_untuned);
    rows->addRow(m_cpuParams = makeParamFields());
    m_budget = addField("budget", tr("Seconds of samples"), defaults.method.budget);
    m_limit = addField("limit", tr("Seconds per point"), defaults.method.limit);
    m_seed = addField("seed", tr("Seed"), static_cast<double>(defaults.seed));
    details->hide();

    m_more = makeButton(tr("More settings"), "moreSettings", "link");
    m_more->setCheckable(true);
    connect(m_more, &QPushButton::toggled, details, &QWidget::setVisible);
    auto* all = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(all, {0, 4, 0, 0}, 4);

    column->addWidget(m_more, 0, Qt::AlignLeft);
    column->addWidget(details);
    return all;
}

const WorkloadSpec& PlanForm::workload() const {
    return *m_shown;
}

bool PlanForm::offers(std::string_view id) const {
    return m_workload->findData(qs(id)) >= 0;
}

void PlanForm::chooseWorkload(std::string_view id) {
    if (offers(id))
        m_workload->setCurrentIndex(m_workload->findData(qs(id)));
}

void PlanForm::searchWorkloads() {
    m_workload->showPopup();
}

void PlanForm::remember() {
    if (m_shown == nullptr)
        return;
    RunRequest now = request();
    m_untouched.devices = m_devicesEdited ? m_untouched.devices : now.devices; // they are ticked as they are found
    if (std::exchange(m_untouched, now) != now)
        saveRequest(m_name + '/' + qs(m_shown->id), now);
}

void PlanForm::changeWorkload() {
    remember();
    try {
        if (const RunRequest saved = loadRequest(m_name + '/' + qs(m_workload->workload().id));
            saved.workload == m_workload->workload().id) {
            setRequest(saved);
            return;
        }
    } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): it was left with a mistake; the defaults will do
    }
    showWorkload();
    m_untouched = request();
}

void PlanForm::showWorkload() {
    m_shown = &m_workload->workload();
    m_devicesEdited = false;
    const WorkloadSpec& spec = workload();
    m_purpose->setText(translated(spec.purpose));
    std::vector<CheckList::Item> items;
    items.reserve(spec.variants.size());
    for (const VariantSpec& variant : spec.variants)
        items.push_back({qs(variant.name), qs(variant.name), translated(variant.purpose)});
    m_variants->setItems(items);
    m_variants->setChecked(spec.defaultVariants());
    m_variants->setVisible(items.size() > 1);
    m_variantsTitle->setVisible(items.size() > 1);

    items.clear();
    for (const Scalar precision : spec.precisions)
        items.push_back({qs(nameOf(precision)), qs(nameOf(precision))});
    m_precisions->setItems(items);
    m_precisions->setChecked({std::string(nameOf(spec.precisions.front()))});

    m_precisions->setVisible(items.size() > 1);
    m_precisionsTitle->setVisible(items.size() > 1);

    m_params->setParams(spec.params);
    m_cpuParams->setParams(spec.hasOwnParam(cpuThreadsParam().name) ? std::vector<ParamSpec>()
                                                                    : std::vector{cpuThreadsParam()});
    m_source->setVisible(!kernelFilesOf(spec).empty());
    m_classic->setVisible(!spec.classicSizes.empty());
    m_split->setVisible(spec.split.has_value());
    m_split->setChecked(m_split->isChecked() && spec.split);
    m_sizesTitle->setText(translated(spec.sizeMeaning));
    const QString first = qs(formatSize(spec.quickSizes.front()));
    m_sizes->setPlaceholderText(spec.quickSizes.size() > 1 ? tr("Quick sweep, from %1 up").arg(first) : first);
    m_sizes->clear();
    orderTabsByLayout(*this);
    validate();
    emit workloadChanged();
}

void PlanForm::showDevices() {
    const Inventory& inventory = m_scanner.inventory();
    std::vector<CheckList::Item> items;
    const DeviceNames names(inventory.devices);
    items.reserve(inventory.devices.size());
    for (const DeviceInfo& device : inventory.devices) {
        const QString name = device.kind == DeviceKind::Software
                                 ? QCoreApplication::translate("Wording", "%1 (software)").arg(names(device.id))
                                 : names(device.id);
        items.push_back({qs(device.id), fontMetrics().elidedText(name, Qt::ElideMiddle, scaled(formWidth - 70)),
                         qs(device.id + '\n' + device.name) + '\n' + kindOf(device),
                         deviceDot(names.colour(device.id))});
    }
    m_devices->setItems(items);
    orderTabsByLayout(*this);
    // A remembered device may be gone, or may not have answered yet.
    for (const std::string& wanted : {m_wantedDevices, std::string()}) {
        try {
            m_devices->setChecked(split(join(chooseDevices(wanted, inventory), ",", &DeviceInfo::id), ","));
            break;
        } catch (const UsageError&) {
            continue;
        }
    }
    validate();
}

void PlanForm::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) // not while the style is still walking the widgets that this deletes
        QMetaObject::invokeMethod(this, &PlanForm::showDevices, Qt::QueuedConnection);
    QFrame::changeEvent(event);
}

RunRequest PlanForm::request() const {
    RunRequest request{.workload = workload().id,
                       .devices = m_devices->checked(),
                       .variants = m_variants->checked(),
                       .sizes = textOf(m_sizes),
                       .precisions = m_precisions->checked(),
                       .seed = textOf(m_seed),
                       .budget = textOf(m_budget),
                       .limit = textOf(m_limit),
                       .together = m_together->isChecked(),
                       .untuned = m_untuned->isChecked()};
    if (m_split->isChecked()) {
        request.split = std::exchange(request.devices, {});
        request.shares = nameOf(m_equalShares->isChecked() ? Shares::Equal : Shares::Speed);
    }
    if (request.variants == join(workload().defaultVariants(), ",")) // which lets each backend take its own
        request.variants.clear();
    for (const ParamFields* fields : {m_params, m_cpuParams})
        std::ranges::move(fields->settings(), std::back_inserter(request.settings));
    if (m_cold->isChecked())
        request.settings.emplace_back("cache=cold");
    return request;
}

void PlanForm::setRequest(const RunRequest& request) {
    const Sweep sweep = makeSweep(request, catalogue());
    const QSignalBlocker quiet(m_workload);
    m_workload->setCurrentIndex(m_workload->findData(qs(request.workload)));
    showWorkload();
    m_variants->setChecked(sweep.variants);
    m_precisions->setChecked(split(join(sweep.precisions, ",", nameOf<Scalar>), ","));
    m_sizes->setText(qs(request.sizes));
    m_params->setSettings(request.settings);
    m_cpuParams->setSettings(request.settings);
    m_split->setChecked(!request.split.empty());
    m_equalShares->setChecked(request.shares == nameOf(Shares::Equal));
    m_cold->setChecked(sweep.params.back().contains("cache"));
    m_together->setChecked(request.together);
    m_untuned->setChecked(request.untuned);
    m_budget->setText(qs(request.budget));
    m_limit->setText(qs(request.limit));
    m_seed->setText(qs(request.seed));
    m_more->setChecked(m_cold->isChecked() || request.together || request.untuned || !m_cpuParams->settings().empty() ||
                       !(request.budget + request.limit + request.seed).empty());
    m_wantedDevices = request.namedDevices();
    showDevices();
    m_untouched = this->request();
}

void PlanForm::restore() {
    try {
        if (const RunRequest last = loadRequest(m_name); offers(last.workload)) {
            const RunRequest edited = loadRequest(m_name + '/' + qs(last.workload));
            setRequest(edited.workload == last.workload ? edited : last);
            return;
        }
    } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): settings from another version; the defaults will do
    }
    changeWorkload();
}

Plan PlanForm::plan() const {
    if (m_devices->checked().empty() || m_variants->checked().empty() || m_precisions->checked().empty())
        throw UsageError(Text(LS_TEXT("Core", "Tick at least one device, variant and precision.")));
    return makePlan(request(), catalogue(), m_scanner.inventory());
}

void PlanForm::validate() {
    bool valid = false;
    bool tunable = false;
    const bool scanning = !m_scanner.pending().empty() && m_devices->checked().empty();
    try {
        const Plan chosen = plan();
        const Sweep& sweep = chosen.sweeps.front();
        valid = true;
        tunable = std::ranges::any_of(chosen.devices,
                                      [&](const DeviceInfo& device) { return workload().isTunableOn(device.backend); });
        emit planChanged(chosen);
        const double bytes = mostBytesOf(sweep, workload());
        m_note->setText(sweep.quick && sweep.sizes.size() > 1 ? tr("Each device goes as far as suits it.")
                        : bytes > 0 ? tr("Needs %1 on each device.").arg(quantity(bytes, Unit::Bytes))
                                    : "");
    } catch (const UsageError& error) {
        m_note->setText(scanning ? tr("Looking for devices…") : translated(error.text()));
    }
    style()->polish(withRole(m_note, valid || scanning ? "muted" : "trouble"));
    m_equalShares->setVisible(m_split->isChecked());
    m_run->setEnabled(valid && !m_session.isRunning());
    m_queue->setEnabled(valid);
    m_tune->setVisible(!workload().tuningSizes.empty());
    m_tune->setEnabled(tunable && m_run->isEnabled());
    m_stop->setEnabled(m_session.isRunning());
}

void PlanForm::run() {
    if (!m_run->isEnabled())
        return;
    saveRequest(m_name, request());
    saveRequest(m_name + '/' + qs(workload().id), request());
    emit runRequested(plan());
}

void PlanForm::offerQueue() {
    m_queue->show();
}

void PlanForm::addToQueue() {
    if (m_queue->isEnabled() && !m_queue->isHidden())
        emit queueRequested(request());
}

void PlanForm::tune() {
    emit runRequested(makeTuningPlan(
        {.workload = workload().id, .devices = m_devices->checked(), .precisions = m_precisions->checked()},
        catalogue(), m_scanner.inventory()));
}

} // namespace lanescope
