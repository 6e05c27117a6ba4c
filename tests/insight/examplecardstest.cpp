#include "core/base/files.h"
#include "core/documents/reader.h"
#include "core/extraction/replyreader.h"
#include "core/insight/findings.h"
#include "core/insight/names.h"
#include "core/insight/reading.h"
#include "tests/insight/rows.h"
#include "tests/support/testing.h"

using namespace core;
using namespace core::insight;

/// What a new user sees on the cards of the example project.
class ExampleCardsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const auto manual = readDocument(u":/example/manual.md"_s);
        VERIFY_OK(manual);
        const SentenceMatcher matcher(*manual);
        for (const QString& run : {u"model-a"_s, u"model-b"_s}) {
            const auto text = readTextFile(u":/example/%1/conversion.txt"_s.arg(run));
            VERIFY_OK(text);
            for (const Specification& offer : readReply(*manual, matcher, *text).offers) {
                if (!offer.formulas.isEmpty()) {
                    add(offer, manual->sentenceText(offer.sentences.front()).toString());
                }
            }
        }
        QVERIFY(m_readings.size() > 50);
    }

    void showsTypicalFindings_data()
    {
        addTextRows({
            {"lock_failed -> F check_door_shown", "missing-always"},
            {"G(start_pressed -> F door_locked)", "oversimplified"},
            {"G(drying_ends -> F[0,10s] cycle_logged)", "fabricated"},
            {"G(steam_valve_open & !exhaust_valve_open -> !exhaust_valve_open)", "tautology"},
            {"G(air_removal_begins -> (F[0,5min] chamber_pressure < -80 | F cycle_aborted)", "unbalanced"},
            {"G(heating -> drain valve closed)", "syntax-error"},
            {"G(holding_begins -> G[0,HOLD_TIME] holding)", "unbound-parameter"},
            {"G(chamber_pressure > 260 -> F[0,500ms] relief_valve_open)", "between-steps"},
            {"G(G -> P)", "operator-as-name"},
        });
    }

    void showsTypicalFindings()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QVERIFY2(m_codes.value(text).contains(expected), qPrintable(m_codes.value(text).join(u' ')));
    }

    void leavesMostCardsWithoutFindings()
    {
        QVERIFY(std::ranges::count(m_codes, QStringList()) * 3 > m_codes.size() * 2);
    }

    void readsWithoutQuotations()
    {
        QVERIFY(m_readings.contains(u"Whenever the chamber pressure is above 10 kPa, the door is locked."_s));
        QCOMPARE(m_readings.filter(u"“"_s), QStringList());
    }

private:
    void add(const Specification& offer, const QString& sentence)
    {
        const QString& text = offer.formulas.front();
        QStringList& codes = m_codes[text];
        const std::vector<Check> checks = checkFormulas({{text}, offer.atoms, sentence}, {});
        for (const Finding& finding : checks.front().findings) {
            codes.append(codeName(finding.code));
        }
        if (const auto formula = logic::parse(text)) {
            Meanings meanings = meaningsFromExplanation(offer.explanation, logic::atomNames(*formula));
            for (const Atom& atom : offer.atoms) {
                meanings.insert(atom.name, atom.meaning);
            }
            m_readings.append(readingOf(*formula, meanings));
        }
    }

    QHash<QString, QStringList> m_codes; ///< By formula.
    QStringList m_readings;
};

QTEST_GUILESS_MAIN(ExampleCardsTest)
#include "examplecardstest.moc"
