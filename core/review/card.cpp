#include "core/review/card.h"

#include "core/base/json.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/logic/tokens.h"
#include "core/review/atoms.h"
#include "core/review/difference.h"
#include "core/review/revisions.h"
#include "core/review/runplan.h"

namespace core {
namespace {

using namespace std::chrono_literals;

/// Cards are read as a key is pressed. Proposals that take longer to prove equivalent are listed apart.
constexpr auto foldingTime = 3ms;

/// Folding only tidies a list, so it asks less than agreement does: runs seldom word a meaning alike.
bool mayFold(const Specification& left, const Specification& right, const Glossary& glossary)
{
    const auto clashes = [&](const Atom& atom) {
        const Atom* other = findAtom(right.atoms, atom.name);
        return other && !isDescriptive(atom.name)
            && (atom.meaning.isEmpty() ? left.explanation != right.explanation
                                       : other->meaning.isEmpty() || meaningsDiffer(atom.meaning, other->meaning));
    };
    return left.sentences == right.sentences && left.text == right.text && std::ranges::none_of(left.atoms, clashes)
        && saySame(left.formulas, right.formulas, glossary.contextOf(left.atoms), {foldingTime})
        == reasoning::Answer::Yes;
}

/// What the rules drafted gives way to a formula that another run has written since.
void dropOvertakenDrafts(std::vector<Proposal>& proposals)
{
    const auto isDraft = [rules = rulesRunName()](const Proposal& proposal) { return proposal.run == rules; };
    const auto overtakes = [&](const Proposal& proposal) {
        const QStringList& formulas = proposal.specification.formulas;
        return !isDraft(proposal) && !formulas.isEmpty() && parseAll(formulas);
    };
    // A sentence that was only marked has its proposal last, whenever that was.
    const auto draft = std::ranges::find_if(proposals, isDraft);
    if (draft != proposals.end()
        && std::any_of(draft->specification.formulas.isEmpty() ? proposals.begin() : draft, proposals.end(),
                       overtakes)) {
        std::erase_if(proposals, isDraft);
    }
}

std::vector<Option> foldedOptions(std::vector<Proposal> proposals, const Glossary& glossary)
{
    dropOvertakenDrafts(proposals);
    std::vector<Option> options;
    const auto categorised = std::ranges::find_if(
        proposals, [](const Proposal& proposal) { return proposal.specification.category != Category::None; });
    const Category usual = categorised == proposals.end() ? Category::None : categorised->specification.category;

    for (Proposal& proposal : proposals) {
        Specification specification = glossary.linkedByAnyName(std::move(proposal.specification));
        std::ranges::transform(specification.formulas, specification.formulas.begin(), logic::withSymbols);
        if (specification.category == Category::None) {
            specification.category = usual;
        }
        const auto same = std::ranges::find_if(
            options, [&](const Option& option) { return mayFold(option.specification, specification, glossary); });
        if (same == options.end()) {
            options.push_back({std::move(specification),
                               proposal.id,
                               {proposal.run},
                               {},
                               proposal.suggested ? Option::Remark::Suggested : Option::Remark::None});
        } else if (!same->runs.contains(proposal.run)) {
            same->runs << proposal.run;
        }
    }
    sortStably(options, [](const Option& option) {
        const QStringList& formulas = option.specification.formulas;
        return std::tuple(formulas.isEmpty(), !parseAll(formulas), -option.runs.size(),
                          option.runs == QStringList(rulesRunName()));
    });
    return options;
}

/// An import can put several specifications on one sentence. The card shows the approved ones as one.
Decision joinedWork(std::vector<Decision> decisions)
{
    sortStably(decisions, [](const Decision& decision) { return !isApproval(decision.verdict); });
    Decision work = decisions.front();
    for (const Decision& other : decisions) {
        if (isApproval(other.verdict)) {
            addFormulas(work.specification, other.specification);
            work.reopened |= other.reopened;
        }
    }
    return work;
}

/// Puts first what the card had before its sentence changed. Old proposals give way to new ones.
void offerEarlier(Card& card, const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence)
{
    std::vector<Option> offers;
    for (const Event* event : earlierWork(view, document, sentence)) {
        const Fate fate = document.fateOf(*event);
        card.before = card.before.isEmpty() ? fate.before : card.before;
        Option option{.remark = Option::Remark::Earlier};
        if (event->kind == Kind::Proposal) {
            option.specification = glossary.linkedByAnyName(readProposal(*event, document).specification);
            option.runs = {event->run};
        } else {
            const Decision decision = readDecision(*event, view, glossary);
            option = {decision.specification, decision.proposal, {}, event->author, option.remark};
        }
        option.specification.sentences = fate.sentences;
        const auto saysIt = [&](const Option& other) {
            return other.specification.statements() == option.specification.statements();
        };
        if (event->kind != Kind::Reject && std::ranges::none_of(offers, saysIt)
            && (event->kind != Kind::Proposal || card.options.empty())) {
            offers.push_back(std::move(option));
        }
    }
    card.options.insert(card.options.begin(), offers.begin(), offers.end());
}

} // namespace

std::vector<Comment> commentsOn(const DocumentRecord& document, const std::vector<int>& sentences)
{
    std::vector<const Event*> events;
    for (const int sentence : sentences) {
        for (const auto& [event, part] : document.at(sentence)) {
            if (event->kind == Kind::Comment && part == 0) {
                events.push_back(event);
            }
        }
    }
    std::ranges::sort(events, comesBefore);
    std::vector<Comment> comments;
    comments.reserve(events.size());
    for (const Event* event : events) {
        comments.push_back({event->subject, event->author, event->time, textOf(event->fields(), "text")});
    }
    return comments;
}

const Option* Card::basisOf(const Decision& decision) const
{
    const auto same = std::ranges::find(options, decision.specification.statements(),
                                        [](const Option& option) { return option.specification.statements(); });
    const auto source = std::ranges::find(options, decision.proposal, &Option::proposal);
    if (source != options.end() && !decision.proposal.isNull()
        && (same == options.end() || source->specification.statements() == same->specification.statements())) {
        return &*source;
    }
    return same == options.end() ? nullptr : &*same;
}

Kind Card::approvalOf(const Specification& specification) const
{
    const bool proposed = std::ranges::any_of(options, [&](const Option& option) {
        return option.reviewer.isEmpty() && option.specification.statements() == specification.statements();
    });
    return proposed ? Kind::Accept : Kind::Edit;
}

Card readCard(const View& view, const Glossary& glossary, const DocumentRecord& document, int sentence,
              const Card* earlier)
{
    Card card{.votes = earlier ? earlier->votes : VoteCounter(view).at(document, sentence)};
    card.options = earlier ? earlier->options : foldedOptions(proposalsAt(document, sentence, card.votes), glossary);
    std::erase_if(card.options, [](const Option& option) {
        return !option.reviewer.isEmpty() || option.remark == Option::Remark::Earlier;
    });
    card.comments = commentsOn(document, {sentence});

    std::vector<Decision> own;
    for (const auto& [event, part] : document.at(sentence)) {
        const bool mine = event->author == view.viewer();
        if (part > 0 && mine && isApproval(event->kind)) {
            card.joinedTo.push_back(document.sentencesOf(*event).front());
        } else if (part == 0 && (mine ? isCardWork(event->kind) : isDecision(event->kind))) {
            (mine ? own : card.others).push_back(readDecision(*event, view, glossary));
        }
    }

    if (std::ranges::none_of(own, isDecision, &Decision::verdict)) {
        offerEarlier(card, view, glossary, document, sentence);
    }
    if (std::ranges::any_of(own, [&](const Decision& decision) { return view.isContested(decision.event->subject); })) {
        for (const Decision& copy : own) {
            card.options.push_back({copy.specification, copy.proposal, {}, view.viewer(), Option::Remark::OtherCopy});
        }
        card.work = own.back();
        card.work.verdict = Kind::Draft;
    } else if (!own.empty()) {
        card.work = joinedWork(std::move(own));
    } else if (card.options.empty()) {
        card.work.specification.sentences = {sentence};
    } else {
        card.work = card.picked({}, card.options.front());
    }
    for (const Decision& other : card.others) {
        if (other.verdict != Kind::Reject) {
            card.options.push_back({other.specification, other.proposal, {}, other.event->author});
        }
    }
    return card;
}

Decision Card::picked(Decision decision, const Option& option) const
{
    Specification own{.sentences = decision.specification.sentences, .category = decision.specification.category};
    if (const Option* basis = basisOf(decision)) {
        std::erase_if(own.sentences,
                      [&](int each) { return std::ranges::count(basis->specification.sentences, each) > 0; });
    }
    decision.specification = option.specification;
    // The sentences that the reviewer joined stay joined, and their category fills in for a proposal with none.
    if (option.reviewer.isEmpty()) {
        addFormulas(decision.specification, own);
    }
    decision.proposal = option.proposal;
    decision.verdict = Kind::Draft;
    return decision;
}

Change addComment(const DocumentRecord& document, int sentence, const QString& text, const Id& subject)
{
    Event event = document.eventAbout(Kind::Comment, {sentence});
    event.subject = subject;
    event.audience = Audience::Author;
    event.body = dumpJson({{"text", text.trimmed()}});
    return {.events = {text.trimmed().isEmpty() ? withdrawalOf(event) : event}};
}

} // namespace core
