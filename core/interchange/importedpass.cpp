#include "core/interchange/importedpass.h"

#include "core/base/text.h"
#include "core/review/card.h"

#include <QSet>

namespace core {
namespace {

/// Records do not say where an atom comes from. One that is unchanged from the reviewer's earlier work or a proposal on
/// its card is that atom, and so can agree with another reviewer's use of it.
void traceOrigins(Specification& specification, const View& view, const Glossary& glossary,
                  const DocumentRecord& document)
{
    const auto isLetter = [](const Atom& atom) { return !isDescriptive(atom.name); };
    if (std::ranges::none_of(specification.atoms, isLetter)) {
        return;
    }
    const Card card = readCard(view, glossary, document, specification.sentences.front());
    std::vector<const Specification*> sources = {&card.work.specification};
    for (const Option& option : card.options) {
        sources.push_back(&option.specification);
    }
    const auto formulas = parseAll(specification.formulas);
    for (Atom& atom : specification.atoms) {
        const auto source = std::ranges::find_if(sources, [&](const Specification* each) {
            const Atom* known = findAtom(each->atoms, atom.name);
            return known
                && (atom.meaning.isEmpty() ? parseAll(each->formulas) == formulas : known->meaning == atom.meaning);
        });
        if (isLetter(atom) && source != sources.end()) {
            atom = *findAtom((*source)->atoms, atom.name);
        }
    }
}

/// What a record's formulas rest on. A name that it declares and the project lacks keeps those terms, by a link to an
/// entry that is not there: as does a name whose entry another reviewer has not shown yet.
logic::Context termsFor(const Record& record, Specification& said, const Glossary& glossary, QStringList& warnings)
{
    logic::Context terms = glossary.contextOf(said.atoms);
    if (!record.terms) {
        return terms;
    }
    for (Atom& atom : said.atoms) {
        const auto declared = record.terms->glossary.constFind(atom.name);
        if (declared == record.terms->glossary.constEnd()) {
            continue;
        }
        if (const logic::Entry* own = glossary.entryOf(atom); !own) {
            logic::Entry& entry = terms.glossary[atom.name] = *declared;
            entry.id = Id::named({u"imported name"_s, atom.name, atom.meaning}).toString();
            entry.meaning = atom.meaning;
            atom = atomFor(entry);
        } else if (!sameTerms(*own, *declared)) {
            warnings << tr("The file gives %1 another kind, unit or value than the glossary, which is used instead.")
                            .arg(atom.name);
        }
    }
    const logic::TimeSettings& time = record.terms->time;
    if (!time.step.isEmpty() && !time.bareUnit.isEmpty() && time != terms.time) {
        warnings << tr("The file has a step of %1 and bare bounds in %2, unlike the project. Its timed formulas keep "
                       "those settings, and a reviewer must approve them again.")
                        .arg(time.step, time.bareUnit);
        terms.time = time;
    }
    return terms;
}

std::vector<const Event*> truthOn(const DocumentRecord& document, const QSet<int>& cards)
{
    std::vector<const Event*> events;
    for (const int card : cards) {
        for (const auto& [event, part] : document.at(card)) {
            if (event->kind == Kind::Truth && part == 0) {
                events.push_back(event);
            }
        }
    }
    return events;
}

} // namespace

Change importedPass(const View& view, const Glossary& glossary, const DocumentRecord& document, Party::Role role,
                    const std::vector<Record>& specifications, QStringList& warnings)
{
    constexpr std::array kinds = {Kind::Draft, Kind::Accept, Kind::Reject, Kind::Unsure};
    const bool isTruth = role == Party::Role::GroundTruth;
    Change change;
    QSet<Id> subjects;
    QSet<int> cards;
    int replaced = 0;
    for (const Record& record : specifications) {
        Decision decision{.verdict
                          = isTruth ? Kind::Truth : kinds.at(size_t(record.verdict.value_or(RecordVerdict::Accepted))),
                          .reason = parseReason(record.reason),
                          .specification = record.specification,
                          .label = record.id};
        Specification& said = decision.specification;
        Id subject;
        for (int rank = 0; subject.isNull() || subjects.contains(subject); ++rank) {
            subject = document.subjectAt(said.sentences.front(),
                                         {isTruth ? QString() : view.viewer(), record.id, QString::number(rank)});
        }
        said.atoms = atomsInUse(said, isTruth ? QString() : subject.toString());
        if (!isTruth) {
            traceOrigins(said, view, glossary, document);
            said = glossary.linked(said);
        }
        const logic::Context terms = termsFor(record, said, glossary, warnings);
        Event event = decisionEvent(decision, subject, document, terms);
        const Event* twin = document.twinOf(event);
        if (twin && (isTruth || twin->author == view.viewer())) {
            subject = twin->subject;
        } else if (const Event* known = view.standing(subject); !known || !known->saysTheSameAs(event)) {
            replaced += known ? 1 : 0;
            change.events.push_back(std::move(event));
        }
        subjects << subject;
        cards << said.sentences.front();
        if ((isTruth || isApproval(decision.verdict)) && !parseAll(said.formulas)) {
            warnings << tr("This does not parse, and is kept as written: %1").arg(said.formulas.join("; "_L1));
        }
    }
    for (const Event* earlier : isTruth ? truthOn(document, cards) : ownWork(view, document)) {
        if (!subjects.contains(earlier->subject)) {
            change.events.push_back(withdrawalOf(*earlier));
            ++replaced;
        }
    }
    if (replaced > 0) {
        warnings << counted(replaced, tr("This replaces %1 earlier decision."),
                            tr("This replaces %1 earlier decisions."));
    }
    const bool finishes = !isTruth && (!change.events.empty() || !document.roster().finished.contains(view.viewer()));
    return finishes ? finish(view, document, std::move(change)) : change;
}

} // namespace core
