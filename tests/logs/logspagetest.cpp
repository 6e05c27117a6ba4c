#include "app/logs/logbadge.h"
#include "core/base/files.h"
#include "core/logs/storedlog.h"
#include "tests/logs/samplelogs.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/logs/plotview.h"

#include <QAbstractItemModelTester>
#include <QTableView>
#include <QTreeWidget>

using namespace core;

class LogsPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<Driver> m_driver;

    void open(const QList<QByteArray>& files)
    {
        m_desk->propose(u"run"_s, {.sentences = {0}, .formulas = {u"G(request → F[0,3] pump_on)"_s}});
        m_desk->propose(u"run"_s, {.sentences = {3}, .formulas = {u"G(alarm → ¬request)"_s}});
        for (const QByteArray& bytes : files) {
            m_desk->commit(logs::addLogs(m_desk->view(), m_desk->path(),
                                         logs::sourcesAt({m_desk->write(u"run.csv"_s, bytes)}), {}));
        }
        m_desk->close();
        m_driver->open(m_desk->path(), u"Ada"_s);
    }

    void press(const char* keys) { m_driver->press(keys); }

    QString cell() const { return m_driver->visible<QTableView>()->currentIndex().data().toString(); }

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_driver = std::make_unique<Driver>();
    }

    void cleanup()
    {
        m_driver.reset();
        m_desk.reset();
    }

    void addsALogAndBindsItsNames()
    {
        open({});
        QVERIFY(!m_driver->visible<app::LogBadge>());
        press("Ctrl+8");
        VERIFY_SHOWN(*m_driver, "Check your formulas against real logs"_L1);
        press("A");
        m_driver->type(m_desk->write(u"day.csv"_s, table("date,request,pump,alarm 01/02/2024,1,0,0 02/02/2024,0,1,0")));
        press("Return");
        VERIFY_SHOWN(*m_driver, "day or the month first"_L1);
        press("Tab Tab Down Return");
        VERIFY_SHOWN(*m_driver, "2 formulas: 0 violated, 1 not checked"_L1);
        const QAbstractItemModelTester tester(m_driver->visible<QTableView>()->model());

        press("Down");
        VERIFY_SHOWN(*m_driver, "Not bound to anything in the log: pump_on."_L1);
        press("B Return");
        QVERIFY(cell().endsWith("Violated"_L1));
        press("Ctrl+Z");
        QVERIFY(cell().endsWith("Not checked"_L1));
        press("2 Down B");
        m_driver->type(u"pump +"_s);
        press("Return");
        QVERIFY(m_driver->top() != &m_driver->window());
        m_driver->type(u" req"_s);
        press("Down Return 1");
        QVERIFY(cell().endsWith("Satisfied"_L1));

        press("3");
        VERIFY_SHOWN(*m_driver, "The logs trigger 1 of 2 formulas."_L1);
        QCOMPARE(m_driver->visible<QTreeWidget>()->currentItem()->text(0), u"An alarm stops the pump."_s);
        press("Return");
        QCOMPARE(m_driver->navigator().sentence(), 3);
    }

    void changesHowALogIsReadAndSavesTheVerdicts()
    {
        open({table("request,pump_on,alarm 0,0,0 1,0,0")});
        press("Ctrl+8");
        QVERIFY(cell().endsWith("Pending"_L1));
        press("4 E Tab Tab Tab Tab Tab Tab Tab Space Return 1");
        QVERIFY(cell().endsWith("Violated"_L1));
        press("X");
        m_driver->type(m_desk->path(u"out.xml"_s));
        press("Return");
        QVERIFY(must(readFile(m_desk->path(u"out.xml"_s))).contains("<failure"));
        press("V");
        VERIFY_SHOWN(*m_driver, "There is no formula to check"_L1);
        press("4 Del");
        VERIFY_SHOWN(*m_driver, "Check your formulas against real logs"_L1);
    }

    void showsTheExamplesViolation()
    {
        press("Ctrl+T");
        m_driver->type(u"Ada"_s);
        press("Return Ctrl+8");
        VERIFY_SHOWN(*m_driver, "the relief valve opens within 500 ms"_L1);
        VERIFY_SHOWN(*m_driver, "Violated in cycle-0413.csv"_L1);
        VERIFY_SHOWN(*m_driver, "Violation 1 of 1"_L1);
        VERIFY_SHOWN(*m_driver, "relief_valve_open: false"_L1);

        const auto& frame = m_driver->visible<widgets::PlotView>()->frame();
        const double span = frame.to - frame.from;
        press("=");
        QCOMPARE(frame.to - frame.from, span / 2);
        const double from = frame.from;
        press("Return Right Shift+Right Shift+Right Shift+Right Shift+Right Shift+Right");
        QVERIFY(frame.from > from);
        VERIFY_SHOWN(*m_driver, "relief_valve_open: true"_L1);
        press("0");
        QVERIFY(frame.from <= 0 && frame.to >= 360e9);

        press("2 /");
        m_driver->type(u"heating"_s);
        press("Return B");
        VERIFY_SHOWN(*m_driver, "Bind heating"_L1);
        press("Esc /");
        m_driver->type(u"no such name"_s);
        press("Return B");
        QCOMPARE(m_driver->top(), &m_driver->window());
        press("Esc");
        const QString before = m_driver->shown();
        press("Shift+S Return");
        QVERIFY(before.contains("With a suggestion"_L1));
        VERIFY_SHOWN(*m_driver, "Names that some log lacks"_L1);
        QVERIFY(!m_driver->shown().contains("With a suggestion"_L1));
    }

    void theCardFollowsTyping()
    {
        open({table("request,pump_on 1,0 0,1"), table("request,pump_on 1,0 0,0 0,0 0,0 0,0 0,1")});
        VERIFY_SHOWN(*m_driver, "Violated in 1 of 2 logs"_L1);
        press("Shift+L");
        VERIFY_SHOWN(*m_driver, "Violation 1 of 1"_L1);
        press("Esc E Ctrl+A");
        m_driver->type(u"G(request -> F[0,5] pump_on)"_s);
        VERIFY_SHOWN(*m_driver, "Satisfied in 2 of 2 logs"_L1);
    }
};

QTEST_MAIN(LogsPageTest)
#include "logspagetest.moc"
