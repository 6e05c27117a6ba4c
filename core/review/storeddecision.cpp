// Reads a stored decision in the project's present terms, which may have reopened it.

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"
#include "core/review/decision.h"

#include <QByteArrayMatcher>

namespace core {
namespace {

/// A closed window of so many seconds is the same stretch of time in finer steps. A bare or open bound, a parameter
/// and a next step are not.
bool keepsItsMeaning(const QStringList& formulas, const logic::TimeSettings& then, const logic::TimeSettings& now)
{
    const auto secondsOf = [](const QString& step) {
        const auto quantity = logic::parseQuantity(step);
        return quantity ? quantity->inBaseUnits() : std::nullopt;
    };
    const auto before = secondsOf(then.step);
    const auto after = secondsOf(now.step);
    const auto ratio = before && after ? before->dividedBy(*after) : std::nullopt;
    const auto isRealTime = [](const logic::Formula& end) {
        return end.op() == logic::Op::Number && (!end.quantity().unit.isEmpty() || end.quantity().value == 0);
    };
    bool keeps = ratio && ratio->isWhole();
    for (const logic::Formula& formula : parseAll(formulas).value_or(std::vector<logic::Formula>())) {
        logic::forEachNode(formula, [&](const logic::Formula& node) {
            const logic::Bound* bound = node.bound();
            keeps &= !logic::isStep(node.op())
                && (!bound
                    || (!bound->lowerOpen && !bound->upperOpen && isRealTime(bound->lower)
                        && (!bound->upper || isRealTime(*bound->upper))));
        });
    }
    return keeps;
}

/// Fills in the terms under the atoms' present names, and says whether any has changed.
bool readTerms(const Json& body, const View& view, const Glossary& glossary, Decision& decision)
{
    bool changed = false;
    decision.terms.time = glossary.time();
    if (body.contains("time")) {
        const logic::TimeSettings then = timeFromJson(body["time"]);
        changed = then != glossary.time()
            && !(isApproval(decision.verdict)
                 && keepsItsMeaning(decision.specification.formulas, then, glossary.time()));
        decision.terms.time = changed ? then : glossary.time();
    }
    for (const Atom& atom : decision.specification.atoms) {
        if (linkOf(atom).isEmpty()) {
            continue;
        }
        const Json& stored = member(member(body, "terms"), atom.name.toUtf8().constData());
        const logic::Entry then = entryFromJson(stored);
        if (const logic::Entry* now = glossary.entryOf(atom)) {
            changed |= stored.is_null() ? !addsNothing(*now) : !sameTerms(then, *now);
            if (!stored.is_null()) {
                decision.terms.glossary.insert(now->name, then);
            }
        } else if (!stored.is_null()) {
            // The entry is either removed, or still private to its author.
            changed |= !view.heads(Id::fromString(linkOf(atom))).isEmpty() && !addsNothing(then);
            decision.terms.glossary.insert(atom.name, then);
        }
    }
    return changed;
}

/// Reads matched names in the place of the decision's own, and says whether that changes any terms.
bool followMatches(const Glossary& glossary, Decision& decision)
{
    const auto replacements = glossary.matches().replacementsFor(decision.specification.atoms);
    if (replacements.isEmpty()) {
        return false;
    }
    bool changed = false;
    const auto before = decision.terms.glossary;
    for (const auto [name, atom] : replacements.asKeyValueRange()) {
        const logic::Entry* now = glossary.entryOf(atom);
        if (now) {
            changed |= before.contains(name) ? !sameTerms(before[name], *now) : !addsNothing(*now);
        }
        if (before.contains(name)) {
            decision.terms.glossary.insert(now ? now->name : atom.name, before[name]);
        }
    }
    decision.specification = glossary.resolved(withAtomsReplaced(std::move(decision.specification), replacements));
    return changed;
}

/// The reviewer can have decided otherwise in another copy. And a sentence can come back in a later version, and bring
/// an old decision to stand beside a newer one.
bool isContested(const Event& event, const View& view, const DocumentRecord& document)
{
    if (view.isContested(event.subject) || !document.hasEarlierVersions()) {
        return view.isContested(event.subject);
    }
    const std::vector<int> sentences = document.sentencesOf(event);
    return !sentences.empty() && std::ranges::any_of(document.at(sentences.front()), [&](const Placed& other) {
        return other.part == 0 && isCardWork(other.event->kind) && other.event->author == event.author
            && other.event->version != event.version;
    });
}

/// The entry as an approval stores it among its terms. Thousands of approvals ask for each.
const QByteArray& storedForm(const logic::Entry& entry)
{
    thread_local QHash<QString, std::pair<logic::Entry, QByteArray>> forms;
    auto& [known, form] = forms[entry.id];
    if (known != entry) {
        known = entry;
        form = dumpJson(toJson(entry));
    }
    return form;
}

/// False if each entry that a stored approval links to is, letter for letter, as it was.
bool mayLinkToOtherTerms(const QByteArray& body, const Glossary& glossary)
{
    static const QByteArrayMatcher link(linkPrefix.data(), linkPrefix.size());
    for (qsizetype at = link.indexIn(body); at >= 0; at = link.indexIn(body, at + 1)) {
        const QString id = QString::fromLatin1(body.mid(at + linkPrefix.size(), 2 * Id::size));
        const logic::Entry* entry = glossary.find(id);
        if (!entry || entry->id != id || !body.contains(storedForm(*entry))) {
            return true;
        }
    }
    return false;
}

} // namespace

Decision readDecision(const Event& event, const View& view, const Glossary& glossary)
{
    const Json body = event.fields();
    const DocumentRecord& document = view.documents()[view.indexOf(event.document)];
    Decision decision{.verdict = event.kind,
                      .reason = parseReason(textOf(body, "reason")),
                      .specification = specificationFromJson(body, document.sentencesOf(event)),
                      .proposal = Id::fromString(textOf(body, "proposal")),
                      .label = textOf(body, "label"),
                      .mode = parseMode(textOf(body, "mode")).value_or(ReviewMode::Imported),
                      .event = &event};
    std::ranges::transform(textsOf(body, "answers"), std::back_inserter(decision.answers), Id::fromString);
    bool changed = readTerms(body, view, glossary, decision);
    const size_t atomCount = decision.specification.atoms.size();
    decision.specification = glossary.resolved(std::move(decision.specification));
    changed |= decision.specification.atoms.size() != atomCount; // Two of its atoms were merged into one.
    changed |= followMatches(glossary, decision);
    decision.reopened = isApproval(event.kind) && (changed || isContested(event, view, document));
    return decision;
}

bool isReopened(const Event& event, const View& view, const Glossary& glossary)
{
    // Most entries and time settings have not changed, which shows without parsing.
    const bool mayHaveChanged = isApproval(event.kind)
        && ((glossary.isTimeEverSet() && event.body.contains("\"time\"")) || mayLinkToOtherTerms(event.body, glossary)
            || glossary.matches().mayLink(event.body)
            || isContested(event, view, view.documents()[view.indexOf(event.document)]));
    return mayHaveChanged && readDecision(event, view, glossary).reopened;
}

} // namespace core
