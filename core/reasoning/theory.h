#pragma once

#include "core/reasoning/deadline.h"
#include "core/reasoning/form.h"
#include "core/reasoning/lasso.h"

namespace core::reasoning {

class Smt;

/// What arithmetic says about the atoms of a Graph. Most real comparisons only need their thresholds kept in order;
/// Z3 is started for forms that are tangled, which means that they constrain each other.
class Theory {
public:
    explicit Theory(Graph& graph);
    ~Theory();

    int addVariable(Variable variable);
    /// Products of variables become variables, the same one each time.
    Linear product(const Linear& left, const Linear& right);
    /// `value` must not be zero.
    Linear reciprocal(const Linear& value);
    /// The formula `value ≤ 0`, or `value < 0`. Nothing on overflow.
    std::optional<Ref> belowZero(const Linear& value, bool strict);

    const std::vector<Form>& forms() const { return m_forms; }
    /// Says that comparisons of constants never change.
    Ref rigidity();

    /// Whether every letter is possible in which each threshold implies the next.
    bool isOrderEnough() { return tangled().empty(); }
    /// The forms that constrain each other.
    const std::vector<Form>& tangled();
    /// Whether they have a product, so that allows() can never say Yes.
    bool isNonLinear();
    /// Whether a letter with its thresholds in order is possible, if products are taken for variables.
    Consistency check(const Letter& letter, const Deadline& deadline);
    /// Those that check() has found so far.
    const std::vector<std::vector<Ref>>& conflicts() const { return m_conflicts; }
    /// Whether there really are numbers for such letters, with one value for each constant.
    Answer allows(const Lasso& lasso, const Deadline& deadline);
    /// Why allows() may refuse a lasso whose letters have all passed check().
    Cause doubt() const;

private:
    int productOf(int left, int right);
    int addComposite(const std::vector<int>& parts, std::vector<int> factors);
    std::vector<int> partsOf(int variable) const;
    Ref thresholdAtom(Sum sum, Rational bound, bool strict);
    void analyse();
    std::vector<bool> freeVariables() const;
    Letter tangledPart(const Letter& letter) const;
    Smt& smt();

    Graph& m_graph;
    std::vector<Variable> m_variables;
    std::map<std::vector<int>, int> m_products;
    std::map<Linear, int> m_reciprocals;
    std::vector<Form> m_forms;
    std::map<Sum, int> m_formOf;

    bool m_analysed = true;
    std::vector<Form> m_tangled;
    bool m_nonLinear = false;
    bool m_tiesSteps = false; ///< A tangled form has a constant in it.
    std::map<Letter, Consistency> m_checked;
    std::vector<std::vector<Ref>> m_conflicts;
    std::unique_ptr<Smt> m_smt;
};

} // namespace core::reasoning
