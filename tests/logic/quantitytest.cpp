#include "core/logic/bounds.h"
#include "core/logic/parser.h"
#include "tests/support/testing.h"

using namespace core::logic;

class QuantityTest : public QObject {
    Q_OBJECT

private slots:
    void neverRounds()
    {
        QVERIFY(Rational::fromText(u"0.1")->plus(*Rational::fromText(u"2e-1")) == Rational(3, 10));
        QCOMPARE(Rational(2, -6).toString(), u"-1/3"_s);
        QVERIFY(!Rational(qint64(1) << 62).times(2));
        QVERIFY(!Rational(1).dividedBy(0));
        QVERIFY(!Rational::fromText(u"1.2.3"));
    }

    void convertsUnits()
    {
        const std::pair<QStringView, QStringView> same[] = {{u"300cm", u"3 m"},
                                                            {u"36 km/h", u"10m/s"},
                                                            {u"1/2 min", u"30000ms"},
                                                            {u"100cm/s/s", u"1m/s²"},
                                                            {u"2 J/s", u"2W"},
                                                            {u"1.5MPa", u"15 bar"},
                                                            {u"1psi", u"4.4482216152605N/inch^2"}};
        for (const auto& [left, right] : same) {
            QVERIFY(parseQuantity(left)->inBaseUnits() == parseQuantity(right)->inBaseUnits());
            QVERIFY(findUnit(parseQuantity(left)->unit)->dimension == findUnit(parseQuantity(right)->unit)->dimension);
        }
        QVERIFY(findUnit(u"deg")->dimension != findUnit(u"rad")->dimension);
        QVERIFY(!parseQuantity(u"3 furlongs"));
    }

    void countsSteps_data()
    {
        QTest::addColumn<QString>("bound");
        QTest::addColumn<QString>("expected");
        const auto error = [](BoundError::Kind kind) { return u"error %1"_s.arg(int(kind)); };

        QTest::newRow("bare") << u"[1,3]"_s << u"2..6"_s;
        QTest::newRow("open") << u"(0,3)"_s << u"1..5"_s;
        QTest::newRow("endless") << u"[500ms,∞)"_s << u"1..-1"_s;
        QTest::newRow("parameter") << u"[0,2*delay+1]"_s << u"0..8"_s;
        QTest::newRow("no value") << u"[0,t]"_s << error(BoundError::Kind::UnboundParameter);
        QTest::newRow("between steps") << u"[0,0.7]"_s << error(BoundError::Kind::BetweenSteps);
        QTest::newRow("a length") << u"[0,2m]"_s << error(BoundError::Kind::NotATime);
        QTest::newRow("reversed") << u"[2,delay]"_s << error(BoundError::Kind::OutOfRange);
    }

    void countsSteps()
    {
        QFETCH(const QString, bound);
        QFETCH(const QString, expected);
        const Context context{{{u"delay"_s, {.kind = NameKind::Constant, .unit = u"ms"_s, .value = u"1500"_s}}},
                              {u"500ms"_s}};

        const auto steps = stepsOf(*parse(u'F' + bound + u'a')->bound(), context);

        QCOMPARE(steps ? u"%1..%2"_s.arg(steps->first).arg(steps->last.value_or(-1))
                       : u"error %1"_s.arg(int(steps.error().kind)),
                 expected);
    }
};

QTEST_GUILESS_MAIN(QuantityTest)
#include "quantitytest.moc"
