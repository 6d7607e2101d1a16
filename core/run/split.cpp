#include "core/run/split.h"
#include "core/measure/measure.h"
#include "core/model/arithmetic.h"
#include "core/run/device_choice.h"
#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>

namespace lanescope {
namespace {

/// Passes on why a part has ended, if it has.
void requireGoing(const protocol::Reply& reply, const DeviceInfo& device) {
    if (const auto* result = std::get_if<Result>(&reply); result != nullptr && result->reason() != nullptr)
        throw Refusal(result->status(), Text(LS_TEXT("Core", "On %1: %2"), device.id, *result->reason()));
}

Point partOf(Point whole, const DeviceInfo& device, Slice range) {
    whole.device = device.id;
    whole.part = range;
    return whole;
}

/// Parts that are prepared on their workers, driven as one.
class JointTrial final : public Measurable {
public:
    JointTrial(const Point& point, std::span<const SplitMember> members, std::span<const Slice> ranges,
               const Method& method)
        : m_limit(method.limit) {
        for (std::size_t i = 0; i < members.size(); ++i) {
            if (ranges[i].count == 0)
                continue;
            const SplitMember& member = m_members.emplace_back(members[i]);
            const protocol::Reply reply = member.worker.prepare(partOf(point, member.device, ranges[i]), member.method);
            requireGoing(reply, member.device);
            m_needsReset = protocol::expect<protocol::Prepared>(reply).needsReset || m_needsReset;
        }
    }

    bool needsReset() const override { return m_needsReset; }
    void reset() override { onAll({Step::Reset}); }
    void poison() override { onAll({Step::Poison}); }
    void evictCaches() override { onAll({Step::EvictCaches}); }

    Seconds run(std::uint32_t repeats) override {
        const std::vector<Arrived> replies = onAll({Step::Run, repeats});
        m_spans.clear();
        for (std::size_t i = 0; i < replies.size(); ++i)
            m_spans.push_back(
                {m_members[i].device.id, std::max(0.0, replies[i].at - replies[i].report().busy), replies[i].at});
        return lastOf(replies);
    }

    /// The total is on our clock. Each phase is that of the part that took longest over it.
    RoundTrip roundTrip() override {
        const std::vector<Arrived> replies = onAll({Step::Trip});
        Transfers transfers{.total = lastOf(replies)};
        Seconds kernel = 0;
        for (const Arrived& reply : replies) {
            const RoundTrip trip = reply.report().trip;
            kernel = std::max(kernel, trip.kernel);
            transfers.upload = std::max(transfers.upload, trip.transfers.value_or(Transfers()).upload);
            transfers.download = std::max(transfers.download, trip.transfers.value_or(Transfers()).download);
        }
        return {kernel, transfers};
    }

    CheckOutcome check() override {
        CheckReport worst;
        for (const Arrived& reply : onAll({Step::Check})) {
            worst.error = std::max(worst.error, reply.report().check.error);
            worst.tolerance = std::max(worst.tolerance, reply.report().check.tolerance);
        }
        return worst;
    }

    /// Releases the parts, and returns what each has to say.
    std::vector<Result> finish() {
        std::vector<Result> parts;
        for (const Arrived& arrived : onAll({Step::Finish}))
            parts.push_back(protocol::expect<Result>(arrived.reply));
        return parts;
    }

    /// Of the last run().
    const std::vector<Span>& spans() const { return m_spans; }

private:
    struct Arrived {
        protocol::Reply reply;
        Seconds at; ///< since the common start

        StepReport report() const { return protocol::expect<StepReport>(reply); }
    };

    static Seconds lastOf(const std::vector<Arrived>& replies) {
        return std::ranges::max(replies, {}, &Arrived::at).at;
    }

    /// Each reply is awaited by a thread of its own, which is there before the start.
    std::vector<Arrived> onAll(Step step) {
        std::vector<std::future<Arrived>> awaited;
        awaited.reserve(m_members.size());
        for (const SplitMember& member : m_members)
            awaited.push_back(std::async(std::launch::async, [this, &member] {
                protocol::Reply reply = member.worker.awaitStep(m_limit);
                return Arrived{std::move(reply), steadySeconds()};
            }));
        const Seconds start = steadySeconds();
        for (const SplitMember& member : m_members)
            member.worker.sendStep(step);

        std::vector<Arrived> replies;
        for (std::size_t i = 0; i < awaited.size(); ++i) {
            replies.push_back(awaited[i].get());
            replies.back().at -= start;
            requireGoing(replies.back().reply, m_members[i].device);
        }
        return replies;
    }

    std::vector<SplitMember> m_members;
    Seconds m_limit;
    bool m_needsReset = false;
    std::vector<Span> m_spans;
};

/// Relative to the first. Each device runs the same slice alone; devices of one model count as equal without that.
std::vector<double> measureSpeeds(const Point& point, std::span<const SplitMember> members, const Method& method) {
    constexpr int mostRuns = 7;
    constexpr Seconds enough = 0.1;
    const auto likeFirst = [&](const SplitMember& member) {
        return member.device.name == members[0].device.name && member.device.backend == members[0].device.backend;
    };
    std::vector<double> speeds(members.size(), 1);
    if (!method.timed || std::ranges::all_of(members, likeFirst))
        return speeds;

    const Slice probe{0, divideUp(point.size, 2 * members.size())};
    std::vector<Seconds> times;
    for (const SplitMember& member : members) {
        JointTrial alone(point, {&member, 1}, {&probe, 1}, method);
        alone.reset();
        alone.roundTrip();
        Seconds best = INFINITY;
        const Stopwatch clock;
        for (int i = 0; i < mostRuns && clock.seconds() < enough; ++i) {
            alone.reset();
            best = std::min(best, alone.run(1));
        }
        alone.finish();
        times.push_back(best);
    }
    std::ranges::transform(times, speeds.begin(), [&](Seconds time) { return times.front() / time; });
    return speeds;
}

bool anyShareHardware(std::span<const SplitMember> members) {
    for (std::size_t i = 0; i < members.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (shareHardware(members[i].device, members[j].device))
                return true;
    return false;
}

} // namespace

std::vector<Slice> divideRange(std::uint64_t size, std::span<const double> weights, std::uint64_t granule) {
    const std::uint64_t granules = divideUp(size, granule);
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<Slice> ranges;
    std::uint64_t begin = 0;
    double covered = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        covered += weights[i];
        const std::uint64_t later = weights.size() - 1 - i;
        const std::uint64_t least = std::min(begin + 1, granules);
        const std::uint64_t most = std::max(least, granules - std::min(granules, later));
        const auto fair = static_cast<std::uint64_t>(std::llround(covered / total * static_cast<double>(granules)));
        const std::uint64_t end = later == 0 ? granules : std::clamp(fair, least, most);
        const std::uint64_t first = std::min(begin * granule, size);
        ranges.push_back({first, std::min(end * granule, size) - first});
        begin = end;
    }
    return ranges;
}

Result measureSplit(const Point& point, const WorkloadSpec& spec, std::span<const SplitMember> members,
                    const Plan& plan) {
    const SplitSpec& split = spec.split.value();
    const std::vector<double> speeds = measureSpeeds(point, members, plan.method);
    const std::vector<Slice> ranges = divideRange(
        point.size, plan.shares == Shares::Equal ? std::vector(members.size(), 1.0) : speeds, split.granule);

    JointTrial joint(point, members, ranges, plan.method);
    Result result{.point = point,
                  .outcome = measure(joint, {.method = plan.method, .coldCache = point.coldCache()}),
                  .work = spec.work(point)};
    result.spans = joint.spans();
    for (std::size_t i = 0; i < members.size(); ++i)
        result.shares.push_back({members[i].device.id, ranges[i], speeds[i]});

    const std::vector<Result> parts = joint.finish();
    for (const Result& part : parts)
        result.flags.insert(part.flags.begin(), part.flags.end());
    if (split.combine && result.status() == Status::Ok)
        result.answer = split.combine(point, parts);
    if (const Timing* timing = result.timing()) {
        std::uint64_t cacheBytes = 0;
        for (const SplitMember& member : members)
            cacheBytes = std::max(cacheBytes, member.device.cacheBytes.value_or(0));
        result.flags.merge(flagsFor(*timing, result.work, {.cacheBytes = cacheBytes}, point.coldCache()));
    }
    if (anyShareHardware(members))
        result.flags.insert(Flag::Contended);
    return result;
}

} // namespace lanescope
