#pragma once

#include "core/logic/formula.h"
#include "core/reasoning/theory.h"

namespace core::reasoning {

/// Turns propositions into formulas over atoms: a Boolean name into one atom, and a comparison into thresholds, with
/// units converted and |x|, min, max and enumerations split into cases.
class Terms {
public:
    Terms(Graph& graph, Theory& theory, const logic::Context& context);

    Result<Ref, Reason> lower(const logic::Formula& proposition);

private:
    /// How a value is measured.
    enum class Scale {
        Bare, ///< It takes the unit of whatever it is added to or compared with.
        Unit,
        Mixed, ///< In several units of one dimension, so a bare number beside it is ambiguous.
        Derived, ///< Part of its dimension is not declared, so nothing is checked.
        Symbol, ///< An enumeration value, as a number that stands for its spelling.
    };

    /// The value of a term, in base units, where `guard` holds.
    struct Case {
        Ref guard;
        Linear value;
        Scale scale = Scale::Bare;
        logic::Unit unit;
    };
    using Cases = std::vector<Case>;

    /// What the uses so far say about a variable that has no declared unit.
    struct Usage {
        std::optional<logic::Dimension> dimension;
        bool scaled = false; ///< It has met a unit that is not a base unit.
        bool bare = false; ///< It has met a number without a unit.
        bool symbol = false;
    };

    Ref proposition(const logic::Formula& formula);
    Ref boolean(const logic::Formula& formula);
    Ref relation(logic::Op op, const logic::Formula& left, const logic::Formula& right);
    Ref compare(logic::Op op, Case left, Case right);
    Ref belowZero(const Linear& value, bool strict);

    Cases side(const logic::Formula& term, const logic::Formula& other);
    Cases casesOf(const logic::Formula& term);
    Cases nameCases(const logic::Formula& name);
    Cases enumerationCases(const logic::Entry& entry, int variable);
    Cases combine(logic::Op op, const Cases& left, const Cases& right);
    Case product(logic::Op op, Case left, Case right);
    Case invert(Case value);
    Case quantityCase(const logic::Quantity& quantity);
    Case symbolCase(const QString& text);
    void unify(Case& left, Case& right);
    void adopt(Case& bare, const Case& measured);
    template <typename Change>
    void note(const Linear& value, Change change);
    const logic::Entry* entryOf(const logic::Formula& term) const;
    void fail(Cause cause);

    Graph& m_graph;
    Theory& m_theory;
    const logic::Context& m_context;
    QHash<QString, Ref> m_booleans;
    QHash<QString, int> m_variables;
    QHash<QString, int> m_symbols;
    std::map<int, Usage> m_usage;
    std::optional<Cause> m_failure;
};

} // namespace core::reasoning
