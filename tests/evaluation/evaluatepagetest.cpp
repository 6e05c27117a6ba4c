#include "app/evaluate/evaluatepage.h"

#include "core/base/files.h"
#include "tests/evaluation/contest.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/figures/figuretableview.h"

#include <QAbstractItemModelTester>
#include <QApplication>

using namespace core;

namespace {

/// Presses each key once the figures are up to date.
void press(Driver& driver, const QByteArray& keys)
{
    for (const QByteArray& key : keys.split(' ')) {
        driver.press(key.constData());
        QTRY_VERIFY(!driver.window().findChild<app::EvaluatePage*>()->isScoring());
    }
}

/// The cells of a row of the table with this title.
QString rowOf(Driver& driver, const QString& title, int row)
{
    QStringList cells;
    for (const auto* table : driver.window().findChildren<widgets::FigureTableView*>()) {
        for (int column = 0; table->accessibleName() == title && column < table->model()->columnCount(); ++column) {
            cells.append(table->model()->index(row, column).data().toString());
        }
    }
    return cells.join(u' ');
}

} // namespace

class EvaluatePageTest : public QObject {
    Q_OBJECT

private slots:
    void judgesByKeyboard()
    {
        Contest desk;
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);
        press(driver, "Ctrl+7");
        QCOMPARE(rowOf(driver, u"Sentences"_s, 3), u"Marking everything 6 0 2 100.0% 33.3% 0.80"_s);
        QCOMPARE(rowOf(driver, u"Formulas"_s, 1), u"beta 0 0 2 0 4 0.0–50.0% 0.0–100.0% 0.0%"_s);
        QObject testers;
        for (const auto* view : driver.window().findChild<app::EvaluatePage*>()->findChildren<QAbstractItemView*>()) {
            new QAbstractItemModelTester(view->model(), &testers);
        }

        press(driver, "J");
        VERIFY_SHOWN(driver, u"G(alarm → F ¬pump_on)"_s);
        QVERIFY(!driver.shown().contains("alpha"_L1));
        press(driver, "7 1 R");
        VERIFY_SHOWN(driver, u"2 wait for a second judge"_s);
    }

    void theQueueQuotesAWriterOnlyToExplainLetters()
    {
        Contest desk;
        desk.propose(u"named"_s,
                     {.sentences = {0}, .formulas = {u"G(asked → F running)"_s}, .explanation = u"By rule"_s});
        desk.propose(u"terse"_s, {.sentences = {0}, .formulas = {u"G(Q → F P)"_s}, .explanation = u"Ask, pump"_s});
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);
        press(driver, "Ctrl+7");

        QString seen;
        for (int pair = 0; pair < 4; ++pair) {
            press(driver, "J");
            seen += driver.shown();
        }

        QVERIFY2(seen.contains(u"G(asked → F running)"_s) && !seen.contains("By rule"_L1), qPrintable(seen));
        QVERIFY2(seen.contains("Ask, pump"_L1), qPrintable(seen));
    }

    void theSecondJudgeSeesTheFirstOnlyAfterwards()
    {
        Contest desk;
        const auto scores = must(scoresOf(desk.workspace()));
        for (const evaluation::Item& item : select(scores, {})) {
            desk.commit(judge(*scores.comparison, 0, *item.pair, item.pair->choices[0]));
        }
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ben"_s);

        press(driver, "Ctrl+7 J");
        VERIFY_SHOWN(driver, u"Judged by Ada."_s);
        QVERIFY(!driver.shown().contains("Ada: right"_L1));
        press(driver, "A R");
        VERIFY_SHOWN(driver, u"Ada: right, as entry 1. Ben: wrong."_s);
        VERIFY_SHOWN(driver, u"1 is disputed."_s);
        press(driver, "K Ctrl+Z");
        VERIFY_SHOWN(driver, u"2 of 2"_s);
        press(driver, "A Esc");

        QCOMPARE(rowOf(driver, u"Formulas"_s, 1), u"beta 2 0 0 0 4 50.0% 0.0% 0.0%"_s);
    }

    void aCellOpensItsPairsAndAPairItsCard()
    {
        Contest desk;
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        press(driver, "Ctrl+7 Right Return");
        VERIFY_SHOWN(driver, u"Missed sentences · alpha"_s);
        VERIFY_SHOWN(driver, u"The lamp is lit"_s);
        press(driver, "Esc 2 Right Return");
        VERIFY_SHOWN(driver, u"Wrong pairs · alpha · manual"_s);
        VERIFY_SHOWN(driver, u"says something else"_s);
        press(driver, "J O");

        QCOMPARE(driver.navigator().sentence(), 4);
        QVERIFY(driver.visible<app::ReviewPage>());
    }

    void theChartTellsAScreenReaderItsFigures()
    {
        Contest desk;
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        press(driver, "Ctrl+7 3");

        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains(u"Accuracy 0.0–50.0%"_s));
    }

    void exportsTheChosenRuns()
    {
        Contest desk;
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        press(driver, "Ctrl+7 Shift+Tab Shift+Tab Space X 2");
        driver.type(driver.path(u"figures.tex"_s));
        press(driver, "Return");

        const QByteArray latex = must(readFile(driver.path(u"figures.tex"_s)));
        QVERIFY2(latex.contains("\\multicolumn{3}{c}{beta}") && !latex.contains("alpha"), latex.constData());
    }

    void saysWhatToDoWithNoGroundTruth()
    {
        Desk desk;
        desk.propose(u"run"_s, {{0}, {}, {u"G a"_s}});
        desk.close();
        Driver driver;
        driver.open(desk.path(), u"Ada"_s);

        press(driver, "Ctrl+7 J X");

        VERIFY_SHOWN(driver, u"Have two reviewers finish a document"_s);
        press(driver, "W");
        VERIFY_SHOWN(driver, u"until you have finished a document"_s);
    }
};

QTEST_MAIN(EvaluatePageTest)
#include "evaluatepagetest.moc"
