#include "core/documents/reader.h"
#include "core/drafting/drafter.h"
#include "tests/documents/studypages.h"
#include "tests/evaluation/contest.h"

using namespace core;
using namespace core::evaluation;

/// Imports the study's ground truth and recorded replies, and scores them.
class StudyScoresTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Workspace> m_workspace;
    Scorecard m_scores;

    void import(int document, const Party& party, const QDir& folder, const QString& files)
    {
        QStringList paths;
        for (const QFileInfo& file : folder.entryInfoList({files}, QDir::Files)) {
            paths.append(file.filePath());
        }
        must(m_workspace->commit(must(prepareImport(m_workspace->view(), document, party, paths)).change));
    }

    const RunScore& run(const QString& name) const
    {
        const auto& runs = m_scores.comparison->runs;
        return m_scores.runs.at(std::ranges::find(runs, name, &ComparedRun::name) - runs.begin());
    }

    static QStringList models() { return {u"Claude"_s, u"GPT"_s, u"Llama"_s}; }

    static bool isNear(const SentenceCounts& counts, double recall, double falseMarks)
    {
        qInfo("%d marked, recall %.1f%%, false marks %.1f%%, F1 %.2f", counts.marked, *counts.recall() * 100,
              *counts.falseMarks() * 100, *counts.f1());
        return std::abs(*counts.recall() - recall) <= 0.02 && std::abs(*counts.falseMarks() - falseMarks) <= 0.02;
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SHARED_DATA();
        m_workspace = must(Workspace::open(m_folder.filePath(u"study.countersign"_s), Access::Create));
        for (const QDir& folder : studyFolders()) {
            const int index = int(m_workspace->view().documents().size());
            must(m_workspace->commit(
                m_workspace->addition(folder.dirName(), must(readDocument(folder.filePath(u"sentences.json"_s))))));
            import(index, {Party::Role::GroundTruth}, folder, u"experts.xlsx"_s);
            for (const QString& model : models()) {
                for (const QString& stage : {u"annotation"_s, u"conversion"_s, u"end-to-end"_s, u"deepstl"_s}) {
                    const bool isTwoStage = stage == "annotation"_L1 || stage == "conversion"_L1;
                    import(index, {Party::Role::Run, isTwoStage ? model : model + u' ' + stage}, folder.filePath(stage),
                           model + u'*');
                }
            }
        }
        m_scores = must(scoresOf(*m_workspace));
    }

    void givesTheReferenceFigures()
    {
        const Scorecard twoStage
            = score(std::make_shared<const Comparison>(compare(*m_workspace, m_scores.comparison->reference, models())),
                    m_workspace->view(), Panel::TwoJudges);

        QVERIFY(isNear(run(u"Claude"_s).sentences, 0.706, 0.205));
        QVERIFY(isNear(run(u"GPT"_s).sentences, 0.520, 0.208));
        QVERIFY(isNear(run(u"Llama"_s).sentences, 0.715, 0.246));
        QVERIFY(isNear(twoStage.pooled, 0.832, 0.261));
        QVERIFY(isNear(twoStage.pooled.baseline(), 1, 0.425));
    }

    void scoresEveryMethodsFormulas()
    {
        QCOMPARE(m_scores.runs.size(), 9U);
        for (const ComparedRun& each : m_scores.comparison->runs) {
            const FormulaCounts& counts = run(each.name).formulas;
            qInfo("%s: %d right, %d wrong, %d open, %d duplicates of %d; accuracy %s, false positives %s",
                  qPrintable(each.name), counts.right, counts.wrong, counts.open, counts.duplicates, counts.truth,
                  qPrintable(percent(counts.accuracy())), qPrintable(percent(counts.falsePositives())));
            QCOMPARE(each.documents.size(), 28U);
            QVERIFY(counts.right + counts.wrong + counts.open > 250);
        }
    }

    void theRulesBeatAListOfCueWords()
    {
        // The rules were written on the documents at even places, in the order of their names.
        std::array<SentenceCounts, 2> halves;
        for (const auto& [index, truth] : m_scores.comparison->reference.documents) {
            const Document& document = m_workspace->view().documents()[index].content();
            SentenceCounts counts{document.sentenceCount(), int(truth.sentences.size())};
            for (const Specification& draft : draftByRules(document)) {
                ++counts.marked;
                counts.found += std::ranges::binary_search(truth.sentences, draft.sentences[0]);
            }
            halves.at(index % 2) += counts;
        }
        SentenceCounts all = halves[0];
        all += halves[1];

        for (const SentenceCounts& counts : {halves[0], halves[1], all}) {
            qInfo("%d sentences: recall %.1f%%, false marks %.1f%% (marking all %.1f%%), F1 %.2f", counts.sentences,
                  *counts.recall() * 100, *counts.falseMarks() * 100, *counts.baseline().falseMarks() * 100,
                  *counts.f1());
        }
        QVERIFY(all.recall() > 0.751 && all.falseMarks() < 0.281);
    }
};

QTEST_GUILESS_MAIN(StudyScoresTest)
#include "studyscorestest.moc"
