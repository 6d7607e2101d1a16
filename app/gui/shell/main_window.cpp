#include "app/gui/shell/main_window.h"
#include "app/gui/base/wording.h"
#include "app/gui/benchmark/benchmark_page.h"
#include "app/gui/history/history_page.h"
#include "app/gui/lab/lab_page.h"
#include "app/gui/lessons/lessons_page.h"
#include "app/gui/report/report.h"
#include "app/gui/shell/status_strip.h"
#include "app/gui/shell/tab_order.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/plan_form.h"
#include "app/gui/widgets/save_dialog.h"
#include "core/store/csv.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"
#include <QComboBox>
#include <QDragEnterEvent>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <algorithm>
#include <map>
#include <utility>

namespace lanescope {
namespace {

std::string_view pageFor(std::string_view workload) {
    const WorkloadSpec* spec = findWorkload(catalogue(), workload);
    return spec != nullptr && spec->recordsOrder  ? "threads"
           : spec != nullptr && spec->isUnchecked ? "lab"
                                                  : "benchmark";
}

std::string_view pageFor(const RunRequest& request) {
    return request.kernel ? "lab" : pageFor(request.workload);
}

} // namespace

ThemeChoice savedTheme() {
    return fromName<ThemeChoice>(QSettings().value("theme").toString().toStdString()).value_or(ThemeChoice::System);
}

MainWindow::MainWindow(ThemeChoice theme) : m_theme(theme) {
    setWindowTitle("Lanescope");
    setWindowIcon(themedIcon("lanescope"));
    setAcceptDrops(true);
    makeLayout<QVBoxLayout>(this, {}, 0);
    buildContents();
    addShortcuts();
    showPage("devices");
    setFocus();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);

    connect(&m_session, &RunSession::ceilingsMeasured, &m_scanner, &DeviceScanner::setCeilings);
    connect(&m_session, &RunSession::warned, this, &MainWindow::warn);
    const auto begin = [this] {
        if (m_requested)
            startRequested(*m_requested);
        else
            emit idle(0);
    };
    connect(&m_scanner, &DeviceScanner::finished, this, begin, Qt::SingleShotConnection);
    m_scanner.start();
}

MainWindow::~MainWindow() {
    delete m_contents; // the pages refer to the scanner and the session, which would otherwise go first
}

void MainWindow::buildContents() {
    m_contents = new QWidget;
    m_banner = new Banner;
    m_pages = new QStackedWidget;
    const Services services{m_scanner, m_session, *m_banner};
    for (const PageSpec& spec : pageSpecs()) {
        Page* added = spec.make(services);
        m_pages->addWidget(added);
        added->setObjectName(qs(spec.id) + "Page");
        added->document().replace({});
    }
    auto* lab = m_pages->findChild<LabPage*>();
    auto* history = m_pages->findChild<HistoryPage*>();

    QWidget* sidebar = buildSidebar();
    auto* status = new StatusStrip(m_scanner, m_session);
    auto* content = makeLayout<QVBoxLayout>(nullptr, {14, 14, 14, 12}, 10);
    content->addWidget(m_banner);
    content->addWidget(m_pages, 1);
    auto* grid = makeLayout<QGridLayout>(m_contents, {}, 0);
    grid->addWidget(sidebar, 0, 0);
    grid->addLayout(content, 0, 1);
    grid->addWidget(status, 1, 0, 1, 2);
    layout()->addWidget(m_contents);

    connect(history, &HistoryPage::openRequested, this, &MainWindow::openFiles);
    connect(history, &HistoryPage::repeatRequested, this, &MainWindow::repeat);
    connect(&lessons(), &LessonsPage::exerciseChosen, this, [this, lab](const std::string& id) {
        showPage("lab");
        lab->openExercise(id);
    });
    connect(&lessons(), &LessonsPage::presentingChanged, this, [=, this](bool presenting) {
        sidebar->setHidden(presenting);
        status->setHidden(presenting);
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    });
}

void MainWindow::changeLanguage(UiLanguage language) {
    QSettings().setValue("language", qs(nameOf(language)));
    const char* shown = pageSpecs()[static_cast<std::size_t>(m_pages->currentIndex())].id;
    LessonState state = lessons().state();
    std::map<std::string_view, Run> runs;
    for (const PageSpec& spec : pageSpecs())
        runs[spec.id] = page(spec.id).document().run();

    delete m_contents;
    applyLanguage(language);
    buildContents();
    emit m_scanner.changed();
    for (auto& [id, run] : runs)
        page(id).document().replace(std::move(run));
    lessons().resume(std::move(state));
    showPage(shown);
    m_contents->show();
    m_contents->findChild<QComboBox*>("language")->setFocus();
}

LessonsPage& MainWindow::lessons() const {
    return static_cast<LessonsPage&>(page("lessons"));
}

void MainWindow::showLesson(const Lesson& lesson, std::optional<Run> recording, bool presenting) {
    lessons().setRecording(std::move(recording));
    lessons().open(lesson);
    showPage("lessons");
    lessons().setPresenting(presenting);
}

QWidget* MainWindow::buildSidebar() {
    auto* sidebar = withRole(new QFrame, "sidebar");
    sidebar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* column = makeLayout<QVBoxLayout>(sidebar, {10, 16, 10, 12}, 3);
    auto* logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(QSize(26, 26), devicePixelRatioF()));
    auto* brand = makeLayout<QHBoxLayout>(nullptr, {6, 0, 0, 14}, 8);
    brand->addWidget(logo);
    brand->addWidget(makeLabel("Lanescope", "brand"), 1);
    column->addLayout(brand);

    for (const PageSpec& spec : pageSpecs()) {
        const int index = requirePage(spec.id);
        QPushButton* button = makeButton(' ' + QCoreApplication::translate("Pages", spec.title), spec.id, "navigation");
        button->setCheckable(true);
        button->setIcon(themedIcon(button->objectName()));
        button->setIconSize({18, 18});
        button->setShortcut(QString("Ctrl+%1").arg(index + 1));
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        m_navigation.addButton(button, index);
        column->addWidget(button);
    }
    connect(&m_navigation, &QButtonGroup::idClicked, m_pages, &QStackedWidget::setCurrentIndex);
    column->addStretch();

    column->addWidget(buildRunMenu());
    addChoosers(*column);
    return sidebar;
}

void MainWindow::addChoosers(QLayout& column) {
    auto* languages = new QComboBox;
    languages->setObjectName("language");
    languages->setAccessibleName(tr("Language"));
    for (const UiLanguage language : allValues<UiLanguage>())
        languages->addItem(titleOf(language));
    languages->setCurrentIndex(static_cast<int>(currentLanguage()));
    // Queued, since it deletes the list.
    connect(
        languages, &QComboBox::activated, this, [this](int index) { changeLanguage(static_cast<UiLanguage>(index)); },
        Qt::QueuedConnection);
    connect(&m_session, &RunSession::runningChanged, languages, &QWidget::setDisabled);

    auto* themes = new QComboBox;
    themes->setObjectName("theme");
    themes->setAccessibleName(tr("Theme"));
    themes->addItems({tr("System theme"), tr("Light"), tr("Dark")});
    themes->setCurrentIndex(static_cast<int>(m_theme));
    connect(themes, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_theme = static_cast<ThemeChoice>(index);
        QSettings().setValue("theme", qs(nameOf(m_theme)));
        applyTheme(m_theme);
    });
    column.addWidget(themes);
    column.addWidget(languages);
}

QWidget* MainWindow::buildRunMenu() {
    auto* menu = new QMenu(m_contents);
    const auto offer = [&](const QString& title, const char* name, const std::function<void()>& action) {
        QAction* item = menu->addAction(title, this, action);
        item->setObjectName(name);
        return item;
    };
    QAction* open = offer(tr("Open runs or CSV…"), "open",
                          [this] { chooseRuns(*this, [this](const auto& files) { openFiles(files); }); });
    QAction* overlay = offer(tr("Overlay on this run…"), "overlay",
                             [this] { chooseRuns(*this, [this](const auto& files) { overlayFiles(files); }); });
    menu->addSeparator();
    QAction* save = offer(tr("Save this run as…"), "saveRun", [this] {
        saveAs(*this, *m_banner, "run", "jsonl", [run = currentPage().document().run()](const QString& file) {
            writeOutput(file.toStdString(), runFileOf(run));
        });
    });
    QAction* html = offer(tr("Report as HTML…"), "html", [this] { saveReport("html"); });
    QAction* pdf = offer(tr("Report as PDF…"), "pdf", [this] { saveReport("pdf"); });
    open->setShortcut(QKeySequence::Open);
    m_contents->addAction(open);
    connect(&m_session, &RunSession::runningChanged, open, &QAction::setDisabled);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        const bool hasRun = !currentPage().document().run().results.empty();
        overlay->setEnabled(hasRun && !m_session.isRunning());
        for (QAction* action : {save, html, pdf})
            action->setEnabled(hasRun);
    });
    QPushButton* button = makeButton(tr("Open, report…"), "runMenu");
    button->setMenu(menu);
    return button;
}

void MainWindow::addShortcuts() {
    connect(new QShortcut(QKeySequence("Ctrl+R"), this), &QShortcut::activated, this, [this] { currentPage().run(); });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this,
            [this] { m_session.isRunning() ? m_session.stop() : lessons().setPresenting(false); });
    connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this, &QWidget::close);
}

Page& MainWindow::page(std::string_view id) const {
    return *static_cast<Page*>(m_pages->widget(requirePage(id)));
}

Page& MainWindow::currentPage() const {
    return *static_cast<Page*>(m_pages->currentWidget());
}

void MainWindow::showPage(std::string_view id) {
    m_navigation.button(requirePage(id))->click();
}

void MainWindow::warn(const QString& message) {
    m_banner->warn(message);
}

void MainWindow::addMachines(const Machines& machines) {
    for (const std::string& host : machines.hosts)
        m_scanner.await(host, machines.deploy);
}

void MainWindow::showRun(LoadedRun loaded) {
    if (loaded.run.purpose == Purpose::Checkup && std::ranges::any_of(loaded.run.results, &Result::timing))
        std::erase_if(loaded.run.results, [](const Result& result) { // its self-test would bury the times
            return result.timing() == nullptr && !isFault(result.status());
        });
    const Run& run = loaded.run;
    const std::string workload = run.results.empty() ? "" : run.results.front().point.workload;
    const std::string_view id = run.purpose == Purpose::Tour       ? "devices"
                                : run.purpose == Purpose::Sanitize ? "lab"
                                                                   : pageFor(workload);
    if (PlanForm* form = page(id).form())
        form->chooseWorkload(workload);
    if (run.purpose == Purpose::Tour) // whose sweeps can be studied there too
        page("benchmark").document().replace(run);
    page(id).document().replace(std::move(loaded.run));
    showPage(id);
    QStringList warnings;
    for (const Text& warning : loaded.warnings)
        warnings << translated(warning);
    warnings.empty() ? m_banner->hide() : m_banner->warn(warnings.join('\n'));
}

void MainWindow::openFiles(const std::vector<std::string>& files) {
    try {
        showRun(loadRuns(files));
    } catch (const Error& error) {
        m_banner->warn(translated(error.text()));
    }
}

void MainWindow::overlayFiles(const std::vector<std::string>& files) {
    LoadedRun shown{currentPage().document().run()};
    if (shown.run.results.empty()) {
        openFiles(files);
        return;
    }
    try {
        for (const std::string& file : files)
            overlayRun(shown, file);
        showRun(std::move(shown));
    } catch (const Error& error) {
        m_banner->warn(translated(error.text()));
    }
}

void MainWindow::saveReport(const QString& suffix) {
    saveAs(*this, *m_banner, "report", suffix,
           [run = currentPage().document().run()](const QString& file) { writeReport(run, file); });
}

void MainWindow::repeat(const Plan& plan) {
    const std::string_view id = plan.purpose == Purpose::Tour ? "devices" : pageFor(plan.sweeps.front().workload);
    showPage(id);
    page(id).start(plan);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.empty() && std::ranges::all_of(urls, &QUrl::isLocalFile) && !m_session.isRunning())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<std::string> files;
    for (const QUrl& url : event->mimeData()->urls())
        files.push_back(url.toLocalFile().toStdString());
    if (files.front().ends_with(".md")) {
        try {
            showLesson(findLesson(files.front()), {}, false);
        } catch (const Error& error) {
            warn(translated(error.text()));
        }
    } else if (languageOf(files.front())) {
        showPage("lab");
        static_cast<LabPage&>(currentPage()).openFile(files.front());
    } else if (auto* history = qobject_cast<HistoryPage*>(&currentPage())) {
        history->addFiles(files);
    } else {
        overlayFiles(files);
    }
}

void MainWindow::runWhenReady(const RunArguments& arguments) {
    const std::string_view id = pageFor(arguments.request);
    if (id == "lab")
        static_cast<LabPage&>(page(id)).setRequest(arguments.request);
    else
        page(id).form()->setRequest(arguments.request);
    showPage(id);
    m_requested = arguments;
}

void MainWindow::startRequested(const RunArguments& arguments) {
    try {
        for (const auto& [host, machine] : m_scanner.machines())
            if (machine.awaited && machine.state != RemoteMachine::Ready)
                throw Error(machine.trouble);
        Plan plan = makePlan(arguments.request, catalogue(), m_scanner.inventory());
        if (!arguments.skipLimits)
            plan.probes = ceilingProbes();
        const Baseline baseline = parseBaseline(arguments.baseline, plan.devices, plan.variants(catalogue()));
        RunDocument& document = page(pageFor(arguments.request)).document();
        m_session.start(plan, document, arguments.out);
        static_cast<BenchmarkPage&>(page("benchmark")).setBaseline(baseline);
        const auto finish = [this, &document, baseline, csv = arguments.csv] {
            try {
                if (!csv.empty())
                    writeOutput(csv, resultsCsv(document.run(), CsvStyle::Comma, baseline));
                emit idle(document.run().succeeded() ? 0 : 1);
            } catch (const Error& error) {
                fail(error);
            }
        };
        connect(&m_session, &RunSession::finished, this, finish, Qt::SingleShotConnection);
    } catch (const Error& error) {
        fail(error);
    }
}

void MainWindow::fail(const Error& error) {
    std::fprintf(stderr, "lanescope: %s\n", error.what());
    m_banner->warn(translated(error.text()));
    emit idle(2);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        for (QAbstractButton* button : m_navigation.buttons())
            button->setIcon(themedIcon(button->objectName()));
    QWidget::changeEvent(event);
}

bool MainWindow::focusNextPrevChild(bool next) {
    orderTabStops(*this);
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!lessons().isPresenting())
        QSettings().setValue("geometry", saveGeometry());
    m_session.stop();
    QWidget::closeEvent(event);
}

} // namespace lanescope
