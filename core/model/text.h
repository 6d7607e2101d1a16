#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks an English pattern for `lupdate -tr-function-alias QT_TRANSLATE_NOOP+=LS_TEXT`. The context is always "Core".
#define LS_TEXT(context, pattern) pattern

namespace lanescope {

/// A message for people: an English pattern with `%1`..`%9`, kept apart from its arguments so that the window can
/// translate it, even when it comes from a worker or a run file.
struct Text {
    std::string pattern;
    std::vector<std::string> args;
    /// For an argument that is a message itself, that message; else empty. `args` has its English.
    std::vector<Text> inner;

    Text() = default;

    template <class... Args>
    explicit Text(const char* englishPattern, const Args&... values) : pattern(englishPattern) {
        (add(values), ...);
    }

    /// Words that are not ours to translate, such as a driver's.
    static Text verbatim(std::string_view words) { return Text("%1", words); }

    std::string english() const;
    bool operator==(const Text&) const = default;

private:
    void add(std::string_view value) { args.emplace_back(value); }
    void add(std::integral auto value) { args.push_back(std::to_string(value)); }
    void add(const Text& message);
};

/// Fills in `%1`..`%9` in one pass, so an argument that itself contains `%2` stays as it is.
std::string substitute(std::string_view pattern, std::span<const std::string> args);

/// A failure whose message is fit to show.
class Error : public std::runtime_error {
public:
    explicit Error(Text text) : std::runtime_error(text.english()), m_text(std::move(text)) {}
    const Text& text() const { return m_text; }

private:
    Text m_text;
};

/// The user asked for something that cannot be meant, or named a file that cannot be used.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The translatable message of an Error, or the plain one of any other exception.
Text textOf(const std::exception& error);

} // namespace lanescope
