#include "tests/logs/samplelogs.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QStringEncoder>

#include <zlib.h>

using namespace core;
using namespace core::logs;

namespace {

QByteArray gzipped(QByteArray bytes)
{
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    QByteArray packed(qsizetype(deflateBound(&stream, uLong(bytes.size()))), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = uInt(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = uInt(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.chopped(stream.avail_out);
}

QByteArray json(const char* text)
{
    return QByteArray(text).replace('\'', '"');
}

/// Such as "0:1.5 0.5:-2": each sample's seconds since the start, and its value.
QString samplesOf(const Log& log, const char* name)
{
    const Column* column = log.find(QString::fromUtf8(name));
    QStringList samples;
    for (size_t sample = 0; column && sample < column->cells->size(); ++sample) {
        const double cell = (*column->cells)[sample];
        samples << u"%1:%2"_s
                       .arg(double(column->sampling->times[sample] - log.start) / (log.timed ? ticksPerSecond : 1))
                       .arg(isWord(cell) ? column->words[codeOf(cell) - firstWordCode] : QString::number(cell));
    }
    return samples.join(u' ');
}

QByteArray orders()
{
    return "<?xml version='1.0'?><log xmlns='http://www.xes-standard.org/'>"
           "<global scope='event'><string key='concept:name' value='none'/></global>"
           "<trace><string key='concept:name' value='NA'/><int key='size' value='3'/>"
           "<event><date key='time:timestamp' value='2024-01-01T12:00:00.000+01:00'/>"
           "<string key='concept:name' value='Pick &amp; pack'><string key='concept:name' "
           "value='nested'/></string></event>"
           "<event><string key='concept:name' value='Ship'/><date key='time:timestamp' "
           "value='2024-01-01T11:00:30Z'/></event>"
           "</trace><trace/><trace>"
           "<event><string key='concept:name' value='Ship'/><date key='time:timestamp' "
           "value='2024-01-01T11:00:50Z'/></event>"
           "<event><string key='concept:name' value='Bill'/><date key='time:timestamp' "
           "value='2024-01-01T11:00:40Z'/></event>"
           "</trace></log>";
}

} // namespace

class LogReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameHoweverItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QByteArray plain = "time,x\n0,1.5\n0.5,-2\n2,1200\n";
        row("plain", plain);
        row("CRLF and a mark", "\xef\xbb\xbf" + QByteArray(plain).replace('\n', "\r\n"));
        row("CR", QByteArray(plain).replace('\n', '\r'));
        row("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromLatin1(plain)));
        row("gzip in two parts", gzipped(plain.first(9)) + gzipped(plain.sliced(9)));
        row("tabs", QByteArray(plain).replace(',', '\t'));
        row("decimal commas", "Time;X\n0;1,5\n0,5;-2\n2;1.200,0");
        row("quotes and spaces",
            json("'time', 'x' ,note\n'0', 1.5,'a ''b'',\nc'\n.5 ,\xe2\x88\x92"
                 "2,\n2e0,'1,200.0',"));
        row("a title and empty rows", "Test run\n\ntime,x\n\n0,1.5\n,\n0.5,-2\n2,+1200\n\n");
        row("comments", "# rig 4, bay 2\n# time,x\n0,1.5\n# paused\n0.5,-2\n2,1200");
        row("the header again", "time,x\n0,1.5\ntime,x\n0.5,-2\n2,1200");
        row("a row of units", "time,x\nms,kPa\n0,1.5\n500,-2\n2000,1200");
        row("a unit in the heading", "x,Time [ms]\n1.5,0\n-2,500\n1200,2000");
        row("Chinese headings", "x,时间 (毫秒)\n1.5,0\n-2,500\n1200,2000");
        row("a unit in full-width brackets", "x,time（ms）\n1.5,0\n-2,500\n1200,2000");
        row("a unit in the name", "TimeUS,x\n0,1.5\n500000,-2\n2000000,1200");
        row("milliseconds since 1970", "timestamp,x\n1710773365000,1.5\n1710773365500,-2\n1710773367000,1200");
        row("nanoseconds since 1970",
            "ts,x\n1710773365000000001,1.5\n1710773365500000001,-2\n1710773367000000001,1200");
        row("zones", "time,x\n2024-02-29T23:59:59Z,1.5\n2024-03-01 00:59:59.5+01:00,-2\n2024-02-29T19:00:01-0500,1200");
        row("day first", "time,x\n12/01/2024 23:59:59,1.5\n12/01/2024 23:59:59.5,-2\n13/01/2024 0:00:01,1200");
        row("month first", "time,x\n1/12/24 11:59:59 PM,1.5\n1/12/24 11:59:59.5 PM,-2\n1/13/24 12:00:01 AM,1200");
        row("month names",
            "Date;Time;x\n31 Jan 2024;23:59:59;1,5\n31.01.2024;23:59:59,5;-2\nFebruary 1, 2024;00:00:01;1200");
        row("over midnight", "time,x\n23:59:59,1.5\n23:59:59.500,-2\n00:00:01,1200");
        row("out of order", "time,x\n2,1200\n0,1.5\n0.5,-2");
        row("JSON Lines",
            json("{'time':0,'x':1.5}\n\n{'x':-2,'time':5e-1,'y':NaN}\r\n{'time':1,'y':'NaN'}\n{'time':2,'x':'1200'}"));
    }

    void readsTheSameHoweverItIsSaved()
    {
        QFETCH(const QByteArray, bytes);
        const auto log = readWhole(bytes);
        VERIFY_OK(log);
        QCOMPARE(samplesOf(*log, "x"), u"0:1.5 0.5:-2 2:1200"_s);
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& bytes, const char* cause) {
            QTest::newRow(cause) << bytes << QString::fromUtf8(cause);
        };
        row(" \n", "is empty");
        row("time,x\n", "no rows");
        row("0,1\n1,2\n", "needs a header");
        row("x,y\n1,2\n3,4\n1,2,3\n", "line 4: The row has 3 cells");
        row("x,y\n1,2\n\"3,4\n", "line 3: A quoted cell is not closed");
        row("time,x\n0,1\nsoon,1\n", "line 3: “soon” in the column time");
        row("time,x\n0,1\n1e300,1\n", "“1e300”");
        row("time,x\n01/02/2024,1\n02/02/2024,1\n", "day or the month first");
        row("x\ty\n1,234\t1\n", "decimals or thousands");
        row("x;y\n1,5;1\n1.234;1\n", "both points and commas");
        row("x,x\n1,2\n", "Two columns are named x");
        row("case,activity\n1,a\n,b\n", "names no case");
        row(json("{'x':1}\n{'x':"), "line 2: Each line must be one JSON object");
        row(json("{'x':") + QByteArray(100'000, '['), "nests deeper");
        row(json("[{'x':1}]"), "one JSON array");
        row("<html></html>", "not an XES event log");
        row(orders().chopped(9), "The file is cut off");
        row(gzipped(orders()).chopped(9), "gzip file that is damaged");
        row(QByteArray("PK\3\4\0\0", 6), "is not a log");
        row(ULogWriter().add('B', QByteArray(40, '\2')).bytes, "newer feature");
        row(ULogWriter().add('F', "a:uint64_t timestamp;a[9] b;").subscribe(0, 0, "a").sample(0, 1).bytes,
            "holds no samples");
        row("x\n\"" + QByteArray(17 << 20, 'a'), "more than 16 MB");
    }

    void namesTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const auto log = readWhole(bytes);
        QVERIFY(!log);
        QVERIFY2(log.error().message.contains(cause), qPrintable(log.error().message));
    }

    void followsTheLayout()
    {
        const QByteArray log = "when,time,x\n01/02/2024,7,1\n02/02/2024,9,\n";
        QCOMPARE(samplesOf(must(readWhole(log, {.timeColumn = u"when"_s, .dates = u"dmy"_s})), "x"),
                 u"0:1 86400:nan"_s);
        QCOMPARE(samplesOf(must(readWhole(log, {.timeColumn = u"none"_s})), "time"), u"0:7 1:9"_s);
        QCOMPARE(samplesOf(must(readWhole(log, {.timeUnit = u"ms"_s})), "time"), u"0:7 0.002:9"_s);
        QCOMPARE(samplesOf(must(readWhole(log, {.emptyCells = u"hold"_s})), "x"), u"0:1"_s);
        QCOMPARE(must(readWhole(log, {.caseColumn = u"when"_s})).cases.size(), 2U);
        QVERIFY(readWhole(log, {.timeColumn = u"clock"_s}).error().message.contains("no column"_L1));
        QVERIFY(readWhole(log, {.timeUnit = u"kg"_s}).error().message.contains("not a unit of time"_L1));
    }

    void reportsWhatIsAmiss()
    {
        const QString notes = must(readWhole(table("time,x,y 0,1,1 2,,ERR 1,1,1 ,1,1 9,1,1"), {.longestHold = u"5s"_s}))
                                  .notes.join(u'\n');
        for (const char* note :
             {"1 timestamp out of order, the first in row 2", "time is missing in 1 row", "x has 2 missing values",
              "“ERR” in row 1", "1 gap, in which values are unknown. The first lasts 7 s and follows row 1"}) {
            QVERIFY2(notes.contains(QString::fromUtf8(note)), qPrintable(notes));
        }
    }

    void keepsOnlyWhatIsAskedFor()
    {
        // Long enough that quoted cells and line ends fall across the edges of the buffer.
        QByteArray csv = "time,flag,note,x\r\n";
        for (int row = 0; row < 60'000; ++row) {
            csv += QByteArray::number(row) + ",1,\"a\r\n\"\"b\"," + QByteArray::number(row) + "\r\n";
        }
        const Log log = must(readLog({{}, {}, csv}, {.keys = {u"flag"_s, u"x"_s}}));
        QVERIFY(!log.find(u"note"_s)->cells);
        QCOMPARE(log.rows->times.step(), ticksPerSecond);
        QCOMPARE(log.find(u"flag"_s)->cells->narrow().size(), 60'000U);
        QCOMPARE((*log.find(u"x"_s)->cells)[59'999], 59'999);

        std::stop_source stop;
        const auto stopped
            = readLog({{}, {}, csv}, {.stop = stop.get_token(), .progress = [&](double) { stop.request_stop(); }});
        QVERIFY(!stopped && stopped.error().code == ErrorCode::Cancelled);
    }

    void namesNestedJson()
    {
        QCOMPARE(samplesOf(must(readWhole(json("{'rig':4}\n{'time':1,'x':1}\n{'time':3,'x':2}"))), "x"), u"0:1 2:2"_s);
        const Log log = must(readWhole(json("{'car':{'wheels':[1,{'slip':true}]},'mode':'idle'}\n{'mode':null}")));
        QCOMPARE(samplesOf(log, "car.wheels[1].slip"), u"0:1"_s);
        QCOMPARE(samplesOf(log, "mode"), u"0:idle 1:nan"_s);
    }

    void readsEventLogs()
    {
        const Log log = must(readWhole(gzipped(orders())));
        QCOMPARE(samplesOf(log, "concept:name"), u"0:Pick & pack 30:Ship 50:Ship 50:Bill"_s);
        QCOMPARE(samplesOf(log, "case:size"), u"0:3 30:3 50:nan 50:nan"_s);
        QCOMPARE(log.cases.size(), 2U);
        QCOMPARE(log.cases[0].name, u"NA"_s);
        QVERIFY(log.notes.join(u' ').contains("out of order in 1 case, such as 3. 1 case has no events"_L1));
        // The order of the file stands, and bounds cannot be judged on times that go back.
        QCOMPARE(brief(check({u"G(Ship → F Bill)"_s}, log, Ending::Finished).cases[1]), u"satisfied"_s);
        QCOMPARE(brief(check({u"G(Ship → F[0,5] Bill)"_s}, log, Ending::Finished).cases[1]), u"unknown"_s);

        const Log newestFirst = must(readWhole("Case ID,Activity,Timestamp\nA,end,9\nB,go,5\nA,go,1\n"));
        QCOMPARE(samplesOf(newestFirst, "Activity"), u"0:go 8:end 4:go"_s);
    }

    void readsFlightLogs()
    {
        ULogWriter writer;
        writer.add('F', "motors:uint64_t timestamp;esc[2] esc;char[4] tag;uint8_t[2] _padding0;")
            .add('F', "esc:int16_t rpm;uint8_t[2] _padding0;")
            .subscribe(4, 1, "motors")
            .add('Z', "a kind of message that is not known yet")
            .add('D',
                 ULogWriter::packed(quint16(4), quint64(500'000), 7, qint16(-9), qint16(0)) + QByteArray("ab\0\0", 4));
        const Log log = must(readWhole(writer.bytes));
        QCOMPARE(samplesOf(log, "motors[1].esc[1].rpm"), u"0.5:-9"_s);
        QCOMPARE(samplesOf(log, "motors[1].tag"), u"0.5:ab"_s);
        QCOMPARE(log.columns().size(), 4U);
    }

    void readsPastDamageInAFlightLog()
    {
        const QByteArray late = ULogWriter().sample(0, 9'000'000, false).bytes.sliced(16);
        const auto endsLate = [](const Log& log) { return samplesOf(log, "land.landed").endsWith("7:1 9:0"_L1); };
        QVERIFY(must(readWhole(shortFlight().bytes.chopped(3))).notes.first().contains("cut off"_L1));

        ULogWriter damaged = shortFlight();
        damaged.bytes += QByteArray(30, '\xff');
        const Log synced = must(readWhole(damaged.add('S', "\x2f\x73\x13\x20\x25\x0c\xbb\x12").bytes + late));
        QVERIFY(endsLate(synced) && synced.notes.first().contains("damaged"_L1));

        QByteArray appended = shortFlight().bytes.chopped(3);
        appended.replace(16 + 3 + 8, 16, ULogWriter::packed(quint64(1), quint64(appended.size())));
        QVERIFY(endsLate(must(readWhole(appended + late))));
    }

    void survivesAnyDamage()
    {
        QRandomGenerator random(3);
        const QList<QByteArray> samples
            = {shortFlight().bytes, orders(), table("time,case,activity,x 0,1,a,\"1\" 1,1,b, 2,2,a,3"),
               json("{'t':0,'x':[1,{'y':2}]}\n{'t':1,'x':2}"), table("time,x 12/01/24,1 13/01/24, 14/01/24,2")};
        int read = 0;
        for (int round = 0; round < 5000; ++round) {
            QByteArray bytes = samples[round % samples.size()];
            for (int changes = 1 + random.bounded(3); changes > 0; --changes) {
                bytes[random.bounded(bytes.size())]
                    = changes == 2 ? char(random.bounded(256)) : bytes[random.bounded(bytes.size())];
            }
            const auto log = readWhole(bytes);
            QVERIFY(log || !log.error().message.isEmpty());
            for (const QString& formula :
                 {u"G(x > 0 → F[1,2] x < 3)"_s, u"G(land.landed → O[1,2] status.height > 1)"_s}) {
                QVERIFY(!log || !check({formula}, *log, Ending::Open).explanation.isEmpty());
            }
            read += int(log.hasValue());
        }
        QVERIFY(read > 1000);
    }
};

QTEST_GUILESS_MAIN(LogReaderTest)
#include "logreadertest.moc"
