#include "core/base/json.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/tables/sheet.h"
#include "tests/logs/naivemonitor.h"
#include "tests/logs/samplelogs.h"
#include "tests/oracle/randomformulas.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>

using namespace core;
using namespace core::logs;
using logic::Formula;
using logic::Op;
using oracle::NaiveMonitor;

namespace {

/// Runs of equal values, so that long windows are neither always nor never met.
NaiveMonitor randomLog(oracle::RandomFormulas& random, int rows, bool uneven, bool missing)
{
    NaiveMonitor log;
    for (int row = 0; row < rows; ++row) {
        log.seconds.push_back(row == 0 ? 0 : log.seconds.back() + (uneven ? (1 + random.below(10)) / 4.0 : 1));
    }
    for (const QString& name : {u"a"_s, u"b"_s, u"x"_s, u"y"_s}) {
        const int run = 1 + random.below(rows);
        double value = 0;
        for (int row = 0; row < rows; ++row) {
            value = row > 0 && random.below(run) > 0 ? value : name < "x"_L1 ? random.below(2) : random.below(7) - 3;
            log.columns[name].push_back(missing && random.below(rows + 3) == 0 ? NAN : value);
        }
    }
    return log;
}

NaiveMonitor firstRows(const NaiveMonitor& log, size_t rows)
{
    NaiveMonitor part;
    part.seconds = log.seconds;
    part.seconds.resize(rows);
    part.columns = log.columns;
    return part;
}

QByteArray csvOf(const NaiveMonitor& log)
{
    QByteArray csv = "time,a,b,x,y";
    for (size_t row = 0; row < log.seconds.size(); ++row) {
        csv += '\n' + QByteArray::number(log.seconds[row]);
        for (const QString& name : {u"a"_s, u"b"_s, u"x"_s, u"y"_s}) {
            csv += ',' + QByteArray::number(log.columns.constFind(name)->at(row));
        }
    }
    return csv;
}

/// A digit for each sample.
QByteArray valuesOf(const Formula& formula, const Log& log, Reading reading)
{
    const Vocabulary none;
    Program program(log, none);
    const Program::Ref root = program.add(formula);
    Trace trace(program, log, Samples(log, program.columns()));
    QByteArray digits;
    for (size_t sample = 0; sample < trace.size(); ++sample) {
        digits += trace.holds(root, reading)[sample] ? '1' : '0';
    }
    return digits;
}

/// In the words that RTAMT, Reelay and our own parser all read. Only Reelay wants its comparisons in braces.
QString sharedFormula(oracle::RandomFormulas& random, int size, bool future)
{
    if (size == 0) {
        return u"{%1 %2 %3.5}"_s.arg(random.below(2) == 0 ? u"x" : u"y", random.below(2) == 0 ? u"<" : u">")
            .arg(random.below(3));
    }
    const int lower = random.below(2) * random.below(future ? 10 : 70);
    const QString bound = random.below(4) == 0
        ? QString()
        : u"[%1:%2]"_s.arg(lower).arg(lower + 1 + random.below(1 << random.below(future ? 6 : 8)));
    const bool ahead = future && random.below(3) > 0;
    const int split = random.below(size);
    const int kind = random.below(7);
    if (kind < 3) {
        const QStringList unary = {u"not"_s, (ahead ? u"always"_s : u"historically"_s) + bound,
                                   (ahead ? u"eventually"_s : u"once"_s) + bound};
        return u"%1 (%2)"_s.arg(unary[kind], sharedFormula(random, size - 1, future));
    }
    const QStringList binary = {u"and"_s, u"or"_s, u"->"_s, (ahead ? u"until"_s : u"since"_s) + bound};
    const QString left = sharedFormula(random, split, future);
    return u"(%1) %2 (%3)"_s.arg(left, binary[kind - 3], sharedFormula(random, size - 1 - split, future));
}

} // namespace

/// The monitor and the readers beside answers that were worked out by other means.
class MonitorOracleTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheDefinitionsAtEverySample()
    {
        oracle::RandomFormulas random(7);
        for (int round = 0; round < 4000; ++round) {
            const bool isLong = round % 20 == 0;
            NaiveMonitor naive
                = randomLog(random, 1 + random.below(isLong ? 200 : 12), random.below(2) == 0, random.below(2) == 0);
            std::vector<Formula> atoms = oracle::letters(2);
            atoms.push_back(random.comparison());
            const Formula formula = random.formula(1 + random.below(isLong ? 3 : 6), atoms, {true, isLong ? 150 : 5});
            const Log log = must(readWhole(csvOf(naive)));
            for (int each = 0; each < 6; ++each) {
                const Reading reading{Reading::Future(each / 2), Reading::Missing(each % 2)};
                QByteArray expected;
                for (int sample = 0; sample < std::ssize(naive.seconds); ++sample) {
                    const auto value = naive.valueAt(formula, sample, NaiveMonitor::Outlook(1 - each / 2));
                    expected += value
                            >= (reading.missing == Reading::Missing::Kind ? NaiveMonitor::Missing : NaiveMonitor::Yes)
                        ? '1'
                        : '0';
                }
                QVERIFY2(
                    valuesOf(formula, log, reading) == expected,
                    qPrintable(
                        u"%1, reading %2, on\n%3"_s.arg(print(formula)).arg(each).arg(QLatin1String(csvOf(naive)))));
            }
        }
    }

    void findsTheEarliestRowThatNoFutureMends()
    {
        oracle::RandomFormulas random(8);
        int violations = 0;
        for (int round = 0; round < 3000; ++round) {
            const NaiveMonitor whole = randomLog(random, 1 + random.below(16), random.below(2) == 0, false);
            const Formula body = random.formula(1 + random.below(5), oracle::letters(2), {true, 4});
            // The disjunction keeps the row of an implication's condition from being the answer.
            const Formula formula = Formula::make(round % 2 == 0 ? Op::Always : Op::Not,
                                                  {Formula::make(Op::Or, {body, Formula::constant(false)})});
            std::optional<size_t> decided;
            for (size_t rows = 1; rows <= whole.seconds.size(); ++rows) {
                NaiveMonitor part = firstRows(whole, rows);
                if (!decided && part.valueAt(formula, 0, NaiveMonitor::Best) == NaiveMonitor::No) {
                    decided = rows - 1;
                }
                QVERIFY2(!decided || part.valueAt(formula, 0, NaiveMonitor::Ended) == NaiveMonitor::No,
                         qPrintable(print(formula)));
            }
            const bool holds
                = firstRows(whole, whole.seconds.size()).valueAt(formula, 0, NaiveMonitor::Ended) == NaiveMonitor::Yes;
            const QString expected = decided ? u"violated %1"_s.arg(*decided) : holds ? u"satisfied"_s : u"pending"_s;
            const QString found = brief(check({print(formula)}, must(readWhole(csvOf(whole))), Ending::Open));
            QVERIFY2(found == expected,
                     qPrintable(u"%1: %2, not %3, on\n%4"_s.arg(print(formula), found, expected,
                                                                QLatin1String(csvOf(whole)))));
            violations += int(decided.has_value());
        }
        QVERIFY(violations > 500);
    }

    void agreesWithRtamtAndReelay()
    {
        SKIP_WITHOUT_PEER(u"python/bin/python"_s);
        oracle::RandomFormulas random(9);
        NaiveMonitor signal = randomLog(random, 300, false, false);
        for (size_t row = 0; row < 300; ++row) {
            for (auto* column : {&signal.columns[u"x"_s], &signal.columns[u"y"_s]}) {
                (*column)[row] = row > 0 && random.below(row < 100 ? 2 : 12) > 0 ? (*column)[row - 1] : random.below(4);
            }
        }
        const Log log = must(readWhole(csvOf(signal)));
        Json task = {{"x", signal.columns[u"x"_s]}, {"y", signal.columns[u"y"_s]}, {"formulas", Json::array()}};
        QStringList formulas;
        for (int round = 0; round < 400; ++round) {
            const bool forRtamt = round % 4 == 0;
            const QString text = sharedFormula(random, 1 + random.below(4), forRtamt);
            formulas << QString(text).replace(u'{', u'(').replace(u'}', u')');
            task["formulas"].push_back(Json::array({forRtamt ? "rtamt" : "reelay", forRtamt ? formulas.last() : text}));
        }
        QProcess peers;
        peers.start(peerPath(u"python/bin/python"_s), {fixturePath(u"logs/peers.py"_s)});
        peers.write(dumpJson(task));
        peers.closeWriteChannel();
        QVERIFY2(peers.waitForFinished(200'000) && peers.exitCode() == 0, peers.readAllStandardError().constData());
        for (const QString& formula : std::as_const(formulas)) {
            const auto parsed = logic::parse(formula);
            VERIFY_OK(parsed);
            QVERIFY2(valuesOf(*parsed, log, {}) == peers.readLine().trimmed(), qPrintable(formula));
        }
    }

    void countsDeclareConstraints()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QHash<QString, QString> templates = {{u"existence"_s, u"F a"_s},
                                                   {u"init"_s, u"a"_s},
                                                   {u"response"_s, u"G(a -> F b)"_s},
                                                   {u"precedence"_s, u"!b W a"_s},
                                                   {u"chain_response"_s, u"G(a -> X[!] b)"_s}};
        const auto sheets = must(readSheets(sharedPath(u"data/eventlogs/declare_counts.csv"_s)));
        QHash<QString, Log> logs;
        QVERIFY(sheets.front().rows.size() > 1000);
        for (const SheetRow& row : std::span(sheets.front().rows).subspan(1)) {
            const QString formula
                = logic::renameAtoms(templates[row.cell(1)], {{u"a"_s, row.cell(2)}, {u"b"_s, row.cell(3)}});
            // One of the logs is there as a table too.
            for (const QString& name : {row.cell(0), row.cell(0).replace("traces.xes"_L1, "traces.csv"_L1)}) {
                if (!logs.contains(name)) {
                    logs.insert(name, must(readLog({name, sharedPath("data/eventlogs/"_L1 + name)}, {})));
                }
                const Outcome outcome = check({formula}, logs[name], Ending::Finished);
                QCOMPARE(outcome.cases.size(), row.cell(6).toULong());
                QVERIFY2(outcome.casesThatAre(Verdict::Satisfied) + outcome.casesThatAre(Verdict::NeverTriggered)
                             == row.cell(4).toULong(),
                         qPrintable(name + u' ' + formula));
                QVERIFY(!row.cell(1).endsWith("response"_L1)
                        || outcome.cases.size() - outcome.casesThatAre(Verdict::NeverTriggered)
                            == row.cell(5).toULong());
            }
        }
    }

    void readsFlightLogsAsPyulogDoes()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QDir folder(sharedPath(u"data/flightlogs"_s));
        const QDir references(folder.filePath(u"reference_csv"_s));
        int files = 0;
        for (const QFileInfo& file : folder.entryInfoList({u"*.ulg"_s})) {
            const Log log = must(readWhole(Source{file.fileName(), file.filePath()}));
            const auto topicOf = [](const QString& name, const QString& instance) {
                return instance == u'0' ? name : u"%1[%2]"_s.arg(name, instance);
            };
            const auto topics = must(readSheets(folder.filePath(file.baseName() + "_topics.csv"_L1)));
            for (const SheetRow& row : std::span(topics.front().rows).subspan(1)) {
                QCOMPARE(log.find(topicOf(row.cell(0), row.cell(1)) + ".timestamp"_L1)->cells->size(),
                         row.cell(2).toULong());
            }
            for (const QFileInfo& reference : references.entryInfoList({file.baseName() + "_*"_L1})) {
                const QString stem = reference.baseName().sliced(file.baseName().size() + 1);
                const auto rows = must(readSheets(reference.filePath())).front().rows;
                for (qsizetype field = 0; field < rows.front().cells.size(); ++field) {
                    const Column* column
                        = log.find(topicOf(stem.chopped(2), stem.right(1)) + u'.' + rows.front().cell(field));
                    QVERIFY(column && column->cells->size() == rows.size() - 1);
                    for (size_t sample = 0; sample < column->cells->size(); ++sample) {
                        const SheetRow& row = rows[column->sampling->rowOf(sample) + 1];
                        const double expected
                            = column->singlePrecision ? float(row.cell(field).toDouble()) : row.cell(field).toDouble();
                        const double found = (*column->cells)[sample];
                        QVERIFY2(found == expected || (std::isnan(found) && std::isnan(expected)),
                                 qPrintable(column->name));
                        QCOMPARE(column->sampling->times[sample], row.cell(0).toLongLong() * 1000);
                    }
                }
                ++files;
            }
        }
        QCOMPARE(files, references.entryList(QDir::Files).size());
    }
};

QTEST_GUILESS_MAIN(MonitorOracleTest)
#include "monitororacletest.moc"
