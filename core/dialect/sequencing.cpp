#include "core/dialect/sequencing.h"
#include "core/dialect/token.h"
#include <set>

namespace lanescope::dialect {
namespace {

struct Effects {
    std::set<const Variable*> used;
    std::set<const Variable*> changed;
    /// An element or a component may be changed beside another, but not beside an index that it is part of.
    std::set<const Variable*> partlyChanged;
    std::set<const Variable*> usedInIndex;
};

/// Whether every language evaluates its first operand before the others.
bool isSequenced(const Expression& node) {
    return node.kind == Expression::Choose ||
           (node.kind == Expression::Binary && (node.text == "&&" || node.text == "||" || node.text == ","));
}

void requireApart(const Effects& changer, const Effects& user, int line) {
    for (const auto& [changed, used] :
         {std::tie(changer.changed, user.used), std::tie(changer.partlyChanged, user.usedInIndex)})
        for (const Variable* variable : changed)
            if (used.contains(variable))
                throw Problem(line,
                              Text(LS_TEXT("Core", "%1 is both changed and used in this expression, and the order "
                                                   "of the two differs between APIs. Make it two statements."),
                                   variable->name.substr(0, variable->name.rfind('_'))));
}

const Variable* rootOf(const Expression& place) {
    return place.operands.empty() ? place.variable : rootOf(place.operands.front());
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
        if (node.kind == Expression::Index && &operand == &node.operands.back())
            all.usedInIndex.insert(own.used.begin(), own.used.end());
        all.used.merge(own.used);
        all.changed.merge(own.changed);
        all.partlyChanged.merge(own.partlyChanged);
        all.usedInIndex.merge(own.usedInIndex);
    }
    if (node.kind == Expression::Assign || node.text == "++" || node.text == "--") {
        const Expression& place = node.operands.front();
        (place.kind == Expression::Name ? all.changed : all.partlyChanged).insert(rootOf(place));
    }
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
