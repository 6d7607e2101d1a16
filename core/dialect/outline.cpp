#include "core/dialect/outline.h"
#include "core/dialect/declarations.h"
#include "core/dialect/parser.h"
#include "core/model/strings.h"
#include <algorithm>
#include <bit>
#include <map>

namespace lanescope {
namespace dialect {
namespace {

using Words = std::span<const Token>;
using Typedefs = std::map<std::string, KernelParameter>;

std::vector<Words> splitAt(Words tokens, std::string_view separator) {
    std::vector<Words> parts;
    for (std::size_t begin = 0, at = 0; begin < tokens.size();
         at = std::min(closingBracket(tokens, at) + 1, tokens.size()))
        if (at == tokens.size() || tokens[at].is(separator)) {
            parts.push_back(tokens.subspan(begin, at - begin));
            begin = at + 1;
        }
    return parts;
}

/// What the bracket at `open` encloses.
Words inside(Words tokens, std::size_t open) {
    const std::size_t close = closingBracket(tokens, open);
    return close > open ? tokens.subspan(open + 1, close - open - 1) : Words();
}

std::size_t placeOf(Words tokens, std::string_view spelling) {
    return static_cast<std::size_t>(std::ranges::find(tokens, spelling, &Token::text) - tokens.begin());
}

void setType(KernelParameter& parameter, std::vector<std::string> words, const Typedefs& typedefs) {
    static const std::map<std::string, std::string> otherNames{
        {"", "int"},           {"size_t", "ulong"}, {"int32_t", "int"}, {"uint32_t", "uint"}, {"int64_t", "long"},
        {"uint64_t", "ulong"}, {"vec", "float"},    {"dvec", "double"}, {"ivec", "int"},      {"uvec", "uint"}};
    const bool isUnsigned = std::erase(words, "unsigned") > 0;
    std::string type = words.empty() ? "" : words.front() == "std" ? words.back() : words.front();
    if (const auto defined = typedefs.find(type); defined != typedefs.end()) {
        std::tie(parameter.type, parameter.lanes) = std::tie(defined->second.type, defined->second.lanes);
        parameter.kind = std::max(parameter.kind, defined->second.kind);
        return;
    }
    const std::size_t digits = type.find_last_not_of("0123456789") + 1;
    if (const auto lanes = parseNumber<std::uint64_t>(type.substr(digits)); lanes >= 2U && lanes <= 16U) {
        parameter.lanes = std::bit_ceil(*lanes);
        type.resize(digits);
    }
    parameter.type = (isUnsigned ? "u" : "") + (otherNames.contains(type) ? otherNames.at(type) : type);
}

KernelParameter parameterOf(Words tokens, const Typedefs& typedefs, Language language) {
    constexpr auto qualifiers = names("const", "volatile", "restrict", "__restrict", "__restrict__", "__global",
                                      "__constant", "__private", "__local", "struct", "signed", "typedef", "using");
    constexpr auto openclQualifiers = names("global", "constant", "private", "local");
    KernelParameter parameter;
    std::vector<std::string> words;
    for (const Token& token : tokens.first(placeOf(tokens, "["))) {
        const bool qualifies = std::ranges::count(qualifiers, token.text) > 0 ||
                               (language == Language::OpenCl && std::ranges::count(openclQualifiers, token.text) > 0);
        if (qualifies && token.text.ends_with("local"))
            parameter.kind = KernelParameter::Local;
        else if (token.kind == Token::Identifier && !qualifies)
            words.push_back(token.text);
    }
    if (parameter.kind == KernelParameter::Value &&
        std::min(placeOf(tokens, "*"), placeOf(tokens, "[")) < tokens.size())
        parameter.kind = KernelParameter::Buffer;
    if (words.size() > 1) {
        const auto name = tokens.front().is("using") ? words.begin() : words.end() - 1;
        parameter.name = *name;
        words.erase(name);
    }
    setType(parameter, std::move(words), typedefs);
    return parameter;
}

std::uint32_t smallConstant(Words tokens, int line) {
    const std::int64_t value = Parser::constantOf({tokens.begin(), tokens.end()}, line);
    if (value < 0 || value > 65536)
        throw Problem(line, Text(LS_TEXT("Core", "%1 is too large here."), value));
    return static_cast<std::uint32_t>(value);
}

void noteSubgroups(KernelOutline& outline, const std::vector<Declaration>& needed) {
    for (const Declaration& declaration : needed)
        for (const Token& token : declaration.tokens) {
            const bool asksSize = token.is("warpSize") || token.is("get_sub_group_size");
            outline.asksSubgroupSize = outline.asksSubgroupSize || asksSize;
            if (outline.subgroupLine == 0 &&
                (asksSize || token.text.starts_with("__shfl") || token.text.starts_with("sub_group_")))
                std::tie(outline.subgroupLine, outline.subgroupWord) = std::tie(token.line, token.text);
        }
}

KernelOutline outlineOfC(const Tokens& tokens, const std::string& entry, Language language) {
    const std::vector<Declaration> all = declarationsIn(tokens);
    Typedefs typedefs;
    std::vector<std::string> kernels;
    for (const Declaration& declaration : all) {
        if (declaration.tokens.front().is("typedef") || declaration.tokens.front().is("using"))
            if (const KernelParameter named = parameterOf(declaration.tokens, typedefs, language);
                !declaration.has("{"))
                typedefs[named.name] = named;
        if (!declaration.definesKernel())
            continue;
        kernels.push_back(declaration.function->text);
        if (!entry.empty() && entry != kernels.back())
            continue;

        KernelOutline outline{kernels.back(), declaration.function->line};
        if (declaration.isMarked("template"))
            throw Problem(
                outline.line,
                Text(LS_TEXT("Core", "%1 is a template. Give its parameters values with #define."), outline.name));
        const Words own = declaration.tokens;
        for (const Words parameter :
             splitAt(inside(own, static_cast<std::size_t>(declaration.function - own.data()) + 1), ","))
            if (parameter.size() != 1 || !parameter.front().is("void"))
                outline.parameters.push_back(parameterOf(parameter, typedefs, language));
        if (const auto sides = splitAt(inside(own, placeOf(own, "reqd_work_group_size") + 1), ","); sides.size() == 3)
            outline.group = {smallConstant(sides[0], outline.line), smallConstant(sides[1], outline.line)};
        noteSubgroups(outline, neededBy(outline.name, all, language));
        return outline;
    }
    if (kernels.empty())
        throw Problem(1, Text(LS_TEXT("Core", "no function is marked %1."),
                              language == Language::Cuda ? "__global__" : "__kernel"));
    throw Problem(1, Text(LS_TEXT("Core", "there is no kernel \"%1\". Choose from: %2."), entry, join(kernels, ", ")));
}

/// A shader's parameters are its buffers, in the order of their bindings, and then its push constants.
KernelOutline outlineOfGlsl(Words tokens) {
    KernelOutline outline{.name = "main", .line = 1, .group = GroupShape()};
    std::map<std::uint32_t, KernelParameter> buffers;
    std::vector<KernelParameter> values;
    for (std::size_t at = 0; at < tokens.size(); at = closingBracket(tokens, at) + 1) {
        if (!tokens[at].is("layout"))
            continue;
        const int line = tokens[at].line;
        std::map<std::string, std::uint32_t> settings;
        for (const Words setting : splitAt(inside(tokens, at + 1), ","))
            settings[setting.empty() ? "" : setting.front().text] =
                setting.size() > 2 ? smallConstant(setting.subspan(2), line) : 1;
        outline.group = {settings.try_emplace("local_size_x", outline.group->x).first->second,
                         settings.try_emplace("local_size_y", outline.group->y).first->second};
        const Words rest = tokens.subspan(at, placeOf(tokens.subspan(at), ";"));
        const std::vector<Words> members = splitAt(inside(tokens, at + placeOf(rest, "{")), ";");
        const bool isBuffer = placeOf(rest, "buffer") < rest.size() && !members.empty() && settings["set"] == 0;
        if (settings.contains("push_constant"))
            for (const Words member : members)
                values.push_back(parameterOf(member, {}, Language::Glsl));
        else if (isBuffer)
            (buffers[settings["binding"]] = parameterOf(members.back(), {}, Language::Glsl)).kind =
                KernelParameter::Buffer;
        else if (settings.contains("binding") || settings.contains("local_size_x_id") || settings["local_size_z"] > 1)
            throw Problem(line, Text(LS_TEXT("Core", "a shader can have storage buffers in set 0, push constants, and "
                                                     "a fixed group of one or two dimensions.")));
    }
    if (!buffers.empty() && buffers.rbegin()->first + 1 != buffers.size())
        throw Problem(1, Text(LS_TEXT("Core", "the buffers' bindings must count up from 0.")));
    for (const auto& [binding, buffer] : buffers)
        outline.parameters.push_back(buffer);
    outline.parameters.insert(outline.parameters.end(), values.begin(), values.end());
    return outline;
}

} // namespace
} // namespace dialect

std::optional<std::uint64_t> KernelParameter::laneBytes() const {
    if (type == "double" || type == "long" || type == "ulong")
        return 8;
    return type == "float" || isWhole() ? std::optional(4) : std::nullopt;
}

std::vector<std::size_t> KernelOutline::parameterBytes() const {
    std::vector<std::size_t> bytes(parameters.size());
    std::ranges::transform(parameters, bytes.begin(), [](const KernelParameter& parameter) {
        return parameter.kind == KernelParameter::Value ? parameter.laneBytes().value_or(1) * parameter.lanes : 0;
    });
    return bytes;
}

KernelOutline outlineOf(const UserKernel& kernel, const std::string& entry) {
    return dialect::inFile(kernel.file, [&] {
        if (kernel.text.size() > longestKernelFile)
            throw dialect::Problem(1, Text(LS_TEXT("Core", "a kernel's file may have at most 1 MiB.")));
        const dialect::Tokens tokens = dialect::tokensOf(kernel.text, kernel.language());
        return kernel.language() == Language::Glsl ? dialect::outlineOfGlsl(tokens)
                                                   : dialect::outlineOfC(tokens, entry, kernel.language());
    });
}

} // namespace lanescope
