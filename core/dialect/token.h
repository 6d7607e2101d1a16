#pragma once

#include "core/dialect/dialect.h"

namespace lanescope::dialect {

struct Token {
    enum Kind { Identifier, Number, Punctuation, String, Unroll, End };

    Kind kind = End;
    std::string text; ///< for Unroll, the count or nothing
    int line = 0;
    bool startsLine = false;
    bool afterSpace = false;
    std::vector<std::string> expandedFrom; ///< macros that must not expand again inside it

    bool is(std::string_view spelling) const { return kind != String && text == spelling; }
};

using Tokens = std::vector<Token>;

/// Thrown by every stage, and given the file's name once, on the way out.
struct Problem : std::exception {
    Problem(int atLine, Text message) : line(atLine), text(std::move(message)) {}

    int line;
    Text text;
};

/// `construct` is a Text, or a piece of the source.
[[noreturn]] inline void outsideSubset(int line, const auto& construct) {
    throw Problem(line, Text(LS_TEXT("Core", "%1 is outside the portable subset."), construct));
}

template <class Stage>
auto inFile(const std::string& file, Stage stage) {
    try {
        return stage();
    } catch (const Problem& problem) {
        throw DialectError(file, problem.line, problem.text);
    }
}

Tokens tokenize(std::string_view source);

/// Carries out directives and expands macros. Tokens keep the line on which the user wrote them or their macro.
Tokens preprocess(const Tokens& tokens, const Defines& defines);

} // namespace lanescope::dialect
