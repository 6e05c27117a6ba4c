#include "core/insight/names.h"
#include "core/logic/parser.h"
#include "tests/insight/rows.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::insight;
using namespace core::logic;

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    // Each row expects "the meaning of A|the meaning of G".
    void readsMeanings_data()
    {
        addTextRows({
            {"Here, A represents the lid being open, and G represents a green lamp. So it is.",
             "the lid being open|a green lamp"},
            {"It holds, where `A` is the load and G is the limit.", "the load|the limit"},
            {"A and G denote washing and rinsing, respectively.", "washing|rinsing"},
            {"A stands for heat (e.g. 1.5 kW), and G the grill.", "heat (e.g. 1.5 kW)|the grill"},
            {"Globally (G), if the lid is open (A), then the lamp glows (G).", "the lid is open|the lamp glows"},
            {"G represents 'globally', Q represents noise, and A represents 'lid open'.", "lid open|"},
            {"A represents suds, Q represents noise.", "suds|"},
            {"A: door shut\nG: drum turning", "door shut|drum turning"},
            {"When A (door shut) holds, the drum does not turn (G).", "door shut|"},
            {"Here, A and G represent the left and right doors, and ¬Q denotes calm.", "the left doors|right doors"},
            {"A represents suds, and h > G represents flooding.", "suds|"},
            {"G represents filling, and A reaching the mark.", "reaching the mark|filling"},
            {"If the lid is not shut (¬A), in the next state the lamp glows (X(G)).", "the lid is shut|the lamp glows"},
            {"If the lid is unlocked (¬A) and in the next state the lamp (X(G)) blinks twice, it waits.", "|"},
            {"If the lid (A) is open, the drum will slow and come to rest (G).", "the lid is open|"},
            {"The load (A) is less than or equal to the limit (G).", "The load|the limit"},
            {"¬A represents the lid not being shut, and G represents noise.", "the lid being shut|noise"},
            {"A means that the tub is full, and G that the pump runs.", "the tub is full|the pump runs"},
            {"A represents filling, and F(G) makes it end.", "filling|"},
            {"A represents suds, implying too much soap.", "suds|"},
            {"A and G denote the hot and cold taps being open.", "the hot taps being open|cold taps being open"},
            {"A spinning drum hums.", "|"},
        });
    }

    void readsMeanings()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);

        const auto meanings = meaningsFromExplanation(text, {u"A"_s, u"G"_s});

        QCOMPARE(meanings.value(u"A"_s) + u'|' + meanings.value(u"G"_s), expected);
    }

    void makesNames_data()
    {
        addTextRows({
            {"the lid being open", "lid_open"},
            {"the user's PIN isn't valid (any more)", "user_pin_not_valid"},
            {"the left front inlet valve is not yet fully shut", "left_front_inlet_not_shut"},
            {"the SPIN_MAX parameter", "SPIN_MAX"},
            {"the belt speed, in m/s", "belt_speed"},
            {"3 beeps", "is_3_beeps"},
            {"true", "is_true"},
            {"the", ""},
        });
    }

    void makesNames()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(nameForMeaning(text), expected);
    }

    void renamesOnlyLettersAndKeepsNamesApart()
    {
        const auto names = descriptiveNames(
            {{u"A"_s, u"rinsing"_s}, {u"B2"_s, u"Rinsing"_s}, {u"C"_s, {}}, {u"rinsing"_s, u"a rinse"_s}},
            {u"rinsing_2"_s});

        QCOMPARE(names, (QHash<QString, QString>{{u"A"_s, u"rinsing_3"_s}, {u"B2"_s, u"rinsing_4"_s}}));
    }

    void findsSimilarEntries()
    {
        QMap<QString, Entry> glossary;
        for (const QString& name : {u"door_locked"_s, u"door_open"_s, u"max_temperature"_s}) {
            glossary.insert(name, {.name = name});
        }
        const auto similar = [&](const QString& name, const QString& meaning) {
            QStringList names;
            std::ranges::transform(similarEntries(name, meaning, glossary), std::back_inserter(names), &Entry::name);
            return names.join(u' ');
        };

        QCOMPARE(similar(u"TempMax"_s, {}), u"max_temperature"_s);
        QCOMPARE(similar(u"L"_s, u"the door locking"_s), u"door_locked"_s);
        QCOMPARE(similar(u"D"_s, {}), QString());
    }

    void findsLookAlikesAsOneByOne()
    {
        const QStringList words = u"door doors lock locked alt altitude max pump on a the Pump"_s.split(u' ');
        QMap<QString, Entry> glossary;
        for (qsizetype i = 0; i < words.size() * words.size(); ++i) {
            const QString name = words[i % words.size()] + u'_' + words[i / words.size()];
            glossary.insert(name,
                            {.id = QString::number(i), .name = name, .meaning = words.mid(i % 11, i % 5).join(u' ')});
        }

        const auto found = lookAlikes(glossary);

        for (const Entry& entry : std::as_const(glossary)) {
            QStringList names;
            std::ranges::transform(similarEntries(entry.name, entry.meaning, glossary), std::back_inserter(names),
                                   &Entry::name);
            QCOMPARE(found.value(entry.id), names.sliced(1));
        }
    }

    void suggestsEntries()
    {
        const Formula formula = *parse(u"G(a & h > -2cm & h < H_MAX & mode ∈ {eco, 'hot'} -> F[0,t] a)"_s);
        const auto suggest = [&](const QString& name) { return suggestedEntry({name}, {formula}, {}); };

        QCOMPARE(suggest(u"a"_s).kind, NameKind::Boolean);
        QCOMPARE(suggest(u"h"_s), (Entry{.name = u"h"_s, .kind = NameKind::Number, .unit = u"cm"_s}));
        QCOMPARE(suggest(u"H_MAX"_s).kind, NameKind::Constant);
        QCOMPARE(suggest(u"t"_s), (Entry{.name = u"t"_s, .kind = NameKind::Constant, .unit = u"s"_s}));
        QCOMPARE(suggest(u"mode"_s).values, (QStringList{u"eco"_s, u"hot"_s}));
        QCOMPARE(suggestedEntry({u"h"_s, u"the level, in mm"_s}, {formula}, {}).unit, u"mm"_s);
        QCOMPARE(suggestedEntry({u"h"_s, u"the level, in the tub"_s}, {formula}, {}).unit, u"cm"_s);
        QCOMPARE(suggestedEntry({u"a"_s, u"the level is known, in mm"_s}, {formula}, {}).unit, QString());
    }

    void validatesEntries()
    {
        const Entry limit{
            .id = u"1"_s, .name = u"limit"_s, .kind = NameKind::Constant, .unit = u"m"_s, .value = u"30cm"_s};
        const auto validWith = [&limit](QString Entry::* field, const QString& text) {
            Entry entry = limit;
            entry.*field = text;
            return validate(entry, {{limit.name, limit}}).hasValue();
        };

        QVERIFY(validWith(&Entry::value, u"-1.5"_s));
        QVERIFY(validWith(&Entry::value, {}));
        QVERIFY(!validWith(&Entry::value, u"high"_s));
        QVERIFY(!validWith(&Entry::value, u"3s"_s));
        QVERIFY(!validWith(&Entry::unit, u"cubits"_s));
        QVERIFY(!validWith(&Entry::name, u" "_s));
        QVERIFY(!validWith(&Entry::id, u"2"_s));
        QVERIFY(!validate(Entry{.name = u"m"_s, .kind = NameKind::Enumeration, .values = {u"a"_s, u"a"_s}}));
    }

    void validatesTimeSettings()
    {
        VERIFY_OK(validate(TimeSettings{u"1/3 s"_s, u"ms"_s}));
        for (const QString& step : {u"0s"_s, u"-1s"_s, u"1"_s, u"1m"_s, QString()}) {
            QVERIFY2(!validate(TimeSettings{step}), qPrintable(step));
        }
        QVERIFY(!validate(TimeSettings{u"1s"_s, u"kg"_s}));
    }
};

QTEST_GUILESS_MAIN(NamesTest)
#include "namestest.moc"
