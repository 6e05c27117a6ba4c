#include "core/drafting/drafter.h"

#include "core/documents/reader.h"
#include "core/insight/findings.h"
#include "tests/documents/studypages.h"

#include <QRandomGenerator>

using namespace core;

namespace {

std::vector<Specification> drafted(const QString& markdown)
{
    return draftByRules(*parseDocument(markdown, DocumentFormat::Markdown));
}

/// The codes of the findings on a draft, with a step that fits any deadline.
QStringList findingsOn(const Specification& draft, const QString& sentence)
{
    logic::Context context;
    context.time.step = u"100ms"_s;
    QStringList codes;
    for (const auto& check : insight::checkFormulas({draft.formulas, draft.atoms, sentence}, context)) {
        for (const insight::Finding& finding : check.findings) {
            codes.append(insight::codeName(finding.code));
        }
    }
    return codes;
}

} // namespace

class DrafterTest : public QObject {
    Q_OBJECT

private slots:
    void drafts_data();
    void drafts();
    void aLimitLeftInANameGetsAFinding_data();
    void aLimitLeftInANameGetsAFinding();
    void givesMeanings();
    void keepsOneNameToOneMeaning();
    void marksWithoutGuessing_data();
    void marksWithoutGuessing();
    void leavesCommentaryUnmarked_data();
    void leavesCommentaryUnmarked();
    void categorises_data();
    void categorises();
    void carriesALeadInIntoItsList();
    void readsTheLongestCellOfARow();
    void leavesRevisionHistoriesUnmarked_data();
    void leavesRevisionHistoriesUnmarked();
    void writesNoComparisonAsAName();
    void trustsADocumentThatSaysShall();
    void everyDraftOfScrambledWordsParses();
    void draftsOfRealDocumentsAreClean();
};

void DrafterTest::drafts_data()
{
    QTest::addColumn<QString>("sentence");
    QTest::addColumn<QString>("formula");
    const auto row = [](const char* name, const char* sentence, const char* formula) {
        QTest::newRow(name) << QString::fromUtf8(sentence) << QString::fromUtf8(formula);
    };
    row("event", "When the lid opens, the drum shall stop.", "G(lid_opens → F drum_stops)");
    row("no comma", "If the lid opens the drum will stop.", "G(lid_opens → F drum_stops)");
    row("then", "If the lid opens then the drum shall stop.", "G(lid_opens → F drum_stops)");
    row("condition last", "The drum shall stop when the lid opens.", "G(lid_opens → F drum_stops)");
    row("label", "REQ-12: When the lid opens, the drum shall stop.", "G(lid_opens → F drum_stops)");
    row("at once", "When the lid opens, the drum shall stop immediately.", "G(lid_opens → drum_stops_immediately)");
    row("state", "While the drum is turning, the lid shall remain locked.", "G(drum_turning → lid_remains_locked)");
    row("mode", "In eco mode the heater shall be off.", "G(eco_mode → heater_off)");
    row("two conditions", "While the lid is open, when the timer expires, the lamp shall flash.",
        "G(lid_open ∧ timer_expires → F lamp_flashes)");
    row("or", "If the lid is open or the tub is empty, the heater shall not run.",
        "G(lid_open ∨ tub_empty → ¬heater_runs)");
    row("unless", "The lid shall stay locked unless the tub is empty.", "G(¬tub_empty → lid_stays_locked)");
    row("none", "If no coin is inserted, the lamp shall be red.", "G(¬any_coin_inserted → lamp_red)");
    row("two actions", "When the lid opens, the unit shall stop the drum and sound the horn.",
        "G(lid_opens → F unit_stops_drum ∧ F unit_sounds_horn)");
    row("two actions, present", "If the pump fails, the unit stops the drum and sounds the horn.",
        "G(pump_fails → F unit_stops_drum ∧ F unit_sounds_horn)");
    row("deadline", "When the lid opens, the drum shall stop within 500 ms.", "G(lid_opens → F[0,500ms] drum_stops)");
    row("deadline in words", "When the lid opens, the drum shall stop within two seconds.",
        "G(lid_opens → F[0,2s] drum_stops)");
    row("duration", "When the lid opens, the horn shall sound for 3 s.", "G(lid_opens → G[0,3s] horn_sounds)");
    row("delay", "Once the lid closes, the drum shall start after 4 s.", "G(lid_closes → F[4s,4s] drum_starts)");
    row("lasting condition", "If the lid is open for 5 s, the horn shall sound.",
        "G((lid_open S[5s,∞) lid_open) → F horn_sounds)");
    row("period", "The unit shall send a report at least every 300 ms.", "G F[0,300ms) unit_sends_report");
    row("deadline from an event", "The drum shall stop within 2 s of a leak.", "G(leak → F[0,2s] drum_stops)");
    row("pause after an event", "The drum shall not restart within 30 s after a leak.",
        "G(leak → G[0,30s] ¬drum_restarts)");
    row("two limits", "The batch size must be at least 2 and at most 16.", "G(2 ≤ batch_size ≤ 16)");
    row("limit", "The drum speed shall not exceed 1200 rpm.", "G(drum_speed ≤ 1200rpm)");
    row("range", "The level shall be between 2 and 5 cm.", "G(2cm ≤ level ≤ 5cm)");
    row("below zero", "If the temperature falls below -5 °C, the heater shall start.",
        "G(temperature < -5°C → F heater_starts)");
    row("moved past a limit", "If the dial is raised above 62.5% (of its range), the fan shall start.",
        "G(dial > 62.5% → F fan_starts)");
    row("kept below a limit", "The level shall be kept below 4 cm.", "G(level < 4cm)");
    row("parameter", "The drum speed must be at most SPIN_MAX.", "G(drum_speed ≤ SPIN_MAX)");
    row("never", "The heater never runs while the tub is empty.", "G(tub_empty → ¬heater_runs)");
    row("an earlier state", "When the lid closes, the unit shall resume the mode it was in before the lid was opened.",
        "G(lid_closes → F unit_resumes_mode)");
    row("only if", "The drum shall start only if the lid is locked.", "G(drum_starts → lid_locked)");
    row("can only", "The lid can only be opened when the tub is empty.", "G(lid_opened → tub_empty)");
    row("only after", "The drum shall start only after the lid is locked.", "G(drum_starts → O lid_locked)");
    row("before", "The lid must be locked before the drum starts.", "G(drum_starts → O lid_locked)");
    row("until", "When the tub leaks, the horn shall sound until the key is pressed.",
        "G(tub_leaks → horn_sounds W key_pressed)");
    row("not until", "The drum shall not start until the lid is locked.", "G(drum_starts → O lid_locked)");
    row("not without", "The drum cannot start without water.", "G(drum_starts → water)");
    row("requires", "Eco mode requires a level sensor.", "G(eco_mode → level_sensor)");
    row("deed", "Pressing Stop halts the drum within 1 s.", "G(pressing_stop → F[0,1s] system_halts_drum)");
    row("quoted keyword", "When the lid opens, the panel shall show \"stop if hot\".",
        "G(lid_opens → F panel_shows_stop_if_hot)");
}

void DrafterTest::drafts()
{
    QFETCH(const QString, sentence);
    QFETCH(const QString, formula);

    const auto all = drafted(sentence);

    QCOMPARE(all.size(), 1U);
    QCOMPARE(all[0].formulas, {logic::print(*logic::parse(formula))});
    QCOMPARE(findingsOn(all[0], sentence), QStringList());
}

void DrafterTest::aLimitLeftInANameGetsAFinding_data()
{
    QTest::addColumn<QString>("sentence");
    QTest::addColumn<QString>("formula");
    QTest::newRow("a distance is no deadline")
        << u"When the lid opens, the cart shall stop within 2 m."_s << u"G(lid_opens → F(cart_stops_within_2_m))"_s;
    QTest::newRow("nothing to count from")
        << u"The unit shall answer each call with a beep within 1 second."_s << u"G(unit_answers_each_call)"_s;
}

void DrafterTest::aLimitLeftInANameGetsAFinding()
{
    QFETCH(const QString, sentence);
    QFETCH(const QString, formula);

    const Specification draft = drafted(sentence).at(0);

    QCOMPARE(draft.formulas, {formula});
    QCOMPARE(findingsOn(draft, sentence), {u"hidden-limit"_s});
}

void DrafterTest::givesMeanings()
{
    const auto all
        = drafted(u"If the water level is above 3 cm, the valves shall not open and the pump shall empty it."_s);

    QStringList meanings;
    for (const Atom& atom : all.at(0).atoms) {
        meanings.append(atom.name + u'=' + atom.meaning);
    }
    QCOMPARE(meanings.join(u';'),
             u"water_level=the water level;valves_open=the valves open;pump_empties=the pump empties it"_s);
    QVERIFY(all[0].explanation.contains("not by a model"_L1));
}

void DrafterTest::keepsOneNameToOneMeaning()
{
    const auto all = drafted(u"If the lid opens, the unit shall sound the horn at full volume. "
                             "If the lid opens, the unit shall sound the horn at low volume."_s);

    QCOMPARE(all.at(0).formulas, {u"G(lid_opens → F(unit_sounds_horn))"_s});
    QCOMPARE(all.at(1).formulas, {u"G(lid_opens → F(unit_sounds_horn_2))"_s});
    QCOMPARE(all[1].atoms.at(1).name, u"unit_sounds_horn_2"_s);
}

void DrafterTest::marksWithoutGuessing_data()
{
    QTest::addColumn<QString>("sentence");
    QTest::newRow("two cases") << u"If the lid is open, the drum shall stop, otherwise it shall turn."_s;
    QTest::newRow("permission") << u"When the tub is empty, the user may open the lid."_s;
    QTest::newRow("order to the reader") << u"If the horn sounds, open the lid."_s;
    QTest::newRow("condition in the middle") << u"If the lid opens, the drum shall stop and if it is hot a fan runs."_s;
    QTest::newRow("possible need") << u"When the tub is full, large loads may require a rinse of 3 s."_s;
    QTest::newRow("exception") << u"When the lid opens, the drum shall stop except that it must coast for 2 s."_s;
    QTest::newRow("consequence") << u"The fan will stop when the lid is within 2 cm meaning it is quiet."_s;
    QTest::newRow("plain denial") << u"The lid does not open."_s;
    QTest::newRow("logic in signs") << u"When the lid opens, the unit shall satisfy ! turning."_s;
    QTest::newRow("run-on") << u"When the lid opens, the drum stops, the fan starts, which cools it."_s;
    QTest::newRow("very long") << u"When the lid opens, the drum shall stop"_s + u" and wait"_s.repeated(2000) + u'.';
}

void DrafterTest::marksWithoutGuessing()
{
    QFETCH(const QString, sentence);

    const auto all = drafted(sentence);

    QCOMPARE(all.size(), 1U);
    QCOMPARE(all[0].formulas, QStringList());
}

void DrafterTest::leavesCommentaryUnmarked_data()
{
    QTest::addColumn<QString>("sentence");
    QTest::newRow("description") << u"The washer is a compact machine for small flats."_s;
    QTest::newRow("pointer") << u"This chapter explains what happens when the lid opens."_s;
    QTest::newRow("advice") << u"We recommend a cold wash when the load is light."_s;
    QTest::newRow("key words") << u"The key words \"MUST\", \"MUST NOT\" and \"MAY\" are used as in RFC 2119."_s;
    QTest::newRow("a word explained") << u"The word “shall” denotes a binding requirement."_s;
    QTest::newRow("question") << u"What will happen if the lid opens?"_s;
    QTest::newRow("another language") << u"Wenn der Deckel offen ist, steht die Trommel."_s;
}

void DrafterTest::leavesCommentaryUnmarked()
{
    QFETCH(const QString, sentence);
    QVERIFY(drafted(sentence).empty());
}

void DrafterTest::categorises_data()
{
    QTest::addColumn<QString>("sentence");
    QTest::addColumn<Category>("category");
    QTest::newRow("precondition") << u"Eco mode requires a level sensor."_s << Category::StateTransition;
    QTest::newRow("limit") << u"The speed shall not exceed 9 rpm."_s << Category::SystemConstraint;
    QTest::newRow("reaction") << u"When the tub is full, the valve shall close."_s << Category::PostAction;
    QTest::newRow("command") << u"When the user presses Stop, the valve shall close."_s << Category::StateChange;
}

void DrafterTest::categorises()
{
    QFETCH(const QString, sentence);
    QFETCH(const Category, category);
    QCOMPARE(drafted(sentence).at(0).category, category);
}

void DrafterTest::carriesALeadInIntoItsList()
{
    const auto all = drafted(u"When the tub leaks, the unit shall:\n\n1. Close the valve.\n2. Sound the horn.\n\n"
                             "Wipe the floor."_s);

    QCOMPARE(all.size(), 3U);
    QCOMPARE(all[0].formulas, QStringList());
    QCOMPARE(all[1].formulas, {u"G(tub_leaks → F(unit_closes_valve))"_s});
    QCOMPARE(all[2].formulas, {u"G(tub_leaks → F(unit_sounds_horn))"_s});
    QCOMPARE(all[2].sentences, std::vector{2});
}

void DrafterTest::readsTheLongestCellOfARow()
{
    const auto all = drafted(u"| Id | Text | Owner |\n|-|-|-|\n| R1 | The level shall be below 3 cm | Kim |"_s);
    QCOMPARE(all.at(0).formulas, {u"G(level < 3cm)"_s});
}

void DrafterTest::leavesRevisionHistoriesUnmarked_data()
{
    QTest::addColumn<QString>("markdown");
    QTest::addColumn<int>("marks");
    const auto table = [](const char* header) {
        return u"| %1 |\n|-|-|-|\n| 2 | May 3 | The pump shall now stop when the lid opens |\n"_s.arg(
            QLatin1String(header));
    };

    QTest::newRow("by its columns") << table("Rev. | Date | Description of change") << 0;
    QTest::newRow("by its title") << "# 1.2 Revision History\n\n"_L1 + table("Requirement | Date | Summary") << 0;
    QTest::newRow("as a list") << u"# Changelog\n\n- The pump now stops when the lid opens.\n"_s << 0;
    QTest::newRow("an appendix") << u"# Appendix B. Changes from v1\n\nIt now stops when the lid opens.\n"_s << 0;
    QTest::newRow("what follows the table") << table("Version | Date | Comment") + "\nIt shall stop.\n"_L1 << 1;
    QTest::newRow("the next section") << u"# Revisions\n\nNone.\n\n# Pump\n\nIt stops when the lid opens.\n"_s << 1;
    QTest::newRow("dated requirements") << table("Version | Date | Requirement") << 1;
    QTest::newRow("a feature") << u"# Change log\n\nThe unit shall keep 50 entries.\n"_s << 1;
    QTest::newRow("a feature's table") << "# Change log\n\n"_L1 + table("Id | Owner | Text") << 1;
}

void DrafterTest::leavesRevisionHistoriesUnmarked()
{
    QFETCH(const QString, markdown);
    QFETCH(const int, marks);
    QCOMPARE(std::ssize(drafted(markdown)), marks);
}

void DrafterTest::writesNoComparisonAsAName()
{
    const auto all = drafted(u"The delays of later retry rounds must be greater than those of the round before."_s);
    QCOMPARE(all.at(0).formulas, QStringList());
}

void DrafterTest::trustsADocumentThatSaysShall()
{
    const QString remark = u"The older model stops when it is full.\n\n"_s;

    QCOMPARE(drafted(remark).size(), 1U);
    QCOMPARE(drafted(remark + u"The unit shall log it.\n\n"_s.repeated(10)).at(0).sentences, std::vector{1});
}

void DrafterTest::everyDraftOfScrambledWordsParses()
{
    const QStringList words
        = u"the the the lid drum it is is shall shall will not never no only if when while until before unless and or "
          "then , , ( ) \" within for after 2 s -3 cm above between exceeds requires without be open stop in mode X "
          "true : é 😀 MAX_A can"_s.split(u' ');
    QRandomGenerator random(7);
    QString text;
    for (int i = 0; i < 4000; ++i) {
        for (int length = random.bounded(2, 14); length > 0; --length) {
            text += words[random.bounded(words.size())] + u' ';
        }
        text += "\n\n"_L1;
    }
    int drafts = 0;
    for (const Specification& draft : draftByRules(*parseDocument(text, DocumentFormat::PlainText))) {
        for (const QString& formula : draft.formulas) {
            const auto parsed = logic::parse(formula);
            QVERIFY2(parsed.hasValue(), qPrintable(formula));
            for (const QString& name : logic::atomNames(*parsed)) {
                QVERIFY2(std::ranges::count(draft.atoms, name, &Atom::name) == 1, qPrintable(formula));
            }
            ++drafts;
        }
    }
    QVERIFY(drafts > 100);
}

void DrafterTest::draftsOfRealDocumentsAreClean()
{
    SKIP_WITHOUT_SHARED_DATA();
    int drafts = 0;
    int clean = 0;
    for (const QDir& folder : studyFolders()) {
        const Document document = *readDocument(folder.filePath(u"sentences.json"_s));
        for (const Specification& draft : draftByRules(document)) {
            const QStringList findings = findingsOn(draft, document.sentenceText(draft.sentences[0]).toString());
            QVERIFY(!findings.contains("syntax-error"_L1));
            drafts += int(draft.formulas.size());
            clean += !draft.formulas.isEmpty() && findings.isEmpty();
        }
    }
    qInfo("%d of %d drafts have no finding", clean, drafts);
    QVERIFY(drafts > 50 && clean * 100 >= drafts * 95);
}

QTEST_GUILESS_MAIN(DrafterTest)
#include "draftertest.moc"
