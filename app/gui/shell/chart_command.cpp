#include "app/gui/shell/chart_command.h"
#include "app/gui/base/theme.h"
#include "app/gui/base/wording.h"
#include "app/gui/charts/chart_export.h"
#include "app/gui/charts/chart_list.h"
#include "app/gui/charts/viewpoint.h"
#include "app/gui/report/report.h"
#include "app/gui/shell/application.h"
#include "core/model/choices.h"
#include "core/store/run_file.h"

namespace lanescope {
namespace {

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

std::optional<int> pixelsIn(const std::string& length, int dpi, const char* option) {
    if (length.empty())
        return std::nullopt;
    const bool inCentimetres = length.ends_with("cm");
    const auto number = parseNumber<double>(
        trimmed(length.substr(0, length.size() - (inCentimetres || length.ends_with("px") ? 2 : 0))));
    const double pixels = std::round(number.value_or(0) * (inCentimetres ? dpi / centimetresPerInch : 1));
    if (!(pixels >= shortestSide && pixels <= longestSide))
        throw UsageError(Text(LS_TEXT("Core", "\"%1\" will not do for %2. Give a length such as 1600 or 8.5cm, which "
                                              "comes to between %3 and %4 pixels."),
                              length, option, shortestSide, longestSide));
    return static_cast<int>(pixels);
}

Figure figureOf(const ChartArguments& arguments) {
    Figure figure = withPreset(
        {.transparent = arguments.transparent, .withHost = !arguments.noHost, .withCaption = !arguments.noCaption},
        choose<FigurePreset>(arguments.preset, "--preset"));
    if (arguments.dpi && figure.dpi) // a preset keeps its size on paper
        figure.pixels *= static_cast<double>(*arguments.dpi) / *figure.dpi;
    if (arguments.dpi || arguments.fontSize || arguments.width.ends_with("cm") || arguments.height.ends_with("cm"))
        figure.dpi = arguments.dpi.value_or(figure.resolution());
    if (arguments.fontSize)
        figure.points = arguments.fontSize;
    const auto width = pixelsIn(arguments.width, figure.resolution(), "--width");
    const auto height = pixelsIn(arguments.height, figure.resolution(), "--height");
    const QSize usual = figure.pixels; // one side alone keeps its proportions
    figure.pixels.setWidth(width.value_or(height.value_or(usual.height()) * usual.width() / usual.height()));
    figure.pixels.setHeight(height.value_or(figure.pixels.width() * usual.height() / usual.width()));
    figure.requireRoom();
    return figure;
}

std::optional<bool> isLogarithmicIn(const std::string& scale, const char* option, bool hasChoice) {
    if (scale.empty())
        return std::nullopt;
    if (scale != "log" && scale != "linear")
        refuseChoice(scale, option, "log, linear");
    if (!hasChoice && scale == "log")
        throw UsageError(Text(LS_TEXT("Core", "On this chart, %1 cannot be log."), option));
    return scale == "log";
}

Chart seenAsAsked(const Chart& chart, const ChartArguments& arguments) {
    const bool hasX = isLogarithmic(chart, Qt::Horizontal).has_value();
    Viewpoint viewpoint{.title = qs(arguments.title),
                        .logarithmicX = isLogarithmicIn(arguments.xScale, "--x-scale", hasX),
                        .logarithmicY =
                            isLogarithmicIn(arguments.yScale, "--y-scale", hasX || isLogarithmic(chart, Qt::Vertical))};
    std::vector<LegendEntry> switches = switchesOf(chart);
    for (const Panel& panel : chart.panels) // bars have no legend, but their devices and variants have names too
        for (const ChartSeries& series : panel.series)
            for (const QString& entry : series.entries)
                if (!entry.isEmpty() && std::ranges::count(switches, entry, &LegendEntry::text) == 0)
                    switches.push_back({entry});
    const std::string choices = join(switches, ", ", [](const LegendEntry& entry) { return entry.text.toStdString(); });
    const auto seriesIn = [](const Chart& each) {
        std::size_t count = 0;
        for (const Panel& panel : each.panels)
            count += panel.series.size();
        return count;
    };
    for (const std::string& text : arguments.hidden) {
        viewpoint.hiddenParts << qs(text);
        if (seriesIn(seenFrom(chart, {.hiddenParts = {qs(text)}})) == seriesIn(chart))
            std::fprintf(stderr, "No series has \"%s\" in its name or its device's id.\n", text.c_str());
    }
    for (const std::string& change : arguments.renamed) {
        const auto named = std::ranges::find_if(
            switches, [&](const LegendEntry& entry) { return qs(change).startsWith(entry.text + '='); });
        if (named == switches.end())
            refuseChoice(change.substr(0, change.find('=')), "--rename OLD=NEW", choices);
        viewpoint.names[named->text] = qs(change).mid(named->text.size() + 1);
    }
    Chart seen = seenFrom(chart, viewpoint);
    if (seen.panels.empty())
        throw UsageError(Text(LS_TEXT("Core", "--hide leaves nothing to draw.")));
    return seen;
}

} // namespace

int writeChart(const ChartArguments& arguments, char* program) {
    const ChartSpec& spec = requireChart(arguments.chart, "--chart");
    const auto timing = choose<TimingChoice>(arguments.timing, "--timing");
    const auto theme = choose<ThemeChoice>(arguments.theme.empty() ? "light" : arguments.theme, "--theme");
    Figure figure = figureOf(arguments);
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
    figure.dark = Theme::current().isDark();
    const std::string workload =
        arguments.workload.empty() && !workloads.empty() ? workloads.front() : arguments.workload;
    const Chart chart = buildChart(spec, loaded.run,
                                   {workload, timing, parseBaseline(arguments.baseline, loaded.run),
                                    parseAxis(arguments.axis, loaded.run, workload)});
    if (chart.panels.empty())
        throw UsageError(Text(LS_TEXT("Core", "This run has nothing to draw on the %1 chart. %2"), arguments.chart,
                              chart.whyEmpty.toStdString()));
    exportChart(seenAsAsked(chart, arguments), qs(arguments.output), figure);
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
