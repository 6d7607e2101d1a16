#pragma once

#include "core/dialect/typing.h"
#include <map>

namespace lanescope::dialect {

/// A recursive-descent parser for the subset. Its parts are in parse_declarations, _statements and _expressions.cpp.
class Parser {
public:
    static Program parse(Tokens tokens, bool fp64);

    /// The value of an integer expression that makes up all of `tokens`.
    static std::int64_t constantOf(Tokens tokens, int line);

private:
    Parser(Tokens tokens, int lastLine, bool fp64);

    /// Bounds the depth of the tree, and so the recursion of everything that walks it.
    class Nesting {
    public:
        explicit Nesting(Parser& parser) : m_parser(parser), m_outer(parser.m_depth) { deeper(); }
        ~Nesting() { m_parser.m_depth = m_outer; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        void deeper();

    private:
        Parser& m_parser;
        int m_outer;
    };

    const Token& peek(std::size_t ahead = 0) const;
    const Token& next();
    bool accept(std::string_view spelling);
    void expect(std::string_view spelling);
    const Token& identifier();
    [[noreturn]] void unexpected(std::string_view wanted) const;

    void typeDefinition();
    void function();
    bool startsType(const Token& token) const;
    std::optional<Type> namedType(const std::string& name) const;
    bool qualifier(Type& type);
    Type specifiers();
    Type withPointer(Type type);
    void skipAlignment();
    const Variable* declare(const Token& name, const Type& type);
    void declaration(std::vector<Statement>& into);

    Statement block();
    Statement statement();
    Statement ifStatement(int line);
    Statement forStatement(int line, const std::optional<std::string>& unroll);
    Statement loop(const std::optional<std::string>& unroll);
    Statement returnStatement(int line);
    Expression condition();

    Expression expression();
    Expression assignment();
    Expression binary(int minimumPrecedence);
    Expression unary();
    Expression cast();
    Expression postfix(Expression operand);
    Expression primary();
    Expression call(const Token& name);
    Expression print(int line);
    std::vector<Expression> arguments();

    Tokens m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
    bool m_fp64;
    Program m_program;
    Function* m_function = nullptr; ///< the one being parsed
    std::map<std::string, Type> m_typedefs;
    std::map<std::string, const Function*> m_functions;
    std::vector<std::map<std::string, const Variable*>> m_scopes;
    std::map<std::string, int> m_nameUses;
};

} // namespace lanescope::dialect
