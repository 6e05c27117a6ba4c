#include "core/review/decision.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"

#include <QByteArrayMatcher>
#include <QSet>

namespace core {
namespace {

struct Spelling {
    const char* name;
    const char* label;
};

constexpr std::array<Spelling, allReasons.size() + 1> reasons = {{
    {"", ""},
    {"example", QT_TRANSLATE_NOOP("core", "An example")},
    {"advice", QT_TRANSLATE_NOOP("core", "Advice to the reader")},
    {"description", QT_TRANSLATE_NOOP("core", "Only a description")},
    {"duplicate", QT_TRANSLATE_NOOP("core", "A duplicate")},
    {"vague", QT_TRANSLATE_NOOP("core", "Too vague")},
    {"not expressible", QT_TRANSLATE_NOOP("core", "A specification, but not expressible")},
    {"other", QT_TRANSLATE_NOOP("core", "Another reason")},
}};

bool dependsOnTime(const QStringList& formulas)
{
    bool timed = false;
    for (const logic::Formula& formula : parseAll(formulas).value_or(std::vector<logic::Formula>())) {
        logic::forEachNode(formula, [&](const auto& node) { timed |= node.bound() || logic::isStep(node.op()); });
    }
    return timed;
}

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

/// Whether the sentence is a specification, whatever becomes of its formulas.
const char* selection(const Decision& decision)
{
    if (decision.verdict == Kind::Reject) {
        return decision.reason == Reason::NotExpressible ? "yes" : "no";
    }
    return decision.verdict == Kind::Draft || decision.verdict == Kind::Unsure ? "undecided" : "yes";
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

Result<> checkApprovable(const Specification& specification)
{
    const QStringList& formulas = specification.formulas;
    if (!specification.text.isEmpty() && !formulas.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("A concept or a strategy cannot have formulas as well.")};
    }
    if (specification.statements().isEmpty()) {
        return Error{ErrorCode::BadInput, tr("Write a formula first, or reject the sentence as not expressible.")};
    }
    for (const QString& formula : formulas) {
        if (const auto parsed = logic::parse(formula); !parsed) {
            return Error{ErrorCode::BadInput,
                         tr("The formula cannot be accepted until it parses. %1").arg(parsed.error().message)};
        }
    }
    return Done{};
}

} // namespace

QString reasonName(Reason reason)
{
    return QString::fromLatin1(reasons.at(size_t(reason)).name);
}

QString reasonLabel(Reason reason)
{
    return tr(reasons.at(size_t(reason)).label);
}

Reason parseReason(const QString& name)
{
    const auto* found = std::ranges::find(allReasons, name.simplified().toLower(), reasonName);
    if (found != allReasons.end()) {
        return *found;
    }
    return name.trimmed().isEmpty() ? Reason::None : Reason::Other;
}

QString Decision::id() const
{
    return label.isEmpty() ? shortName(event->subject) : label;
}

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

Event decisionEvent(const Decision& decision, const Id& subject, const DocumentRecord& document,
                    const logic::Context& terms)
{
    Specification specification = decision.specification;
    specification.explanation.clear();
    Json body = toJson(specification);
    body["specification"] = selection(decision);
    body["mode"] = modeName(decision.mode).data();
    for (const Id& answered : decision.answers) {
        body["answers"].push_back(answered.toString());
    }
    if (decision.verdict == Kind::Reject && decision.reason != Reason::None) {
        body["reason"] = reasonName(decision.reason);
    }
    if (!decision.proposal.isNull()) {
        body["proposal"] = decision.proposal.toString();
    }
    if (!decision.label.isEmpty()) {
        body["label"] = decision.label;
    }
    if (dependsOnTime(specification.formulas)) {
        body["time"] = toJson(terms.time);
    }
    for (const Atom& atom : specification.atoms) {
        if (terms.glossary.contains(atom.name)) {
            body["terms"][atom.name.toStdString()] = toJson(terms.glossary[atom.name]);
        }
    }
    Event event = document.eventAbout(decision.verdict, specification.sentences);
    event.subject = subject;
    event.audience = decision.verdict == Kind::Truth ? Audience::Everyone : Audience::Author;
    event.body = dumpJson(body);
    return event;
}

std::vector<const Event*> ownWork(const View& view, const DocumentRecord& document, int sentence)
{
    std::vector<const Event*> events;
    for (const auto& [event, part] : document.at(sentence)) {
        if (part == 0 && isCardWork(event->kind) && event->author == view.viewer()) {
            events.push_back(event);
        }
    }
    return events;
}

std::vector<const Event*> ownWork(const View& view, const DocumentRecord& document)
{
    std::vector<const Event*> events;
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        std::ranges::copy(ownWork(view, document, sentence), std::back_inserter(events));
    }
    return events;
}

std::vector<const Event*> outdatedWork(const View& view, const DocumentRecord& document)
{
    std::vector<const Event*> events;
    std::ranges::copy_if(document.outdated(), std::back_inserter(events),
                         [&](const Event* event) { return isCardWork(event->kind) && event->author == view.viewer(); });
    return events;
}

void noteSight(Decision& decision, const View& view, const DocumentRecord& document)
{
    const Roster& roster = document.roster();
    const std::vector<int>& sentences = decision.specification.sentences;
    decision.answers.clear();
    if (!roster.isOpenTo(view.viewer()) || document.eventAbout(decision.verdict, sentences).round > roster.openRounds) {
        decision.mode = roster.hidesProposalsFrom(view.viewer()) ? ReviewMode::Independent : ReviewMode::Assisted;
        return;
    }
    decision.mode = ReviewMode::CrossCheck;
    for (const int sentence : sentences) {
        for (const auto& [event, part] : document.at(sentence)) {
            if (isDecision(event->kind) && event->author != view.viewer()
                && std::ranges::count(decision.answers, event->id) == 0) {
                decision.answers.push_back(event->id);
            }
        }
    }
}

Result<Change> decide(const View& view, const Glossary& glossary, const DocumentRecord& document, Decision decision)
{
    Specification& specification = decision.specification;
    if (const auto checked = isApproval(decision.verdict) ? checkApprovable(specification) : Done{}; !checked) {
        return checked.error();
    }
    const auto earlier = ownWork(view, document, specification.sentences.front());
    const Id subject = earlier.empty() ? document.subjectAt(specification.sentences.front(), {u"card"_s, view.viewer()})
                                       : earlier.front()->subject;

    // While a formula is half typed, the meanings of the names that it has lost for now are kept.
    const std::vector<Atom> known = std::exchange(specification.atoms, atomsInUse(specification, subject.toString()));
    std::ranges::copy_if(known, std::back_inserter(specification.atoms),
                         [&, used = specification.atoms](const Atom& a) {
                             return decision.verdict == Kind::Draft && !a.meaning.isEmpty() && !findAtom(used, a.name);
                         });
    specification = glossary.linked(std::move(specification));
    noteSight(decision, view, document);

    Change change{.events = {decisionEvent(decision, subject, document, glossary.contextOf(specification.atoms))}};
    if (earlier.size() == 1 && !view.isContested(subject) && earlier.front()->saysTheSameAs(change.events.front())) {
        return Change{};
    }
    for (const Event* other : earlier) {
        if (other->subject != subject) {
            change.events.push_back(withdrawalOf(*other));
        }
    }
    for (const Event* outdated : document.outdatedAt(specification.sentences.front())) {
        if (isDecision(decision.verdict) && isCardWork(outdated->kind) && outdated->author == view.viewer()
            && outdated->subject != subject) {
            // In the round of the new decision, since the others would otherwise see that there is one.
            Event withdrawal = withdrawalOf(*outdated);
            withdrawal.round = change.events.front().round;
            change.events.push_back(std::move(withdrawal));
        }
    }
    return change;
}

Change clearCard(const View& view, const DocumentRecord& document, int sentence)
{
    Change change;
    for (const Event* event : ownWork(view, document, sentence)) {
        change.events.push_back(withdrawalOf(*event));
    }
    return change;
}

Change finish(const View& view, const DocumentRecord& document, Change pending)
{
    Json standing = Json::array();
    QSet<Id> replaced;
    for (Event& event : pending.events) {
        replaced << event.subject;
        if (isCardWork(event.kind)) {
            event.id = Id::random();
            standing.push_back(event.id.toString());
        }
    }
    for (const Event* event : ownWork(view, document)) {
        if (!replaced.contains(event->subject)) {
            standing.push_back(event->id.toString());
        }
    }
    // That the reviewer has finished is public. What they decided is not, and may reach a copy later.
    const Roster& roster = document.roster();
    for (const Kind kind : {Kind::Finish, Kind::Pass}) {
        Event event = document.eventAbout(kind);
        event.subject
            = Id::named({kindName(kind), view.viewer(), document.id().toString(), QString::number(roster.round)});
        if (kind == Kind::Pass) {
            event.audience = Audience::Author;
            event.body = dumpJson({{"decisions", standing}});
        }
        if (!roster.isOverFor(view.viewer())) {
            pending.events.push_back(std::move(event));
        }
    }
    return pending;
}

} // namespace core
