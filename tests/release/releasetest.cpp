#include "core/base/json.h"
#include "core/project/courier.h"
#include "core/release/comparison.h"
#include "core/release/exports.h"
#include "core/release/releasefile.h"
#include "core/release/releasewording.h"
#include "core/review/agreement.h"
#include "core/review/glossaryedits.h"
#include "core/review/rulings.h"
#include "tests/release/scene.h"
#include "tests/support/testing.h"

#include <QCryptographicHash>

using namespace core;

namespace {

Workspace copyFor(Desk& desk, const QString& reviewer)
{
    const QString path = desk.path(reviewer + ".countersign"_L1);
    must(writeProject(path, must(Courier(desk.workspace()).packFor(reviewer))));
    return must(Workspace::open(path, Access::Write, reviewer));
}

/// Through a returned review, as between two machines.
void carry(Workspace& from, Workspace& to)
{
    const QString path = from.project().path() + reviewEnding;
    must(writeReview(path, must(Courier(from).packOwn())));
    must(Courier(to).merge(must(readParcel(path))));
}

void takeSideOfDispute(Workspace& workspace, qsizetype dispute, const QString& reviewer)
{
    const View& view = workspace.view();
    const Glossary glossary(view);
    const Agreement agreement = agreementOn(view, glossary, view.documents().front());
    must(workspace.commit(takeSide(view, glossary, *agreement.disputes.at(dispute), reviewer)));
}

QStringList storyOf(const ReleaseItem& item)
{
    QStringList lines;
    for (const HistoryStep& step : item.history) {
        lines << describe(step) + ": "_L1 + step.formulas.join(u';');
    }
    return lines;
}

QStringList changesOf(const Release& before, const Release& after)
{
    const ReleaseComparison comparison = compareReleases(before, after);
    QStringList lines;
    std::ranges::transform(comparison.changes, std::back_inserter(lines), &ItemChange::summary);
    return lines << comparison.summary();
}

logic::Entry defineLevel(Desk& desk)
{
    desk.commit(defineEntry(
        desk.view(), desk.glossary(),
        {.name = u"level"_s, .kind = logic::NameKind::Number, .meaning = u"the water level"_s, .unit = u"m"_s},
        desk.document().id()));
    return *desk.glossary().named(u"level"_s);
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void aDecisionThatWasUndoneAndMadeAgainIsOneStep();
    void holdsTheGroundTruthWithItsHistory();
    void hashesWhatTheManualSays();
    void outlastsRenamesAndVersions();
    void isTheSameOnTwoMachines();
    void survivesANamesakeFromAnotherMachine();
    void refusesWhatCannotBeFrozen();
    void blocksFaultsUntilWaived_data();
    void blocksFaultsUntilWaived();
    void blocksACountersignedTautology();
    void staysClosedToABlindReviewer();
    void refusesChangedContent();
    void comparesReleases();
    void pairsARewordedSpecification();
    void followsRenamesAndTerms();
    void writesTheStudysWorkbook();
    void writesAReportWhoseTextStaysText();
};

void ReleaseTest::holdsTheGroundTruthWithItsHistory()
{
    Desk desk;
    reviewPump(desk);
    takeSideOfDispute(desk.workspace(), 1, u"Ben"_s);
    const Release release = freezeAs(desk.workspace(), u"v1"_s);

    QCOMPARE(release.info.summary, u"3 agreed, 2 disputed"_s);
    QCOMPARE(release.info.author, u"Ada"_s);
    QCOMPARE(release.items.size(), 3);
    QCOMPARE(
        storyOf(release.items[0]),
        (QStringList{u"Proposed by the run fast: request → F pump_on"_s, u"Edited by Ada: G(request → F pump_on)"_s,
                     u"Edited and approved by Ada: G(request → F[0,3] pump_on)"_s,
                     u"Edited and approved by Ben: G(¬request ∨ F[0,3] pump_on)"_s}));
    QCOMPARE(storyOf(release.items[2]).last(),
             u"Edited and approved by Ada in the cross-check: G(alarm → F ¬pump_on)"_s);
    QCOMPARE(release.items[2].history.back().time, desk.card(3).work.event->time);
    QVERIFY(release.agreement == measureAgreement(passesOf(desk)).figures);
    QCOMPARE(writeRecords(recordsOf(release)), writeRecords(desk.exported({Party::Role::GroundTruth}).records));
}

void ReleaseTest::hashesWhatTheManualSays()
{
    Desk desk(u"It is 🔥 hot. The fan runs."_s);
    importTruth(desk, u"R1"_s, 1, u"G fan"_s);
    const QByteArray line
        = "{\"document\":\"manual\",\"spans\":[{\"start\":13,\"end\":26,\"text\":\"The fan runs.\"}],"
          "\"category\":\"\",\"formulas\":[\"G fan\"],\"atoms\":[{\"name\":\"fan\",\"meaning\":\"\"}],"
          "\"time\":{\"step\":\"1s\",\"unit\":\"s\"}}\n";
    QCOMPARE(draftOf(desk.workspace()).info.hash.toLatin1(),
             QCryptographicHash::hash(line, QCryptographicHash::Sha256).toHex());
}

void ReleaseTest::outlastsRenamesAndVersions()
{
    Desk desk;
    logic::Entry level = defineLevel(desk);
    importTruth(desk, u"R4"_s, 4, u"F clean"_s);
    reviewPump(desk);
    const Release before = freezeAs(desk.workspace(), u"v1"_s);
    QVERIFY(namesOf(before.items[1].record).contains(u"level: the water level (in m)"_s));

    level.name = u"depth"_s;
    desk.commit(defineEntry(desk.view(), desk.glossary(), level, desk.document().id()));
    desk.commit(setTime(desk.glossary(), {u"500ms"_s, u"s"_s}));
    desk.addVersion(u"# New\n\nThe pump starts within 9 seconds of a request. The level never exceeds 2 m.\n"_s);
    desk.sitDown(u"Ben"_s);
    const Release after = must(readRelease(desk.workspace(), u"V1"_s));
    QCOMPARE(htmlReport(after), htmlReport(before));
    QVERIFY(locate(after, after.items[0], desk.view()).sentences.empty());
    QCOMPARE(locate(after, after.items[1], desk.view()).sentences, std::vector{1});

    desk.commit(Change{.events = {withdrawalOf(desk.document().event())}});
    QCOMPARE(htmlReport(must(readRelease(desk.workspace(), before.info.hash.left(6)))), htmlReport(before));
    QCOMPARE(locate(after, after.items[1], desk.view()).document, -1);
}

void ReleaseTest::isTheSameOnTwoMachines()
{
    Desk desk;
    reviewPump(desk);
    Workspace ben = copyFor(desk, u"Ben"_s);
    const Release ours = freezeAs(desk.workspace(), u"v1"_s);
    QCOMPARE(freezeAs(ben, u"v1"_s).info.hash, ours.info.hash);

    Desk elsewhere; // Other ids, times and order of work.
    elsewhere.sitDown(u"Ben"_s);
    elsewhere.sitDown(u"Ada"_s);
    reviewPump(elsewhere);
    elsewhere.sitDown(u"Lee"_s);
    const Release outsiders = draftOf(elsewhere.workspace());
    QCOMPARE(outsiders.info.hash, ours.info.hash);
    QCOMPARE(storyOf(outsiders.items[0]), storyOf(ours.items[0]));

    carry(ben, desk.workspace());
    carry(desk.workspace(), ben);
    QCOMPARE(releasesOf(desk.view()).size(), 1);
    QCOMPARE(releasesOf(desk.view()).front().author, releasesOf(ben.view()).front().author);
}

void ReleaseTest::survivesANamesakeFromAnotherMachine()
{
    Desk desk;
    reviewPump(desk);
    Workspace ben = copyFor(desk, u"Ben"_s);
    takeSideOfDispute(ben, 0, u"Ada"_s);
    const Release ours = freezeAs(desk.workspace(), u"v1"_s);
    const Release theirs = freezeAs(ben, u"v1"_s);
    carry(ben, desk.workspace());

    QCOMPARE(releasesOf(desk.view()).size(), 2);
    QVERIFY(findRelease(desk.view(), u"v1"_s).error().message.contains(shortHash(theirs.info.hash)));
    QCOMPARE(must(readRelease(desk.workspace(), u"v1 (%1)"_s.arg(shortHash(ours.info.hash)))).items.size(), 2);
    QCOMPARE(must(readRelease(desk.workspace(), shortHash(theirs.info.hash))).items.size(), 3);
}

void ReleaseTest::refusesWhatCannotBeFrozen()
{
    Desk desk;
    const auto refusal = [&](const QString& name, const QString& note = {}) {
        const auto change = freeze(desk.view(), draftOf(desk.workspace()), name, note);
        return change ? QString() : change.error().message;
    };
    const std::vector<Specification> three
        = {{{0}, {}, {u"G one"_s}}, {{1}, {}, {u"G two"_s}}, {{2}, {}, {u"G six"_s}}};
    desk.sitDown(u"Ben"_s);
    review(desk, u"Ada"_s, three);
    QCOMPARE(refusal(u"v1"_s), u"There is nothing to release: 0 agreed, 3 waiting for Ben."_s);
    QVERIFY(htmlReport(draftOf(desk.workspace())).contains("There are none: 0 agreed, 3 waiting for Ben."));

    review(desk, u"Ben"_s, three);
    desk.commit(desk.workspace().addition(u"annex"_s, desk.document().content()));
    desk.commit(
        decide(desk.view(), {}, desk.view().documents()[1], {.verdict = Kind::Edit, .specification = three[0]}));
    QCOMPARE(freezeAs(desk.workspace(), u"Final draft"_s).info.summary, u"3 agreed, waiting for Ada and Ben"_s);
    QVERIFY(refusal(u" final  DRAFT"_s).contains("already"_L1));
    QVERIFY(refusal(u" "_s).contains("A name must be"_L1));
    QVERIFY(refusal(u"v2"_s, QString(2001, u'x')).contains("at most 2000"_L1));
    QCOMPARE(findRelease(desk.view(), u"v2"_s).error().message,
             u"The project has no release \"v2\". It has: Final draft."_s);
}

void ReleaseTest::blocksFaultsUntilWaived_data()
{
    QTest::addColumn<QString>("formula");
    QTest::addColumn<QString>("fault");

    QTest::newRow("always") << u"G(armed → (¬moving U armed))"_s << u"Always true."_s;
    QTest::newRow("never") << u"G(level > 3 ∧ level < 2)"_s << u"Never true."_s;
    QTest::newRow("malformed") << u"G(armed →"_s << u"Does not parse."_s;
}

void ReleaseTest::blocksFaultsUntilWaived()
{
    QFETCH(const QString, formula);
    QFETCH(const QString, fault);
    Desk desk;
    importTruth(desk, u"R0"_s, 0, u"F[0,500ms] running"_s);
    importTruth(desk, u"R1"_s, 1, formula);
    const auto item = [&] { return draftOf(desk.workspace()).items.at(1); };
    const Release draft = draftOf(desk.workspace());
    QCOMPARE(draft.items[0].fault, Fault::Unchecked);
    QCOMPARE(faultText(item()), fault);
    QVERIFY(freeze(desk.view(), draft, u"v1"_s).error().message.startsWith("1 specification blocks"_L1));
    QVERIFY(!waive(desk.view(), item(), u"  "_s));
    QVERIFY(!waive(desk.view(), draft.items[0], u"It needs none"_s));

    desk.commit(waive(desk.view(), item(), u"As published"_s));
    const ReleaseItem released = freezeAs(desk.workspace(), u"v1"_s).items.at(1);
    QVERIFY(faultText(released).startsWith(fault + " Waived by Ada"_L1)
            && released.waiver->reason == "As published"_L1);

    importTruth(desk, u"R1"_s, 1, formula + u" ∧ true"_s.repeated(2) + u" ∧"_s);
    QVERIFY(item().blocks());
    importTruth(desk, u"R1"_s, 1, formula);
    QVERIFY(!item().blocks());
    desk.commit(withdrawWaiver(desk.view(), item()));
    QVERIFY(item().blocks());
    QVERIFY(must(readRelease(desk.workspace(), u"v1"_s)).items.at(1).waiver);
}

void ReleaseTest::blocksACountersignedTautology()
{
    Desk desk;
    const Specification clash{{0}, Category::PostAction, {u"G running"_s, u"F ¬running"_s}};
    review(desk, u"Ada"_s, {clash});
    review(desk, u"Ben"_s, {clash});
    QVERIFY(draftOf(desk.workspace()).items.empty());

    takeSideOfDispute(desk.workspace(), 0, u"Ben"_s);
    desk.sitDown(u"Ada"_s);
    takeSideOfDispute(desk.workspace(), 0, u"Ben"_s);
    QCOMPARE(draftOf(desk.workspace()).items.at(0).fault, Fault::NeverTrue);
}

void ReleaseTest::staysClosedToABlindReviewer()
{
    Desk desk;
    reviewPump(desk);
    freezeAs(desk.workspace(), u"v1"_s);
    desk.commit(setRoster(desk.view(), desk.document(), {u"Ada"_s, u"Ben"_s, u"Cy"_s}));
    VERIFY_OK(readRelease(desk.workspace(), u"v1"_s));
    QVERIFY(releasesOf(copyFor(desk, u"Cy"_s).view()).empty());

    desk.sitDown(u"Cy"_s);
    QVERIFY(!readRelease(desk.workspace(), u"v1"_s));
    QVERIFY(draftOf(desk.workspace()).documents.empty());
    desk.finish();
    VERIFY_OK(readRelease(desk.workspace(), u"v1"_s));

    Desk independent;
    importTruth(independent, u"R0"_s, 0, u"G running"_s);
    independent.accept(1, u"F open"_s);
    freezeAs(independent.workspace(), u"imported"_s);
    independent.commit(setMode(independent.view(), {}, ReviewMode::Independent));
    QVERIFY(!draftOf(independent.workspace(), {0}));
    independent.sitDown(u"Ben"_s);
    QVERIFY(!readRelease(independent.workspace(), u"imported"_s));
}

void ReleaseTest::refusesChangedContent()
{
    Desk desk;
    reviewPump(desk);
    const Release release = freezeAs(desk.workspace(), u"v1"_s);
    const QByteArray content = *releaseChange(release).contents.begin();

    VERIFY_OK(decodeRelease(release.info, content, {}));
    for (const QByteArray& changed :
         {QByteArray(content).replace("F[0,3]", "F[0,4]"), content.chopped(9), content.first(content.lastIndexOf('\n')),
          QByteArray(content).replace("utf16", "other")}) {
        QCOMPARE(decodeRelease(release.info, changed, {}).error().code, ErrorCode::Damaged);
    }
}

void ReleaseTest::comparesReleases()
{
    Desk desk(numberedSentences(6));
    const QStringList formulas = u"G(hot → F[0,5] fan)|G(hot → fan)|G dry|G cool|G lit"_s.split(u'|');
    for (int sentence = 0; sentence < formulas.size(); ++sentence) {
        importTruth(desk, u"R%1"_s.arg(sentence), sentence, formulas[sentence]);
    }
    const Release first = freezeAs(desk.workspace(), u"v1"_s);
    QCOMPARE(changesOf(first, first), QStringList(u"0 added, 0 removed, 0 changed, 5 unchanged"_s));

    desk.addVersion(
        u"# Moved down\n\n"_s
        + numberedSentences(6).replace("Rule 2 holds"_L1, "Rule 2 always holds"_L1).remove(u"Rule 3 holds."_s));
    importTruth(desk, u"R0"_s, 0, u"G(hot → F[0,2] fan)"_s);
    importTruth(desk, u"R1"_s, 1, u"G(¬hot ∨ fan)"_s);
    importTruth(desk, u"other"_s, 2, u"G dry"_s);
    importTruth(desk, u"R5"_s, 4, u"G quiet"_s);
    const Release second = freezeAs(desk.workspace(), u"v2"_s);
    QCOMPARE(changesOf(first, second),
             (QStringList{u"Changed: formula (now stricter)"_s, u"Changed: formula (the same meaning)"_s,
                          u"Changed: sentence"_s, u"Added"_s, u"Removed"_s,
                          u"1 added, 1 removed, 3 changed, 1 unchanged"_s}));
    QCOMPARE(changesOf(second, first).first(), u"Changed: formula (now looser)"_s);
}

void ReleaseTest::pairsARewordedSpecification()
{
    Desk desk(u"The current shall never exceed 125 A. The lid locks. The red lamp shall be lit. "
              "The blue horn shall sound."_s);
    importTruth(desk, u"a"_s, 0, u"G(current ≤ 125A)"_s);
    importTruth(desk, u"b"_s, 1, u"G locked"_s);
    importTruth(desk, u"c"_s, 2, u"G lit"_s);
    const Release first = freezeAs(desk.workspace(), u"v1"_s);

    desk.addVersion(u"It is grey. The current shall never exceed 150 A. The lid locks. The red fan shall turn."_s);
    importTruth(desk, u"d"_s, 1, u"G(current ≤ 150A)"_s);
    importTruth(desk, u"e"_s, 3, u"G turns"_s);
    const Release second = freezeAs(desk.workspace(), u"v2"_s);

    QCOMPARE(changesOf(first, second),
             (QStringList{u"Changed: sentence, formula (now looser)"_s, u"Added"_s, u"Removed"_s,
                          u"1 added, 1 removed, 1 changed, 1 unchanged"_s}));
    QCOMPARE(changesOf(second, first).first(), u"Changed: sentence, formula (now stricter)"_s);
}

void ReleaseTest::followsRenamesAndTerms()
{
    Desk desk;
    reviewPump(desk);
    logic::Entry level = defineLevel(desk);
    desk.sitDown(u"Ben"_s);
    const auto approveLevel = [&](Category category) {
        for (const QString& reviewer : {u"Ada"_s, u"Ben"_s}) {
            desk.sitDown(reviewer);
            desk.decide(Kind::Edit, {{2}, category, {u"G(%1 ≤ 2m)"_s.arg(level.name)}});
        }
    };
    approveLevel(Category::SystemConstraint);
    const Release first = freezeAs(desk.workspace(), u"v1"_s);

    level.name = u"depth"_s;
    desk.commit(defineEntry(desk.view(), desk.glossary(), level, desk.document().id()));
    QCOMPARE(changesOf(first, draftOf(desk.workspace())).first(), u"Changed: names"_s);
    level.unit = u"cm"_s;
    desk.commit(defineEntry(desk.view(), desk.glossary(), level, desk.document().id()));
    QCOMPARE(changesOf(first, draftOf(desk.workspace())).first(), u"Removed"_s);
    approveLevel(Category::StateChange);
    QCOMPARE(changesOf(first, draftOf(desk.workspace())).first(), u"Changed: category, names, units or values"_s);
}

void ReleaseTest::writesTheStudysWorkbook()
{
    SKIP_WITHOUT_PEER(u"python/bin/python"_s);
    Desk desk;
    importTruth(desk, u"=1+1"_s, 4, {});
    reviewPump(desk);
    const QString path = desk.write(u"release.xlsx"_s, must(studyWorkbook(freezeAs(desk.workspace(), u"v1"_s))));
    const Json book = askPeer(u"peerworkbook.py"_s, {path});
    const auto columnOf = [&](const char* sheet, const char* heading) {
        const Json& rows = book[sheet];
        const auto place = size_t(std::find(rows[0].begin(), rows[0].end(), heading) - rows[0].begin());
        QStringList cells;
        for (size_t row = 1; row < rows.size(); ++row) {
            cells << asText(rows[row].at(place));
        }
        return cells;
    };

    QStringList names;
    for (const auto& sheet : book.items()) {
        names << QString::fromStdString(sheet.key());
    }
    QCOMPARE(names.join(u' '), u"1 2 union mtl"_s);
    QCOMPARE(columnOf("1", "line").join(u' '), u"3 3 5 5"_s);
    QCOMPARE(columnOf("1", "type")[1], u"expected post action"_s);
    QCOMPARE(columnOf("2", "type")[1], u"expected state change"_s);
    QCOMPARE(columnOf("2", "text").last(), u"The lamp is lit while the pump runs."_s);
    QCOMPARE(
        columnOf("union", "note").sliced(3),
        (QStringList{u"Left out. Marked by Ada and Ben."_s, u"In the ground truth."_s, u"Left out. Marked by Ben."_s}));
    QCOMPARE(columnOf("mtl", "mtl"), (QStringList{u"G(request → F[0,3] pump_on)"_s, u"G(level ≤ 2m)"_s, u"-"_s}));
    QCOMPARE(columnOf("mtl", "text")[1], u"The level never exceeds 2 m."_s);
    QCOMPARE(columnOf("mtl", "id").last(), u"=1+1"_s);
}

void ReleaseTest::writesAReportWhoseTextStaysText()
{
    Desk desk(u"Keep `<i>` below 5 & %1 dry. Then stop."_s);
    const Specification said{{0}, Category::SystemConstraint, {u"G(level<5)"_s}, {{u"level"_s, u"<i>the level</i>"_s}}};
    review(desk, u"<i>Ada"_s, {said});
    review(desk, u"Ben %2"_s, {said});
    desk.commit(freeze(desk.view(), draftOf(desk.workspace()), u"<i>v1"_s, u"</td><i>note"_s));
    const Release release = must(readRelease(desk.workspace(), u"<i>v1"_s));
    const QByteArray html = htmlReport(release);

    for (const char* absent : {"<i>", "<script", "href=", "src=", "url(", "@import"}) {
        QVERIFY2(!html.contains(absent), absent);
    }
    for (const char* present :
         {"Keep &lt;i&gt; below 5 &amp; %1 dry.", "G(level&lt;5)", "approved by Ben %2,",
          "<th scope=row>Selection</th><td>2</td><td>1.000</td><td>1.000</td>", "Every answer is the same"}) {
        QVERIFY2(html.contains(present), present);
    }
    QVERIFY(html.contains(release.info.hash.toLatin1()));
}

void ReleaseTest::aDecisionThatWasUndoneAndMadeAgainIsOneStep()
{
    Desk desk;
    const Specification said{{0}, Category::PostAction, {u"G(request → F pump_on)"_s}};
    desk.accept(0, u"G(request → pump_on)"_s);
    desk.commit(desk.workspace().inverse(desk.decide(Kind::Edit, said).events));
    desk.commit(clearCard(desk.view(), desk.document(), 0));
    desk.commit(desk.workspace().inverse(desk.decide(Kind::Edit, said).events));
    review(desk, u"Ada"_s, {said});
    review(desk, u"Ben"_s, {said});

    QStringList steps;
    const Release draft = draftOf(desk.workspace());
    for (const HistoryStep& step : draft.items.at(0).history) {
        steps << u"%1 %2 %3"_s.arg(step.who).arg(int(step.formulas == said.formulas)).arg(int(step.stands));
    }
    QCOMPARE(steps, QStringList({u"Ada 0 0"_s, u"Ada 1 0"_s, u"Ada 0 0"_s, u"Ada 1 1"_s, u"Ben 1 1"_s}));
}

QTEST_GUILESS_MAIN(ReleaseTest)
#include "releasetest.moc"
