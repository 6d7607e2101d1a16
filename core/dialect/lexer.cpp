#include "core/dialect/token.h"
#include "core/model/names.h"
#include <algorithm>
#include <utility>

namespace lanescope::dialect {
namespace {

constexpr auto longPunctuation = names("<<=", ">>=", "...", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--",
                                       "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "->", "##");

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

class Lexer {
public:
    /// Joins continued lines first, as C does, and remembers the line that each character came from.
    explicit Lexer(std::string_view source) {
        if (source.starts_with("\xef\xbb\xbf"))
            source.remove_prefix(3);
        for (int line = 1; !source.empty();) {
            // In a short Shift-JIS comment that was taken for Latin-1, a character's second byte may be a backslash.
            const bool endsCharacter = !m_text.empty() && (m_text.back() & 0x80) != 0 && !m_text.ends_with("\u00a0");
            const std::size_t splice = endsCharacter                  ? 0
                                       : source.starts_with("\\\n")   ? 2
                                       : source.starts_with("\\\r\n") ? 3
                                                                      : 0;
            if (splice == 0) {
                m_text += source.front();
                m_lines.push_back(line);
            }
            line += splice > 0 || source.front() == '\n' ? 1 : 0;
            source.remove_prefix(std::max<std::size_t>(splice, 1));
        }
    }

    Tokens run() {
        Tokens tokens;
        Token next{.startsLine = true};
        while (m_at < m_text.size()) {
            if (const std::size_t blank = blankLength(); blank > 0) {
                next.startsLine = next.startsLine || rest().front() == '\n';
                next.afterSpace = true;
                m_at += blank;
                continue;
            }
            const auto [kind, length] = classify();
            next.kind = kind;
            next.text = rest().substr(0, length);
            next.line = m_lines[m_at];
            tokens.push_back(std::exchange(next, {}));
            m_at += length;
        }
        return tokens;
    }

private:
    std::string_view rest() const { return std::string_view(m_text).substr(m_at); }

    std::size_t blankLength() const {
        const std::string_view text = rest();
        if (text.starts_with("//"))
            return std::min(text.find('\n'), text.size());
        if (text.starts_with("/*")) {
            const auto end = text.find("*/", 2);
            if (end == std::string_view::npos)
                throw Problem(m_lines[m_at], Text(LS_TEXT("Core", "this comment never ends.")));
            return end + 2;
        }
        for (const std::string_view space :
             {"\u00a0", "\u2002", "\u2003", "\u2009", "\u200b", "\u202f", "\u3000"}) // as web pages have
            if (text.starts_with(space))
                return space.size();
        return std::string_view(" \t\r\n\f\v").find(text.front()) != std::string_view::npos ? 1 : 0;
    }

    std::pair<Token::Kind, std::size_t> classify() const {
        const std::string_view text = rest();
        if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1])))
            return {Token::Number, numberLength(text)};
        if (isWordCharacter(text[0]))
            return {Token::Identifier, std::ranges::find_if_not(text, isWordCharacter) - text.begin()};
        if (text[0] == '"' || text[0] == '\'')
            return {Token::String, stringLength(text)};
        for (const std::string_view punctuation : longPunctuation)
            if (text.starts_with(punctuation))
                return {Token::Punctuation, punctuation.size()};
        std::size_t length = 1;
        while (length < text.size() && (text[length] & 0xc0) == 0x80) // the rest of a UTF-8 character
            ++length;
        return {Token::Punctuation, length};
    }

    static std::size_t numberLength(std::string_view text) {
        std::size_t length = 1;
        for (; length < text.size(); ++length) {
            const char c = text[length];
            const bool exponentSign = (c == '+' || c == '-') && (text[length - 1] == 'e' || text[length - 1] == 'E');
            if (!isWordCharacter(c) && c != '.' && c != '\'' && !exponentSign)
                break;
        }
        return length;
    }

    static std::size_t stringLength(std::string_view text) {
        std::size_t length = 1;
        while (length < text.size() && text[length] != text[0] && text[length] != '\n')
            length += text[length] == '\\' ? 2 : 1;
        return std::min(length + 1, text.size());
    }

    std::string m_text;
    std::vector<int> m_lines;
    std::size_t m_at = 0;
};

} // namespace

Tokens tokenize(std::string_view source) {
    return Lexer(source).run();
}

} // namespace lanescope::dialect
