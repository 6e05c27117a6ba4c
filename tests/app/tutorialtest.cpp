#include "core/base/files.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/formulaeditor.h"

#include <QAbstractItemView>

namespace {

/// Labels and tiles, and also the formula editor and the cells of tables.
QString inSight(const Driver& driver)
{
    QStringList texts = {driver.shown()};
    if (const auto* editor = driver.visible<widgets::FormulaEditor>()) {
        texts << editor->text();
    }
    for (const auto* view : driver.top()->findChildren<QAbstractItemView*>()) {
        for (int row = 0; view->isVisible() && row < view->model()->rowCount(); ++row) {
            texts << view->model()->index(row, 0).data().toString();
        }
    }
    return texts.join(u'\n');
}

} // namespace

/// Does what the tables of docs/tutorial.md say, and looks for what they quote.
class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void everyStepShowsWhatItSays()
    {
        static const QRegularExpression step(uR"(^\| ([<`].*?) \| (.*) \|$)"_s, QRegularExpression::MultilineOption);
        static const QRegularExpression input(u"<kbd>(.*?)</kbd>|`(.*?)`"_s);
        static const QRegularExpression quotation(u"“(.*?)”"_s);
        const QString tutorial = must(core::readTextFile(fixturePath(u"../docs/tutorial.md"_s)));
        Driver driver;

        qsizetype steps = 0;
        for (const auto& row : step.globalMatch(tutorial)) {
            for (const auto& each : input.globalMatch(row.captured(1))) {
                each.hasCaptured(1) ? driver.press(qPrintable(each.captured(1).replace("Enter"_L1, "Return"_L1)))
                                    : driver.type(each.captured(2));
            }
            QVERIFY2(row.captured(2).contains(quotation), qPrintable(row.captured()));
            for (const auto& quoted : quotation.globalMatch(row.captured(2))) {
                QTRY_VERIFY2_WITH_TIMEOUT(inSight(driver).contains(quoted.captured(1)),
                                          qPrintable(row.captured() + u'\n' + inSight(driver)), 20'000);
            }
            ++steps;
        }

        QVERIFY(steps > 0);
        QCOMPARE(steps, tutorial.count("\n| "_L1) - tutorial.count("\n| Press |"_L1));
    }
};

QTEST_MAIN(TutorialTest)
#include "tutorialtest.moc"
