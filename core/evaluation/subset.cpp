#include "core/evaluation/subset.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"

namespace core::evaluation {
namespace {

using What = Subset::What;

bool fits(What what, Status status)
{
    switch (what) {
    case What::Right: return status == Status::Right;
    case What::Wrong: return status == Status::Wrong;
    case What::Duplicates: return status == Status::Duplicate;
    case What::Queue:
    case What::Open: return status == Status::Open;
    default: return true;
    }
}

std::vector<Item> pairsIn(const Scorecard& scores, const Subset& subset, int document)
{
    std::vector<Item> items;
    QSet<std::pair<Id, Id>> queued;
    for (size_t index = 0; index < scores.runs.size(); ++index) {
        const ComparedRun& run = scores.comparison->runs[index];
        if ((!subset.run.isEmpty() && run.name != subset.run) || !run.documents.contains(document)) {
            continue;
        }
        const Ruling* ruling = scores.runs[index].documents.at(document).rulings.data();
        for (const Pair& pair : run.documents.at(document).pairs) {
            const std::pair question(pair.key, pair.choicesKey);
            if (fits(subset.what, ruling->status) && (subset.what != What::Queue || !queued.contains(question))) {
                queued.insert(question);
                items.push_back({document, pair.specification.sentences, &pair, ruling, index});
            }
            ++ruling;
        }
    }
    sortStably(items, [](const Item& item) {
        return std::tuple(item.sentences.empty(), item.sentences.empty() ? 0 : item.sentences.front(), item.pair->key);
    });
    return items;
}

std::vector<int> sentencesIn(What what, const std::vector<int>& marked, const std::vector<int>& truth)
{
    if (what == What::Marked) {
        return marked;
    }
    std::vector<int> sentences;
    std::ranges::set_difference(what == What::Missed ? truth : marked, what == What::Missed ? marked : truth,
                                std::back_inserter(sentences));
    return sentences;
}

/// What the run marked in each document, or all runs for no name.
std::map<int, std::vector<int>> marksOf(const Comparison& comparison, const QString& name)
{
    if (name.isEmpty()) {
        return pooledMarks(comparison);
    }
    std::map<int, std::vector<int>> marks;
    if (const auto run = std::ranges::find(comparison.runs, name, &ComparedRun::name); run != comparison.runs.end()) {
        for (const auto& [document, result] : run->documents) {
            marks[document] = result.marked;
        }
    }
    return marks;
}

bool isDisputed(const Ruling& ruling)
{
    return std::ranges::any_of(ruling.judgements,
                               [&](const Judgement& each) { return each.entry != ruling.judgements[0].entry; });
}

QString describe(Proof proof)
{
    switch (proof) {
    case Proof::None: return {};
    case Proof::Equivalent: return tr("The solver proved it equivalent to an entry, over the same atoms.");
    case Proof::Repeat: return tr("The run has the same pair already.");
    case Proof::NotInTruth: return tr("The ground truth has no formula for its sentence.");
    case Proof::Malformed: return tr("It does not parse.");
    case Proof::Trivial: return tr("The solver proved it always true or never true.");
    case Proof::Different: return tr("It has the entry's atoms, and the solver proved that it says something else.");
    }
    Q_UNREACHABLE();
}

} // namespace

std::vector<Item> select(const Scorecard& scores, const Subset& subset)
{
    const Comparison& comparison = *scores.comparison;
    std::vector<Item> items;
    for (const auto& [document, marked] : marksOf(comparison, subset.run)) {
        if (!subset.document.isNull() && comparison.view.documents()[document].id() != subset.document) {
            continue;
        }
        const DocumentTruth& truth = comparison.reference.documents.at(document);
        if (subset.what < What::Entries) {
            std::ranges::move(pairsIn(scores, subset, document), std::back_inserter(items));
        } else if (subset.what == What::Entries) {
            for (const TruthEntry& entry : truth.entries) {
                items.push_back({.document = document, .sentences = entry.specification.sentences, .entry = &entry});
            }
        } else {
            for (const int sentence : sentencesIn(subset.what, marked, truth.sentences)) {
                items.push_back({document, {sentence}});
            }
        }
    }
    return items;
}

Item rescored(Item item, const Scorecard& scores)
{
    if (item.pair) {
        const auto index = item.pair - scores.comparison->runs[item.run].documents.at(item.document).pairs.data();
        item.ruling = &scores.runs[item.run].documents.at(item.document).rulings[index];
    }
    return item;
}

QString titleOf(const Scorecard& scores, const Subset& subset)
{
    const QStringList titles
        = {tr("Pairs to judge"), tr("Pairs"),        tr("Right pairs"),      tr("Wrong pairs"),      tr("Open pairs"),
           tr("Duplicates"),     tr("Ground truth"), tr("Marked sentences"), tr("Missed sentences"), tr("False marks")};
    QStringList parts = {titles.at(int(subset.what)), subset.run};
    if (const int document = scores.comparison->view.indexOf(subset.document); document >= 0) {
        parts.append(scores.comparison->view.documents()[document].name());
    }
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString progressOf(const std::vector<Item>& items)
{
    int own = 0;
    int waiting = 0;
    int disputed = 0;
    for (const Item& item : items) {
        if (item.pair && item.ruling->status == Status::Open) {
            ++(item.awaitsViewer() ? own : isDisputed(*item.ruling) ? disputed : waiting);
        }
    }
    QStringList parts = {own == 0 ? tr("Nothing is left for you to judge.")
                                  : counted(own, tr("%1 pair for you to judge."), tr("%1 pairs for you to judge."))};
    if (waiting > 0) {
        parts.append(counted(waiting, tr("%1 waits for a second judge."), tr("%1 wait for a second judge.")));
    }
    if (disputed > 0) {
        parts.append(counted(disputed, tr("%1 is disputed."), tr("%1 are disputed.")));
    }
    return parts.join(u' ');
}

QString stateOf(const Item& item)
{
    if (!item.pair) {
        return item.entry ? tr("Entry") : tr("Sentence");
    }
    switch (item.ruling->status) {
    case Status::Right: return tr("Right");
    case Status::Wrong: return tr("Wrong");
    case Status::Duplicate: return tr("Duplicate");
    case Status::Open: break;
    }
    if (item.awaitsViewer()) {
        return tr("To judge");
    }
    return isDisputed(*item.ruling) ? tr("Disputed") : tr("Waiting");
}

QString explain(const Comparison& comparison, const Item& item)
{
    const Ruling& ruling = *item.ruling;
    QStringList parts = {ruling.byJudges ? QString() : describe(item.pair->proof)};
    if (ruling.status == Status::Duplicate && ruling.entry) {
        parts.append(tr("Another pair of the run has that entry already."));
    }
    const std::vector<int> choices
        = ruling.judgements.empty() ? std::vector<int>() : rankedChoices(comparison, item.document, *item.pair);
    for (const auto& [judge, entry] : ruling.judgements) {
        const auto number = entry ? std::ranges::find(choices, *entry) - choices.begin() + 1 : 0;
        parts.append(entry ? tr("%1: right, as entry %2.").arg(judge, QString::number(number))
                           : tr("%1: wrong.").arg(judge));
    }
    if (!ruling.judgedByViewer && !ruling.judges.isEmpty()) {
        parts.append((ruling.byJudges ? tr("Settled by %1.") : tr("Judged by %1. You see how once you have judged it."))
                         .arg(listOfNames(ruling.judges)));
    } else if (ruling.judgedByViewer && !ruling.byJudges) {
        parts.append(isDisputed(ruling) ? tr("A judgement counts once all its judges agree.")
                                        : tr("It waits for a second judge."));
    }
    parts.removeAll(QString());
    return parts.join(u' ');
}

} // namespace core::evaluation
