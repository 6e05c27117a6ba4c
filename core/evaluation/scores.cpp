#include "core/evaluation/scores.h"

#include "core/base/text.h"

namespace core::evaluation {
namespace {

SentenceCounts countSentences(const Comparison& comparison, int document, const std::vector<int>& marked)
{
    const std::vector<int>& truth = comparison.reference.documents.at(document).sentences;
    const auto found
        = std::ranges::count_if(marked, [&](int sentence) { return std::ranges::binary_search(truth, sentence); });
    return {comparison.view.documents()[document].content().sentenceCount(), int(truth.size()), int(marked.size()),
            int(found)};
}

/// Leaves a right pair without its entry, unless judges chose that.
Ruling rule(const Pair& pair, std::vector<Judgement> judgements, const QString& viewer, Panel panel)
{
    Ruling ruling;
    for (const Judgement& judgement : judgements) {
        ruling.judges.append(judgement.judge);
    }
    ruling.judges.removeDuplicates();
    ruling.judgedByViewer = ruling.judges.contains(viewer);
    if (ruling.judgedByViewer) {
        ruling.judgements = judgements;
    }
    if (panel == Panel::ViewerAlone) {
        std::erase_if(judgements, [&](const Judgement& each) { return each.judge != viewer; });
    }
    const bool isQuorate = panel == Panel::ViewerAlone ? ruling.judgedByViewer : ruling.judges.size() > 1;
    ruling.byJudges = pair.canBeJudged() && isQuorate
        && std::ranges::count(judgements, judgements[0].entry, &Judgement::entry) == std::ssize(judgements);
    if (ruling.byJudges) {
        ruling.entry = judgements[0].entry;
        ruling.status = ruling.entry ? Status::Right : Status::Wrong;
    } else if (pair.proof == Proof::Repeat) {
        ruling.status = Status::Duplicate;
    } else if (pair.proof != Proof::None) {
        ruling.status = pair.proof == Proof::Equivalent ? Status::Right : Status::Wrong;
    }
    return ruling;
}

/// Gives each right pair an entry of its own, or else makes it a duplicate.
FormulaCounts countFormulas(const RunDocument& run, size_t entries, std::vector<Ruling>& rulings)
{
    FormulaCounts counts{.truth = int(entries), .fromRun = run.fromRun};
    Matching matching(entries);
    for (int pair = 0; pair < std::ssize(rulings); ++pair) {
        if (Ruling& ruling = rulings[pair]; ruling.status == Status::Right) {
            const std::vector<int> choices = ruling.entry ? std::vector{*ruling.entry} : run.pairs[pair].equivalents;
            ruling.entry = choices.front();
            ruling.status = matching.add(pair, choices) ? Status::Right : Status::Duplicate;
        }
    }
    for (int entry = 0; entry < counts.truth; ++entry) {
        if (const int pair = matching.holders()[entry]; pair >= 0) {
            rulings[pair].entry = entry;
        }
    }
    for (int pair = 0; pair < std::ssize(rulings); ++pair) {
        switch (rulings[pair].status) {
        case Status::Right: ++counts.right; break;
        case Status::Wrong: ++counts.wrong; break;
        case Status::Duplicate: ++counts.duplicates; break;
        case Status::Open:
            ++counts.open;
            counts.gain += run.pairs[pair].anywhere || matching.add(pair, run.pairs[pair].choices);
        }
    }
    // Pairs that may match anywhere take whatever entries the others leave.
    counts.gain = std::min(counts.gain, counts.truth - counts.right);
    return counts;
}

} // namespace

QString statusName(Status status)
{
    return QStringList{u"right"_s, u"wrong"_s, u"open"_s, u"duplicate"_s}.at(int(status));
}

std::map<int, std::vector<int>> pooledMarks(const Comparison& comparison)
{
    std::map<int, std::vector<int>> pooled;
    for (const ComparedRun& run : comparison.runs) {
        for (const auto& [document, result] : run.documents) {
            std::vector<int> joined;
            std::ranges::set_union(pooled[document], result.marked, std::back_inserter(joined));
            pooled[document] = std::move(joined);
        }
    }
    return pooled;
}

Scorecard score(std::shared_ptr<const Comparison> comparison, const View& view, Panel panel)
{
    Scorecard scores{std::move(comparison), panel};
    const Comparison& compared = *scores.comparison;
    const Judgements judgements(view);
    for (const ComparedRun& run : compared.runs) {
        RunScore& total = scores.runs.emplace_back();
        for (const auto& [document, result] : run.documents) {
            DocumentScore& part = total.documents[document];
            for (const Pair& pair : result.pairs) {
                part.rulings.push_back(rule(pair, judgements.on(compared, document, pair), view.viewer(), panel));
            }
            part.sentences = countSentences(compared, document, result.marked);
            part.formulas = countFormulas(result, compared.entries(document).size(), part.rulings);
            total.sentences += part.sentences;
            total.formulas += part.formulas;
        }
    }
    for (const auto& [document, marked] : pooledMarks(compared)) {
        scores.pooled += countSentences(compared, document, marked);
    }
    return scores;
}

} // namespace core::evaluation
