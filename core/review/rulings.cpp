#include "core/review/rulings.h"

#include "core/base/text.h"
#include "core/review/card.h"

#include <span>

namespace core {
namespace {

Change replaceOwnSide(const View& view, const Glossary& glossary, const Dispute& dispute, Dispute::Side side)
{
    const DocumentRecord& document = view.documents()[view.indexOf(dispute.document)];
    // What stands now, which may be a later ruling than the dispute shows.
    QHash<Id, const Event*> replaced;
    for (const Decision& own : dispute.sides.value(view.viewer())) {
        if (const Event* standing = view.standing(own.event->subject)) {
            replaced.insert(standing->subject, standing);
        }
    }
    std::vector<Id> answers;
    for (const auto [reviewer, theirs] : dispute.sides.asKeyValueRange()) {
        for (const Decision& decision : reviewer == view.viewer() ? Dispute::Side() : theirs) {
            answers.push_back(decision.event->id);
        }
    }

    Change change;
    for (Decision& decision : side) {
        const int card = decision.specification.sentences.front();
        const auto own = ownWork(view, document, card);
        const auto earlier = std::ranges::find_if(
            own, [&](const Event* event) { return replaced.contains(event->subject) || event->kind == Kind::Draft; });
        Id subject = earlier == own.end() ? document.subjectAt(card, {u"card"_s, view.viewer()}) : (*earlier)->subject;
        if ((earlier == own.end() && view.standing(subject))
            || std::ranges::count(change.events, subject, &Event::subject) > 0) {
            subject = Id::random();
        }
        replaced.remove(subject);
        decision.specification = glossary.linked(std::move(decision.specification));
        decision.specification.atoms = atomsInUse(decision.specification, subject.toString());
        decision.mode = ReviewMode::CrossCheck;
        decision.answers = answers;
        change.events.push_back(
            decisionEvent(decision, subject, document, glossary.contextOf(decision.specification.atoms)));
        change.events.back().round = document.roster().openRounds;
    }
    std::ranges::transform(replaced, std::back_inserter(change.events),
                           [](const Event* event) { return withdrawalOf(*event); });
    return change;
}

Result<Change> approve(const View& view, const Glossary& glossary, const Dispute& dispute, Dispute::Side side)
{
    for (Decision& decision : side) {
        const QStringList& formulas = decision.specification.formulas;
        if (!parseAll(formulas) || (decision.specification.statements().isEmpty() && !isApproval(decision.verdict))) {
            return Error{ErrorCode::BadInput,
                         tr("That version has no formula that parses. Write one, or leave it out.")};
        }
        if (!isApproval(decision.verdict)) {
            const DocumentRecord& document = view.documents()[view.indexOf(dispute.document)];
            decision.verdict = readCard(view, glossary, document, decision.specification.sentences.front())
                                   .approvalOf(decision.specification);
        }
    }
    return replaceOwnSide(view, glossary, dispute, std::move(side));
}

} // namespace

Result<Change> takeSide(const View& view, const Glossary& glossary, const Dispute& dispute, const QString& reviewer)
{
    Dispute::Side side = dispute.sides.value(reviewer);
    if (!isMarked(side)) {
        return leaveOut(view, glossary, dispute, side.empty() ? Reason::None : side.front().reason);
    }
    if (std::ranges::any_of(side,
                            [&](const Decision& decision) { return view.isContested(decision.event->subject); })) {
        return Error{ErrorCode::BadInput,
                     tr("%1 decided this differently in two copies, and must first choose on the card.").arg(reviewer)};
    }
    std::erase_if(side, [](const Decision& decision) { return decision.verdict == Kind::Reject; });
    return approve(view, glossary, dispute, std::move(side));
}

Result<Change> keepAll(const View& view, const Glossary& glossary, const Dispute& dispute)
{
    Dispute::Side all = dispute.sides.value(view.viewer());
    for (const auto [reviewer, side] : dispute.sides.asKeyValueRange()) {
        if (reviewer != view.viewer()) {
            all.insert(all.end(), side.begin(), side.end());
        }
    }
    std::erase_if(all, [](const Decision& decision) { return decision.verdict == Kind::Reject; });
    Decision joined = all.front();
    for (Decision& next : std::span(all).subspan(1)) {
        if (next.specification.text != joined.specification.text) {
            return Error{ErrorCode::BadInput, tr("A concept or a strategy cannot be joined with another. Choose one.")};
        }
        // A name that two use for different things must not become one.
        QHash<QString, Atom> apart;
        for (const Atom& atom : next.specification.atoms) {
            const Atom* known = findAtom(joined.specification.atoms, atom.name);
            Atom moved = atom;
            for (int number = 2; known && !sameAtom(atom, *known)
                 && (findAtom(joined.specification.atoms, moved.name)
                     || findAtom(next.specification.atoms, moved.name));
                 ++number) {
                moved.name = atom.name + u'_' + QString::number(number);
                apart.insert(atom.name, moved);
            }
        }
        addFormulas(joined.specification, withAtomsReplaced(next.specification, apart));
    }
    joined.verdict = Kind::Edit;
    return approve(view, glossary, dispute, {joined});
}

Change leaveOut(const View& view, const Glossary& glossary, const Dispute& dispute, Reason reason)
{
    // The viewer's formula stays on the card, should they change their mind.
    const Dispute::Side own = dispute.sides.value(view.viewer());
    Decision decision = versionOf(own);
    decision.specification.sentences = {dispute.sentences.front()};
    decision.verdict = Kind::Reject;
    decision.reason = reason;
    return replaceOwnSide(view, glossary, dispute, {decision});
}

} // namespace core
