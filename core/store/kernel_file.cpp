#include "core/store/kernel_file.h"
#include "core/dialect/outline.h"
#include "core/dialect/token.h"
#include "core/platform/files.h"
#include "core/store/text_decoding.h"
#include <set>

namespace lanescope {
namespace {

std::string textIn(const std::filesystem::path& path) {
    const std::string text = decodeText(readInput(path, longestKernelFile), path.string()).text;
    return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

/// Each is the tokens of its line after the #. A text that cannot be read has none, and is refused elsewhere.
std::vector<dialect::Tokens> directivesIn(const std::string& text) try {
    std::vector<dialect::Tokens> directives;
    bool isInside = false;
    for (dialect::Token& token : dialect::tokenize(text)) {
        if (token.startsLine)
            isInside = token.is("#");
        if (isInside && token.startsLine)
            directives.emplace_back();
        else if (isInside)
            directives.back().push_back(std::move(token));
    }
    std::erase_if(directives, [](const dialect::Tokens& words) { return words.size() < 2; });
    return directives;
} catch (const dialect::Problem&) {
    return {};
}

/// A kernel travels without its headers. A name that it then lacks is refused where it is used, but a directive would
/// silently take such a macro for undefined.
void requireNoSettingFromHeader(const UserKernel& kernel, const std::filesystem::path& folder) {
    std::map<std::string, std::string> headerOf;
    for (const dialect::Tokens& words : directivesIn(kernel.text)) {
        if (words[0].is("include") && words[1].kind == dialect::Token::String) {
            const std::string name = replaced(words[1].text, "\"", "");
            if (std::error_code ignored; std::filesystem::is_regular_file(folder / name, ignored))
                for (const dialect::Tokens& theirs : directivesIn(readFile(folder / name)))
                    if (theirs[0].is("define"))
                        headerOf[theirs[1].text] = name;
        } else if (words[0].is("define") || words[0].is("undef")) {
            headerOf.erase(words[1].text);
        } else if (words[0].text.starts_with("if") || words[0].is("elif")) {
            for (const dialect::Token& word : words)
                if (headerOf.contains(word.text))
                    throw DialectError(
                        kernel.file, word.line,
                        Text(LS_TEXT("Core", "%1 is defined in \"%2\", and Lanescope reads only one file. "
                                             "Copy its #define into this one."),
                             word.text, headerOf.at(word.text)));
        }
    }
}

} // namespace

UserKernel readKernel(const std::filesystem::path& path) {
    if (!languageOf(path.filename().string()))
        throw UsageError(Text(
            LS_TEXT("Core", "The name \"%1\" does not say which language it is in. End it in one of: .cl, .cu, .comp."),
            path.string()));
    UserKernel kernel{path.filename().string(), textIn(path)};
    requireNoSettingFromHeader(kernel, path.parent_path());
    return kernel;
}

} // namespace lanescope
