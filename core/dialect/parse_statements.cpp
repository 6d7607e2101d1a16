#include "core/dialect/parser.h"

namespace lanescope::dialect {

Statement Parser::block() {
    Statement made{.kind = Statement::Block, .line = peek().line};
    expect("{");
    m_scopes.emplace_back();
    while (!accept("}")) {
        if (startsType(peek()))
            declaration(made.children);
        else
            made.children.push_back(statement());
    }
    m_scopes.pop_back();
    return made;
}

Statement Parser::statement() {
    const Nesting nesting(*this);
    const int line = peek().line;
    if (peek().kind == Token::Unroll)
        return loop(next().text);
    if (peek().is("for") || peek().is("while") || peek().is("do"))
        return loop(std::nullopt);
    if (peek().is("{"))
        return block();
    if (accept("if"))
        return ifStatement(line);
    if (accept("return"))
        return returnStatement(line);

    Statement made{.kind = Statement::Block, .line = line};
    if (accept("break")) {
        made.kind = Statement::Break;
    } else if (accept("continue")) {
        made.kind = Statement::Continue;
    } else if (!peek().is(";")) {
        made.kind = Statement::Evaluate;
        made.expressions.push_back(expression());
    }
    expect(";");
    return made;
}

Expression Parser::condition() {
    expect("(");
    Expression made = makeCondition(expression());
    expect(")");
    return made;
}

Statement Parser::ifStatement(int line) {
    Statement made{.kind = Statement::If, .line = line};
    made.expressions.push_back(condition());
    made.children.push_back(statement());
    if (accept("else"))
        made.children.push_back(statement());
    return made;
}

Statement Parser::loop(const std::optional<std::string>& unroll) {
    const int line = peek().line;
    if (accept("for"))
        return forStatement(line, unroll);
    Statement made{.kind = Statement::For, .line = line, .unroll = unroll};
    if (accept("while")) {
        made.expressions.push_back(condition());
        made.children.push_back(statement());
    } else if (accept("do")) {
        made.kind = Statement::DoWhile;
        made.children.push_back(statement());
        expect("while");
        made.expressions.push_back(condition());
        expect(";");
    } else {
        unexpected(Text(LS_TEXT("Core", "a loop")));
    }
    return made;
}

Statement Parser::forStatement(int line, const std::optional<std::string>& unroll) {
    Statement outer{.kind = Statement::Block, .line = line};
    m_scopes.emplace_back();
    expect("(");
    if (startsType(peek())) {
        declaration(outer.children);
    } else if (!accept(";")) {
        outer.children.push_back({.kind = Statement::Evaluate, .line = line, .expressions = {expression()}});
        expect(";");
    }
    Statement made{.kind = Statement::For, .line = line, .unroll = unroll};
    made.expressions.push_back(peek().is(";") ? makeTruth(true, line) : makeCondition(expression()));
    expect(";");
    if (!peek().is(")"))
        made.expressions.push_back(expression());
    expect(")");
    made.children.push_back(statement());
    m_scopes.pop_back();
    outer.children.push_back(std::move(made));
    return outer;
}

Statement Parser::returnStatement(int line) {
    Statement made{.kind = Statement::Return, .line = line};
    if (m_function->result.base != Base::Void)
        made.expressions.push_back(convert(expression(), m_function->result));
    expect(";");
    return made;
}

} // namespace lanescope::dialect
