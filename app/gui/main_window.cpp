#include "app/gui/main_window.h"

#include "app/gui/pages/benchmark_page.h"
#include "app/gui/pages/devices_page.h"
#include "app/gui/pages/threads_page.h"
#include "app/gui/widgets/banner.h"
#include "app/gui/widgets/parts.h"
#include "app/gui/widgets/plan_form.h"
#include "app/gui/widgets/status_strip.h"
#include "app/gui/wording.h"
#include "core/store/csv.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"

#include <QComboBox>
#include <QEvent>

#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

#include "app/gui/pages/history_page.h"
#include "app/gui/pages/lab_page.h"
#include "app/gui/report.h"
#include "app/gui/widgets/save_dialog.h"
#include <QDragEnterEvent>
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <algorithm>
#include <utility>

namespace lanescope {
namespace {

PageId pageFor(std::string_view workload) {
    const WorkloadSpec* spec = findWorkload(catalogue(), workload);
    return spec != nullptr && spec->recordsOrder  ? PageId::Threads
           : spec != nullptr && spec->isUnchecked ? PageId::Lab
                                                  : PageId::Benchmark;
}

PageId pageFor(const RunRequest& request) {
    return request.kernel ? PageId::Lab : pageFor(request.workload);
}

} // namespace

ThemeChoice savedTheme() {
    return fromName<ThemeChoice>(QSettings().value("theme").toString().toStdString()).value_or(ThemeChoice::System);
}

MainWindow::MainWindow(ThemeChoice theme) : m_banner(new Banner), m_pages(new QStackedWidget) {
    setWindowTitle(tr("Lanescope"));
    setWindowIcon(themedIcon("lanescope"));
    const Services services{m_scanner, m_session, *m_banner};
    m_pages->addWidget(new DevicesPage(services));
    m_pages->addWidget(new BenchmarkPage(services));
    m_pages->addWidget(new ThreadsPage(services));
    m_pages->addWidget(new LabPage(services));
    auto* history = new HistoryPage(services);
    m_pages->addWidget(history);
    connect(history, &HistoryPage::openRequested, this, &MainWindow::openFiles);
    connect(history, &HistoryPage::repeatRequested, this, &MainWindow::repeat);
    setAcceptDrops(true);
    for (const PageId id : allValues<PageId>()) {
        page(id).setObjectName(qs(nameOf(id)) + "Page");
        page(id).document().replace({});
    }

    auto* content = makeLayout<QVBoxLayout>(nullptr, {14, 14, 14, 12}, 10);
    content->addWidget(m_banner);
    content->addWidget(m_pages, 1);
    auto* grid = makeLayout<QGridLayout>(this, {}, 0);
    grid->addWidget(buildSidebar(theme), 0, 0);
    grid->addLayout(content, 0, 1);
    grid->addWidget(new StatusStrip(m_scanner, m_session), 1, 0, 1, 2);
    addShortcuts();
    showPage(PageId::Devices);
    setFocus();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);

    connect(&m_session, &RunSession::ceilingsMeasured, &m_scanner, &DeviceScanner::setCeilings);
    connect(&m_session, &RunSession::warned, m_banner, &Banner::warn);
    connect(&m_scanner, &DeviceScanner::finished, this, [this] {
        if (m_requested)
            startRequested(*m_requested);
        else
            emit idle(0);
    });
    m_scanner.start();
}

MainWindow::~MainWindow() {
    delete m_pages; // they refer to the scanner and the session, which would otherwise go first
}

QWidget* MainWindow::buildSidebar(ThemeChoice theme) {
    auto* sidebar = withRole(new QFrame, "sidebar");
    sidebar->setFixedWidth(156);
    auto* column = makeLayout<QVBoxLayout>(sidebar, {10, 16, 10, 12}, 3);
    auto* logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(QSize(26, 26), devicePixelRatioF()));
    auto* brand = makeLayout<QHBoxLayout>(nullptr, {6, 0, 0, 14}, 8);
    brand->addWidget(logo);
    brand->addWidget(makeLabel(tr("Lanescope"), "brand"), 1);
    column->addLayout(brand);

    const QStringList titles{tr("Devices"), tr("Benchmark"), tr("Threads"), tr("Kernel lab"), tr("History")};
    for (const PageId id : allValues<PageId>()) {
        const auto index = static_cast<int>(id);
        QPushButton* button = makeButton(' ' + titles[index], qs(nameOf(id)), "navigation");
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

    auto* themes = new QComboBox;
    themes->setObjectName("theme");
    themes->setAccessibleName(tr("Theme"));
    themes->addItems({tr("System theme"), tr("Light"), tr("Dark")});
    themes->setCurrentIndex(static_cast<int>(theme));
    connect(themes, &QComboBox::currentIndexChanged, this, [](int index) {
        QSettings().setValue("theme", qs(nameOf(static_cast<ThemeChoice>(index))));
        applyTheme(static_cast<ThemeChoice>(index));
    });
    column->addWidget(buildRunMenu());
    column->addSpacing(3);
    column->addWidget(themes);
    return sidebar;
}

QWidget* MainWindow::buildRunMenu() {
    auto* menu = new QMenu(this);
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
            replaceFile(file.toStdString(), runFileOf(run));
        });
    });
    QAction* html = offer(tr("Report as HTML…"), "html", [this] { saveReport("html"); });
    QAction* pdf = offer(tr("Report as PDF…"), "pdf", [this] { saveReport("pdf"); });
    open->setShortcut(QKeySequence::Open);
    addAction(open);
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
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, &m_session, &RunSession::stop);
    connect(new QShortcut(QKeySequence("Ctrl+Q"), this), &QShortcut::activated, this, &QWidget::close);
}

Page& MainWindow::page(PageId id) const {
    return *static_cast<Page*>(m_pages->widget(static_cast<int>(id)));
}

Page& MainWindow::currentPage() const {
    return *static_cast<Page*>(m_pages->currentWidget());
}

void MainWindow::showPage(PageId page) {
    m_navigation.button(static_cast<int>(page))->click();
}

void MainWindow::warn(const QString& message) {
    m_banner->warn(message);
}

void MainWindow::showRun(LoadedRun loaded) {
    const Run& run = loaded.run;
    const PageId id = run.purpose == Purpose::Tour ? PageId::Devices
                      : run.purpose == Purpose::Sanitize
                          ? PageId::Lab
                          : pageFor(run.results.empty() ? "" : run.results.front().point.workload);
    if (run.purpose == Purpose::Tour) // whose sweeps can be studied there too
        page(PageId::Benchmark).document().replace(run);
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
    const PageId id = plan.purpose == Purpose::Tour ? PageId::Devices : pageFor(plan.sweeps.front().workload);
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
    if (languageOf(files.front())) {
        showPage(PageId::Lab);
        static_cast<LabPage&>(currentPage()).openFile(files.front());
    } else if (auto* history = qobject_cast<HistoryPage*>(&currentPage())) {
        history->addFiles(files);
    } else {
        overlayFiles(files);
    }
}

void MainWindow::runWhenReady(const RunArguments& arguments) {
    const PageId id = pageFor(arguments.request);
    if (id == PageId::Lab)
        static_cast<LabPage&>(page(id)).setRequest(arguments.request);
    else
        page(id).form()->setRequest(arguments.request);
    showPage(id);
    m_requested = arguments;
}

void MainWindow::startRequested(const RunArguments& arguments) {
    try {
        Plan plan = makePlan(arguments.request, catalogue(), m_scanner.inventory());
        if (!arguments.skipLimits)
            plan.probes = ceilingProbes();
        const Baseline baseline = parseBaseline(arguments.baseline, plan.devices, plan.variants(catalogue()));
        RunDocument& document = page(pageFor(arguments.request)).document();
        m_session.start(plan, document, arguments.out);
        static_cast<BenchmarkPage&>(page(PageId::Benchmark)).setBaseline(baseline);
        const auto finish = [this, &document, baseline, csv = arguments.csv] {
            try {
                if (!csv.empty())
                    replaceFile(csv, resultsCsv(document.run(), CsvStyle::Comma, baseline));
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

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    m_session.stop();
    QWidget::closeEvent(event);
}

} // namespace lanescope
