#include "core/logic/edit.h"
#include "core/logic/tokens.h"
#include "tests/support/testing.h"

using namespace core::logic;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void coloursMalformedText()
    {
        QString kinds;
        for (const Token& token : colourTokens(u"G(G & h <= 5 m ? F[0,t] a"_s)) {
            kinds += u"TC=n1b?"_s[int(token.kind)];
        }
        QCOMPARE(kinds, u"TbnCn=1?Tb1bnbn"_s);
    }

    void writesSymbols()
    {
        QCOMPARE(withSymbols(u"[](!a&&|x|<=1 || \"p->q\" and y!=2 -> <> b<->"_s),
                 u"□(¬a∧|x|≤1 ∨ \"p->q\" and y≠2 → ◇ b↔"_s);
    }

    void renames_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");

        QTest::newRow("all at once") << u"a  ->b & ab"_s << u"b  ->a & ab"_s;
        QTest::newRow("not the operator") << u"G(G)"_s << u"G(\"go on\")"_s;
        QTest::newRow("parameter, not value") << u"F[0,a] m = 'a'"_s << u"F[0,b] m = 'a'"_s;
        QTest::newRow("would become an operator") << u"x -1 < 2"_s << u"\"X\" -1 < 2"_s;
        QTest::newRow("would run together") << u"\"a\"U c"_s << u"\"b\"U c"_s;
        QTest::newRow("malformed") << u"G(a -> "_s << u"G(b -> "_s;
    }

    void renames()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);

        QCOMPARE(renameAtoms(text, {{u"a"_s, u"b"_s}, {u"b"_s, u"a"_s}, {u"G"_s, u"go on"_s}, {u"x"_s, u"X"_s}}),
                 expected);
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editingtest.moc"
