#include "core/store/comparison_document.h"
#include "core/json/fields.h"

namespace lanescope {

std::string comparisonDocument(const Comparison& comparison) {
    const auto identify = [](const Result* result) {
        Json json = toJson(result->point);
        json.erase("seed");
        return json;
    };
    const auto describe = [&](const Comparison::Pair& pair) {
        Json json = identify(pair.a);
        json.update({{"device_b", pair.b->point.device},
                     {"seconds_a", pair.a->timing()->kernel.median},
                     {"seconds_b", pair.b->timing()->kernel.median},
                     {"speedup", pair.speedup()},
                     {"verdict", nameOf(pair.call)},
                     {"noisy", pair.noisy}});
        return json;
    };
    const auto describeChange = [&](const Comparison::Change& change) {
        Json json = identify(change.a);
        json.update({{"device_b", change.b->point.device},
                     {"status_a", nameOf(change.a->status())},
                     {"status_b", nameOf(change.b->status())}});
        return json;
    };
    Json counts = Json::object();
    for (const auto call : allValues<Comparison::Pair::Call>())
        counts[std::string(nameOf(call))] = comparison.count(call);
    return toDocument({{"pairs", listOf(comparison.pairs, describe)},
                       {"counts", counts},
                       {"only_in_a", listOf(comparison.onlyInA, identify)},
                       {"only_in_b", listOf(comparison.onlyInB, identify)},
                       {"changed", listOf(comparison.changed, describeChange)},
                       {"difference", comparison.difference ? Json(comparison.difference->english()) : Json()},
                       {"geometric_mean", orNull(comparison.geometricMean())}});
}

} // namespace lanescope
