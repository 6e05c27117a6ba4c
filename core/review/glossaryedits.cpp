#include "core/review/glossaryedits.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"
#include "core/review/decision.h"

namespace core {
namespace {

/// The reviewer may be looking at a finished document while they name things for one that is still blind.
Id blindDocument(const View& view, const Id& current)
{
    const auto isBlind = [&](const DocumentRecord& each) {
        const Roster& roster = each.roster();
        return !roster.allFinished() && (each.id() == current || roster.has(view.viewer()));
    };
    const int index = view.indexOf(current);
    const auto other = std::ranges::find_if(view.documents(), isBlind);
    return (index >= 0 && isBlind(view.documents()[index])) || other == view.documents().end() ? current : other->id();
}

Event entryEvent(Kind kind, const logic::Entry& entry, const Id& document, const Json& body)
{
    return {.kind = kind,
            .subject = Id::fromString(entry.id),
            .audience = document.isNull() ? Audience::Everyone : Audience::Author,
            .document = document,
            .body = body.is_null() ? QByteArray() : dumpJson(body)};
}

/// Calls `visit` with each of the viewer's decisions whose stored form has `text` in it.
template <typename Visit>
void forOwnWorkWith(const View& view, const Glossary& glossary, const QByteArray& text, const Visit& visit)
{
    for (const DocumentRecord& document : view.documents()) {
        for (const Event* event : ownWork(view, document)) {
            if (event->body.contains(text)) {
                visit(document, readDecision(*event, view, glossary));
            }
        }
    }
}

/// The visible formulas, proposed or reviewed, of the cards that mention this name. Each is there once.
QStringList formulasWith(const View& view, const QString& name)
{
    const QByteArray stored = dumpJson(name).sliced(1).chopped(1); // Without its quotation marks.
    QStringList formulas;
    for (const DocumentRecord& document : view.documents()) {
        for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
            for (const auto& [event, part] : document.at(sentence)) {
                if (part == 0 && (event->kind == Kind::Proposal || isCardWork(event->kind))
                    && event->body.contains(stored)) {
                    formulas << textsOf(event->fields(), "formulas");
                }
            }
        }
    }
    formulas.removeDuplicates();
    return formulas;
}

} // namespace

Result<Change> defineEntry(const View& view, const Glossary& glossary, logic::Entry entry, const Id& document)
{
    if (entry.name.size() == 1 && u"GFXUWRYZOHST"_s.contains(entry.name)) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is also an operator. Choose a name that says what it stands for.").arg(entry.name)};
    }
    const logic::Entry* before = glossary.find(entry.id);
    auto others = glossary.context().glossary;
    if (before && before->name == entry.name) {
        others.remove(entry.name); // Two reviewers may each have added this name.
    }
    if (const auto valid = insight::validate(entry, others); !valid) {
        return valid.error();
    }
    if (before && *before == entry && !glossary.isContested(entry.id)) {
        return Change{};
    }
    entry.id = before ? before->id : Id::random().toString();
    Json body = toJson(entry);
    QStringList former = glossary.formerNames(entry.id);
    if (before && before->name != entry.name) {
        former << before->name;
    }
    body["former"] = former;
    Change change{.events = {entryEvent(Kind::Entry, entry, blindDocument(view, document), body)}};

    forOwnWorkWith(view, glossary, dumpJson(entry.name), [&](const DocumentRecord& record, Decision decision) {
        auto& atoms = decision.specification.atoms;
        const auto atom = std::ranges::find(atoms, entry.name, &Atom::name);
        if (!before && atom != atoms.end() && !glossary.entryOf(*atom)
            && !meaningsDiffer(atom->meaning, entry.meaning)) {
            // The old terms stay, so an approval reopens if the entry brings a unit or a value.
            *atom = atomFor(entry);
            decision.verdict = decision.reopened ? Kind::Draft : decision.verdict;
            change.events.push_back(decisionEvent(decision, decision.event->subject, record, decision.terms));
        }
    });
    return change;
}

logic::Entry withAllValues(const View& view, const Glossary& glossary, logic::Entry entry)
{
    const logic::Entry* declared = glossary.find(entry.id);
    if (entry.kind != logic::NameKind::Enumeration || (declared && declared->values.size() > 1)) {
        return entry;
    }
    const logic::Context context = glossary.context();
    for (const QString& text : formulasWith(view, entry.name)) {
        if (const auto formula = logic::parse(text)) {
            entry.values << insight::suggestedEntry({entry.name}, {*formula}, context).values;
        }
    }
    entry.values << u"OTHER"_s;
    entry.values.removeDuplicates();
    return entry;
}

Change mergeEntry(const View& view, const Glossary& glossary, const logic::Entry& from, const logic::Entry& into,
                  const Id& document)
{
    const Json body = {{"merged", into.id}, {"former", glossary.formerNames(from.id) << from.name}};
    return from.id == into.id ? Change{}
                              : Change{.events = {entryEvent(Kind::Entry, from, blindDocument(view, document), body)}};
}

Change removeEntry(const View& view, const logic::Entry& entry, const Id& document)
{
    return {.events = {entryEvent(Kind::Withdraw, entry, blindDocument(view, document), {})}};
}

Result<Change> setTime(const Glossary& glossary, const logic::TimeSettings& time)
{
    if (const auto valid = insight::validate(time); !valid) {
        return valid.error();
    }
    if (time == glossary.time()) {
        return Change{};
    }
    return Change{.events = {{.kind = Kind::Setting, .subject = timeSubject(), .body = dumpJson(toJson(time))}}};
}

QHash<QString, int> usesOfEntries(const View& view, const Glossary& glossary)
{
    QHash<QString, int> uses;
    forOwnWorkWith(view, glossary, linkPrefix.data(), [&](const DocumentRecord&, const Decision& decision) {
        for (const Atom& atom : decision.specification.atoms) {
            ++uses[linkOf(atom)];
        }
    });
    return uses;
}

} // namespace core
