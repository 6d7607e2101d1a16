#pragma once

// A lesson, as read from its Markdown file. docs/teaching.md gives the format.
#include "app/gui/charts/chart.h"
#include "core/run/planning.h"

namespace lanescope {

/// A paragraph or a prediction, which may hold only for some results.
struct Passage {
    std::string text;
    std::string condition;  ///< such as "slower > 2"; empty if it has none
    bool otherwise = false; ///< it holds only if none of those just before it did
};

/// A named number that a step takes from its results.
struct Formula {
    std::string name;
    std::string expression;
    std::optional<Unit> unit; ///< in place of the one that follows from the expression
};

struct LessonStep {
    std::string title;
    std::vector<Passage> question;
    std::vector<Passage> predictions;
    std::string command;              ///< as it was written
    RunRequest request;               ///< in which the device `gpu` stands for whichever the teacher chooses
    double pastCache = 0;             ///< on a GPU, each size doubles until its bytes are so many times the cache
    const ChartSpec* chart = nullptr; ///< without one, the answers are shown
    TimingChoice timing = TimingChoice::Kernel;
    std::vector<Formula> formulas;
    std::vector<Passage> explanation;
    std::string exercise;
};

struct Lesson {
    std::string id;
    std::string title;
    std::vector<Passage> introduction;
    std::vector<LessonStep> steps;
};

/// Throws a UsageError that gives `name`, the line and the cause.
Lesson parseLesson(std::string_view markdown, const std::string& name);

/// In the order of the course.
const std::vector<Lesson>& builtInLessons();

/// One of those by its id, or else a file. Throws a UsageError.
Lesson findLesson(const std::string& idOrFile);

} // namespace lanescope
