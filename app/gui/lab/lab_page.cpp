#include "app/gui/lab/lab_page.h"
#include "app/gui/base/wording.h"
#include "app/gui/lab/kernel_editor.h"
#include "app/gui/lab/lab_output.h"
#include "app/gui/lab/launch_form.h"
#include "app/gui/session/device_scanner.h"
#include "app/gui/session/run_session.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/machine_code_view.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/save_dialog.h"
#include "app/gui/widgets/source_dialog.h"
#include "core/analysis/speedup.h"
#include "core/platform/files.h"
#include "core/run/planning.h"
#include "core/store/kernel_file.h"
#include "core/tasks/sanitizer.h"
#include "kernels/catalogue.h"
#include <QFrame>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QWidget>
#include <algorithm>
#include <set>
#include <utility>

namespace lanescope {

namespace {

/// At the largest size, on each device.
QString besideOurs(const Run& run) {
    QStringList ratios;
    for (const DeviceInfo& device : run.devices) {
        const Speedups againstOurs(run, {device.id, tunedVariantName}, TimeBase::Kernel);
        std::optional<double> ratio;
        for (const Result& result : run.results)
            if (result.point.device == device.id && result.point.variant == customVariant)
                ratio = againstOurs.of(result);
        if (ratio)
            ratios << LabPage::tr("%1 on %2").arg(quantity(*ratio, Unit::Ratio), DeviceNames(run.devices)(device.id));
    }
    return ratios.empty()
               ? ""
               : LabPage::tr("At the largest, its speed against our tuned kernel is %1.").arg(ratios.join(", "));
}

} // namespace

LabPage::LabPage(const Services& services)
    : Page(services),
      m_launch(new LaunchForm(services.scanner)),
      m_editor(new KernelEditor),
      m_output(new LabOutput(services.banner, new MachineCodeView(services.scanner, services.session))) {
    auto* buttons = new QWidget;
    buttons->setLayout(buildRunButtons());
    auto* halves = new QSplitter;
    halves->setHandleWidth(10);
    halves->setChildrenCollapsible(false);
    halves->addWidget(buildEditorCard());
    halves->addWidget(m_output);
    halves->setSizes({5750, 4250});
    auto* column = makeLayout<QVBoxLayout>(this, {}, 8);
    column->addLayout(makeHeader(buttons));
    column->addWidget(m_launch);
    column->addWidget(halves, 1);

    m_pause.setSingleShot(true);
    m_pause.setInterval(600);
    load(loadDraft().value_or(Draft{newKernel(Language::Cuda)}));
    connect(&m_pause, &QTimer::timeout, this, &LabPage::keepDraft);
    connect(&m_pause, &QTimer::timeout, this, &LabPage::examine);
    connect(m_editor, &KernelEditor::textChanged, this, &LabPage::noteEdit);
    connect(m_launch, &LaunchForm::launchEdited, this, &LabPage::noteEdit);
    m_output->machineCode().linkTo(*m_editor);
    connect(m_output, &LabOutput::lineChosen, this, [this](int line) { m_editor->setCursorPosition(line - 1, 0); });
    connect(&services.session, &RunSession::runningChanged, this, &LabPage::enableButtons);
    connect(&services.session, &RunSession::finished, this, &LabPage::showVerdict);
    connect(&services.scanner, &DeviceScanner::changed, this, &LabPage::enableButtons);
}

LabPage::~LabPage() {
    m_draftFailed = true; // there is no banner left to say so
    if (m_pause.isActive())
        keepDraft();
}

QLayout* LabPage::buildRunButtons() {
    m_run = makeButton(tr("Run"), "run", "primary");
    m_check = makeButton(tr("Check"), "check");
    m_run->setMinimumWidth(90);
    m_run->setToolTip(tr("Compare its output with a reference and time it, on each device. Ctrl+R"));
    m_check->setToolTip(tr("Run it small under a sanitizer, to find races, overruns and unset values. Ctrl+K"));
    m_check->setShortcut(QKeySequence("Ctrl+K"));
    connect(m_run, &QPushButton::clicked, this, &LabPage::run);
    connect(m_check, &QPushButton::clicked, this, &LabPage::check);
    auto* row = makeLayout<QHBoxLayout>(nullptr, {8, 0, 0, 0}, 8);
    row->addWidget(m_check);
    row->addWidget(m_run);
    return row;
}

QMenu* LabPage::buildStartMenu() {
    auto* menu = new QMenu(this);
    const auto offer = [this](QMenu* in, const QString& title, const std::string& name,
                              const std::function<Draft()>& make) {
        in->addAction(title, this, [this, make] { load(make()); })->setObjectName(qs(name));
    };
    for (const auto& [language, title] : {std::pair(Language::Cuda, tr("New, in CUDA C")),
                                          {Language::OpenCl, tr("New, in OpenCL C")},
                                          {Language::Glsl, tr("New, in GLSL")}})
        offer(menu, title, "new " + std::string(nameOf(language)),
              [which = language] { return Draft{newKernel(which)}; });
    menu->addSeparator();
    QMenu* tasks = menu->addMenu(tr("Exercise"));
    for (int number = 1; const Exercise& exercise : exercises())
        offer(tasks, QString("%1. %2").arg(number++).arg(translated(exercise.title)), exercise.id,
              [&exercise] { return Draft{{exercise.start(), exercise.workload, exercise.settings}, exercise.id}; });
    QMenu* ours = menu->addMenu(tr("One of our kernels"));
    for (const WorkloadSpec& spec : catalogue())
        if (const std::vector<std::string> files = kernelFilesOf(spec); !files.empty())
            for (QMenu* own = ours->addMenu(translated(spec.title)); const std::string& file : files)
                offer(own, qs(file).section('/', -1), file, [file] { return Draft{builtInKernel(file)}; });
    return menu;
}

QWidget* LabPage::buildEditorCard() {
    QPushButton* start = makeButton(tr("Start from…"), "startFrom", "link");
    QPushButton* open = makeButton(tr("Open…"), "openKernel", "link");
    QPushButton* keep = makeButton(tr("Save…"), "saveKernel", "link");
    start->setMenu(buildStartMenu());
    keep->setShortcut(QKeySequence::Save);
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFile(*this, tr("Open a kernel"), tr("Kernels (*.cl *.cu *.cuh *.comp)"),
                   [this](const std::string& file) { openFile(file); });
    });
    connect(keep, &QPushButton::clicked, this, &LabPage::save);
    auto* top = makeLayout<QHBoxLayout>(nullptr, {}, 0);
    top->addWidget(m_fileName = new ElidedLabel({}, "title"), 1);
    for (QPushButton* button : {start, open, keep})
        top->addWidget(button);

    QPushButton* hint = makeButton(tr("Hint"), "hint", "link");
    QPushButton* solution = makeButton(tr("Solution"), "solution", "link");
    auto* exercise = makeLayout<QGridLayout>(m_exerciseBox = withRole(new QFrame, "banner"), {10, 6, 4, 6}, 2);
    exercise->addWidget(m_task = makeWrappedLabel({}), 0, 0);
    exercise->addWidget(hint, 0, 1, Qt::AlignTop);
    exercise->addWidget(solution, 0, 2, Qt::AlignTop);
    exercise->addWidget(m_hint = makeWrappedLabel({}, "muted"), 1, 0, 1, 3);
    exercise->setColumnStretch(0, 1);
    connect(hint, &QPushButton::clicked, m_hint, &QWidget::show);
    connect(solution, &QPushButton::clicked, this,
            [this] { load({{m_exercise->solution(), m_exercise->workload, m_exercise->settings}, m_exercise->id}); });

    auto* card = withRole(new QFrame, "card");
    auto* column = makeLayout<QVBoxLayout>(card, {10, 6, 8, 6}, 4);
    column->addLayout(top);
    column->addWidget(m_exerciseBox);
    column->addWidget(m_editor, 1);
    column->addWidget(m_compiled = new ElidedLabel({}, "muted"));
    m_compiled->setObjectName("compiled");
    return card;
}

UserKernel LabPage::kernel() const {
    return {m_file, m_editor->text().toStdString()};
}

RunRequest LabPage::request() const {
    RunRequest request = m_launch->request();
    request.kernel = kernel();
    return request;
}

void LabPage::load(const Draft& draft) {
    try {
        if (m_editor->isModified() || m_restoredEdits)
            services().banner.inform(tr("What you had typed is kept as %1").arg(qs(setAside(kernel()))));
    } catch (const Error& error) {
        services().banner.warn(tr("Save your kernel first. %1").arg(translated(error.text())));
        return;
    }
    const auto exercise = std::ranges::find(exercises(), draft.exercise, &Exercise::id);
    m_exercise = exercise != exercises().end() ? &*exercise : nullptr;
    m_file = draft.contents.kernel.file;
    m_restoredEdits = draft.edited;
    m_launch->setLaunch(draft.contents.workload, draft.contents.settings);
    m_launch->setLaunchFixed(m_exercise != nullptr);
    m_editor->setText(qs(draft.contents.kernel.text));
    m_editor->setModified(false);
    m_fileName->setFullText(m_exercise != nullptr ? translated(m_exercise->title) : qs(m_file));
    m_exerciseBox->setVisible(m_exercise != nullptr);
    m_task->setText(m_exercise != nullptr ? translated(m_exercise->task) : "");
    m_hint->setText(m_exercise != nullptr ? translated(m_exercise->hint) : "");
    m_hint->hide();
    if (!services().session.isRunning())
        document().replace({});
}

void LabPage::setRequest(const RunRequest& request) {
    load({{request.kernel.value(), request.workload, request.settings}});
    m_launch->setSelection(request);
}

void LabPage::openFile(const std::string& path) {
    try {
        const RunRequest now = m_launch->request();
        load({{readKernel(path), now.workload, m_exercise != nullptr ? std::vector<std::string>() : now.settings}});
    } catch (const Error& error) {
        services().banner.warn(translated(error.text()));
    }
}

void LabPage::openExercise(const std::string& id) {
    const Exercise& exercise = *std::ranges::find(exercises(), id, &Exercise::id);
    load({{exercise.start(), exercise.workload, exercise.settings}, id});
}

void LabPage::save() {
    saveAs(*this, services().banner, qs(m_file).section('.', 0, -2), qs(nameOf(kernel().language())),
           [this](const QString& file) {
               replaceFile(file.toStdString(), kernel().text);
               if (const std::string name = file.section('/', -1).toStdString();
                   languageOf(name) && m_exercise == nullptr)
                   m_fileName->setFullText(qs(m_file = name));
               m_editor->setModified(m_restoredEdits = false);
               noteEdit();
           });
}

void LabPage::noteEdit() {
    m_examiner.cancel();
    m_editor->setMarks({});
    m_pause.start();
    showVerdict();
}

void LabPage::keepDraft() {
    const RunRequest now = m_launch->request();
    try {
        saveDraft({{kernel(), now.workload, now.settings},
                   m_exercise != nullptr ? m_exercise->id : "",
                   m_editor->isModified() || m_restoredEdits});
    } catch (const Error& error) {
        if (!std::exchange(m_draftFailed, true))
            services().banner.warn(tr("The draft is not being kept. %1").arg(translated(error.text())));
    }
}

void LabPage::showEvent(QShowEvent* /*event*/) {
    examine();
}

void LabPage::examine() {
    if (!isVisible())
        return;
    if (services().session.isRunning()) { // a compiler would take the cores that are being measured
        m_pause.start();
        return;
    }
    const RunRequest asked = request();
    m_output->machineCode().setKernels({.workload = asked.workload, .settings = asked.settings, .kernel = asked.kernel},
                                       m_file);
    m_examiner.start([this, asked](const std::stop_token& stop) {
        Examination examination;
        try {
            examination = lanescope::examine(*asked.kernel, makeSweep(asked, catalogue()).params.front(), stop);
        } catch (const Error& error) {
            examination.diagnostics = diagnosticsIn(error.what());
        }
        return [this, examination] { showExamination(examination); };
    });
}

void LabPage::showExamination(const Examination& examination) {
    const std::vector<Diagnostic>& found = examination.diagnostics;
    const bool failed = std::ranges::any_of(found, &Diagnostic::isError);
    m_compiled->setFullText(
        failed ? qs(found.front().message).simplified()
        : !found.empty() || kernel().language() == Language::Glsl
            ? tr("It compiles for %1, but not for every API.").arg(qs(titleOf(homeOf(kernel().language()))))
            : tr("It compiles, and translates to every API."));
    style()->polish(withRole(m_compiled, failed ? "trouble" : "muted"));
    m_output->display(examination);
    if (m_ran != kernel() || shownRun().findings.empty())
        m_editor->setMarks(found);
}

void LabPage::enableButtons() {
    const bool idle = !services().session.isRunning();
    m_check->setEnabled(idle);
    m_run->setEnabled(idle && services().scanner.pending().empty());
}

void LabPage::startPlan(const std::function<Plan()>& make) {
    try {
        const Plan plan = make();
        keepDraft(); // a kernel can take the whole machine down
        m_ran = kernel();
        m_output->turnTo(plan.purpose);
        start(plan);
    } catch (const Error& error) {
        services().banner.warn(translated(error.text()));
    }
}

void LabPage::run() {
    if (m_run->isEnabled())
        startPlan([this] {
            if (request().devices.empty())
                throw UsageError(Text(LS_TEXT("Core", "Tick at least one device.")));
            return makePlan(request(), catalogue(), services().scanner.inventory());
        });
}

void LabPage::check() {
    startPlan([this] {
        if (m_exercise != nullptr)
            return planForAttempt(*m_exercise, kernel());
        // Oclgrind finds more, and compute-sanitizer takes what only CUDA can run.
        const std::vector<std::string> ticked = split(request().devices, ",");
        const auto gpu = std::ranges::find_if(ticked, [](const std::string& id) { return id.starts_with("cuda"); });
        const bool onGpu = gpu != ticked.end() &&
                           std::ranges::none_of(ticked, [](const std::string& id) { return id.starts_with("opencl"); });
        return makeSanitizerPlan({.workload = request().workload,
                                  .devices = onGpu ? *gpu : "",
                                  .settings = request().settings,
                                  .limit = "20",
                                  .kernel = kernel()},
                                 catalogue(), services().scanner.inventory());
    });
}

void LabPage::refresh() {
    m_output->display(shownRun());
    std::vector<Diagnostic> marks;
    for (const Finding& finding : shownRun().findings)
        for (const int line : std::set(finding.lines.begin(), finding.lines.end()))
            marks.push_back(
                {line, (qs(finding.hazard) + (finding.hazard.empty() ? "" : ": ") + translated(finding.message))
                           .toStdString()});
    if (m_ran == kernel() && shownRun().purpose == Purpose::Sanitize)
        m_editor->setMarks(marks);
    showVerdict();
}

void LabPage::showVerdict() {
    const Run& shown = shownRun();
    const auto isTrouble = [](const Result& result) {
        return result.point.variant == customVariant && result.reason() != nullptr &&
               result.status() != Status::Unchecked;
    };
    const auto trouble = std::ranges::find_if(shown.results, isTrouble);
    const QString why = trouble != shown.results.end() ? translated(*trouble->reason()).simplified().left(240) : "";
    if (shown.results.empty()) {
        setHeadline(tr("Write or paste a kernel, in CUDA C, OpenCL C or GLSL"),
                    tr("A kernel is code, and runs with your rights."));
    } else if (m_ran && m_ran != kernel()) {
        setHeadline(tr("The kernel has changed since it last ran"), tr("What is shown below is of the earlier text."));
    } else if (shown.purpose == Purpose::Sanitize && m_exercise != nullptr && m_ran) {
        const std::vector<Objection> objections = objectionsTo(*m_exercise, shown);
        setHeadline(objections.empty() ? tr("Solved") : tr("Not yet"),
                    objections.empty()
                        ? tr("The result is right, and the sanitizer found nothing. Press Run to time it.")
                        : translated(objections.front().message));
    } else if (!shown.findings.empty()) {
        setHeadline(tr("Findings at size %1: %2").arg(shown.results.front().point.size).arg(shown.findings.size()),
                    shown.results.front().status() == Status::Ok
                        ? tr("The output was right this time, but only by chance.")
                        : why);
    } else if (trouble != shown.results.end()) {
        setHeadline(tr("%1 at size %2: %3")
                        .arg(DeviceNames(shown.devices)(trouble->point.device))
                        .arg(trouble->point.size)
                        .arg(titleOf(trouble->status())),
                    why);
    } else if (shown.purpose == Purpose::Sanitize) {
        setHeadline(tr("The sanitizer found nothing"),
                    tr("At size %1. Other sizes may take other paths.").arg(shown.results.front().point.size) + ' ' +
                        translated(gapInSanitizing(shown.results.front()).value_or(Text())));
    } else {
        const bool unchecked = shown.results.front().status() == Status::Unchecked;
        setHeadline(unchecked ? tr("It ran. Nothing checks or times a scratch kernel")
                              : tr("Its output is right at every size"),
                    unchecked ? tr("Reals began as random numbers in (-1, 1), and whole numbers below the size.")
                              : besideOurs(shown));
    }
}

} // namespace lanescope
