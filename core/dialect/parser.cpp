#include "core/dialect/parser.h"
#include <algorithm>

namespace lanescope::dialect {
namespace {

constexpr int maxNesting = 256;

} // namespace

Parser::Parser(Tokens tokens, int lastLine, ParseOptions options)
    : m_tokens(std::move(tokens)), m_options(std::move(options)) {
    m_tokens.push_back({.kind = Token::End, .text = "the end", .line = lastLine});
}

Program Parser::parse(Tokens tokens, ParseOptions options) {
    const int lastLine = tokens.empty() ? 1 : tokens.back().line;
    Parser parser(std::move(tokens), lastLine, std::move(options));
    parser.program();
    return std::move(parser.m_program);
}

std::int64_t Parser::constantOf(Tokens tokens, int line) {
    Parser parser(std::move(tokens), line, {});
    const Expression value = parser.assignment();
    if (parser.peek().kind != Token::End)
        parser.unexpected(Text(LS_TEXT("Core", "the end")));
    return constantValue(value);
}

void Parser::Nesting::deeper(int levels) {
    m_parser.m_depth += levels;
    if (m_parser.m_depth > maxNesting)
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
        unexpected(Text::verbatim('"' + std::string(spelling) + '"'));
}

const Token& Parser::identifier() {
    if (peek().kind != Token::Identifier)
        unexpected(Text(LS_TEXT("Core", "a name")));
    return next();
}

void Parser::refuseName(const Token& name) {
    throw Problem(name.line, Text(LS_TEXT("Core", "\"%1\" is neither declared above nor part of the portable subset."),
                                  name.text));
}

void Parser::unexpected(const Text& wanted) const {
    const Token& found = peek();
    throw Problem(found.line, Text(LS_TEXT("Core", "expected %1 but found %2."), wanted,
                                   found.kind == Token::End ? Text(LS_TEXT("Core", "the end"))
                                                            : Text::verbatim('"' + found.text + '"')));
}

} // namespace lanescope::dialect
