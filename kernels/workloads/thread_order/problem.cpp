#include "kernels/workloads/thread_order/problem.h"
#include <algorithm>
#include <cmath>

namespace lanescope::thread_order {
namespace {

class ThreadOrderProblem final : public Problem {
public:
    ThreadOrderProblem(const Point& at, bool tellsUnit, bool tellsClock)
        : Problem(at, Array("start", Array::Input, at.precision, at.size),
                  Array("end", Array::Output, at.precision, at.size),
                  Array("order", Array::Output, Scalar::U32, at.size),
                  Array("places", Array::Output, Scalar::U32, at.size, 5),
                  Array("counter", Array::Counter, Scalar::U32, 1)),
          m_tellsUnit(tellsUnit),
          m_tellsClock(tellsClock) {}

    void makeInputs(const ThreadPool& pool) override { fillWholeNumbers(array(Start), point().seed, pool); }

    CheckOutcome check(const ThreadPool& /*pool*/) const override {
        if (auto mismatch = checkTickets())
            return std::move(*mismatch);
        if (auto mismatch = checkPlaces())
            return std::move(*mismatch);
        return requireRisenBy(array(Start), array(End), point().realParam("work"));
    }

    void report(Result& result) const override {
        const auto order = array(Order).as<const std::uint32_t>();
        result.data["order"] = DataArray::ofWords({order.begin(), order.end()});
        result.data["group"] = column(&Place::group);
        result.data["lane"] = column(&Place::lane);
        if (m_tellsUnit)
            result.data["unit"] = column(&Place::unit);
        if (m_tellsClock) {
            result.data["began"] = column(&Place::began);
            result.data["clock"] = column(&Place::clock);
        }
        result.answer["in_index_order"] = std::ranges::is_sorted(order);
    }

private:
    std::optional<Mismatch> checkTickets() const {
        const std::uint64_t n = point().size;
        if (const std::uint32_t taken = array(Counter).as<const std::uint32_t>().front(); taken != n)
            return wrongElement(array(Counter), "0", taken, static_cast<double>(n));
        std::vector<bool> seen(n);
        for (std::size_t ticket = 0; const std::uint32_t thread : array(Order).as<const std::uint32_t>()) {
            if (thread >= n || seen[thread])
                return Mismatch{Text(LS_TEXT("Core", "The order is not a permutation: ticket %1 went to thread %2."),
                                     ticket, thread)};
            seen[thread] = true;
            ++ticket;
        }
        return std::nullopt;
    }

    std::optional<Mismatch> checkPlaces() const {
        const std::uint64_t groupSize = point().integerParam("group");
        const auto places = array(Places).as<const Place>();
        for (std::uint64_t thread = 0; thread < point().size; ++thread) {
            const Place& place = places[thread];
            if (place.group != thread / groupSize || place.lane == poisonWord || place.unit == poisonWord)
                return Mismatch{Text(LS_TEXT("Core", "Thread %1 recorded a place that it cannot have had."), thread)};
        }
        return std::nullopt;
    }

    DataArray column(std::uint32_t Place::* field) const {
        std::vector<std::uint32_t> values(point().size);
        std::ranges::transform(array(Places).as<const Place>(), values.begin(), field);
        return DataArray::ofWords(values);
    }

    bool m_tellsUnit;
    bool m_tellsClock;
};

} // namespace

std::unique_ptr<Problem> makeProblem(const Point& point, bool tellsUnit, bool tellsClock) {
    return std::make_unique<ThreadOrderProblem>(point, tellsUnit, tellsClock);
}

} // namespace lanescope::thread_order
