#include "core/review/proposal.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/extraction/support.h"
#include "core/insight/names.h"
#include "core/review/atoms.h"

#include <QSet>

#include <set>

namespace core {
namespace {

Category commonest(const std::vector<Category>& categories)
{
    const auto weight = [&](Category c) { return c == Category::None ? 0 : std::ranges::count(categories, c); };
    return categories.empty() ? Category::None : std::ranges::max(categories, {}, weight);
}

/// A recorded reply does not say how many there are, but each covers the whole document.
int recordedPasses(const View& view, const Event& annotation)
{
    return int(std::ranges::count_if(view.standing(Kind::Annotation), [&](const Event* other) {
        return other->run == annotation.run && other->version == annotation.version
            && other->document == annotation.document;
    }));
}

/// What the replies of one pass have in common. A second look has the number 0.
QString passOf(const Json& annotation)
{
    return textOf(annotation, annotation.contains("pass") ? "pass" : "key");
}

/// Those of `onlyRun`, or with none of all runs.
std::vector<Proposal> readProposals(const DocumentRecord& document, int sentence, const std::vector<Votes>& votes,
                                    const QString* onlyRun)
{
    std::vector<Proposal> proposals;
    for (const auto& [event, part] : document.at(sentence)) {
        if (event->kind == Kind::Proposal && part == 0 && (!onlyRun || event->run == *onlyRun)) {
            proposals.push_back(readProposal(*event, document));
        }
    }
    for (const Votes& run : votes) {
        const auto converted
            = [&](const Placed& p) { return p.event->kind == Kind::Proposal && p.event->run == run.run; };
        if (std::ranges::none_of(document.at(sentence), converted)) {
            proposals.push_back({.run = run.run, .specification = {.sentences = {sentence}}});
        }
        for (Proposal& proposal : proposals) {
            if (proposal.run == run.run && proposal.specification.category == Category::None) {
                proposal.specification.category = run.category;
            }
        }
    }
    return proposals;
}

} // namespace

const VoteCounter::Ballot& VoteCounter::ballotOf(const Event& annotation)
{
    Ballot& ballot = m_ballots[&annotation];
    if (ballot.passes == 0) {
        const Json body = annotation.fields();
        const auto passes = asInt(member(body, "passes"));
        ballot = {passOf(body), passes ? *passes : recordedPasses(m_view, annotation), textOf(body, "categories")};
    }
    return ballot;
}

std::vector<Votes> VoteCounter::at(const DocumentRecord& document, int sentence)
{
    std::vector<Votes> all;
    QHash<QString, std::vector<Category>> categories;
    QSet<std::pair<QString, QString>> requests;
    for (const auto& [event, part] : document.at(sentence)) {
        if (event->kind != Kind::Annotation) {
            continue;
        }
        const Ballot& ballot = ballotOf(*event);
        // A request that was cut off and made again has two replies, and one vote.
        if (const std::pair request(event->run, ballot.pass); !requests.contains(request)) {
            requests << request;
            auto run = std::ranges::find(all, event->run, &Votes::run);
            Votes& votes = run == all.end() ? all.emplace_back(Votes{event->run}) : *run;
            ++votes.votes;
            votes.passes = std::max({votes.passes, votes.votes, ballot.passes});
            const uint digit = ballot.categories.mid(part, 1).toUInt();
            categories[event->run].push_back(digit <= allCategories.size() ? Category(digit) : Category::None);
            votes.category = commonest(categories[event->run]);
        }
    }
    return all;
}

std::vector<Proposal> proposalsAt(const DocumentRecord& document, int sentence, const std::vector<Votes>& votes)
{
    return readProposals(document, sentence, votes, nullptr);
}

std::vector<Proposal> proposalsOf(const View& view, const DocumentRecord& document, const QString& run)
{
    VoteCounter counter(view);
    std::vector<Proposal> proposals;
    const auto keepOwn = [&](std::vector<Proposal> some) {
        std::erase_if(some, [&](const Proposal& proposal) { return proposal.run != run; });
        std::ranges::move(some, std::back_inserter(proposals));
    };
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        if (std::ranges::any_of(document.at(sentence), [&](const Placed& p) { return p.event->run == run; })) {
            keepOwn(readProposals(document, sentence, counter.at(document, sentence), &run));
        }
    }
    keepOwn(unsupportedProposals(view, document));
    return proposals;
}

std::vector<Proposal> unsupportedProposals(const View& view, const DocumentRecord& document)
{
    std::vector<Proposal> proposals;
    for (const Event* event : view.standing(Kind::Proposal)) {
        if (event->document == document.id()) {
            proposals.push_back(readProposal(*event, document));
        }
    }
    return proposals;
}

std::vector<std::vector<int>> annotationPasses(const View& view, const DocumentRecord& document, const QString& run)
{
    QStringList names;
    QHash<QString, std::set<int>> marks;
    for (const Event* event : view.standing(Kind::Annotation)) {
        if (event->run != run || event->document != document.id()) {
            continue;
        }
        if (const QString pass = passOf(event->fields()); pass != u'0') {
            const std::vector<int> sentences = document.sentencesOf(*event);
            names << pass;
            marks[pass].insert(sentences.begin(), sentences.end());
        }
    }
    names.removeDuplicates();
    std::vector<std::vector<int>> passes;
    for (const QString& name : std::as_const(names)) {
        passes.emplace_back(marks[name].begin(), marks[name].end());
    }
    return passes;
}

Proposal readProposal(const Event& event, const DocumentRecord& document)
{
    const Json body = event.fields();
    Proposal proposal{event.subject, event.run, textOf(body, "label"),
                      specificationFromJson(body, document.sentencesOf(event)), body.contains("suggested")};
    proposal.specification.atoms = atomsInUse(proposal.specification, event.subject.toString());
    auto& atoms = proposal.specification.atoms;
    if (std::ranges::any_of(atoms, &QString::isEmpty, &Atom::meaning)) {
        const auto meanings
            = insight::meaningsFromExplanation(QString(proposal.specification.explanation).replace(QChar::Nbsp, u' '),
                                               namesIn(proposal.specification.formulas));
        for (Atom& atom : atoms) {
            atom.meaning = atom.meaning.isEmpty() ? meanings.value(atom.name) : atom.meaning;
        }
    }
    return proposal;
}

Event proposalEvent(const Proposal& proposal, const DocumentRecord& document)
{
    const Specification& specification = proposal.specification;
    Json body = toJson(specification);
    if (!proposal.label.isEmpty()) {
        body["label"] = proposal.label;
    }
    Event event = document.eventAbout(Kind::Proposal, specification.sentences);
    if (proposal.suggested) {
        body["suggested"] = true;
        event.subject
            = Id::named({u"formula"_s, proposal.run, document.id().toString(), spellingOf(specification.formulas)});
    } else {
        QStringList content = {u"proposal"_s, proposal.run, proposal.label, specification.statements().join(u'\n')};
        for (const int sentence : specification.sentences) {
            content << QString::number(sentence);
        }
        event.subject = document.subjectAt(specification.sentences.front(), content);
    }
    event.run = proposal.run;
    event.body = dumpJson(body);
    return event;
}

} // namespace core
