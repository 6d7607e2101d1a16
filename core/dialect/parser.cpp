#include "core/dialect/parser.h"

#include <algorithm>

namespace lanescope::dialect {
namespace {

constexpr int maxNesting = 256;

constexpr auto refusedWords =
    names("struct", "union", "enum", "switch", "case", "default", "goto", "sizeof", "char", "uchar", "short", "ushort",
          "half", "extern", "constant", "__constant", "image2d_t", "image3d_t", "sampler_t", "->", "##", "#");

} // namespace

Parser::Parser(Tokens tokens, int lastLine, bool fp64) : m_tokens(std::move(tokens)), m_fp64(fp64) {
    for (const Token& token : m_tokens)
        if (token.kind != Token::String && std::ranges::count(refusedWords, token.text) > 0)
            outsideSubset(token.line, '"' + token.text + '"');
    m_tokens.push_back({.kind = Token::End, .text = "the end", .line = lastLine});
}

Program Parser::parse(Tokens tokens, bool fp64) {
    const int lastLine = tokens.empty() ? 1 : tokens.back().line;
    Parser parser(std::move(tokens), lastLine, fp64);
    while (parser.peek().kind != Token::End) {
        if (parser.accept("typedef"))
            parser.typeDefinition();
        else if (!parser.accept(";"))
            parser.function();
    }
    return std::move(parser.m_program);
}

std::int64_t Parser::constantOf(Tokens tokens, int line) {
    Parser parser(std::move(tokens), line, true);
    const Expression value = parser.assignment();
    if (parser.peek().kind != Token::End)
        parser.unexpected("the end");
    return constantValue(value);
}

void Parser::Nesting::deeper() {
    if (++m_parser.m_depth > maxNesting)
        throw Problem(m_parser.peek().line, Text(LS_TEXT("Core", "this is nested too deeply.")));
}

const Token& Parser::peek(std::size_t ahead) const {
    return m_tokens[std::min(m_at + ahead, m_tokens.size() - 1)];
}

const Token& Parser::next() {
    const Token& token = peek();
    ++m_at;
    return token;
}

bool Parser::accept(std::string_view spelling) {
    const bool found = peek().is(spelling);
    m_at += found ? 1 : 0;
    return found;
}

void Parser::expect(std::string_view spelling) {
    if (!accept(spelling))
        unexpected('"' + std::string(spelling) + '"');
}

const Token& Parser::identifier() {
    if (peek().kind != Token::Identifier)
        unexpected("a name");
    return next();
}

void Parser::unexpected(std::string_view wanted) const {
    const Token& found = peek();
    throw Problem(found.line, Text(LS_TEXT("Core", "expected %1 but found %2."), wanted,
                                   found.kind == Token::End ? found.text : '"' + found.text + '"'));
}

} // namespace lanescope::dialect
