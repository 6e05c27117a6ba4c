#include "app/documents/scopeoffers.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/insight/structure.h"
#include "core/insight/words.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"
#include "core/review/decision.h"
#include "core/review/proposal.h"

#include <QSet>

namespace app {
namespace {

using namespace core;
using logic::Op;

constexpr int sentencesEachWay = 25;
constexpr size_t maxOffers = 6;

struct Offer {
    Specification scope;
    QSet<int> cards; ///< Those that have the condition.
    bool inHeading = false;
};

/// The a and the mode = b of G(a ∧ mode = b → …).
QStringList conditionsOf(const QString& text)
{
    const auto formula = logic::parse(text);
    if (!formula || !insight::isPlainAlways(*formula) || formula->operand().op() != Op::Implies) {
        return {};
    }
    QStringList conditions;
    for (const logic::Formula& part : insight::conjunctsOf(formula->operand().operand())) {
        if (part.op() == Op::Equal || (part.op() == Op::Name && isDescriptive(part.text()))) {
            conditions << part.span().in(text).toString();
        }
    }
    return conditions;
}

/// The viewer's own work on a card, or else its proposals.
std::vector<Specification> versionsAt(const View& view, const Glossary& glossary, const DocumentRecord& document,
                                      int sentence)
{
    std::vector<Specification> versions;
    for (const Event* event : ownWork(view, document, sentence)) {
        versions.push_back(readDecision(*event, view, glossary).specification);
    }
    for (const Proposal& proposal : versions.empty() ? proposalsAt(document, sentence, {}) : std::vector<Proposal>()) {
        versions.push_back(glossary.linkedByAnyName(proposal.specification));
    }
    return versions;
}

std::vector<Offer> conditionsNear(const View& view, const Glossary& glossary, const DocumentRecord& document, int own)
{
    const Document& content = document.content();
    std::vector<Offer> offers;
    for (int sentence = std::max(own - sentencesEachWay, 0);
         sentence < std::min(own + sentencesEachWay, content.sentenceCount()); ++sentence) {
        if (sentence == own || content.sentences[size_t(sentence)].section != content.sentences[size_t(own)].section) {
            continue;
        }
        for (const Specification& version : versionsAt(view, glossary, document, sentence)) {
            for (const QString& condition : conditionsOf(version.formulas.value(0))) {
                const auto known = std::ranges::find(offers, condition,
                                                     [](const Offer& offer) { return offer.scope.formulas.front(); });
                Specification scope{.formulas = {condition}, .atoms = version.atoms};
                scope.atoms = atomsInUse(scope, {});
                (known == offers.end() ? offers.emplace_back(Offer{scope}) : *known).cards << sentence;
            }
        }
    }
    return offers;
}

/// Notes the condition that a heading names, and makes one up if no card has it.
void addHeading(std::vector<Offer>& offers, const QString& heading)
{
    const QString name = insight::nameForMeaning(heading);
    QStringList words = insight::wordsOf(name);
    words.removeAll("mode"_L1);
    if (words.isEmpty()) {
        return;
    }
    const auto namesIt = [&words](const Offer& offer) {
        const QStringList own = insight::wordsOf(offer.scope.formulas.front());
        return std::ranges::all_of(words, [&own](const QString& word) { return own.contains(word); });
    };
    const auto known = std::ranges::find_if(offers, namesIt);
    (known == offers.end() ? offers.emplace_back(Offer{{.formulas = {name}}}) : *known).inHeading = true;
}

} // namespace

std::vector<Specification> scopeOffers(const View& view, const Glossary& glossary, const DocumentRecord& document,
                                       const Specification& specification)
{
    const Document& content = document.content();
    const int own = specification.sentences.front();
    std::vector<Offer> offers = conditionsNear(view, glossary, document, own);
    sortStably(offers, [](const Offer& offer) { return -offer.cards.size(); });
    // A title more often names the product than a mode.
    if (const QString& heading = content.sections[size_t(content.sentences[size_t(own)].section)].title;
        heading != content.title) {
        addHeading(offers, heading);
    }
    if (insight::wordsOf(content.title).contains("mode"_L1)) {
        addHeading(offers, content.title);
    }
    sortStably(offers, [](const Offer& offer) { return std::pair(offer.cards.isEmpty(), !offer.inHeading); });

    const QStringList present = conditionsOf(specification.formulas.value(0));
    std::vector<Specification> scopes;
    for (const Offer& offer : offers) {
        if ((offer.inHeading || offer.cards.size() > 1) && !present.contains(offer.scope.formulas.front())
            && scopes.size() < maxOffers) {
            scopes.push_back(offer.scope);
        }
    }
    return scopes;
}

} // namespace app
