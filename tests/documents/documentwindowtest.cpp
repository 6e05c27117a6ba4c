#include "app/documents/sourcedialog.h"
#include "app/extraction/extractiondialog.h"
#include "core/base/json.h"
#include "core/review/runs.h"
#include "tests/documents/outline.h"
#include "tests/documents/samples.h"
#include "tests/support/commandline.h"
#include "tests/support/deskwindow.h"
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QSettings>
#include <QTableView>
#include <QTextBrowser>

using namespace core;

class DocumentWindowTest : public DeskWindowTest {
    Q_OBJECT

    const Document& content() const { return m_driver->navigator().record().content(); }

    void add(const QString& name, const QByteArray& bytes)
    {
        m_driver->window().open({m_desk->write(name, bytes)});
        m_driver->settle();
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>(u"It stops and it beeps. It logs:\n\n- starts\n- stops"_s);
        m_desk->accept(0, u"G stop"_s);
        openWindow();
        m_driver->navigator().goTo(0, 0);
    }

    void splitsJoinsAndUndoes()
    {
        m_driver->press("Ctrl+Shift+X Ctrl+Right Return");
        QCOMPARE(content().sentenceText(1), u"it beeps.");
        QCOMPARE(m_driver->state(0), CardState::Edited);
        m_driver->navigator().goTo(0, 2);
        m_driver->press("Ctrl+Shift+J");
        QCOMPARE(content().sentenceText(m_driver->navigator().sentence()), u"It logs:\nstarts");
        QVERIFY(!m_driver->window().grab().isNull());
        m_driver->press("Ctrl+Z Ctrl+Z");
        QCOMPARE(content().sentenceCount(), 4);
        QCOMPARE(content().sentenceText(0), u"It stops and it beeps.");
    }

    void excludesAndIncludes()
    {
        m_driver->press("Ctrl+Shift+H Return");
        QCOMPARE(content().sentenceText(m_driver->navigator().sentence()), u"It logs:");
        QCOMPARE(m_driver->navigator().queue().progress().cards, 0);
        m_driver->press("Ctrl+Shift+H");
        const QAbstractItemModelTester tester(m_driver->visible<QTableView>()->model());
        m_driver->press("Up Space Return");
        QVERIFY(content().excluded.empty());
        QCOMPARE(m_driver->state(0), CardState::Edited);
    }

    void showsThePageOfAPdfWhoseFileIsGone()
    {
        add(u"a.pdf"_s, makePdf({pdfLines(70, 300, "It runs."), pdfLines(70, 300, "It shall stop.")}));
        QVERIFY(QFile::remove(m_desk->path(u"a.pdf"_s)));
        m_driver->navigator().goTo(1, 1);
        m_driver->press("Ctrl+U");
        VERIFY_SHOWN(*m_driver, u"Page 2 of 2"_s);
        QCOMPARE(std::get<PageExcerpt>(*qobject_cast<app::SourceDialog*>(m_driver->top())->excerpt()).marks.size(), 1);
        m_driver->press("Left");
        VERIFY_SHOWN(*m_driver, u"Page 1 of 2"_s);
    }

    void asksForATablesColumnAndShowsItsCell()
    {
        add(u"a.csv"_s, "Id,Text,Short\nR-1,The pump shall stop.,Stop it now.\n");
        VERIFY_SHOWN(*m_driver, u"Which column"_s);
        m_driver->press("Down Return");
        QTRY_COMPARE(content().sentenceText(0), u"Stop it now.");
        m_driver->press("Ctrl+U");
        QTRY_VERIFY(m_driver->visible<QTableView>());
        QCOMPARE(m_driver->visible<QTableView>()->currentIndex().data().toString(), u"Stop it now."_s);
    }

    void aCardShowsWhatChangedInItsList()
    {
        m_driver->navigator().goTo(0, 1);
        m_driver->press("N");
        m_driver->type(u"G logs"_s);
        m_driver->press("Return 1");
        QCOMPARE(m_driver->state(1), CardState::Edited);

        add(u"manual.md"_s, "It stops and it beeps. It logs:\n\n- starts\n- stops\n- faults");
        m_driver->press("Return");

        m_driver->navigator().goTo(0, 1);
        QCOMPARE(m_driver->state(1), CardState::Outdated);
        VERIFY_SHOWN(*m_driver, u"• faults"_s);
        QCOMPARE(m_driver->state(0), CardState::Edited);
    }

    void newSentencesAreListedAndNamedOnFinishing()
    {
        add(u"manual.md"_s, "It stops and it beeps. Oil every hinge. It logs:\n\n- starts\n- stops");
        m_driver->press("Return");
        VERIFY_SHOWN(*m_driver, u"Read the new sentences"_s);

        m_driver->press("Ctrl+H");
        QVERIFY(m_driver->visible<QTextBrowser>()->toPlainText().contains("Oil every hinge."_L1));
        m_driver->press("Escape Ctrl+Return");
        VERIFY_SHOWN(*m_driver, u"1 new sentence has no card. Ctrl+H lists it."_s);
    }

    void theRulesMarkANewVersionAfterAModelWasUsedElsewhere()
    {
        QSettings().remove(app::rulesFirstSetting);
        add(u"fan.md"_s, "The lid shall lock.");
        QTRY_COMPARE(m_driver->state(0), CardState::Open);
        app::Session& session = m_driver->session();
        VERIFY_OK(session.record(RunWriter(u"model"_s, u"import"_s)
                                     .proposal(session.view(), session.view().documents().front(),
                                               {.sentences = {0}, .formulas = {u"G beep"_s}})));
        QSettings().setValue(app::rulesFirstSetting, false); // As using a model does.

        add(u"fan.md"_s, "The lid shall lock. The fan shall run.");
        m_driver->press("Return");

        QTRY_COMPARE(m_driver->state(1), CardState::Open);
    }

    void asksWhetherALikeFileIsANewVersion_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("name");
        const QByteArray like = "It stops and it beeps. It hums. It logs:\n\n- starts\n- stops";
        QTest::newRow("it is") << like << QByteArray("Return") << "manual";
        QTest::newRow("it is not") << like << QByteArray("Down Return") << "revision B";
        QTest::newRow("a few sentences in common")
            << QByteArray("It stops and it beeps. It hums. It is red. It logs:") << QByteArray() << "revision B";
    }

    void asksWhetherALikeFileIsANewVersion()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, keys);

        add(u"revision B.md"_s, text);
        if (!keys.isEmpty()) {
            VERIFY_SHOWN(*m_driver, u"4 of the 5 sentences of “revision B” are in “manual”."_s);
            m_driver->press(keys.constData());
        }

        QTEST(m_driver->navigator().record().name(), "name");
        QCOMPARE(m_driver->navigator().record().source(), u"revision B.md"_s);
    }

    void theCommandLineNamesALikeDocumentAndListsWhatAVersionChanged()
    {
        const auto run = [&](const QString& arguments) { return runCli(m_desk->path({}), arguments); };
        m_desk->write(u"a.md"_s, "It hums. It is red. It beeps. It logs:\n\n- starts\n- stops");
        m_desk->write(u"b.md"_s, "Oil every hinge. It hums. It is red. It beeps. It logs:\n\n- starts");
        QCOMPARE(run(u"add p a.md"_s).err, "");
        QVERIFY(run(u"add p b.md"_s).err.contains("--name \"a\""));

        const Output added = run(u"add p b.md --name a --json"_s);

        QCOMPARE(
            dumpJson(added.json()["documents"][0]["revisions"]),
            dumpJson(Json::array(
                {{{"change", "new"}, {"before", ""}, {"now", "Oil every hinge."}},
                 {{"change", "surroundings"}, {"before", "It logs:\n• starts\n• stops"}, {"now", "It logs:\n• starts"}},
                 {{"change", "removed"}, {"before", "stops"}, {"now", ""}}})));
        const QByteArray listed = run(u"sentences p --document a"_s).out;
        QVERIFY(listed.contains("(new) Oil every hinge."));
        QCOMPARE(listed.count("(new)"), 1);
    }

    void addsPastedText()
    {
        QApplication::clipboard()->setText(u"The lid locks\nThe door opens"_s);
        m_driver->press("Ctrl+Shift+V");
        m_driver->type(u"Lid 1/2"_s);
        m_driver->press("Return");
        QCOMPARE(m_driver->navigator().record().name(), u"Lid 1/2"_s);
        QCOMPARE(outline(content()), u"«The lid locks»\n«The door opens»"_s);
    }
};

QTEST_MAIN(DocumentWindowTest)
#include "documentwindowtest.moc"
