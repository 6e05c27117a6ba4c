#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/release/comparison.h"
#include "core/release/exports.h"
#include "tests/bench/bench.h"
#include "tests/release/scene.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

using namespace core;

namespace {

constexpr int sentencesInDocument = 500;
constexpr std::array sizes = {10'000, 100'000};

/// Six in ten sentences are specifications. On a tenth of those the second reviewer writes the formula another way, on
/// a tenth a stricter one, on a tenth another category, and a tenth they reject. No two sentences share their names.
Decision decisionOn(int sentence, int number, bool second)
{
    QRandomGenerator random(static_cast<quint32>(number));
    const int variation = second ? random.bounded(10) : random.bounded(10) + 10;
    if (random.bounded(10) >= 6 || variation == 0) {
        return {Kind::Reject, Reason::Description, {{sentence}}};
    }
    const std::array triggers = {u"mode_%1"_s, u"mode_%1 ∧ ¬fault_%1"_s, u"pressure_%1 > %2kPa"_s};
    const std::array responses
        = {u"valve_%1"_s, u"F valve_%1"_s, u"X valve_%1"_s, u"F[0,%2s] valve_%1"_s, u"(idle_%1 U valve_%1)"_s};
    const QString& trigger = triggers.at(size_t(random.bounded(3)));
    const QString& response = responses.at(size_t(random.bounded(5)));
    QString formula = variation == 1
        ? u"G(¬("_s + trigger + u") ∨ "_s + response + u')'
        : u"G("_s + trigger + u" → "_s + response + (variation == 2 ? u" ∧ lamp_%1)"_s : u")"_s);
    formula.replace("%1"_L1, QString::number(number)).replace("%2"_L1, QString::number(random.bounded(2, 30)));
    Specification said{
        {sentence}, allCategories.at(size_t(number + (variation == 3 ? 1 : 0)) % allCategories.size()), {formula}};
    for (const QString& name : namesIn(said.formulas)) {
        said.atoms.push_back({name, "the state of the plant's "_L1 + name});
    }
    return {.verdict = Kind::Edit, .specification = said};
}

void generate(Workspace& workspace, int decisions)
{
    const Document content = must(parseDocument(numberedSentences(sentencesInDocument), DocumentFormat::Markdown));
    Change additions;
    for (int document = 0; document < decisions / 2 / sentencesInDocument; ++document) {
        additions.append(workspace.addition(u"part %1"_s.arg(document), content));
    }
    must(workspace.commit(additions));
    for (const bool second : {false, true}) {
        workspace.setReviewer(second ? u"Ben"_s : u"Ada"_s);
        const View& view = workspace.view();
        Change all;
        int number = 0;
        for (const DocumentRecord& document : view.documents()) {
            Change pass;
            for (int sentence = 0; sentence < sentencesInDocument; ++sentence) {
                pass.append(must(decide(view, {}, document, decisionOn(sentence, number++, second))));
            }
            all.append(finish(view, document, std::move(pass)));
        }
        must(workspace.commit(std::move(all)));
    }
}

class Timings {
public:
    template <typename Work>
    auto time(const char* name, const Work& work)
    {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        auto result = work();
        const auto known = std::ranges::find(m_rows, QByteArray(name), &Row::name);
        Row& row = known == m_rows.end() ? m_rows.emplace_back(Row{name}) : *known;
        row.elapsed.push_back(double(timer.nsecsElapsed()) / 1e6);
        row.processor = 1e3 * double(std::clock() - start) / CLOCKS_PER_SEC;
        return result;
    }

    void print() const
    {
        std::printf("%-44s %8d %8d %6s %14s\n", "milliseconds, by decisions", sizes[0], sizes[1], "ratio",
                    "processor time");
        for (const Row& row : m_rows) {
            std::printf("%-44s %8.0f %8.0f %6.1f %14.0f\n", row.name.constData(), row.elapsed[0], row.elapsed[1],
                        row.elapsed[1] / row.elapsed[0], row.processor);
        }
    }

private:
    struct Row {
        QByteArray name;
        std::vector<double> elapsed;
        double processor = 0;
    };
    std::vector<Row> m_rows;
};

void onEachSize(void (*run)(Workspace&, Timings&))
{
    Timings timings;
    for (const int decisions : sizes) {
        const QTemporaryDir folder;
        Workspace workspace = must(Workspace::open(folder.filePath(u"large.countersign"_s), Access::Create));
        generate(workspace, decisions);
        run(workspace, timings);
    }
    timings.print();
}

void timeAgreement(Workspace& workspace, Timings& timings)
{
    const View& view = workspace.view();
    const auto read = [&] { return must(finishedPasses(workspace, view, *findDocuments(view))); };
    const auto passes = timings.time("reading the blind passes", read);
    const auto measurement = timings.time("all figures and matrices", [&] { return measureAgreement(passes); });
    const auto standing = timings.time("counting agreed and disputed", [&] { return standingOf(passes, measurement); });
    timings.time("all three again, in one go", [&] {
        const FinishedPasses again = read();
        return standingOf(again, measureAgreement(again));
    });
    std::printf("%s Now %s.\n",
                qPrintable(summaryOf(Aspect::Formula, measurement.figures.overall.figures.of(Aspect::Formula))),
                qPrintable(sumOf(standing).summary()));
}

/// The peers do not compare formulas, so this sets only the arithmetic side by side.
void compareArithmetic()
{
    if (!QFileInfo::exists(peerPath(u"python/bin/python"_s))) {
        return;
    }
    QRandomGenerator random(1);
    Ratings ratings{2, std::vector<int>(sizes[1])};
    std::ranges::generate(ratings.labels, [&] { return random.bounded(4); });
    QElapsedTimer timer;
    timer.start();
    const Statistics ours = statisticsOf(ratings);
    const double elapsed = double(timer.nsecsElapsed()) / 1e6;
    const double theirs = 1e3 * peerFigures({ratings})["seconds"].get<double>();
    std::printf("Kappa, its interval and alpha of %d labelled items: %.1f ms, and %.1f times that with scikit-learn, "
                "statsmodels and krippendorff.\n",
                ours.items, elapsed, theirs / elapsed);
}

void timeRelease(Workspace& workspace, Timings& timings)
{
    const View& view = workspace.view();
    const auto draft = timings.time("gathering and checking the ground truth",
                                    [&] { return must(draftOf(workspace, *findDocuments(view))); });
    const auto change = timings.time("freezing", [&] { return must(freeze(view, draft, u"v1"_s)); });
    timings.time("storing", [&] { return must(workspace.commit(change)); });
    const auto release = timings.time("reading the release", [&] { return must(readRelease(workspace, u"v1"_s)); });
    timings.time("comparing two", [&] { return compareReleases(release, draft); });
    timings.time("the report", [&] { return htmlReport(release); });
    timings.time("the workbook", [&] { return must(studyWorkbook(release)); });
    std::printf("%d specifications are stored in %.1f MB.\n", release.info.specifications,
                double(change.contents.begin()->size()) / 1e6);
}

void benchAgreement()
{
    onEachSize(timeAgreement);
    compareArithmetic();
}

void benchRelease()
{
    onEachSize(timeRelease);
}

const Bench agreementBench("agreement", benchAgreement);
const Bench releaseBench("release", benchRelease);

} // namespace
