#include "core/dialect/parser.h"

#include <algorithm>

namespace lanescope::dialect {
namespace {

constexpr auto qualifiers =
    names("const", "volatile", "global", "__global", "local", "__local", "private", "__private", "unsigned");
constexpr std::uint64_t maxArrayElements = std::uint64_t{1} << 24;

} // namespace

std::optional<Type> Parser::namedType(const std::string& name) const {
    if (const auto defined = m_typedefs.find(name); defined != m_typedefs.end())
        return defined->second;
    if (name == "size_t") // as on an OpenCL device with 32 address bits
        return Type{.base = Base::Uint};
    if (const auto base = fromName<Base>(name))
        return Type{.base = *base};
    if (name.ends_with('2') || name.ends_with('4'))
        if (const auto base = fromName<Base>(name.substr(0, name.size() - 1)); base && *base >= Base::Int)
            return Type{.base = *base, .width = name.back() - '0'};
    return std::nullopt;
}

bool Parser::startsType(const Token& token) const {
    return token.kind == Token::Identifier && (namedType(token.text) || std::ranges::count(qualifiers, token.text) > 0);
}

bool Parser::qualifier(Type& type) {
    if (accept("const"))
        type.isConst = true;
    else if (accept("volatile"))
        type.isVolatile = true;
    else if (accept("global") || accept("__global"))
        type.space = Space::Global;
    else if (accept("local") || accept("__local"))
        type.space = Space::Local;
    else
        return accept("private") || accept("__private");
    return true;
}

Type Parser::specifiers() {
    Type type;
    while (qualifier(type)) {
    }
    if (accept("unsigned")) {
        type.base = accept("long") ? Base::Ulong : Base::Uint;
        accept("int");
    } else if (const auto named = namedType(peek().text)) {
        next();
        type.base = named->base;
        type.width = named->width;
    } else {
        unexpected("a type of the portable subset");
    }
    if (type.base == Base::Double && !m_fp64)
        throw Problem(peek().line, Text(LS_TEXT("Core", "this device has no double.")));
    while (qualifier(type)) {
    }
    return type;
}

Type Parser::withPointer(Type type) {
    const int line = peek().line;
    type.isPointer = accept("*");
    while (type.isPointer && (accept("const") || accept("restrict") || accept("__restrict"))) {
    }
    if (type.isPointer && (type.space != Space::Global || type.base <= Base::Bool || peek().is("*")))
        outsideSubset(line, "a pointer to anything but numbers in global memory");
    if (!type.isPointer && (type.space == Space::Global || type.isVolatile))
        outsideSubset(line, "a global or volatile variable");
    return type;
}

/// Local arrays are aligned for vector access in every target, so the attribute has nothing left to ask for.
void Parser::skipAlignment() {
    if (!accept("__attribute__"))
        return;
    for (const char* spelling : {"(", "(", "aligned", "("})
        expect(spelling);
    constantValue(assignment());
    for (const char* spelling : {")", ")", ")"})
        expect(spelling);
}

void Parser::typeDefinition() {
    const Type type = specifiers();
    const Token& name = identifier();
    if (type != type.element())
        outsideSubset(name.line, "a typedef with a qualifier");
    m_typedefs[name.text] = type;
    expect(";");
}

const Variable* Parser::declare(const Token& name, const Type& type) {
    if (type.base == Base::Void || startsType(name) || m_scopes.back().contains(name.text))
        throw Problem(name.line, Text(LS_TEXT("Core", "\"%1\" cannot be declared here."), name.text));
    // The underscore keeps it clear of keywords; the number keeps it unique when local memory moves to file scope.
    const int uses = m_nameUses[name.text]++;
    const Variable& variable =
        m_program.variables.emplace_back(Variable{name.text + '_' + (uses > 0 ? std::to_string(uses) : ""), type});
    m_scopes.back()[name.text] = &variable;
    return &variable;
}

void Parser::function() {
    Function& made = m_program.functions.emplace_back();
    m_function = &made;
    for (;;) {
        if (accept("kernel") || accept("__kernel"))
            made.isKernel = true;
        else if (!accept("static") && !accept("inline"))
            break;
    }
    made.result = withPointer(specifiers());
    const Token& name = identifier();
    made.name = name.text;
    made.line = name.line;
    if (made.result.isPointer || (made.isKernel && made.result.base != Base::Void))
        outsideSubset(name.line, "this result type");
    if (!accept("("))
        outsideSubset(name.line, "a variable outside a function");

    m_scopes.assign(1, {});
    if (peek().is("void") && peek(1).is(")"))
        next();
    while (!accept(")")) {
        if (!made.parameters.empty())
            expect(",");
        const Type type = withPointer(specifiers());
        const bool passable = type.isPointer || !made.isKernel || (type.isScalar() && type.base != Base::Bool);
        if (!passable || type.space == Space::Local)
            outsideSubset(peek().line, "a parameter of this type");
        made.parameters.push_back(declare(identifier(), type));
    }
    if (peek().is(";"))
        outsideSubset(name.line, "declaring a function before its definition");
    made.body = block();
    // Only now can it be called, which rules out recursion.
    if (findBuiltin(made.name) != nullptr || !m_functions.emplace(made.name, &made).second)
        throw Problem(name.line, Text(LS_TEXT("Core", "\"%1\" cannot be declared here."), name.text));
}

void Parser::declaration(std::vector<Statement>& into) {
    const Type specified = specifiers();
    do {
        Type type = withPointer(specified);
        const Token& name = identifier();
        for (std::uint64_t elements = 1; accept("["); expect("]")) {
            const auto extent = static_cast<std::uint64_t>(constantValue(assignment()));
            if (type.isPointer || extent == 0 || extent > maxArrayElements / elements)
                outsideSubset(name.line, "an array of this type or size");
            elements *= extent;
            type.extents.push_back(static_cast<std::uint32_t>(extent));
        }
        skipAlignment();

        Statement declared{.kind = Statement::Declare, .line = name.line, .variable = declare(name, type)};
        if (accept("=")) {
            if (!type.extents.empty() || type.space == Space::Local)
                outsideSubset(name.line, "a first value for an array or for local memory");
            declared.expressions.push_back(convert(assignment(), type));
        } else if (type.isPointer) {
            outsideSubset(name.line, "a pointer without a first value");
        }
        if (type.space != Space::Local)
            into.push_back(std::move(declared));
        else if (m_function->isKernel && m_scopes.size() == 2)
            m_function->localMemory.push_back(declared.variable);
        else
            throw Problem(name.line,
                          Text(LS_TEXT("Core", "local memory must be declared in a kernel's outermost block.")));
    } while (accept(","));
    expect(";");
}

} // namespace lanescope::dialect
