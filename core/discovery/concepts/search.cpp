#include "core/discovery/concepts/search.h"

#include "core/base/text.h"
#include "core/discovery/concepts/attempt.h"
#include "core/discovery/concepts/manchester.h"
#include "core/discovery/concepts/survey.h"

#include <algorithm>

namespace core::concepts {

namespace {

using discovery::Offer;
using reasoning::Deadline;

/// Searches on a valuation, which is fast and may miss entailments. When the verifier refutes a candidate for that
/// reason, the reasoner is asked about each part of it, and the search starts again on the better valuation.
class ConceptSearch final : public discovery::Proposer {
public:
    ConceptSearch(const Problem& problem, std::chrono::milliseconds verifying)
        : m_problem(problem)
        , m_verifying(verifying)
    {
    }

    Result<Offer> propose(const std::vector<discovery::Round>& rounds, const discovery::Budget& budget) override
    {
        const Deadline whole(budget);
        const Deadline::Clock::duration spared = std::min(whole.left() / 2, whole.left() / 10 + 3 * m_verifying);
        const Deadline deadline = whole.within(whole.left() - spared);
        if (m_last && m_last->faults > 0 && !rounds.empty() && rounds.back().check.faults == m_last->faults) {
            return spent();
        }
        if (m_last) {
            learnFrom(m_last->expression, deadline);
        } else {
            survey(deadline);
        }
        for (;;) {
            m_last = attempt(m_problem, *m_valuation, m_barred, deadline);
            const QString text = print(m_last->expression, m_problem.ontology);
            if (std::ranges::find(rounds, text, &discovery::Round::candidate) == rounds.end()) {
                return Offer{Offer::Kind::Candidate, text};
            }
            if (m_last->faults > 0 || deadline.expired() || !bar(m_last->expression)) {
                return spent();
            }
        }
    }

private:
    Offer spent() const
    {
        QString why = tr("The built-in search found no concept that separates the examples. One may still exist.");
        if (m_problem.separation != Separation::ClosedWorld && !canDeny(m_problem.ontology)) {
            why += u' '
                + tr("No axiom of this ontology says that classes are disjoint or that anything is not so. If its "
                     "facts are complete, try a closed world.");
        }
        return {Offer::Kind::Spent, why};
    }

    /// Asks what the axioms add to the facts. What the reasoner cannot say in its share of the time is done without.
    void survey(const Deadline& deadline)
    {
        const Ontology& ontology = m_problem.ontology;
        if (m_problem.separation == Separation::ClosedWorld) {
            m_valuation.emplace(ontology, m_problem.facts, World::Closed);
            return;
        }
        if (std::vector<Expression> witnesses = witnessesOf(ontology); !witnesses.empty()) {
            Result<Facts> facts = gatherFacts(ontology, shareOf(deadline), std::move(witnesses));
            if (facts) {
                m_facts = std::move(*facts);
            }
        }
        m_valuation.emplace(ontology, m_facts ? *m_facts : m_problem.facts, World::Open);
        ask(probesOf(m_problem), deadline);
    }

    void learnFrom(const Expression& refuted, const Deadline& deadline)
    {
        std::vector<Expression> parts;
        collect(refuted, parts);
        if (m_problem.separation != Separation::ClosedWorld) {
            ask(parts, deadline);
        }
    }

    void collect(const Expression& part, std::vector<Expression>& parts) const
    {
        if (part.op == Op::Or || part.isRestriction()) {
            parts.push_back(part);
        }
        if (!part.role.isData()) {
            for (const Expression& operand : part.operands) {
                collect(operand, parts);
            }
        }
    }

    void ask(const std::vector<Expression>& queries, const Deadline& deadline)
    {
        if (queries.empty()) {
            return;
        }
        const auto answer = instancesOf(queries, m_valuation->facts(), m_problem.ontology, shareOf(deadline));
        for (size_t query = 0; answer && query < queries.size(); ++query) {
            m_valuation->learn(queries[query], (*answer)[query]);
        }
    }

    static reasoning::Budget shareOf(const Deadline& deadline) { return deadline.within(deadline.left() / 3).rest(); }

    /// Rules out a candidate that looks right and was refuted, and its largest operand. False if both already were.
    bool bar(const Expression& refuted)
    {
        const Expression* part = &refuted;
        while (part->op == Op::And || part->op == Op::Or) {
            part = &*std::ranges::max_element(part->operands, {}, sizeOf);
        }
        const size_t before = m_barred.size();
        m_barred.insert({keyOf(refuted), keyOf(*part)});
        return m_barred.size() > before;
    }

    const Problem& m_problem;
    std::chrono::milliseconds m_verifying;
    std::optional<Facts> m_facts; ///< With witnesses.
    std::optional<Valuation> m_valuation;
    std::optional<Attempt> m_last;
    std::unordered_set<size_t> m_barred;
};

} // namespace

std::unique_ptr<discovery::Proposer> conceptSearch(const Problem& problem, std::chrono::milliseconds verifying)
{
    return std::make_unique<ConceptSearch>(problem, verifying);
}

} // namespace core::concepts
