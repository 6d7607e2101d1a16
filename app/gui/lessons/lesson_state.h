#pragma once

#include "app/gui/lessons/figures.h"

namespace lanescope {

/// One going-through of a lesson: where the class is, what it predicted, and what was measured.
struct LessonState {
    struct Step {
        std::optional<std::size_t> prediction;
        std::optional<Run> run;
    };

    LessonState() = default;
    explicit LessonState(Lesson chosen) : lesson(std::move(chosen)), steps(lesson.steps.size()) {}

    Lesson lesson;
    std::vector<Step> steps;
    /// 0 is the overview. Step i asks at 2i + 1, and explains at 2i + 2.
    std::size_t slide = 0;
    DeviceInfo gpu;
    std::optional<Run> recording; ///< in place of live devices

    std::size_t lastSlide() const { return 2 * steps.size(); }
    std::size_t stepIndex() const { return (slide - 1) / 2; }
    bool explains() const { return slide > 0 && slide % 2 == 0; }

    /// Throws a UsageError.
    Plan planFor(std::size_t step, const Inventory& inventory) const;
    /// The recording's results for a step.
    Run recorded(std::size_t step) const;
    /// Every step's results in one run, which can serve as a recording.
    Run allResults() const;

    /// From the steps up to and including this one.
    Figures figuresAt(std::size_t step) const;
    /// Markdown paragraphs: the explanation, and then why any result is missing.
    QStringList explanationOf(std::size_t step) const;
    /// What the results are of, and where they come from.
    QString provenance() const;
};

/// The devices that can stand for `gpu`, real ones first.
std::vector<DeviceInfo> lessonDevices(std::span<const DeviceInfo> devices);

} // namespace lanescope
