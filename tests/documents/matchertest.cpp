#include "core/documents/matcher.h"
#include "core/documents/reader.h"
#include "tests/support/testing.h"

using namespace core;
using Indexes = std::vector<int>;

class MatcherTest : public QObject {
    Q_OBJECT

private slots:
    void matches_data()
    {
        QTest::addColumn<QString>("quoted");
        QTest::addColumn<Indexes>("expected");
        const auto row = [](const char* name, const char* quoted, const Indexes& expected) {
            QTest::newRow(name) << QString::fromUtf8(quoted) << expected;
        };

        row("exact", "Then it stops.", {1});
        row("case, spacing and punctuation", "  THEN, it\nstops", {1});
        row("apostrophe", "Then it stop's", {1});
        row("list number", "3.Then it stops.", {1});
        row("list number in bold", "**3. Then** it stops.", {1});
        row("markup", "Then [it](pump.md) *stops*.", {1});
        row("typo mended", "The pump runs until the level is below the upper mark.", {0});
        row("word left out", "The pump runs until the level is bellow the mark.", {0});
        row("part", "until the level is bellow", {0});
        row("middle left out", "The pump runs ... the upper mark.", {0});
        row("two sentences", "The pump runs until the level is below the upper mark. Then it stops.", {0, 1});
        row("across a sentence's end", "the upper mark, then it stops", {0, 1});
        row("the sibling with its number", "In slow mode the heater turns off after 1.5 minuts of idling.", {2});
        row("a number that neither sibling has", "In slow mode the heater turns off after 15 minutes of idling.", {});
        row("the sibling's number", "In slow mode the heater turns off after 30 minutes of idling.", {});
        row("a negation that neither sibling has",
            "In slow mode the heater never turns off after 1.5 minutes of idling.", {});
        row("the sibling with its negation", "The lid doesn't open while the chamber is hot", {4});
        row("a negation, with no sibling", "The pump never runs until the level is below the upper mark.", {});
        row("an opposite", "In slow mode the heater turns off before 1.5 minutes of idling.", {});
        row("the sign of a number", "The probe reads down to 20 degrees.", {6});
        row("part of two sentences", "the heater turns off after", {});
        row("another last word", "The probe reads down quickly.", {});
        row("too short to place", "the pump", {});
        row("unrelated", "The fan is always on when the door is open.", {});
        row("empty", " . ", {});
        row("Russian", "насос останавливается когда бак полностью заполнен", {8});
        row("Chinese", "温度超过上限时加热器立即关闭", {9});
    }

    void matches()
    {
        QFETCH(const QString, quoted);
        QFETCH(const Indexes, expected);
        const SentenceMatcher matcher(*parseDocument(uR"(
The pump runs until the level is bellow the upper mark.
Then it stops.
In slow mode the heater turns off after 1.5 minutes of idling.
In fast mode the heater turns off after 30 minutes of idling.
The lid does not open while the chamber is hot.
The lid does open while the chamber is hot.
The probe reads down to 20 degrees.
The probe reads down to -20 degrees.
Насос останавливается, когда бак полностью заполнен водой.
当温度超过上限时，加热器应立即关闭。)"_s,
                                                     DocumentFormat::PlainText));

        QCOMPARE(matcher.match(quoted), expected);
    }

    void prefersTheNextOfIdenticalSentences()
    {
        const SentenceMatcher matcher(
            *parseDocument(u"Zero turns it off. Fill it. "_s.repeated(100), DocumentFormat::PlainText));
        for (const QString& quoted : {u"Zero turns it off."_s, u"zero turns it off"_s, u"Zero turn it off."_s}) {
            QCOMPARE(matcher.match(quoted), Indexes{0});
            QCOMPARE(matcher.match(quoted, 0), Indexes{2});
            QCOMPARE(matcher.match(quoted, 151), Indexes{152});
            QCOMPARE(matcher.match(quoted, 199), Indexes{0});
        }
    }

    void findsInexactQuotationsAmongManySiblings()
    {
        constexpr int count = 20'000;
        QString text;
        for (int index = 0; index < count; ++index) {
            text += u"Valve %1 closes when the pressure exceeds %2 bar.\n"_s.arg(index).arg(index % 7);
        }
        const SentenceMatcher matcher(*parseDocument(text, DocumentFormat::PlainText));

        for (int index = 0; index < count; index += 13) {
            const QString quoted = u"Valve %1 closes when the presure exceeds %2 bar"_s.arg(index);
            QCOMPARE(matcher.match(quoted.arg(index % 7)), Indexes{index});
            QCOMPARE(matcher.match(quoted.arg(9)), Indexes());
        }
    }
};

QTEST_GUILESS_MAIN(MatcherTest)
#include "matchertest.moc"
