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

Change importedPass(const View& view, const DocumentRecord& document, Party::Role role,
                    const std::vector<Record>& specifications, QStringList& warnings)
{
    constexpr std::array kinds = {Kind::Draft, Kind::Accept, Kind::Reject, Kind::Unsure};
    const bool isTruth = role == Party::Role::GroundTruth;
    const Glossary glossary(view);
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
        Event event = decisionEvent(decision, subject, document, glossary.contextOf(said.atoms));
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
