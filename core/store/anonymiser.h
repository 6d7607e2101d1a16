#pragma once

#include "core/model/result.h"
#include "core/platform/host.h"

namespace lanescope {

/// Takes out what would tell who made a run, or where: the host's and the user's names, folders, and cards' serials.
class Anonymiser {
public:
    explicit Anonymiser(std::span<const DeviceInfo> devices, const std::string& host = hostName(),
                        const std::string& user = userName());

    /// For a driver's or a compiler's words, which may hold anything. A path keeps only its last part.
    std::string cleaned(std::string_view words) const;

    void clean(Text& text) const;
    void clean(Result& result) const;
    /// Its machine and its devices.
    void clean(Run& run) const;

private:
    std::vector<std::pair<std::string, std::string>> m_names; ///< each with what stands in its place
};

} // namespace lanescope
