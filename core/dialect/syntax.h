#pragma once

// The typed syntax tree. Every conversion that C makes silently is a node here, so printers need not know C's rules.

#include "core/dialect/print_format.h"
#include "core/model/names.h"
#include <cstdint>
#include <deque>
#include <list>
#include <map>
#include <string>
#include <vector>

namespace lanescope::dialect {

/// In order of rank: of two operands, the later type is the common one.
enum class Base { Void, Bool, Int, Uint, Long, Ulong, Float, Double };

constexpr auto enumNames(Base) {
    return names("void", "bool", "int", "uint", "long", "ulong", "float", "double");
}

enum class Space { Private, Local, Global };

struct Type {
    Base base = Base::Void;
    int width = 1; ///< 2 or 4 for a vector
    bool isPointer = false;
    std::vector<std::uint32_t> extents; ///< of an array, outermost first
    Space space = Space::Private;       ///< of the variable, or of what a pointer points to
    bool isConst = false;               ///< likewise
    bool isVolatile = false;

    /// The plain value that it holds or points to.
    Type element() const { return {.base = base, .width = width}; }
    /// The same, qualifiers included, but not an array.
    Type withoutExtents() const { return {base, width, isPointer, {}, space, isConst, isVolatile}; }

    bool isValue() const { return base != Base::Void && !isPointer && extents.empty(); }
    bool isScalar() const { return isValue() && width == 1; }
    bool isFloating() const { return base >= Base::Float; }
    bool isInteger() const { return isScalar() && !isFloating(); }
    bool isSigned() const { return base == Base::Int || base == Base::Long; }
    std::size_t elementBytes() const {
        const bool wide = base == Base::Long || base == Base::Ulong || base == Base::Double;
        return static_cast<std::size_t>(wide ? 8 * width : 4 * width);
    }

    /// Of the element, as OpenCL C spells it: "float4".
    std::string name() const { return std::string(nameOf(base)) + (width > 1 ? std::to_string(width) : ""); }
    bool operator==(const Type&) const = default;
};

struct Variable {
    std::string name; ///< unique in the program, and no keyword of any target
    Type type;
    std::optional<std::int64_t> constant; ///< of a const integer, which may then size an array
    std::map<std::string, Base> members;  ///< of a union
};

struct Function;
struct Builtin;

struct Expression {
    enum Kind {
        Literal,     ///< `text` is the digits, with no suffix
        Name,        ///< `variable`
        Prefix,      ///< `text` operand
        Postfix,     ///< operand `text`
        Binary,      ///< operand `text` operand, of one type except for shifts and the comma
        Assign,      ///< operand `text` operand, where `text` is = or += and the like
        Choose,      ///< operand ? operand : operand
        Convert,     ///< to `type`; a scalar becomes a vector by repetition
        Compose,     ///< a vector from its components
        Component,   ///< operand.`text`
        Index,       ///< array[integer] or pointer[integer]
        Offset,      ///< pointer `text` integer, where `text` is + or -
        Reinterpret, ///< a pointer as one to another width, or another base of the same size
        Decay,       ///< a local array of one dimension as a pointer
        AddressOf,   ///< of local memory, for an atomic
        Call,        ///< `function`
        BuiltinCall, ///< `builtin`; an atomic's first operand is the place itself, not a pointer to it
        Print,       ///< printf, with the format that `text` numbers in Program::printFormats
    };

    Kind kind = Literal;
    Type type;
    int line = 0;
    std::string text;
    std::vector<Expression> operands;
    const Variable* variable = nullptr;
    const Function* function = nullptr;
    const Builtin* builtin = nullptr;
};

struct Statement {
    enum Kind {
        Block,    ///< `children`
        Declare,  ///< `variable`, and its first value if any
        Evaluate, ///< one expression
        If,       ///< the condition; one or two children
        For,      ///< the condition and, if any, the step; the body. Its declarations precede it in a Block
        DoWhile,  ///< the condition; the body
        Return,   ///< the value if any
        Break,
        Continue,
    };

    Kind kind = Block;
    int line = 0;
    std::vector<Expression> expressions;
    std::vector<Statement> children;
    const Variable* variable = nullptr;
    std::optional<std::string> unroll; ///< from `#pragma unroll`: the count, or nothing for all
};

struct Function {
    std::string name;
    std::string symbol; ///< unique in the program, and no keyword of any target
    int line = 0;
    bool isKernel = false;
    Type result;
    std::vector<const Variable*> parameters;
    std::vector<const Variable*> localMemory;
    Statement body;
};

/// The nodes point into these containers, so a Program may be moved but not copied.
struct Program {
    Program() = default;
    Program(Program&&) noexcept = default;
    Program& operator=(Program&&) = default;

    std::deque<Variable> variables;
    std::list<Function> functions; ///< each after those that it calls, so the kernel is the last
    std::vector<PrintFormat> printFormats;
};

} // namespace lanescope::dialect
