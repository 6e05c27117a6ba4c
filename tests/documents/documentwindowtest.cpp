#include "app/documents/sourcedialog.h"
#include "tests/documents/outline.h"
#include "tests/documents/samples.h"
#include "tests/support/deskwindow.h"
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTableView>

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
