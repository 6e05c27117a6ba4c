#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/drafting/drafter.h"
#include "core/evaluation/figuretable.h"
#include "tests/bench/benches.h"
#include "tests/evaluation/contest.h"

#include <cstdio>
#include <ctime>

using namespace core;
using namespace core::evaluation;

namespace {

constexpr std::array sizes = {1000, 10'000};

template <typename Work>
double processorMs(const Work& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

void benchRules()
{
    for (const int sentences : {sizes[0], sizes[0], sizes[1]}) {
        const QString text = generatedManual(sentences);
        Document document;
        const double reading = processorMs([&] { document = must(parseDocument(text, DocumentFormat::Markdown)); });
        const double drafting = processorMs([&] { draftByRules(document); });
        std::printf("Rules, %d sentences: %.1f ms, %.1f times reading them\n", sentences, drafting, drafting / reading);
    }
}

void benchEvaluation()
{
    for (const int sentences : sizes) {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"large.countersign"_s);
        generateProject(path, sentences);
        Workspace workspace = must(Workspace::open(path, Access::Write, u"Ada"_s));
        must(workspace.commit(finish(workspace.view(), workspace.view().documents()[0])));
        Scorecard scores;
        const double scoring = processorMs([&] { scores = must(scoresOf(workspace, {Standard::Kind::OwnWork})); });
        const std::vector<Item> pairs = select(scores, {Subset::What::Pairs});
        Change judgements;
        for (const Item& item : pairs) {
            if (auto change = judge(*scores.comparison, 0, *item.pair, std::nullopt)) {
                judgements.append(std::move(*change));
            }
        }
        const size_t judged = judgements.events.size();
        must(workspace.commit(std::move(judgements)));
        const double counting = processorMs([&] { score(scores.comparison, workspace.view(), Panel::ViewerAlone); });
        std::printf("Evaluation, %zu pairs: %.0f ms; counting again with %zu judgements %.1f ms\n", pairs.size(),
                    scoring, judged, counting);
    }
}

const Bench rules("rules", benchRules);
const Bench evaluating("evaluation", benchEvaluation);

} // namespace
