#pragma once

#include "core/logs/resolver.h"

namespace core::logs {

/// Formulas reduced to a few operators over comparisons of one log's columns.
class Program {
public:
    using Ref = size_t;

    struct Node {
        /// Next and Previous need their sample to exist. Until and Since have what holds, then the goal.
        enum class Kind { Comparison, Not, And, Or, Next, Previous, Until, Since };

        Kind kind = Kind::And;
        std::vector<Ref> operands;
        Window window;
        size_t comparison = 0;
        bool looksAhead = false; ///< It or an operand does.
    };

    Program(const Log& log, const Vocabulary& vocabulary)
        : m_resolver(log, vocabulary)
    {
    }

    /// Afterwards, resolver().problem() says whether it could be.
    Ref add(const logic::Formula& formula, Scope scope = Scope::Rule);

    const std::vector<Node>& nodes() const { return m_nodes; }
    const std::vector<Comparison>& comparisons() const { return m_comparisons; }
    /// In order of first use.
    std::vector<const Column*> columns() const;
    bool hasBounds() const;
    Resolver& resolver() { return m_resolver; }

private:
    using Kind = Node::Kind;

    Ref lower(const logic::Formula& formula, Scope scope);
    Ref relation(logic::Op op, const logic::Formula& left, const logic::Formula& right, Scope scope);
    Ref temporal(const logic::Formula& formula, Scope scope);
    Ref compare(Comparison comparison);
    Ref node(Kind kind, std::vector<Ref> operands, Window window = {});
    Ref negated(Ref operand);
    Ref same(Ref left, Ref right);

    Resolver m_resolver;
    std::vector<Node> m_nodes;
    std::vector<Comparison> m_comparisons;
    QHash<std::pair<int, QString>, Ref> m_propositions; ///< By scope and text.
};

} // namespace core::logs
