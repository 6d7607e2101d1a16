#include "app/gui/shell/startup.h"
#include "app/gui/base/language.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_export.h"
#include "app/gui/charts/chart_list.h"
#include "app/gui/lessons/lesson.h"
#include "app/gui/report/report.h"
#include "app/gui/session/settings_file.h"
#include "app/gui/shell/main_window.h"
#include "core/model/choices.h"
#include "core/model/strings.h"
#include "core/platform/console.h"
#include "core/run/planning.h"
#include "core/store/run_file.h"
#include "kernels/catalogue.h"
#include <QApplication>
#include <QBuffer>
#include <QTimer>
#include <algorithm>
#include <array>

namespace lanescope {
namespace {

/// Qt gets no arguments of ours, since it would take some for its own.
class Application : public QApplication {
public:
    Application(char* program, const std::string& language) : QApplication(argumentCount, argumentsOf(program)) {
        setOrganizationName("lanescope");
        setApplicationName("lanescope");
        setDesktopFileName("org.lanescope.Lanescope");
        applyLanguage(language.empty() ? savedLanguage()
                                       : choose<UiLanguage>(language == "pt" ? "pt_BR" : replaced(language, "-", "_"),
                                                            "--language"));
    }

private:
    static char** argumentsOf(char* program) {
        static std::array<char*, 2> arguments{program, nullptr};
        return arguments.data();
    }

    static inline int argumentCount = 1;
};

void useNoDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");                                  // a desktop's theme may want the display
    setEnvironmentDefault("QT_LOGGING_RULES", "default.warning=false"); // about features that need one
}

QSize parseWindowSize(const std::string& text) {
    const auto sides = split(text, "x");
    const QSize size = sides.size() == 2
                           ? QSize(parseNumber<int>(sides[0]).value_or(0), parseNumber<int>(sides[1]).value_or(0))
                           : QSize();
    if (!text.empty() && (size.isEmpty() || size.width() > 16384 || size.height() > 16384))
        throw UsageError(Text(LS_TEXT("Core", "\"%1\" is not a window size, such as 1280x720."), text));
    return size;
}

std::optional<Axis> parseAxis(const std::string& name, const Run& run, const std::string& workload) {
    std::vector<std::string> choices = sweptParams(run, workload);
    choices.insert(choices.begin(), "size");
    if (name.empty())
        return std::nullopt;
    if (std::ranges::count(choices, name) == 0)
        refuseChoice(name, "--axis", join(choices, ", "));
    return Axis{name == "size" ? "" : name};
}

LoadedRun loadAndWarn(const std::vector<std::string>& files, const std::string& output) {
    LoadedRun loaded = loadRuns(files);
    requireWritable(output);
    for (const Text& warning : loaded.warnings)
        std::fprintf(stderr, "%s\n", warning.english().c_str());
    return loaded;
}

void saveScreenshot(QWidget& window, const std::string& file) {
    QBuffer bytes;
    const QByteArray suffix = qs(file).section('.', -1).toUtf8();
    const QPixmap picture = window.grab();
    if (!picture.save(&bytes, suffix.constData()))
        picture.save(&bytes, "PNG");
    writeOutput(file, bytes.data().toStdString());
}

void finishWhenIdle(MainWindow& window, const WindowArguments& arguments) {
    const auto finish = [&](int status) {
        try {
            if (!arguments.screenshot.empty())
                saveScreenshot(window, arguments.screenshot);
        } catch (const Error& error) {
            std::fprintf(stderr, "lanescope: %s\n", error.what());
            status = 2;
        }
        if (arguments.exit) {
            window.close();
            QApplication::exit(status);
        }
    };
    QObject::connect(&window, &MainWindow::idle, &window, [&window, finish](int status) {
        constexpr std::chrono::milliseconds settling(150); // for queued layouts and replots
        QTimer::singleShot(settling, &window, [=] { finish(status); });
    });
}

} // namespace

int openWindow(const WindowArguments& arguments, char* program) {
    if (!arguments.page.empty())
        requirePage(arguments.page);
    auto theme = choose<ThemeChoice>(arguments.theme.empty() ? "system" : arguments.theme, "--theme");
    const QSize size = parseWindowSize(arguments.size);
    LoadedRun loaded = loadRuns(arguments.runFiles);
    if (arguments.run)
        makeSweep(arguments.run->request, catalogue());
    const std::optional<Lesson> lesson =
        arguments.lesson.empty() ? std::nullopt : std::optional(findLesson(arguments.lesson));
    if (arguments.run)
        prepareOutputs(*arguments.run, arguments.screenshot);
    else if (!arguments.screenshot.empty())
        requireWritable(arguments.screenshot);
    if (!hasDisplay() && !arguments.exit)
        throw UsageError(Text(LS_TEXT("Core", "There is no display to open a window on. Try lanescope-cli tour.")));
    if (!hasDisplay())
        useNoDisplay();

    const Application application(program, arguments.language);
    const QString settingsTrouble = checkSettingsFile();
    if (arguments.theme.empty())
        theme = savedTheme();
    applyTheme(theme);
    MainWindow window(theme);
    window.addMachines(arguments.machines);
    if (arguments.run)
        window.addMachines(arguments.run->machines);
    if (lesson)
        window.showLesson(*lesson, arguments.runFiles.empty() ? std::nullopt : std::optional(std::move(loaded.run)),
                          arguments.present);
    else if (!arguments.runFiles.empty())
        window.showRun(std::move(loaded));
    if (arguments.run)
        window.runWhenReady(*arguments.run);
    if (!arguments.page.empty())
        window.showPage(arguments.page);
    if (!settingsTrouble.isEmpty())
        window.warn(settingsTrouble);
    if (size.isValid())
        window.resize(size);
    finishWhenIdle(window, arguments);
    window.show();
    QApplication::setQuitOnLastWindowClosed(!arguments.exit); // which would lose the exit status
    return QApplication::exec();
}

int writeChart(const ChartArguments& arguments, char* program) {
    const ChartSpec& spec = requireChart(arguments.chart, "--chart");
    const auto timing = choose<TimingChoice>(arguments.timing, "--timing");
    const auto theme = choose<ThemeChoice>(arguments.theme.empty() ? "light" : arguments.theme, "--theme");
    formatOf(qs(arguments.output));
    const LoadedRun loaded = loadAndWarn(arguments.runFiles, arguments.output);
    const std::vector<std::string> workloads = workloadsIn(loaded.run);
    if (!arguments.workload.empty() && std::ranges::count(workloads, arguments.workload) == 0)
        throw UsageError(Text(LS_TEXT("Core", "The run has no workload \"%1\". Choose from: %2."), arguments.workload,
                              join(workloads, ", ")));
    const bool byWorkload = spec.subject == ChartSpec::Workload || spec.subject == ChartSpec::SelectedResult;
    if (byWorkload && arguments.workload.empty() && workloads.size() > 1)
        std::fprintf(stderr, "Drawing %s. Choose another with --workload.\n", workloads.front().c_str());

    useNoDisplay();
    const Application application(program, arguments.language);
    applyTheme(theme);
    const std::string workload =
        arguments.workload.empty() && !workloads.empty() ? workloads.front() : arguments.workload;
    const Chart chart = buildChart(spec, loaded.run,
                                   {workload, timing, parseBaseline(arguments.baseline, loaded.run),
                                    parseAxis(arguments.axis, loaded.run, workload)});
    if (chart.panels.empty())
        throw UsageError(Text(LS_TEXT("Core", "This run has nothing to draw on the %1 chart. %2"), arguments.chart,
                              chart.whyEmpty.toStdString()));
    // One side alone keeps the usual proportions.
    const int width = arguments.width.value_or(arguments.height.value_or(defaultExportSize.height()) *
                                               defaultExportSize.width() / defaultExportSize.height());
    exportChart(chart, qs(arguments.output),
                {width, arguments.height.value_or(width * defaultExportSize.height() / defaultExportSize.width())});
    return 0;
}

int writeReportOf(const ChartArguments& arguments, char* program) {
    const std::string& output = arguments.output;
    requireReportFormat(qs(output));
    const LoadedRun loaded = loadAndWarn(arguments.runFiles, output);
    useNoDisplay();
    const Application application(program, arguments.language);
    applyTheme(ThemeChoice::Light);
    writeReport(loaded.run, qs(output));
    return 0;
}

} // namespace lanescope
