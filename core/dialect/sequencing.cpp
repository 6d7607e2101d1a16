#include "core/dialect/sequencing.h"
#include "core/dialect/token.h"
#include <set>

namespace lanescope::dialect {
namespace {

struct Effects {
    std::set<const Variable*> used;
    std::set<const Variable*> changed;
};

/// Whether every language evaluates its first operand before the others.
bool isSequenced(const Expression& node) {
    return node.kind == Expression::Choose ||
           (node.kind == Expression::Binary && (node.text == "&&" || node.text == "||" || node.text == ","));
}

void requireApart(const Effects& changer, const Effects& user, int line) {
    for (const Variable* variable : changer.changed)
        if (user.used.contains(variable))
            throw Problem(line, Text(LS_TEXT("Core", "%1 is both changed and used in this expression, and the order "
                                                     "of the two differs between APIs. Make it two statements."),
                                     variable->name.substr(0, variable->name.rfind('_'))));
}

Effects effectsOf(const Expression& node) {
    Effects all;
    if (node.kind == Expression::Name)
        all.used.insert(node.variable);
    for (const Expression& operand : node.operands) {
        Effects own = effectsOf(operand);
        if (!isSequenced(node)) {
            requireApart(own, all, node.line);
            requireApart(all, own, node.line);
        }
        all.used.merge(own.used);
        all.changed.merge(own.changed);
    }
    if ((node.kind == Expression::Assign || node.text == "++" || node.text == "--") &&
        node.operands.front().kind == Expression::Name)
        all.changed.insert(node.operands.front().variable);
    return all;
}

} // namespace

void requireOneOrder(const Statement& statement) {
    for (const Expression& expression : statement.expressions)
        effectsOf(expression);
    for (const Statement& child : statement.children)
        requireOneOrder(child);
}

} // namespace lanescope::dialect
