#include "core/platform/graphics_cards.h"
#include "core/model/strings.h"
#include "core/platform/files.h"
#include <algorithm>
#include <map>
#include <unistd.h>

namespace lanescope {

std::vector<GraphicsCard> graphicsCards(const std::filesystem::path& root) {
    using std::filesystem::directory_iterator;
    const std::map<std::string, GraphicsCard::Maker, std::less<>> makers{
        {"0x10de", GraphicsCard::Nvidia}, {"0x1002", GraphicsCard::Amd}, {"0x8086", GraphicsCard::Intel}};
    std::vector<GraphicsCard> cards;
    std::error_code absent;
    for (const std::filesystem::path& folder : directory_iterator(root / "sys/bus/pci/devices", absent)) {
        const auto maker = makers.find(trimmed(readFileIfPresent(folder / "vendor")));
        if (maker == makers.end() || !readFileIfPresent(folder / "class").starts_with("0x03"))
            continue;
        GraphicsCard& card = cards.emplace_back(GraphicsCard{
            maker->second, folder.stem(), std::filesystem::read_symlink(folder / "driver", absent).filename()});
        for (const std::filesystem::path& node : directory_iterator(folder / "drm", absent))
            if (const std::string name = node.filename();
                name.starts_with("renderD") && access((root / "dev/dri" / name).c_str(), R_OK | W_OK) != 0)
                card.deniedNode = "/dev/dri/" + name;
    }
    std::ranges::sort(cards, {}, &GraphicsCard::pciAddress);
    return cards;
}

} // namespace lanescope
