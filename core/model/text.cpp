#include "core/model/text.h"

namespace lanescope {

std::string Text::english() const {
    return substitute(pattern, args);
}

void Text::add(const Text& message) {
    inner.resize(args.size());
    inner.push_back(message);
    args.push_back(message.english());
}

std::string substitute(std::string_view pattern, std::span<const std::string> args) {
    std::string filled;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char digit = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] : '\0';
        if (digit >= '1' && digit <= '9' && static_cast<std::size_t>(digit - '1') < args.size()) {
            filled += args[static_cast<std::size_t>(digit - '1')];
            ++i;
        } else {
            filled += pattern[i];
        }
    }
    return filled;
}

Text textOf(const std::exception& error) {
    if (const auto* ours = dynamic_cast<const Error*>(&error))
        return ours->text();
    return Text::verbatim(error.what());
}

} // namespace lanescope
