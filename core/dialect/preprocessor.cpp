#include "core/dialect/parser.h"
#include "core/model/strings.h"
#include <algorithm>
#include <cstring>
#include <deque>
#include <map>
#include <utility>

namespace lanescope::dialect {
namespace {

using Line = std::span<const Token>;

/// Macros can grow exponentially. Real kernels stay a hundred times below this.
constexpr std::size_t maxExpandedTokens = 200'000;
constexpr int maxMacroNesting = 100;
constexpr std::size_t longestMadeToken = 256; // by # and ##

constexpr auto floatHeader =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"FLT_MAX", "3.402823466e38f"},
                                                                  {"FLT_MIN", "1.175494351e-38f"},
                                                                  {"FLT_EPSILON", "1.192092896e-7f"},
                                                                  {"FLT_MANT_DIG", "24"},
                                                                  {"DBL_MAX", "1.7976931348623157e308"},
                                                                  {"DBL_MIN", "2.2250738585072014e-308"},
                                                                  {"DBL_EPSILON", "2.2204460492503131e-16"},
                                                                  {"DBL_MANT_DIG", "53"}});

struct Macro {
    bool takesArguments = false;
    std::vector<std::string> parameters;
    Tokens body;
};

struct Conditional {
    int line;
    bool active;
    bool taken; ///< one of its branches has been active, or none may be
};

[[noreturn]] void refuseRunaway(const Token& macro) {
    throw Problem(macro.line, Text(LS_TEXT("Core", "the macro %1 expands too far."), macro.text));
}

class Preprocessor {
public:
    explicit Preprocessor(const Defines& defines) { defineAll(defines); }

    Tokens run(const Tokens& tokens) {
        for (auto begin = tokens.begin(); begin != tokens.end();) {
            const auto end = std::find_if(begin + 1, tokens.end(), std::mem_fn(&Token::startsLine));
            if (begin->is("#")) {
                flush();
                directive(Line(begin + 1, end));
            } else if (active()) {
                m_pending.insert(m_pending.end(), begin, end);
            }
            begin = end;
        }
        flush();
        if (!m_conditionals.empty())
            throw Problem(m_conditionals.back().line, Text(LS_TEXT("Core", "this #if has no #endif.")));
        return std::move(m_output);
    }

private:
    void defineAll(const auto& macros) {
        for (const auto& [name, value] : macros)
            m_macros[std::string(name)] = {.body = tokenize(value)};
    }

    bool active() const { return m_conditionals.empty() || m_conditionals.back().active; }

    void flush() { std::ranges::move(expand(std::exchange(m_pending, {})), std::back_inserter(m_output)); }

    void directive(Line line) {
        if (line.empty() || conditional(line.front(), line.subspan(1)) || !active())
            return;
        const Token& name = line.front();
        const Line rest = line.subspan(1);
        if (name.is("define"))
            define(macroName(name, rest), rest.subspan(1));
        else if (name.is("undef"))
            m_macros.erase(macroName(name, rest));
        else if (name.is("pragma"))
            pragma(name.line, rest);
        else if (name.is("include") && rest.size() > 1 && (rest[1].is("cfloat") || rest[1].is("float")))
            defineAll(floatHeader);
        else if (name.is("error"))
            throw Problem(name.line, Text::verbatim("#error " + join(rest, " ", &Token::text)));
        else if (std::ranges::count(names("include", "version", "extension", "line", "warning"), name.text) == 0)
            outsideSubset(name.line, '#' + name.text); // what a header would have declared is missed where it is used
    }

    static const std::string& macroName(const Token& directive, Line rest) {
        if (rest.empty() || rest.front().kind != Token::Identifier)
            throw Problem(directive.line, Text(LS_TEXT("Core", "%1 needs a name."), directive.text));
        return rest.front().text;
    }

    bool conditional(const Token& name, Line rest) {
        if (name.is("if") || name.is("ifdef") || name.is("ifndef")) {
            const bool outer = active();
            const bool holds = outer && (name.is("if") ? evaluate(name, rest)
                                                       : m_macros.contains(macroName(name, rest)) == name.is("ifdef"));
            m_conditionals.push_back({name.line, holds, holds || !outer});
            return true;
        }
        if (!name.is("elif") && !name.is("else") && !name.is("endif"))
            return false;
        if (m_conditionals.empty())
            throw Problem(name.line, Text(LS_TEXT("Core", "this #%1 has no #if."), name.text));
        if (name.is("endif")) {
            m_conditionals.pop_back();
            return true;
        }
        Conditional& open = m_conditionals.back();
        open.active = !open.taken && (name.is("else") || evaluate(name, rest));
        open.taken = open.taken || open.active;
        return true;
    }

    bool evaluate(const Token& directive, Line condition) {
        Tokens tokens;
        for (std::size_t i = 0; i < condition.size(); ++i) {
            tokens.push_back(condition[i]);
            if (!condition[i].is("defined"))
                continue;
            const std::size_t brackets = i + 1 < condition.size() && condition[i + 1].is("(") ? 1 : 0;
            const bool known = m_macros.contains(macroName(condition[i], condition.subspan(i + 1 + brackets)));
            tokens.back() = {.kind = Token::Number, .text = known ? "1" : "0", .line = directive.line};
            i += 1 + 2 * brackets;
        }
        tokens = expand(tokens);
        for (Token& token : tokens) {
            if (token.kind == Token::Identifier)
                token = {.kind = Token::Number, .text = token.is("true") ? "1" : "0", .line = token.line};
            if (token.kind == Token::Number && token.text.find_first_of("lL") == std::string::npos)
                token.text += 'L'; // directives compute in the widest type
        }
        return Parser::constantOf(std::move(tokens), directive.line) != 0;
    }

    void define(const std::string& name, Line rest) {
        Macro macro{.takesArguments = !rest.empty() && rest.front().is("(") && !rest.front().afterSpace};
        auto token = rest.begin();
        if (macro.takesArguments) {
            for (++token; token != rest.end() && !token->is(")"); ++token)
                if (token->kind == Token::Identifier)
                    macro.parameters.push_back(token->text);
                else if (token->is("..."))
                    macro.parameters.emplace_back("__VA_ARGS__");
                else if (!token->is(","))
                    outsideSubset(token->line, Text(LS_TEXT("Core", "\"%1\" among a macro's parameters"), token->text));
            if (token == rest.end())
                throw Problem(rest.front().line, Text(LS_TEXT("Core", "the parameters of %1 have no \")\"."), name));
            ++token;
        }
        macro.body.assign(token, rest.end());
        m_macros[name] = std::move(macro);
    }

    void pragma(int line, Line rest) {
        if (!rest.empty() && rest.front().is("unroll")) {
            const Tokens count = expand({rest.begin() + 1, rest.end()});
            const bool known = !count.empty() && std::ranges::count(count, Token::Identifier, &Token::kind) == 0;
            m_output.push_back({.kind = Token::Unroll,
                                .text = known ? std::to_string(Parser::constantOf(count, line)) : "",
                                .line = line});
        } else if (rest.size() > 1 && rest[1].is("FP_CONTRACT")) { // the others do not change what a kernel computes
            m_output.push_back({.kind = Token::Punctuation, .text = "#pragma FP_CONTRACT", .line = line});
            m_output.push_back({.kind = Token::Punctuation, .text = ";", .line = line});
        }
    }

    Tokens expand(const Tokens& tokens, int nesting = 0) {
        m_expandedTokens += nesting > 0 ? tokens.size() : 0;
        std::deque<Token> input(tokens.begin(), tokens.end());
        Tokens output;
        while (!input.empty()) {
            Token token = std::move(input.front());
            input.pop_front();
            const auto found = token.kind == Token::Identifier ? m_macros.find(token.text) : m_macros.end();
            if (found == m_macros.end() || std::ranges::count(token.expandedFrom, token.text) > 0 ||
                (found->second.takesArguments && (input.empty() || !input.front().is("(")))) {
                output.push_back(std::move(token));
                continue;
            }
            if (m_expandedTokens > maxExpandedTokens || nesting > maxMacroNesting ||
                token.expandedFrom.size() > maxMacroNesting)
                refuseRunaway(token);
            const Tokens body = instantiate(token, found->second, input, nesting);

            input.insert(input.begin(), body.begin(), body.end());
        }
        return output;
    }

    Tokens instantiate(const Token& use, const Macro& macro, std::deque<Token>& input, int nesting) {
        const bool variadic = !macro.parameters.empty() && macro.parameters.back() == "__VA_ARGS__";
        std::vector<Tokens> arguments = macro.takesArguments
                                            ? takeArguments(use, input, variadic ? macro.parameters.size() : SIZE_MAX)
                                            : std::vector<Tokens>();
        if (variadic && arguments.size() + 1 == macro.parameters.size())
            arguments.emplace_back();
        if (macro.parameters.empty() && arguments.size() == 1 && arguments.front().empty())
            arguments.clear();
        if (arguments.size() != macro.parameters.size())
            throw Problem(use.line, Text(LS_TEXT("Core", "%1 takes %2 arguments."), use.text, macro.parameters.size()));
        std::vector<Tokens> expanded(arguments.size());
        std::ranges::transform(arguments, expanded.begin(),
                               [&](const Tokens& argument) { return expand(argument, nesting + 1); });

        Tokens body;
        for (std::size_t i = 0; i < macro.body.size(); ++i) {
            const Token& token = macro.body[i];
            const auto follows = [&](std::string_view sign) { return i > 0 && macro.body[i - 1].is(sign); };
            const auto index =
                static_cast<std::size_t>(std::ranges::find(macro.parameters, token.text) - macro.parameters.begin());
            const bool asWritten = follows("##") || (i + 1 < macro.body.size() && macro.body[i + 1].is("##"));
            if (index < arguments.size() && follows("#"))
                body.back() = quoted(arguments[index]);
            else if (!token.is("##"))
                append(body,
                       index >= arguments.size() ? Line(&token, 1)
                       : asWritten               ? arguments[index]
                                                 : expanded[index],
                       follows("##"));
            if (m_expandedTokens + body.size() > maxExpandedTokens)
                refuseRunaway(use);
        }
        m_expandedTokens += body.size() + 1;
        for (Token& token : body) {
            token.line = use.line;
            for (const std::string& outer : use.expandedFrom)
                addOnce(token.expandedFrom, outer);
            addOnce(token.expandedFrom, use.text);
        }
        return body;
    }

    static Token quoted(const Tokens& tokens) {
        const std::string text = join(tokens, " ", &Token::text).substr(0, longestMadeToken);
        return {.kind = Token::String, .text = '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"'};
    }

    static void append(Tokens& body, Line tokens, bool pasted) {
        if (pasted && !body.empty() && !tokens.empty() && body.back().text.size() < longestMadeToken)
            if (const Tokens joined = tokenize(body.back().text + tokens.front().text); joined.size() == 1) {
                body.back() = joined.front();
                tokens = tokens.subspan(1);
            }
        body.insert(body.end(), tokens.begin(), tokens.end());
    }

    /// The last of `most` takes all the rest.
    static std::vector<Tokens> takeArguments(const Token& use, std::deque<Token>& input, std::size_t most) {
        std::vector<Tokens> arguments(1);
        input.pop_front();
        for (int depth = 1; !input.empty();) {
            Token token = std::move(input.front());
            input.pop_front();
            depth += static_cast<int>(token.is("(")) - static_cast<int>(token.is(")"));
            if (depth == 0)
                return arguments;
            if (depth == 1 && token.is(",") && arguments.size() < most)
                arguments.emplace_back();
            else
                arguments.back().push_back(std::move(token));
        }
        throw Problem(use.line, Text(LS_TEXT("Core", "the arguments of %1 have no \")\"."), use.text));
    }

    std::map<std::string, Macro> m_macros;
    std::vector<Conditional> m_conditionals;
    Tokens m_pending; ///< lines since the last directive, since a macro's arguments may span several
    Tokens m_output;
    std::size_t m_expandedTokens = 0;
};

} // namespace

Tokens preprocess(const Tokens& tokens, const Defines& defines) {
    return Preprocessor(defines).run(tokens);
}

} // namespace lanescope::dialect
