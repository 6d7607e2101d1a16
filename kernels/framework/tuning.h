#pragma once

#include "core/model/result.h"
#include <algorithm>

namespace lanescope {

/// What a variant chose, for its result, and which of those choices `tune` may vary.
class Tuning {
public:
    explicit Tuning(Knobs wanted) : m_wanted(std::move(wanted)) {}

    /// The value that was asked for if it is among `choices`, and else `fallback`. Every choice must give the right
    /// output or be refused.
    std::uint64_t knob(const std::string& name, std::uint64_t fallback, std::vector<std::uint64_t> choices) {
        const auto wanted = m_wanted.find(name);
        const std::uint64_t value =
            wanted != m_wanted.end() && std::ranges::count(choices, wanted->second) > 0 ? wanted->second : fallback;
        m_choices[name] = std::move(choices);
        note(name, integer(value));
        return value;
    }

    /// Whether any value was asked for, in a search or as its winner.
    bool isAsked() const { return !m_wanted.empty(); }

    /// For a choice that is no knob, or for what a knob came to on this device.
    void note(const std::string& name, Value value) { m_values[name] = std::move(value); }

    void describe(Result& result) const {
        result.tuning = m_values;
        result.knobChoices = m_choices;
    }

private:
    Knobs m_wanted;
    Values m_values;
    KnobChoices m_choices;
};

} // namespace lanescope
