#include "kernels/framework/registry.h"
#include <utility>

namespace lanescope {

Registration::Registration(const char* workload, const char* variant, Factory make) noexcept
    : m_workload(workload), m_variant(variant), m_make(make), m_previous(std::exchange(s_newest, this)) {}

std::unique_ptr<Trial> Registration::makeTrial(const TrialRequest& request) {
    const Point& point = request.point;
    const Registration* general = nullptr;
    for (const Registration* entry = s_newest; entry != nullptr; entry = entry->m_previous) {
        if (point.workload != entry->m_workload)
            continue;
        if (entry->m_variant == nullptr)
            general = entry;
        else if (point.variant == entry->m_variant)
            return entry->m_make(request);
    }
    if (general != nullptr && !request.isLibrary())
        return general->m_make(request);
    throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "%1 has no %2 variant on %3."), point.workload,
                                            point.variant, titleOf(request.target.info.backend)));
}

} // namespace lanescope
