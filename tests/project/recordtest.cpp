#include "core/documents/reader.h"
#include "core/project/history.h"
#include "core/review/glossaryedits.h"
#include "tests/project/histories.h"
#include "tests/support/testing.h"

#include <future>
#include <ranges>

using namespace core;

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void hidesWorkUntilBothHaveFinished()
    {
        Desk desk;
        const QStringList untouched = contentOf(desk.view());
        desk.accept(0, u"G secret"_s);
        desk.commit(addComment(desk.document(), 1, u"secret"_s));
        desk.commit(defineEntry(desk.view(), desk.glossary(), {.name = u"secret"_s}, desk.document().id()));
        desk.finish();
        const auto seesSecrets = [&] {
            return std::array{!desk.card(0).others.empty(), !desk.card(1).comments.empty(),
                              !desk.glossary().entries().isEmpty(),
                              !search(desk.view(), desk.glossary(), desk.document(), u"secret"_s).empty()};
        };
        constexpr std::array none = {false, false, false, false};
        constexpr std::array all = {true, true, true, true};

        for (const QString& viewer : {QString(), u"Ben"_s}) {
            desk.sitDown(viewer);
            QCOMPARE(seesSecrets(), none);
            QCOMPARE(contentOf(desk.view()).size(), untouched.size());
            QCOMPARE(desk.document().roster().finished, QStringList{u"Ada"_s});
        }
        const Committed finished = desk.finish();
        QCOMPARE(seesSecrets(), all);

        desk.sitDown(u"Cy"_s);
        QCOMPARE(seesSecrets(), none);
        desk.sitDown(u"Ben"_s);
        desk.commit(desk.workspace().inverse(finished.events));
        QCOMPARE(seesSecrets(), none);
    }

    void aSnapshotStaysAsItWasAndOutlastsTheFile()
    {
        Desk desk;
        desk.accept(0, u"G a"_s);
        const QStringList before = contentOf(desk.view());
        const auto snapshot = desk.workspace().snapshot();
        const auto text = [&] { return must(snapshot->content(snapshot->view().documents().front().event().version)); };
        const QByteArray first = text();

        auto reading = std::async(std::launch::async, [&] {
            return std::ranges::all_of(std::views::iota(0, 200), [&](int) {
                return text() == first && contentOf(View(snapshot->project(), u"Ada"_s)) == before;
            });
        });
        for (int sentence = 0; sentence < 6; ++sentence) {
            desk.accept(sentence, u"G b"_s);
        }
        QVERIFY(reading.get());

        desk.close();
        desk.sitDown(u"Ben"_s); // It holds no lock.
        QVERIFY(QFile::remove(desk.path()));
        QCOMPARE(text(), desk.document().content().text.toUtf8());
        QCOMPARE(contentOf(snapshot->view()), before);
    }

    void aNameInAnotherCaseIsTheSameReviewer()
    {
        Desk desk;
        desk.accept(0, u"G a"_s);
        desk.sitDown(u" ada "_s);
        QCOMPARE(desk.view().reviewers(), QStringList{u"Ada"_s});
        QCOMPARE(desk.state(0), CardState::Edited);
    }

    void aNameThatIsTooLongStoresNothing()
    {
        Desk desk;
        desk.workspace().setReviewer(QString(201, u'x'));
        QVERIFY(!desk.workspace().commit(addComment(desk.document(), 0, u"why?"_s)));
        QCOMPARE(desk.view().reviewers(), QStringList{u"Ada"_s});
    }

    /// The oracle for undo is a list of earlier states, and for the cached view one that is built from nothing.
    void undoAndRedoRetraceAnyHistory()
    {
        Desk desk;
        History history;
        QRandomGenerator random(3);
        QList<QStringList> states = {contentOf(desk.view())};
        qsizetype at = 0;
        for (int step = 0; step < 400; ++step) {
            if (random.bounded(2) == 0) {
                const bool undo = random.bounded(5) < 3;
                VERIFY_OK(history.travel(undo ? History::Direction::Undo : History::Direction::Redo, desk.workspace()));
                at = std::clamp<qsizetype>(at + (undo ? -1 : 1), 0, states.size() - 1);
            } else if (const Committed done = desk.commit(randomChange(desk, random)); !done.events.empty()) {
                history.push({.events = done.events});
                states.resize(++at);
                states << contentOf(desk.view());
            }
            QCOMPARE(contentOf(desk.view()), states[at]);
            QCOMPARE(contentOf(View(desk.workspace().project(), u"Ada"_s)), states[at]);
        }
        desk.sitDown(u"Ada"_s);
        QCOMPARE(contentOf(desk.view()), states[at]);
    }

    void aNewVersionKeepsDecisionsOnUnchangedSentences()
    {
        const QString first = u"Climb to 15 m. Then land."_s;
        Desk desk(first);
        desk.accept(0, u"F(height = 15)"_s);
        desk.accept(1, u"F landed"_s);

        desk.addVersion(u"# Landing\n\nSlow down. Climb to 20 m.\nThen\nland."_s);

        QCOMPARE(desk.state(0), CardState::None);
        QCOMPARE(desk.state(1), CardState::Outdated);
        QCOMPARE(desk.card(1).before, u"Climb to 15 m."_s);
        QCOMPARE(desk.card(1).work.specification.formulas, QStringList{u"F(height = 15)"_s});
        QCOMPARE(desk.card(2).work.specification.formulas, QStringList{u"F landed"_s});
        const auto records = desk.exported({Party::Role::Reviewer}).records;
        QCOMPARE(records.size(), 2U);
        QCOMPARE(records[1].verdict, RecordVerdict::Outdated);
        QCOMPARE(records[1].quotes.front().text, u"Climb to 15 m."_s);

        desk.addVersion(first);
        desk.sitDown(u"Ada"_s);
        QCOMPARE(desk.state(0), CardState::Edited);
    }

    void undoingAVersionKeepsTheWorkDoneOnIt()
    {
        Desk desk(u"The pump runs."_s);
        const Document second = must(parseDocument(u"Look. The pump runs."_s, DocumentFormat::Markdown));
        const Committed added = desk.commit(desk.workspace().addition(u"manual"_s, second));
        desk.accept(1, u"G pump_on"_s);

        desk.commit(desk.workspace().inverse(added.events));

        QCOMPARE(desk.document().content().sentenceCount(), 1);
        QCOMPARE(desk.state(0), CardState::Edited);
    }

    void aBlindPassCannotBeResumedAfterSeeingTheOther()
    {
        Desk desk;
        desk.finish();
        desk.sitDown(u"Ben"_s);
        QVERIFY(!desk.workspace().mayUndo({desk.document().event().id})); // Ada has worked on it.
        History history;
        history.push({.events = desk.finish().events});

        QVERIFY(!history.travel(History::Direction::Undo, desk.workspace()));

        QVERIFY(desk.document().roster().allFinished());
    }

    void aRepeatedSentenceIsNotCarriedToItsTwin()
    {
        Desk desk(u"# Fill\n\nThen stop.\n\n# Drain\n\nThen stop."_s);
        desk.accept(0, u"F fill_stopped"_s);

        desk.addVersion(u"# Drain\n\nThen stop."_s);

        QVERIFY(!desk.card(0).work.isApproved());
    }

    void aRemovedDocumentReturnsWithItsWork()
    {
        Desk desk(u"The pump runs."_s);
        desk.accept(0, u"G pump_on"_s);
        desk.commit(Change{.events = {withdrawalOf(desk.document().event())}});
        QVERIFY(desk.view().documents().isEmpty());

        desk.sitDown(u"Ada"_s);
        desk.addVersion(u"The pump runs."_s);

        QCOMPARE(desk.state(0), CardState::Edited);
    }
};

QTEST_GUILESS_MAIN(RecordTest)
#include "recordtest.moc"
