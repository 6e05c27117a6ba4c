#include "app/documentlistmodel.h"
#include "tests/support/deskwindow.h"
#include "tests/support/filesizelimit.h"
#include "widgets/controls.h"
#include "widgets/differencelabel.h"
#include "widgets/documentview.h"
#include "widgets/formulaeditor.h"
#include "widgets/rowlist.h"
#include "widgets/theme.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLineEdit>

using namespace core;

/// Each test starts on the first of three open cards: sentences 0, 2 and 3.
class ReviewingTest : public DeskWindowTest {
    Q_OBJECT

    /// What a reader of the file sees, and so what would outlast a kill.
    Card onDisk(int sentence) const
    {
        const Workspace reader = must(Workspace::open(m_desk->path(), Access::Read, u"Ada"_s));
        return readCard(reader.view(), Glossary(reader.view()), reader.view().documents().front(), sentence);
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_desk->propose(u"one"_s, {.sentences = {0}, .formulas = {u"G(request → F[0,3] pump_on)"_s}});
        m_desk->propose(u"two"_s, {.sentences = {0}, .formulas = {u"G(request → F pump_on)"_s}});
        m_desk->propose(u"one"_s, {.sentences = {2}, .formulas = {u"G(level ≤ 2m)"_s}});
        m_desk->propose(u"one"_s, {.sentences = {3}, .formulas = {u"G(alarm → ¬pump_on)"_s}});
        openWindow();
    }

    void decisionsMoveOnAndUndoComesBack()
    {
        Driver& driver = *m_driver;
        app::DocumentListModel model(driver.session());
        const QAbstractItemModelTester tester(&model);

        driver.press("2 C 4 A U R 1 A A");
        QCOMPARE(onDisk(0).work.verdict, Kind::Accept);
        QCOMPARE(onDisk(0).work.specification.formulas, QStringList{u"G(request → F pump_on)"_s});
        QCOMPARE(onDisk(0).work.specification.category, Category::StateChange);
        QCOMPARE(driver.state(2), CardState::Unsure);
        QCOMPARE(driver.state(3), CardState::Accepted);

        driver.press("Ctrl+Z"); // The second A added nothing.
        QCOMPARE(onDisk(3).work.reason, Reason::Example);
        driver.press("Ctrl+Z Ctrl+Z");
        QCOMPARE(driver.navigator().sentence(), 2);
        QCOMPARE(driver.state(2), CardState::Open);
        driver.press("Ctrl+Shift+Z");
        QCOMPARE(onDisk(2).work.verdict, Kind::Unsure);
        driver.press("Del");
        QVERIFY(!onDisk(2).work.event);
    }

    void enterDoesNotGiveUpTypingThatCannotBeStored()
    {
        Driver& driver = *m_driver;
        driver.press("M");
        {
            const FileSizeLimit full(0);
            driver.type(u"Which pump?"_s);
            driver.press("Ctrl+W");
            VERIFY_SHOWN(driver, "What you typed could not be stored"_L1);
            driver.press("Return");
        }
        QVERIFY(driver.window().session());

        driver.press("Ctrl+W");
        QVERIFY(!driver.window().session());
        QCOMPARE(onDisk(0).comments.at(0).text, u"Which pump?"_s);
    }

    void aMarkedDifferenceFollowsTheTheme()
    {
        m_driver->appearance().choose(app::Appearance::Choice::Light);
        widgets::DifferenceLabel label;
        label.compare(u"within 3 s"_s, u"within 5 s"_s);
        QVERIFY(label.text().contains(widgets::Theme::light().good.wash.name()));

        m_driver->appearance().choose(app::Appearance::Choice::Dark);

        QTRY_VERIFY(label.text().contains(widgets::Theme::dark().good.wash.name()));
    }

    void aMarkedSentenceIsAcceptedOnlyWithACategory()
    {
        Driver& driver = *m_driver;
        driver.press("Down N");
        driver.type(u"F valve_open"_s);

        driver.press("Return Esc");
        QVERIFY(!driver.work().isApproved());
        QCOMPARE(driver.navigator().sentence(), 1);

        driver.press("A 3");
        QVERIFY(onDisk(1).work.isApproved());
        QCOMPARE(onDisk(1).work.specification.category, allCategories.at(2));
        QCOMPARE(onDisk(1).work.specification.formulas, QStringList{u"F valve_open"_s});
        QCOMPARE(driver.navigator().sentence(), 2);
    }

    void timelinesNameAStepThatIsNotTheUsualOne()
    {
        QVERIFY(!m_driver->shown().contains("steps of"_L1));

        (*m_driver->window().findChild<app::Actions*>())[app::Command::TimeSettings]->trigger();
        m_driver->settle();
        m_driver->type(u"500ms"_s);
        m_driver->press("Return");

        VERIFY_SHOWN(*m_driver, "steps of 500ms"_L1);
    }

    void finishingIsRefusedWhileAnImportIsWorkedOut()
    {
        m_driver->press("Ctrl+I");
        m_driver->type(m_desk->write(u"sheet.csv"_s, "sentence,formula\nThen the valve opens.,F valve_open\n"));
        m_driver->press("Return");

        qobject_cast<QDialog*>(m_driver->top())->accept();
        (*m_driver->window().findChild<app::Actions*>())[app::Command::Finish]->trigger();

        QCOMPARE(m_driver->top(), &m_driver->window());
        QVERIFY(m_driver->shown().contains("Finish once"_L1));
        m_driver->settle();
        m_driver->press("Ctrl+Return");
        VERIFY_SHOWN(*m_driver, "4 cards are still open"_L1);
    }

    void finishingWaitsForAnImportThatIsBeingStored()
    {
        app::Session& session = m_driver->session();
        Decision imported = m_driver->work();
        imported.verdict = Kind::Accept;
        session.applyAside({u"the import"_s},
                           must(decide(session.view(), session.glossary(), m_driver->navigator().record(), imported)),
                           this, [](const Result<>& stored) { VERIFY_OK(stored); });

        (*m_driver->window().findChild<app::Actions*>())[app::Command::Finish]->trigger();

        QVERIFY2(m_driver->shown().contains("2 cards are still open"_L1), qPrintable(m_driver->shown()));
    }

    void typingIsStoredBesideTheProposal()
    {
        Driver& driver = *m_driver;
        driver.press("E Shift+Return");
        driver.type(u"G(pump_on -> !dry & "_s);
        QCOMPARE(driver.card().editor()->formulas().value(1), u"G(pump_on → ¬dry ∧"_s);
        QTRY_COMPARE(onDisk(0).work.specification.formulas.size(), 2);

        driver.type(u"level>0)"_s);
        driver.press("Tab");
        driver.type(u"somebody asks"_s);
        driver.press("Return J");

        const Card card = onDisk(0);
        QCOMPARE(card.work.verdict, Kind::Draft);
        QCOMPARE(card.work.specification.formulas.value(1), u"G(pump_on → ¬dry ∧ level>0)"_s);
        QCOMPARE(card.work.specification.atoms.front().meaning, u"somebody asks"_s);
        QCOMPARE(card.options.front().specification.formulas.size(), 1);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.card().editor()->formulas().size(), 1);
    }

    void editingAnAcceptedFormulaOpensTheCardAgain()
    {
        Driver& driver = *m_driver;
        driver.press("A K E");
        driver.type(u"z"_s);
        QTRY_COMPARE(onDisk(0).work.verdict, Kind::Draft);
        driver.press("Backspace Esc");
        QCOMPARE(onDisk(0).work.verdict, Kind::Accept);

        driver.press("J E Ctrl+Z Esc K E"); // Undo in an editor stays on its card.
        QCOMPARE(driver.state(0), CardState::Accepted);
        driver.type(u" | broken"_s);
        driver.press("Ctrl+W");
        QCOMPARE(onDisk(0).work.verdict, Kind::Draft);
        QVERIFY(onDisk(0).work.specification.formulas.front().endsWith("broken"_L1));
    }

    void underlinesASyntaxErrorInPlace()
    {
        Driver& driver = *m_driver;
        driver.press("E Ctrl+A");
        driver.type(u"G(a -> b ? c)"_s);

        const widgets::FormulaEditor* editor = driver.card().editor();
        const long at = editor->text().toUtf8().indexOf('?');
        QVERIFY(editor->SendScintilla(QsciScintilla::SCI_INDICATORALLONFOR, at) != 0);
        QCOMPARE(editor->SendScintilla(QsciScintilla::SCI_INDICATORALLONFOR, at - 2), 0);
        QVERIFY(editor->SendScintilla(QsciScintilla::SCI_GETSTYLEAT, 0UL)
                != editor->SendScintilla(QsciScintilla::SCI_GETSTYLEAT, 2));
        QCOMPARE(editor->SendScintilla(QsciScintilla::SCI_BRACEMATCH, 1), editor->length() - 1);

        driver.press("Ctrl+A");
        driver.type(u"G(a -> F[0,2) b)"_s);
        QCOMPARE(editor->SendScintilla(QsciScintilla::SCI_BRACEMATCH, 1), editor->length() - 1);
    }

    void aChangeOfThemeMovesNoText()
    {
        const widgets::FormulaEditor* editor = m_driver->card().editor();
        const auto end
            = [&] { return editor->SendScintilla(QsciScintilla::SCI_POINTXFROMPOSITION, 0UL, long(editor->length())); };
        const long before = end();

        m_driver->appearance().choose(app::Appearance::Choice::Dark);
        m_driver->settle();

        QCOMPARE(&widgets::Theme::of(editor), &widgets::Theme::dark());
        QCOMPARE(end(), before);
    }

    void joinsSentencesAndComments()
    {
        Driver& driver = *m_driver;
        driver.press("S Down Space Return M");
        driver.type(u"Ask about the valve"_s);
        driver.press("Return A M");
        driver.type(u"never sent"_s);
        QTRY_COMPARE(onDisk(2).comments.size(), 1U);
        driver.type(u" whole"_s);
        driver.press("Esc J");

        QCOMPARE(onDisk(0).work.specification.sentences, (std::vector{0, 1}));
        QCOMPARE(driver.state(1), CardState::Joined);
        QCOMPARE(onDisk(0).comments.at(0).text, u"Ask about the valve"_s);
        QCOMPARE(onDisk(2).comments.back().text, u"never sent whole"_s);
        QCOMPARE(onDisk(2).comments.size(), 1U);
        QVERIFY(driver.card().commentField()->text().isEmpty());
    }

    void filtersAndSearches()
    {
        Driver& driver = *m_driver;
        driver.press("A U V 6 J");
        QCOMPARE(driver.navigator().sentence(), 2);

        driver.press("V 1 /");
        driver.type(u"FILTER"_s);
        QCOMPARE(driver.navigator().sentence(), 4);
        driver.press("Ctrl+A");
        driver.type(u"pump_on"_s);
        VERIFY_SHOWN(driver, "2 found"_L1);
        driver.press("Return J");
        QCOMPARE(driver.navigator().sentence(), 3);
        driver.press("Esc K");
        QCOMPARE(driver.navigator().sentence(), 2);
    }

    void worksWithTheMouse()
    {
        Driver& driver = *m_driver;
        auto* page = driver.visible<widgets::DocumentView>();
        driver.click(driver.card().options(), driver.card().options()->rowRect(1).center());
        driver.click(page->viewport(), page->firstBoxOf(5).center(), Qt::ControlModifier);
        for (auto* button : driver.card().findChildren<widgets::ActionButton*>()) {
            if (button->text() == "Accept"_L1) {
                driver.click(button, button->rect().center());
            }
        }
        QCOMPARE(onDisk(0).work.verdict, Kind::Accept);
        QCOMPARE(onDisk(0).work.specification.sentences, (std::vector{0, 5}));
        QCOMPARE(onDisk(0).work.specification.formulas, QStringList{u"G(request → F pump_on)"_s});

        driver.click(page->viewport(), page->firstBoxOf(1).center());
        VERIFY_SHOWN(driver, "This sentence is not marked"_L1);
    }

    void aSecondCopyMayOnlyRead()
    {
        m_driver->press("A Ctrl+W");
        m_desk->sitDown(u"Ben"_s);
        Driver& driver = *m_driver;

        driver.open(m_desk->path(), u"Ada"_s);
        VERIFY_SHOWN(driver, "open in another copy of Countersign"_L1);
        driver.press("Return A");

        VERIFY_SHOWN(driver, "open for reading only"_L1);
        QCOMPARE(driver.state(0), CardState::Accepted);
        QCOMPARE(driver.state(2), CardState::Open);
    }

    void aDecisionThatIsNotStoredIsNotShown()
    {
        Driver& driver = *m_driver;
        QVERIFY(QFile::rename(m_desk->path(), m_desk->path(u"away"_s)));

        driver.press("A");

        VERIFY_SHOWN(driver, "was moved, replaced or deleted"_L1);
        QCOMPARE(driver.state(0), CardState::Open);
        QCOMPARE(driver.navigator().sentence(), 0);
        QVERIFY(QFile::rename(m_desk->path(u"away"_s), m_desk->path()));
        driver.press("Esc A");
        QCOMPARE(onDisk(0).work.verdict, Kind::Accept);
    }
};

QTEST_MAIN(ReviewingTest)
#include "reviewingtest.moc"
