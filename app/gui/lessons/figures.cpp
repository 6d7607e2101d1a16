#include "app/gui/lessons/figures.h"
#include "app/gui/base/wording.h"
#include "core/analysis/arrival.h"
#include "core/analysis/scaling.h"
#include "core/model/sizes.h"
#include "core/model/strings.h"
#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>

namespace lanescope {
namespace {

using Measured = std::optional<double>;

struct Measure {
    std::string_view name;
    std::optional<Unit> unit;
    Measured (*of)(const Run&, const Result&);
};

template <TimeBase Base>
Measured winsFrom(const Run& run, const Result& result) {
    for (const SpeedupSummary& summary : Speedups(run, {}, Base).summaries(result.point.workload))
        if (summary.series.sameSeries(result.point))
            return static_cast<double>(summary.winsFrom.value_or(0));
    return std::nullopt;
}

constexpr auto measures = std::to_array<Measure>({
    {"time", Unit::Seconds, [](const Run&, const Result& result) { return secondsOf(result, TimeBase::Kernel); }},
    {"total", Unit::Seconds, [](const Run&, const Result& result) { return secondsOf(result, TimeBase::Total); }},
    {"gflops", Unit::GigaflopsPerSecond,
     [](const Run&, const Result& result) { return gigaflops(result, TimeBase::Kernel); }},
    {"gbps", Unit::GigabytesPerSecond,
     [](const Run&, const Result& result) { return gigabytesPerSecond(result, TimeBase::Kernel); }},
    {"size", {}, [](const Run&, const Result& result) -> Measured { return result.point.n(); }},
    {"error",
     {},
     [](const Run&, const Result& result) -> Measured { return std::get<Passed>(result.outcome).check.error; }},
    {"limit", Unit::Share, [](const Run&, const Result& result) { return result.verdict.value_or(Verdict()).share; }},
    {"wins", {}, winsFrom<TimeBase::Kernel>},
    {"wins-total", {}, winsFrom<TimeBase::Total>},
    {"overtaken", Unit::Share,
     [](const Run&, const Result& result) {
         const auto arrival = Arrival::of(result);
         return arrival ? Measured(arrival->overtakenShare()) : std::nullopt;
     }},
    {"best-speedup", Unit::Ratio,
     [](const Run& run, const Result&) {
         const std::vector<Scaling> jobs = scalingsIn(run);
         return jobs.empty() ? std::nullopt : Measured(jobs.back().best().speedup);
     }},
});

QString inFull(double value) {
    const bool whole = value == std::floor(value) && std::abs(value) < 0x1p53;
    return whole ? QLocale().toString(static_cast<qlonglong>(value))
                 : QLocale().toString(value, 'g', std::abs(value) < 1 || std::abs(value) > 1e6 ? 2 : 7);
}

} // namespace

QString lessonText(const std::string& english) {
    return QCoreApplication::translate("Lesson", english.c_str());
}

Figures::Figures(const DeviceInfo* gpu) : m_numbers{{"software", {}}} {
    if (gpu == nullptr)
        return;
    m_gpu = gpu->id;
    m_gpuName = (gpu->kind == DeviceKind::Gpu ? qs(gpu->name) : standInName(*gpu))
                    .replace(QRegularExpression("([[:punct:]])"), "\\\\1");
    m_numbers["software"] = {gpu->runsOnHostCores() ? 1 : 0};
}

bool Figures::selects(const std::string& word, const Point& point) const {
    if (word == "cpu" || word == "gpu" || word == "split")
        return word == (point.device.find('+') != std::string::npos ? "split" : point.device == m_gpu ? "gpu" : "cpu");
    if (word.starts_with("size="))
        return point.size == parseSize(word.substr(5));
    return word == point.variant || word == nameOf(point.precision) ||
           std::ranges::count(split(toString(point.params, " "), " "), word) > 0;
}

Figures::Number Figures::measured(std::string_view name, const std::vector<std::string>& words, const Run& run) const {
    const auto* measure = std::ranges::find(measures, name, &Measure::name);
    if (measure == measures.end() && !name.starts_with("answer."))
        throw Error(Text(LS_TEXT("Core", "There is no measure \"%1\". Choose from: %2."), name,
                         join(measures, ", ", &Measure::name) + ", answer.KEY"));

    // Of several sizes, the largest that every device reached, so that two figures can be compared.
    std::map<std::string, std::uint64_t> reached;
    for (const Result& result : run.results)
        if (result.timing() != nullptr)
            reached[result.point.device] = std::max(reached[result.point.device], result.point.size);
    const bool sizeGiven =
        std::ranges::any_of(words, [](const std::string& word) { return word.starts_with("size="); });
    const std::uint64_t common = reached.empty() ? 0 : std::ranges::min(reached | std::views::values);

    Number number{.unit = measure != measures.end() ? measure->unit : std::nullopt};
    for (const Result& result : run.results)
        if (result.timing() != nullptr && (sizeGiven || result.point.size == common) &&
            std::ranges::all_of(words, [&](const std::string& word) { return selects(word, result.point); }))
            number.value = measure != measures.end() ? measure->of(run, result)
                                                     : numberIn(result.answer, name.substr(name.find('.') + 1));
    return number;
}

Figures::Number Figures::operand(std::string_view text, const Run& run) const {
    text = trimmed(text);
    if (const std::size_t open = text.find('('); open != std::string_view::npos && text.ends_with(')'))
        return measured(text.substr(0, open), split(text.substr(open), "( )"), run);
    if (const auto value = parseNumber<double>(text))
        return {value};
    if (const auto known = m_numbers.find(text); known != m_numbers.end())
        return known->second;
    throw Error(Text(LS_TEXT("Core", "\"%1\" is not a number, a measure, or a name defined above."), text));
}

void Figures::define(const Formula& formula, const Run& run) {
    const std::string_view text = formula.expression;
    const std::size_t at = std::min(text.find(" / "), text.find(" - "));
    Number number = operand(text.substr(0, at), run);
    if (at != std::string_view::npos) {
        const Number right = operand(text.substr(at + 3), run);
        const bool divides = text[at + 1] == '/';
        const double value = divides ? number.value.value_or(NAN) / right.value.value_or(NAN)
                                     : std::abs(number.value.value_or(NAN) - right.value.value_or(NAN));
        number = {std::isfinite(value) ? Measured(value) : std::nullopt, divides ? Unit::Ratio : number.unit};
    }
    m_numbers[formula.name] = {number.value, formula.unit ? formula.unit : number.unit};
}

std::optional<bool> Figures::holds(const std::string& condition) const {
    std::vector<std::string> words = split(condition, " ");
    if (words.empty())
        return true;
    if (words.size() == 1)
        words.insert(words.end(), {">", "0"});
    if (words.size() != 3 || (words[1] != "<" && words[1] != ">" && words[1] != "="))
        throw Error(Text(LS_TEXT("Core", "\"%1\" is not a condition, such as gain > 2."), condition));
    const Measured left = operand(words[0], {}).value;
    const Measured right = operand(words[2], {}).value;
    if (!left || !right)
        return std::nullopt;
    return words[1] == "<" ? left < right : words[1] == ">" ? left > right : left == right;
}

std::optional<QString> Figures::fillIn(const QString& text) const {
    static const QRegularExpression place("\\{([\\w-]+)\\}");
    QString filled;
    qsizetype done = 0;
    bool whole = true;
    for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.captured(1) == "gpu") {
            filled += m_gpuName;
        } else if (const Number number = operand(match.captured(1).toStdString(), {}); number.value) {
            filled += number.unit ? quantity(*number.value, *number.unit) : inFull(*number.value);
        } else {
            whole = false;
        }
    }
    return whole ? std::optional(filled + text.mid(done)) : std::nullopt;
}

std::optional<std::size_t> Figures::firstTrue(const std::vector<Passage>& passages) const {
    for (std::size_t i = 0; i < passages.size(); ++i)
        if (const std::optional<bool> truth = holds(passages[i].condition); truth != false)
            return truth && (passages[i].otherwise || !passages[i].condition.empty()) ? std::optional(i) : std::nullopt;
    return std::nullopt;
}

QStringList Figures::narrate(const std::vector<Passage>& passages) const {
    QStringList told;
    bool settled = false; // an earlier alternative held, or cannot be decided
    for (const Passage& passage : passages) {
        if (passage.otherwise && settled)
            continue;
        const std::optional<bool> truth = holds(passage.condition);
        settled = truth != false;
        if (const auto text = truth == true ? fillIn(lessonText(passage.text)) : std::nullopt)
            told << *text;
    }
    return told;
}

} // namespace lanescope
