#pragma once

#include "core/model/result.h"

namespace lanescope {

struct Transfers {
    Seconds upload = 0;
    Seconds download = 0;
    Seconds total = 0; ///< on the host's clock, from the start of the upload to the end of the download
};

struct RoundTrip {
    Seconds kernel = 0;
    std::optional<Transfers> transfers; ///< empty where nothing is moved apart from the run itself
};

struct Mismatch {
    Text reason;
};

using CheckOutcome = std::variant<CheckReport, Mismatch>;

/// What measure() needs of a prepared point, whether that is on one device or split over several.
class Measurable {
public:
    Measurable() = default;
    virtual ~Measurable() = default;
    Measurable(const Measurable&) = delete;
    Measurable& operator=(const Measurable&) = delete;

    /// Whether a run consumes something, such as a counter, that reset() must restore before the next.
    virtual bool needsReset() const = 0;
    virtual void reset() = 0;
    /// Fills the outputs with a pattern that no check accepts.
    virtual void poison() = 0;
    virtual void evictCaches() = 0;

    /// The time of `repeats` runs in a row, with the data where the last roundTrip() left it.
    virtual Seconds run(std::uint32_t repeats) = 0;
    /// Uploads, runs once and downloads.
    virtual RoundTrip roundTrip() = 0;
    /// Compares every element that the last roundTrip() brought back with a reference.
    virtual CheckOutcome check() = 0;
};

/// One call on a Measurable that is in another process.
struct Step {
    enum Action { Reset, Poison, EvictCaches, Run, Trip, Check, Finish };

    Action action = Run;
    std::uint32_t repeats = 1;
};
constexpr auto enumNames(Step::Action) {
    return names("reset", "poison", "evict", "run", "round-trip", "check", "finish");
}

struct StepReport {
    Seconds busy = 0; ///< how long the call took on the worker's clock
    RoundTrip trip;
    CheckReport check;
};

} // namespace lanescope
