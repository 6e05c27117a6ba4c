#include "core/base/files.h"
#include "core/review/glossaryedits.h"
#include "core/review/merging.h"
#include "core/review/passes.h"
#include "tests/project/histories.h"
#include "tests/support/testing.h"

using namespace core;

namespace {

/// All that a reviewer is shown, in the order in which it is shown.
QStringList sightOf(Desk& desk, const QString& reviewer)
{
    const View view(desk.workspace().project(), reviewer);
    const Glossary glossary(view);
    QStringList lines = contentOf(view) << view.reviewers() << guidelinesOf(view) << glossary.time().step;
    for (const logic::Entry& entry : glossary.entries()) {
        lines << entry.name + entry.id + entry.unit;
    }
    const DocumentRecord& document = view.documents().front();
    for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
        const Card card = readCard(view, glossary, document, sentence);
        lines << stateLabel(stateOf(view, glossary, document, sentence)) << card.work.specification.formulas;
        for (const Comment& comment : card.comments) {
            lines << comment.subject.toString();
        }
    }
    return lines << QString::number(agreementOn(view, glossary, document).disputed);
}

Result<Change> randomSharedChange(Desk& desk, QRandomGenerator& random)
{
    const Glossary glossary = desk.glossary();
    const QString number = QString::number(1 + random.bounded(3));
    logic::Entry entry = glossary.entries().value(random.bounded(3));
    entry.name = "level_"_L1 + number;
    switch (random.bounded(12)) {
    case 0: return setGuidelines(desk.view(), number);
    case 1: return setTime(glossary, {number + u's', u"s"_s});
    case 2:
    case 3: return defineEntry(desk.view(), glossary, entry, desk.document().id());
    case 4: return openRound(desk.document());
    default: return randomChange(desk, random);
    }
}

Parcel reviewOf(Desk& desk)
{
    return must(Courier(desk.workspace()).packOwn());
}

MergeNews newsOf(Desk& desk, const Parcel& parcel)
{
    return describe(must(Courier(desk.workspace()).foresight()(parcel)));
}

void define(Desk& desk, const QString& name, const QString& id = {})
{
    desk.commit(defineEntry(desk.view(), desk.glossary(), {.id = id, .name = name}, desk.document().id()));
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void givesOneResultInAnyOrderAndHoweverOften_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void givesOneResultInAnyOrderAndHoweverOften()
    {
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        Desk ada;
        std::array<Desk, 3> merged = {Desk(ada, u"Ada"_s), Desk(ada, u"Ada"_s), Desk(ada, u"Ada"_s)};
        Desk ben(ada, u"Ben"_s);
        Desk benAtHome(ada, u"Ben"_s);
        Desk cy(ada, u"Cy"_s);
        const std::array desks = {&ada, &ben, &benAtHome, &cy};
        std::vector<Parcel> parcels;
        for (int step = 0; step < 120; ++step) {
            Desk& desk = *desks.at(random.bounded(4));
            if (random.bounded(5) == 0) {
                parcels.push_back(reviewOf(*desks.at(random.bounded(4))));
                VERIFY_OK(Courier(desk.workspace()).merge(parcels.back()));
            } else if (auto change = randomSharedChange(desk, random)) {
                desk.commit(std::move(change));
                QCOMPARE(contentOf(desk.view()), contentOf(View(desk.workspace().project(), desk.view().viewer())));
            }
        }
        for (Desk* desk : desks) {
            desk->finish();
            parcels.push_back(reviewOf(*desk));
        }

        for (Desk& desk : merged) {
            std::ranges::shuffle(parcels, random);
            for (const Parcel& parcel : parcels) {
                VERIFY_OK(Courier(desk.workspace()).merge(parcel));
                QCOMPARE(must(Courier(desk.workspace()).merge(parcel)), 0);
            }
        }
        merged.back().sitDown(u"Ada"_s);
        for (const QString& reviewer : {u"Ada"_s, u"Ben"_s, u"Cy"_s, QString()}) {
            QCOMPARE(sightOf(merged[1], reviewer), sightOf(merged[0], reviewer));
            QCOMPARE(sightOf(merged[2], reviewer), sightOf(merged[0], reviewer));
        }
    }

    void aLaterDecisionHoldsWhateverTheClocksSay()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G first"_s);
        ben.accept(0, u"G second"_s);
        Parcel parcel = reviewOf(ben);
        for (Event& event : parcel.change.events) {
            event.time = event.author == "Ben"_L1 ? 2'000'000'000 - event.sequence : event.time;
        }
        std::ranges::reverse(parcel.change.events);

        VERIFY_OK(Courier(ada.workspace()).merge(parcel));

        ada.sitDown(u"Ben"_s);
        QCOMPARE(ada.card(0).work.specification.formulas, QStringList{u"G second"_s});
    }

    void theFileThatIsSentHoldsNothingPrivate()
    {
        Desk ada;
        ada.propose(u"run"_s, {.sentences = {2}, .formulas = {u"G proposed_formula"_s}});
        ada.accept(0, u"G secret_formula"_s);
        ada.commit(addComment(ada.document(), 1, u"secret comment"_s));
        define(ada, u"secret_name"_s);
        ada.commit(setGuidelines(ada.view(), u"Examples are not specifications."_s));
        ada.finish();

        Desk ben(ada, u"Ben"_s);

        const QByteArray bytes = must(readFile(ben.path()));
        QVERIFY(!bytes.contains("secret"));
        QVERIFY(bytes.contains("proposed_formula"));
        QCOMPARE(guidelinesOf(ben.view()), u"Examples are not specifications."_s);
        QCOMPARE(ben.document().roster().finished, QStringList{u"Ada"_s});

        ada.commit(setMode(ada.view(), {}, ReviewMode::Independent));
        QVERIFY(!must(readFile(Desk(ada, u"Cy"_s).path())).contains("proposed_formula"));
    }

    void aCopyOpensOnlyOnceTheOtherReviewHasArrived()
    {
        Desk ada;
        ada.accept(0, u"G pump_on"_s);
        ada.finish();
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G pump_on"_s);
        ben.finish();
        QCOMPARE(ben.exported({}).summary, u"0 agreed, 1 waiting for Ada"_s);

        QCOMPARE(newsOf(ada, reviewOf(ben)).changes,
                 QStringList{u"manual: Finished by Ada and Ben. The cross-check opens. 1 decision by Ben."_s});
        ada.mergeReviewOf(ben);
        VERIFY_OK(Courier(ben.workspace()).merge(must(Courier(ada.workspace()).packFor(u"ben"_s))));

        QCOMPARE(ada.exported({}).summary, u"1 agreed"_s);
        QCOMPARE(ben.exported({}).summary, u"1 agreed"_s);
    }

    void aSentFileCarriesWhatAllHaveFinished()
    {
        Desk ada;
        ada.accept(0, u"G pump_on"_s);
        ada.finish();
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G pump_on"_s);
        ben.finish();

        VERIFY_OK(Courier(ada.workspace()).merge(must(Courier(ben.workspace()).packFor(u"Ada"_s))));

        QCOMPARE(ada.exported({}).summary, u"1 agreed"_s);
    }

    void finishingAnOlderVersionOpensNothing()
    {
        Desk ada(u"Stop."_s);
        Desk ben(ada, u"Ben"_s);
        ben.finish();
        ada.addVersion(u"Stop. Then go."_s);
        ada.accept(1, u"F secret"_s);
        ada.finish();

        ada.mergeReviewOf(ben);

        QCOMPARE(ada.document().roster().summary({}), u"Finished by Ada. Waiting for Ben."_s);
        QVERIFY(!must(readFile(Desk(ada, u"Ben"_s).path())).contains("secret"));
    }

    void workCarriesOverBetweenTwoCopiesOwnVersions()
    {
        Desk ada(u"Climb to 15 m. Then land."_s);
        Desk ben(ada, u"Ben"_s);
        ada.addVersion(u"Climb to 20 m. Then land."_s);
        ben.addVersion(u"Climb to 300 m. Then land."_s);
        for (Desk* desk : {&ada, &ben}) {
            desk->accept(0, u"F climbed"_s);
            desk->accept(1, u"F landed"_s);
            desk->finish();
        }

        ada.mergeReviewOf(ben);

        QCOMPARE(ada.exported({}).summary, u"1 agreed, 1 disputed, 1 outdated"_s);
    }

    void twoFinishedCopiesBothCount()
    {
        Desk ada;
        ada.finish();
        Desk office(ada, u"Ben"_s);
        Desk home(ada, u"Ben"_s);
        office.accept(0, u"G pump_on"_s);
        home.accept(1, u"G valve_open"_s);
        office.finish();
        home.finish();
        ada.mergeReviewOf(office);

        QVERIFY(newsOf(ada, reviewOf(home)).conflicts.value(0).startsWith("Ben finished 1 document in two copies."_L1));
        ada.mergeReviewOf(home);

        QCOMPARE(blindPass(ada.workspace().past(), ada.view(), ada.glossary(), ada.document(), u"Ben"_s)
                     .value_or(std::vector<Decision>())
                     .size(),
                 2U);
    }

    void thePreviewTellsNothingOfWorkThatIsStillBlind()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G pump_on"_s);
        define(ben, u"pump_on"_s);
        ben.finish();

        QCOMPARE(newsOf(ada, reviewOf(ben)).changes,
                 (QStringList{u"manual: Finished by Ben. Waiting for Ada."_s,
                              u"Work by Ben, which stays hidden until all have finished."_s}));
    }

    void keepsGlossaryEntriesThatBothAddedOrRenamed()
    {
        Desk ada;
        ada.commit(defineEntry(ada.view(), ada.glossary(), {.name = u"alt"_s}, {}));
        const QString id = ada.glossary().entries().front().id;
        Desk ben(ada, u"Ben"_s);
        for (Desk* desk : {&ada, &ben}) {
            define(*desk, u"landed"_s);
            desk->accept(0, u"G(landed → alt)"_s);
            define(*desk, desk == &ada ? u"aloft"_s : u"airborne"_s, id);
            desk->finish();
        }

        const QString conflicts = newsOf(ada, reviewOf(ben)).conflicts.join(u' ');
        ada.mergeReviewOf(ben);

        QVERIFY2(conflicts.contains("two entries named landed"_L1)
                     && conflicts.contains("Both copies changed the glossary entry"_L1),
                 qPrintable(conflicts));
        QVERIFY(ada.glossary().isContested(id));
        QCOMPARE(ada.exported({}).summary, u"1 agreed"_s);
    }

    void oneReviewersDivergingCopiesAreBothKept()
    {
        Desk ada;
        Desk office(ada, u"Ben"_s);
        Desk home(ada, u"Ben"_s);
        office.accept(0, u"G at_office"_s);
        home.accept(0, u"G at_home"_s);
        office.accept(1, u"G alike"_s);
        home.accept(1, u"G alike"_s);
        ada.mergeReviewOf(office);

        QCOMPARE(
            newsOf(ada, reviewOf(home)).conflicts,
            QStringList{
                u"Ben decided 1 card differently in two copies. Both versions are kept, and Ben is asked to choose."_s});
        ada.mergeReviewOf(home);

        ada.sitDown(u"Ben"_s);
        QCOMPARE(ada.state(0), CardState::Open);
        QCOMPARE(ada.card(0).options.size(), 2U);
        QCOMPARE(ada.state(1), CardState::Edited);
        ada.accept(0, u"G at_home"_s);
        QCOMPARE(ada.state(0), CardState::Edited);
        QVERIFY(ada.view().contested().isEmpty());
    }

    void aReturnedReviewGrowsByLines()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G pump_on"_s);
        ada.mergeReviewOf(ben);
        QByteArrayList before = must(readFile(ben.path(u"review.txt"_s))).trimmed().split('\n');
        ben.commit(addComment(ben.document(), 0, u"two\nlines\tand a tab"_s));

        QCOMPARE(ada.mergeReviewOf(ben), 1);

        QByteArrayList after = must(readFile(ben.path(u"review.txt"_s))).trimmed().split('\n');
        QCOMPARE(after.first(after.size() - 2), before.first(before.size() - 1));
    }

    void readsAReviewAsMailAndGitLeaveIt_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("problem");
        QTest::newRow("CRLF") << QByteArray("\n") << QByteArray("\r\n") << QString();
        QTest::newRow("blank lines") << QByteArray("\n") << QByteArray("\n\n") << QString();
        QTest::newRow("byte order mark") << QByteArray("countersign-review")
                                         << QByteArray("\xEF\xBB\xBF"
                                                       "countersign-review")
                                         << QString();
        QTest::newRow("edited") << QByteArray("pump_on") << QByteArray("pump_off") << u"was changed"_s;
        QTest::newRow("edited text") << QByteArray("monthly") << QByteArray("weekly") << u"was changed"_s;
        QTest::newRow("line lost") << QByteArray("\nend\t") << QByteArray("\nend\t1") << u"taken out"_s;
        QTest::newRow("newer") << QByteArray("review\t1") << QByteArray("review\t99") << u"newer Countersign"_s;
        QTest::newRow("another file") << QByteArray("countersign-review") << QByteArray("notes") << u"neither"_s;
    }

    void readsAReviewAsMailAndGitLeaveIt()
    {
        QFETCH(const QByteArray, pattern);
        QFETCH(const QByteArray, replacement);
        QFETCH(const QString, problem);
        Desk ben;
        ben.accept(0, u"G pump_on"_s);
        const QString file = ben.path(u"review"_s);
        VERIFY_OK(writeReview(file, reviewOf(ben)));

        const auto parcel = readParcel(ben.write(u"review"_s, must(readFile(file)).replace(pattern, replacement)));

        QCOMPARE(parcel.hasValue(), problem.isEmpty());
        QVERIFY(parcel ? parcel->change.events == reviewOf(ben).change.events
                       : parcel.error().message.contains(problem));
    }

    void refusesAFileCutOffAnywhere()
    {
        Desk ada;
        ada.accept(0, u"G pump_on"_s);
        VERIFY_OK(writeReview(ada.path(u"review"_s), reviewOf(ada)));
        const QByteArray review = must(readFile(ada.path(u"review"_s))).trimmed();
        for (qsizetype size = review.size() - 1; size > 30; size -= 37) {
            const auto parcel = readParcel(ada.write(u"cut"_s, review.first(size)));
            QVERIFY2(!parcel && parcel.error().message.contains("cut off"_L1), QByteArray::number(size).constData());
        }
        const QByteArray project = must(readFile(ada.path()));
        for (qsizetype size = project.size() - 100; size > 0; size -= 3000) {
            QVERIFY(!readParcel(ada.write(u"cut.countersign"_s, project.first(size))));
        }
    }

    void refusesAnotherProjectsFile()
    {
        Desk ada;
        Desk stranger;
        stranger.accept(0, u"G pump_on"_s);
        const QByteArray before = must(readFile(ada.path()));

        const auto merged = Courier(ada.workspace()).merge(reviewOf(stranger));

        QVERIFY(!merged && merged.error().message.contains("another project"_L1));
        QCOMPARE(must(readFile(ada.path())), before);
    }

    void neverWritesOverWorkThatItLacks()
    {
        Desk ada;
        Desk ben(ada, u"Ben"_s);
        ben.accept(0, u"G pump_on"_s);
        const QString review = ben.path(u"review"_s);
        VERIFY_OK(writeReview(review, reviewOf(ben)));
        ben.close();
        const auto send
            = [&](const QString& path) { return writeProject(path, must(Courier(ada.workspace()).packFor(u"Ben"_s))); };

        QVERIFY(!send(ben.path()));
        QVERIFY(!send(ada.path()));
        QVERIFY(!writeReview(review, reviewOf(ada)));
        QVERIFY(!writeReview(ada.path(), reviewOf(ada)));

        VERIFY_OK(Courier(ada.workspace()).merge(must(readParcel(ben.path()))));
        VERIFY_OK(send(ben.path()));
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "mergetest.moc"
