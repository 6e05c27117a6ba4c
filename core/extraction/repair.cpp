#include "core/extraction/repair.h"

#include "core/base/text.h"
#include "core/extraction/support.h"

#include <map>

namespace core {
namespace {

/// An error outweighs the few warnings that a formula can have.
constexpr int errorWeight = 10;

/// All that a reply offers for each sentence, as one specification. One that it leaves out has no entry, and one that
/// only joins another has no formulas.
std::map<int, Specification> offersBySentence(const Reply& reply)
{
    std::map<int, Specification> joined;
    for (const Specification& offer : reply.offers) {
        for (const int sentence : offer.sentences) {
            joined[sentence].sentences = {sentence};
        }
        Specification& all = joined[offer.sentences.front()];
        all.formulas << offer.formulas;
        for (const Atom& atom : offer.atoms) {
            if (std::ranges::count(all.atoms, atom.name, &Atom::name) == 0) {
                all.atoms.push_back(atom);
            }
        }
    }
    return joined;
}

} // namespace

Assessment assessmentOf(const QStringList& formulas, const std::vector<insight::Check>& checks)
{
    using namespace insight;
    Assessment assessment;
    QStringList lines;
    for (size_t index = 0; index < checks.size(); ++index) {
        for (const Finding& finding : checks[index].findings) {
            if (finding.severity == Severity::Hint || finding.code == Code::UnboundParameter
                || finding.code == Code::BetweenSteps || finding.code == Code::SingleValue) {
                continue;
            }
            assessment.faults += finding.severity == Severity::Error ? errorWeight : 1;
            lines << (formulas.size() > 1 ? u"Formula %1: "_s.arg(index + 1) : QString()) + finding.message
                    + (finding.fix ? " One way to mend it: "_L1 + finding.fix->formula : QString());
        }
    }
    if (std::ranges::count(checks, Verdict::SyntaxError, &Check::verdict) > 0) {
        // Still better than no formula at all, since a reviewer can mend it.
        assessment.faults = Assessment::malformed - 1;
    }
    assessment.feedback = lines.join(u'\n');
    return assessment;
}

Repair::Repair(const Attempts& attempts, int repairs, const Verifier& verify)
    : m_loop({.rounds = repairs + 1, .repeats = 0})
{
    for (const Specification& attempt : attempts) {
        take(attempt, verify);
    }
}

bool Repair::take(const Specification& attempt, const Verifier& verify)
{
    m_attempts.push_back(attempt);
    m_loop.take(spellingOf(attempt.formulas), [&] {
        return attempt.formulas.isEmpty()
            ? Assessment{Assessment::malformed, u"The reply had no readable item for this sentence."_s}
            : verify(attempt);
    });
    return m_loop.best() + 1 == m_attempts.size();
}

std::vector<Repair> reviewReply(Reply& reply, std::vector<Repair> repairs, int mostRounds, const Verifier& verify)
{
    const std::map<int, Specification> offers = offersBySentence(reply);
    std::vector<Repair> open;
    std::vector<int> improved;
    for (const int sentence : reply.covered) {
        const auto offer = offers.find(sentence);
        if (offer != offers.end() && offer->second.formulas.isEmpty()) {
            continue; // The model says that it has no formula of its own.
        }
        const Specification attempt = offer == offers.end() ? Specification{.sentences = {sentence}} : offer->second;
        auto repair = std::ranges::find(repairs, sentence, &Repair::sentence);
        if (repair == repairs.end()) {
            repair = repairs.emplace(repair, Attempts{attempt}, mostRounds, verify);
        } else if (repair->take(attempt, verify)) {
            improved.push_back(sentence);
        }
        if (repair->isOpen()) {
            reply.unsettled.push_back(open.emplace_back(*repair).attempts());
        }
    }
    if (reply.stage == Stage::Repair) {
        reply.replaces = true;
        std::erase_if(reply.offers, [&](const Specification& offer) {
            return std::ranges::count(improved, offer.sentences.front()) == 0;
        });
    }
    return open;
}

} // namespace core
