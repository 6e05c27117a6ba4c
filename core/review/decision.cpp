#include "core/review/decision.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"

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

/// Whether the sentence is a specification, whatever becomes of its formulas.
const char* selection(const Decision& decision)
{
    if (decision.verdict == Kind::Reject) {
        return decision.reason == Reason::NotExpressible ? "yes" : "no";
    }
    return decision.verdict == Kind::Draft || decision.verdict == Kind::Unsure ? "undecided" : "yes";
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
