#include "app/gui/lessons/lesson.h"
#include "app/gui/charts/chart_list.h"
#include "app/gui/lessons/figures.h"
#include "core/model/choices.h"
#include "core/model/strings.h"
#include "core/platform/files.h"
#include "core/store/text_decoding.h"
#include "kernels/catalogue.h"
#include "kernels/exercises/exercises.h"
#include <QDir>
#include <QFile>
#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace lanescope {
namespace {

double timesIn(const std::string& word) {
    constexpr int most = 100;
    const auto times = parseNumber<double>(word);
    if (!(times >= 0.0 && times <= most))
        throw Error(Text(LS_TEXT("Core", "\"%1\" will not do for %2: it takes numbers from %3 to %4."), word,
                         "--past-cache", 0, most));
    return *times;
}

/// Only the options that choose what is measured. A lesson can name no kernel, file or machine.
void readRun(const std::vector<std::string>& words, LessonStep& step) {
    static const std::map<std::string, std::string RunRequest::*> options{
        {"--device", &RunRequest::devices}, {"--variant", &RunRequest::variants},
        {"--size", &RunRequest::sizes},     {"--precision", &RunRequest::precisions},
        {"--seed", &RunRequest::seed},      {"--budget", &RunRequest::budget},
        {"--split", &RunRequest::split},    {"--shares", &RunRequest::shares}};
    RunRequest& request = step.request = {.workload = words.at(1), .budget = "0.2", .limit = "20"};
    for (std::size_t i = 2; i < words.size(); i += 2) {
        if (i + 1 == words.size() || (words[i] != "--set" && words[i] != "--past-cache" && !options.contains(words[i])))
            throw Error(Text(LS_TEXT("Core", "A lesson cannot take \"%1\". Give a value to one of: %2."), words[i],
                             join(options | std::views::keys, ", ") + ", --set, --past-cache"));
        if (words[i] == "--set")
            request.settings.push_back(words[i + 1]);
        else if (words[i] == "--past-cache")
            step.pastCache = timesIn(words[i + 1]);
        else
            request.*options.at(words[i]) = words[i + 1];
    }
    if (request.namedDevices().empty())
        request.devices = "gpu";
    makeSweep(request, catalogue());
}

class LessonParser {
public:
    void read(std::string_view line) {
        if (line.starts_with("```") && (m_inRun || line == "```run")) {
            m_inRun = !m_inRun;
            if (!m_inRun && step().command.empty())
                throw Error(Text(LS_TEXT("Core", "A step needs one line that starts with run.")));
        } else if (m_inRun) {
            direct(line);
        } else if (line.starts_with("# ") && m_lesson.title.empty()) {
            m_lesson.title = line.substr(2);
        } else if (line.starts_with("## ")) {
            requireWholeStep();
            m_lesson.steps.push_back({.title = std::string(line.substr(3))});
        } else if (line.starts_with("- [") && !m_lesson.steps.empty() && step().command.empty()) {
            step().predictions.push_back(passageIn(line.substr(2)));
        } else if (!line.empty()) {
            addText(line);
            return;
        }
        m_open = false;
    }

    Lesson finish() {
        if (m_lesson.title.empty() || m_lesson.steps.empty() || m_inRun)
            throw Error(Text(
                LS_TEXT("Core", "A lesson needs a title after #, and steps after ##, each with a closed run block.")));
        requireWholeStep();
        return std::move(m_lesson);
    }

private:
    LessonStep& step() {
        if (m_lesson.steps.empty())
            throw Error(Text(
                LS_TEXT("Core", "A lesson needs a title after #, and steps after ##, each with a closed run block.")));
        return m_lesson.steps.back();
    }

    /// Predictions come before the figures that judge them, so they are checked last.
    void requireWholeStep() {
        if (m_lesson.steps.empty())
            return;
        if (step().command.empty())
            throw Error(Text(LS_TEXT("Core", "A step needs one line that starts with run.")));
        for (const Passage& prediction : step().predictions)
            m_known.holds(prediction.condition);
    }

    static Passage passageIn(std::string_view line) {
        const std::size_t close = line.find(']');
        const bool otherwise = line.starts_with("[else]") || line.starts_with("[else if ");
        if (close == std::string_view::npos || (!otherwise && !line.starts_with("[if ")))
            return {std::string(line)};
        const std::size_t begin = line.starts_with("[else]") ? close : line.find("if ") + 3;
        return {std::string(trimmed(line.substr(close + 1))), std::string(line.substr(begin, close - begin)),
                otherwise};
    }

    void addText(std::string_view line) {
        std::vector<Passage>& passages = m_lesson.steps.empty()   ? m_lesson.introduction
                                         : step().command.empty() ? step().question
                                                                  : step().explanation;
        if (std::exchange(m_open, true))
            passages.back().text.append("\n").append(line);
        else
            passages.push_back(passageIn(line));
        m_known.holds(passages.back().condition);
        m_known.fillIn(QString::fromUtf8(QByteArrayView(line)));
    }

    void direct(std::string_view line) {
        const std::vector<std::string> words = split(line, " \t");
        if (words.size() > 1 && words[0] == "run" && step().command.empty()) {
            readRun(words, step());
            step().command = line;
        } else if (words.size() > 1 && words[0] == "chart") {
            step().chart = &requireChart(words[1], "chart");
            step().timing = words.size() > 2 ? choose<TimingChoice>(words[2], "chart") : TimingChoice::Kernel;
        } else if (words.size() > 1 && words[0] == "exercise") {
            step().exercise = words[1];
            if (std::ranges::count(exercises(), words[1], &Exercise::id) == 0)
                refuseChoice(words[1], "exercise", join(exercises(), ", ", &Exercise::id));
        } else if (words.size() > 2 && words[1] == "=") {
            const bool hasUnit = words.size() > 4 && words[words.size() - 2] == "as";
            Formula& formula = step().formulas.emplace_back(
                Formula{words[0], join(std::span(words).subspan(2, words.size() - (hasUnit ? 4 : 2)), " ")});
            if (hasUnit)
                formula.unit = choose<Unit>(words.back(), "as");
            m_known.define(formula, {});
        } else if (!words.empty()) {
            throw Error(Text(LS_TEXT("Core", "\"%1\" is none of: one run, chart, exercise, NAME = FORMULA."), line));
        }
    }

    Lesson m_lesson;
    Figures m_known; ///< with no values, but it throws for what it could never work out
    bool m_inRun = false;
    bool m_open = false; ///< the next line goes on with the last paragraph
};

} // namespace

Lesson parseLesson(std::string_view markdown, const std::string& name) {
    LessonParser parser;
    int number = 0;
    try {
        for (const auto line : std::views::split(markdown, '\n')) {
            ++number;
            parser.read(trimmed(std::string_view(line.begin(), line.end())));
        }
        Lesson lesson = parser.finish();
        lesson.id = name;
        return lesson;
    } catch (const Error& error) {
        throw UsageError(Text(LS_TEXT("Core", "\"%1\", line %2: %3"), name, number, error.text()));
    }
}

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        for (const QFileInfo& entry : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
            if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
                lessons.push_back(
                    parseLesson(file.readAll().toStdString(), entry.baseName().section('-', 1).toStdString()));
        return lessons;
    }();
    return all;
}

Lesson findLesson(const std::string& idOrFile) {
    if (const auto found = std::ranges::find(builtInLessons(), idOrFile, &Lesson::id); found != builtInLessons().end())
        return *found;
    if (idOrFile.find_first_of("./") == std::string::npos)
        throw UsageError(Text(LS_TEXT("Core", "There is no lesson \"%1\". Name a file, or choose from: %2."), idOrFile,
                              join(builtInLessons(), ", ", &Lesson::id)));
    return parseLesson(decodeText(readInput(idOrFile, 1 << 20), idOrFile).text, idOrFile);
}

} // namespace lanescope
