#include "core/base/json.h"
#include "core/documents/reader.h"
#include "core/evaluation/report.h"
#include "core/release/draft.h"
#include "core/release/releasefile.h"
#include "core/review/glossaryedits.h"
#include "core/review/protocol.h"
#include "core/review/runs.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace core;
using namespace core::evaluation;

namespace {

std::vector<int> allDocuments()
{
    return {0, 1, 2};
}

Document textWith(int limit)
{
    return must(parseDocument(u"The pump starts. The level stays below %1 m. The lamp is lit."_s.arg(limit),
                              DocumentFormat::Markdown));
}

Specification saying(int sentence, int choice)
{
    const std::array formulas
        = {u"G(level < 2 → F[0,3] pump_on)"_s, u"G(level ≥ 2 ∨ F[0,3s] pump_on)"_s, u"G(lamp_lit ∨ ¬lamp_lit)"_s};
    return {{sentence}, Category::PostAction, {formulas.at(size_t(choice))}};
}

/// Three documents with a run's proposals, which Ada and Ben have finished alike.
void review(Desk& desk)
{
    for (const int number : allDocuments()) {
        desk.commit(desk.workspace().addition(number == 0 ? u"manual"_s : u"part %1"_s.arg(number), textWith(2)));
    }
    for (const int index : allDocuments()) {
        const auto document = [&] { return desk.view().documents()[index]; };
        desk.commit(RunWriter(u"model"_s, u"import"_s).proposal(desk.view(), document(), saying(0, index)));
        for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
            desk.workspace().setReviewer(reviewer);
            for (const int sentence : {0, 1, 2}) {
                desk.commit(decide(desk.view(), desk.glossary(), document(),
                                   {.verdict = Kind::Edit, .specification = saying(sentence, sentence)}));
            }
            desk.commit(finish(desk.view(), document()));
        }
    }
}

Result<Change> randomChange(Desk& desk, QRandomGenerator& random, const std::vector<Id>& last)
{
    const View& view = desk.view();
    const DocumentRecord& document = view.documents()[random.bounded(3)];
    const Specification said = saying(random.bounded(3), random.bounded(3));
    switch (random.bounded(14)) {
    case 0: return setTime(desk.glossary(), {random.bounded(2) == 0 ? u"1s"_s : u"500ms"_s});
    case 1:
        return defineEntry(view, desk.glossary(), {.name = u"level"_s, .kind = logic::NameKind::Number}, document.id());
    case 2: return desk.workspace().addition(document.name(), textWith(2 + random.bounded(2)));
    case 3:
    case 4:
    case 5: return finish(view, document);
    case 6: return RunWriter(u"model"_s, u"import"_s).proposal(view, document, said);
    case 7: return clearCard(view, document, said.sentences.front());
    case 8: return desk.workspace().mayUndo(last) ? desk.workspace().inverse(last) : Change();
    case 9: {
        const auto draft = draftOf(desk.workspace(), allDocuments());
        const std::vector<ReleaseItem> items = draft ? draft->items : std::vector<ReleaseItem>();
        const auto blocking = std::ranges::find_if(items, &ReleaseItem::blocks);
        return blocking == items.end() ? Change() : waive(view, *blocking, u"meant so"_s);
    }
    default: return decide(view, desk.glossary(), document, {.verdict = Kind::Edit, .specification = said});
    }
}

QByteArray contentOf(const Result<Release>& draft)
{
    return draft ? draft->info.summary.toUtf8() + *releaseChange(*draft).contents.begin()
                 : draft.error().message.toUtf8();
}

QByteArray scoresOf(const Workspace& workspace, TruthMemory* truth, ComparisonMemory* examined)
{
    auto comparison = std::make_shared<const Comparison>(compare(
        workspace, must(referenceOf(workspace, {}, allDocuments(), {}, truth)), {u"model"_s}, {}, {}, examined));
    return dumpJson(toJson(score(std::move(comparison), workspace.view(), Panel::TwoJudges)));
}

} // namespace

/// What the Releases and Evaluate pages remember from one change to the next.
class RecallingTest : public QObject {
    Q_OBJECT

private slots:
    void aDecisionChangesOnlyItsDocumentsStamp()
    {
        Desk desk;
        review(desk);
        const auto stamps = [&] { return stampsOf(desk.view(), desk.workspace().past()); };
        const auto keptAfter = [&](Result<Change> change) {
            const std::vector<Stamp> before = stamps();
            desk.commit(std::move(change));
            QList<bool> kept;
            std::ranges::transform(before, stamps(), std::back_inserter(kept), std::equal_to());
            return kept;
        };

        QCOMPARE(keptAfter(clearCard(desk.view(), desk.view().documents()[1], 0)), QList({true, false, true}));
        const QList<bool> none(3, false);
        QCOMPARE(keptAfter(setTime(desk.glossary(), {u"2s"_s})), none);
        const Id first = desk.document().id();
        QCOMPARE(keptAfter(defineEntry(desk.view(), desk.glossary(), {.name = u"door"_s}, first)), none);
        QCOMPARE(keptAfter(removeEntry(desk.view(), desk.glossary().entries().front(), first)), none);
        QCOMPARE(keptAfter(openRound(desk.document())), QList({false, true, true}));
        QCOMPARE(keptAfter(finish(desk.view(), desk.document())), none);
    }

    void workThatWasStoppedIsNotKept()
    {
        Desk desk;
        review(desk);
        DraftMemory memory;
        const std::stop_source stopping;
        stopping.request_stop();

        QVERIFY(!draftOf(desk.workspace(), allDocuments(), stopping.get_token(), &memory));
        QCOMPARE(must(draftOf(desk.workspace(), allDocuments(), {}, &memory)).items.size(), 6);
    }

    /// The oracle is the same work with no memory.
    void anyHistoryGivesWhatStartingOverWould()
    {
        QSet<QByteArray> drafts;
        for (quint32 seed = 1; seed <= 4; ++seed) {
            Desk desk;
            review(desk);
            Workspace& workspace = desk.workspace();
            QRandomGenerator random(seed);
            DraftMemory memory;
            QHash<QString, std::vector<Id>> last;
            TruthMemory truth;
            ComparisonMemory examined;
            for (int step = 0; step < 30; ++step) {
                // Both reviewers make much the same changes, or nothing would stay agreed.
                const quint32 same = random.generate();
                for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
                    workspace.setReviewer(reviewer);
                    QRandomGenerator own(random.bounded(4) == 0 ? random.generate() : same);
                    const auto done = workspace.commit(randomChange(desk, own, last[reviewer]));
                    last[reviewer] = done ? done->events : std::vector<Id>();
                }
                const QByteArray draft = contentOf(draftOf(workspace, allDocuments()));
                QCOMPARE(contentOf(draftOf(workspace, allDocuments(), {}, &memory)), draft);
                QCOMPARE(scoresOf(workspace, &truth, &examined), scoresOf(workspace, nullptr, nullptr));
                drafts << draft;
            }
        }
        QVERIFY2(drafts.size() > 30, "The histories changed too little to show anything");
    }
};

QTEST_GUILESS_MAIN(RecallingTest)
#include "recallingtest.moc"
