#include "core/analysis/comparison.h"
#include "core/analysis/speedup.h"
#include "core/measure/statistics.h"
#include "core/model/strings.h"
#include <algorithm>
#include <cmath>
#include <ranges>

namespace lanescope {
namespace {

/// Two processes differ by this much in where their memory and threads land, however steady each is.
constexpr double leastMargin = 1.1;
/// A wider margin than this would miss changes that matter.
constexpr double tellingMargin = 1.25;
/// What sharing its cores can cost a kernel whose threads wait for each other.
constexpr double marginWhenDisturbed = 10;
/// A software device wakes its threads for every launch, which takes one process this much longer than another.
constexpr Seconds wakingScatter = 10e-6;

/// How far the medians of four stretches of the samples lie apart, as a share of the whole's.
double driftOf(const Samples& samples) {
    constexpr std::size_t rounds = 4;
    const std::span all(samples.values);
    if (all.size() < rounds)
        return (samples.p75 - samples.min) / samples.median;
    std::array<double, rounds> medians{};
    for (std::size_t i = 0; i < rounds; ++i) {
        const auto round = all.first((i + 1) * all.size() / rounds).subspan(i * all.size() / rounds);
        medians.at(i) = median({round.begin(), round.end()});
    }
    const auto [least, most] = std::ranges::minmax(medians);
    return (most - least) / samples.median;
}

/// How many times as long a probe of the cores took for one result as for the other. It is 1 within the probe's own
/// `scatter`.
double slowdownIn(const char* probe, double scatter, const Result& slower, const Result& faster) {
    const auto theirs = numberIn(slower.sensors, probe);
    const auto ours = numberIn(faster.sensors, probe);
    return theirs && ours && *ours > 0 && *theirs > scatter * *ours ? *theirs / *ours : 1;
}

Comparison::Pair judged(const Result& a, const Result& b, bool oneMachine) {
    using enum Comparison::Pair::Call;
    Comparison::Pair pair{&a, &b, Same};
    const bool bIsFaster = pair.speedup() > 1;
    const Result& faster = bIsFaster ? b : a;
    const Result& slower = bIsFaster ? a : b;
    const double ratio = pair.change();
    double margin = std::max(leastMargin, 1 + driftOf(a.timing()->kernel) + driftOf(b.timing()->kernel));
    if (slower.flags.contains(Flag::SoftwareDevice))
        margin = std::max(margin, 1 + wakingScatter / faster.timing()->kernel.median);
    if (slower.flags.contains(Flag::Busy) || slower.flags.contains(Flag::Contended))
        margin = marginWhenDisturbed;
    else if (oneMachine)
        margin *= slowdownIn("handoff_ns", 2, slower, faster) * slowdownIn("pace_ns", 1.1, slower, faster);
    pair.margin = margin;
    // Noise only slows a kernel down, so even the best sample of the slower one must lose.
    const bool losesAtItsBest = slower.timing()->kernel.min > leastMargin * faster.timing()->kernel.median;
    if (ratio > margin && losesAtItsBest && clearlyFaster(faster, slower, TimeBase::Kernel))
        pair.call = bIsFaster ? Faster : Slower;
    else
        pair.noisy = ratio > leastMargin || margin > tellingMargin;
    return pair;
}

bool usesOneDevice(const Run& run) {
    return std::ranges::all_of(
        run.results, [&](const Result& result) { return result.point.device == run.results.front().point.device; });
}

/// Params go as text, since CSV does not tell 256 from 256.0.
using Key = std::array<std::string, 6>;
constexpr auto keyParts = names("workload", "variant", "device", "size", "precision", "params");

Key keyOf(const Point& point, bool anyDevice) {
    return {point.workload,
            point.variant,
            anyDevice ? "" : point.device,
            std::to_string(point.size),
            std::string(nameOf(point.precision)),
            toString(point.params, " ")};
}

/// The first part of the key of which two sets of points have no value in common.
std::optional<Text> differenceOf(const std::vector<Key>& a, const std::vector<Key>& b) {
    for (std::size_t part = 0; part < keyParts.size() && !a.empty() && !b.empty(); ++part) {
        const auto valueOf = [&](const Key& key) { return key.at(part); };
        const auto values = a | std::views::transform(valueOf);
        const std::set<std::string> inA(values.begin(), values.end());
        if (std::ranges::none_of(b, [&](const Key& key) { return inA.contains(valueOf(key)); }))
            return Text(LS_TEXT("Core", "The unpaired points differ in %1: A has \"%2\", and B has \"%3\"."),
                        keyParts.at(part), valueOf(a.front()), valueOf(b.front()));
    }
    return std::nullopt;
}

} // namespace

std::size_t Comparison::count(Pair::Call call) const {
    return static_cast<std::size_t>(std::ranges::count(pairs, call, &Pair::call));
}

std::vector<Comparison::Pair> Comparison::largestFirst() const {
    std::vector<Pair> sorted = pairs;
    std::ranges::stable_sort(sorted, std::greater(), &Pair::change);
    return sorted;
}

std::optional<double> Comparison::geometricMean() const {
    double logs = 0;
    for (const Pair& pair : pairs)
        logs += std::log(pair.speedup());
    return pairs.empty() ? std::nullopt : std::optional(std::exp(logs / static_cast<double>(pairs.size())));
}

std::vector<Text> Comparison::summary() const {
    const auto noisy = static_cast<std::size_t>(std::ranges::count_if(pairs, &Pair::noisy));
    std::vector<Text> sentences;
    if (!changed.empty())
        sentences.emplace_back(LS_TEXT("Core", "Points whose status has changed: %1."), changed.size());
    if (pairs.empty())
        sentences.emplace_back(LS_TEXT("Core", "The two runs have no timed point in common."));
    else if (count(Pair::Same) - noisy == pairs.size())
        sentences.emplace_back(
            LS_TEXT("Core", "The two runs are the same within noise, at every point that they share (%1)."),
            pairs.size());
    else
        sentences.emplace_back(
            LS_TEXT("Core", "Points at which B is faster: %1. Slower: %2. The same within noise: %3."),
            count(Pair::Faster), count(Pair::Slower), count(Pair::Same) - noisy);
    if (noisy > 0)
        sentences.emplace_back(LS_TEXT("Core", "Too noisy to tell: %1."), noisy);
    if (pairs.size() > 1)
        sentences.emplace_back(LS_TEXT("Core", "The geometric mean of B's speed is %1."),
                               formatQuantity(*geometricMean(), Unit::Ratio));
    if (difference)
        sentences.push_back(*difference);
    return sentences;
}

Comparison compareRuns(const Run& a, const Run& b) {
    const bool anyDevice = usesOneDevice(a) && usesOneDevice(b);
    std::multimap<Key, const Result*> unpaired;
    for (const Result& result : b.results)
        unpaired.emplace(keyOf(result.point, anyDevice), &result);

    Comparison comparison;
    std::set<const Result*> timedInBoth;
    std::vector<Key> unpairedInA;
    for (const Result& ours : a.results) {
        const auto [found, end] = unpaired.equal_range(keyOf(ours.point, anyDevice));
        const Result* theirs = found != end ? unpaired.extract(found).mapped() : nullptr;
        if (theirs == nullptr)
            unpairedInA.push_back(keyOf(ours.point, anyDevice));
        if (theirs != nullptr && theirs->status() != ours.status())
            comparison.changed.push_back({&ours, theirs});
        if (theirs != nullptr && ours.timing() != nullptr && theirs->timing() != nullptr) {
            const bool oneMachine = a.machineOf(ours.point.device).host == b.machineOf(theirs->point.device).host;
            comparison.pairs.push_back(judged(ours, *theirs, oneMachine));
            timedInBoth.insert(theirs);
        } else if (ours.timing() != nullptr) {
            comparison.onlyInA.push_back(&ours);
        }
    }
    for (const Result& result : b.results)
        if (result.timing() != nullptr && !timedInBoth.contains(&result))
            comparison.onlyInB.push_back(&result);
    const auto unpairedInB = unpaired | std::views::keys;
    comparison.difference = differenceOf(unpairedInA, {unpairedInB.begin(), unpairedInB.end()});
    return comparison;
}

} // namespace lanescope
