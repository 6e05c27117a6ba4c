#pragma once

#include "core/reasoning/propositions.h"
#include "core/reasoning/semantics.h"
#include "core/reasoning/terms.h"

namespace core::reasoning {

/// The algebra in which Semantics builds a Graph.
///
/// A finite trace is an infinite one on which the atom `alive` holds for a while and then never again. An operator
/// with an unbound parameter gets an atom of its own, a choice, which settles its value wherever the parameter could.
class Lowering {
public:
    using Value = Ref;

    Lowering(Graph& graph, Theory& theory, const logic::Context& context);

    static Ref truth() { return trueRef; }
    Result<Ref, Reason> proposition(const logic::Formula& formula);
    static Ref negation(Ref value) { return !value; }
    Ref conjunction(std::vector<Ref> values) { return m_graph.all(std::move(values)); }
    Ref until(Direction direction, Ref hold, Ref goal, int first, int last);
    Ref between(Ref least, Ref most, const Unbound<Ref>& origin);
    bool ends() const { return m_alive != trueRef; }
    static std::optional<Reason> failure() { return std::nullopt; }

    /// The propositions met so far, and the formula of each.
    const Propositions& propositions() const { return m_propositions; }
    const std::vector<Ref>& propositionRefs() const { return m_propositionRefs; }
    Ref alive() const { return m_alive; }
    /// Says that the trace has a step and ends, if traces do.
    Ref lifetime();

    bool isChoice(Ref atom) const { return m_choices.contains(atom); }
    /// The choices that `root` depends on.
    std::vector<Ref> choicesIn(Ref root) const;
    /// What holds between the operators of these choices whatever the parameters are.
    Ref lawsOf(std::span<const Ref> choices);
    /// Where the bound of a choice is written.
    Span spanOf(Ref choice) const { return m_choices.at(choice).origin.window.bound->span; }

private:
    struct Choice {
        Unbound<Ref> origin;
        Ref value;
    };

    Ref whileAlive(Direction direction, Ref premise, Ref conclusion);

    Graph& m_graph;
    Terms m_terms;
    Ref m_alive;
    Propositions m_propositions;
    std::vector<Ref> m_propositionRefs;
    std::map<Ref, Choice> m_choices;
};

} // namespace core::reasoning
