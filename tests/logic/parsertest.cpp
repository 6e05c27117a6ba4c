#include "core/logic/parser.h"
#include "core/base/files.h"
#include "tests/support/testing.h"

#include <future>

using namespace core::logic;

namespace {

void addRows(std::initializer_list<std::array<const char*, 3>> rows)
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
    for (const auto& [name, text, expected] : rows) {
        QTest::newRow(name) << QString::fromUtf8(text) << QString::fromUtf8(expected);
    }
}

} // namespace

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        addRows({
            {"ASCII", "[](!a && ~b || c => <>d)", "G((¬a ∧ ¬b) ∨ c → F(d))"},
            {"words", "always (not a and b implies eventually c)", "G(¬a ∧ b → F(c))"},
            {"words in capitals", "NOT a OR next True", "¬a ∨ X(true)"},
            {"symbols", "□◇a <=> ⊥", "G(F(a)) ↔ false"},
            {"implies to the right", "a -> b -> c", "a → (b → c)"},
            {"iff is loosest", "a -> b <-> c", "(a → b) ↔ c"},
            {"until to the right", "a until b W c", "a U (b W c)"},
            {"until before and", "a & b U c", "a ∧ (b U c)"},
            {"unary before until", "G !a U b", "G(¬a) U b"},
            {"comparison before unary", "X !mode == idle", "X(¬(mode = idle))"},
            {"past", "Y a S Z b T H O c", "Y(a) S (Z(b) T H(O(c)))"},
            {"strong next", "X[!] a", "X[!](a)"},
            {"colon", "F[0:5] a", "F[0,5](a)"},
            {"single bound", "F[2] a", "F[2](a)"},
            {"infinity", "G[1, inf] a", "G[1,∞)(a)"},
            {"open ends", "a U(0, 5) b", "a U(0,5) b"},
            {"units and fractions", "F[1/2s, 2 minutes) a", "F[0.5s,2minutes)(a)"},
            {"parameters", "F[T, 2*T + 1] a", "F[T,2 * T + 1](a)"},
            {"delay", "X[3,3] a", "X[3,3](a)"},
            {"names", "pump.on & valve[2].shut & at( dock,3 m ) & h'", "pump.on ∧ valve[2].shut ∧ at(dock, 3m) ∧ h'"},
            {"quoted names", R"("lid open" | "a" | "until")", R"("lid open" ∨ a ∨ "until")"},
            {"chain", "0 <= h < 30m", "0 ≤ h < 30m"},
            {"range", "h ∈ (-1, 4]", "-1 < h ≤ 4"},
            {"list", "mode ∉ {idle, 'low power'}", "¬(mode ∈ {idle, 'low power'})"},
            {"arithmetic", "a - (b - c) * 2 > max(d, +1e3) / 4", "a - (b - c) * 2 > max(d, 1000) / 4"},
            {"compound unit", "a < 9.8 m/s^2 & b < 3m/t", "a < 9.8m/s^2 ∧ b < 3m / t"},
            {"division is to the left", "x/1/2 = 1", "x / 1 / 2 = 1"},
            {"bars", "a | ||x| - abs(y)| < 1 || b", "a ∨ ||x| - |y|| < 1 ∨ b"},
            {"bar after an operator's letter", "G |x| < 1", "G(|x| < 1)"},
            {"or after a letter", "G | x | F", "G ∨ x ∨ F"},
            {"letters as names", "F(G & X(X))", "F(G ∧ X(X))"},
            {"letter before a bracket", "O(a) & O", "O(a) ∧ O"},
            {"names that start like operators", "GPS & FS & XD & GF", "GPS ∧ FS ∧ XD ∧ GF"},
            {"run of operators", "GF a", "G(F(a))"},
            {"letter between operands", "O S (a)", "O S a"},
            {"letter as an operand of both", "F S U a", "F(S) U a"},
            {"minus after a letter", "X - 1 < 2 & G -1 < x", "X - 1 < 2 ∧ G(-1 < x)"},
            {"watts or weak until", "(p < 5 W) & p < 5 W q", "p < 5W ∧ ((p < 5) W q)"},
        });
    }

    void reads()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);

        const auto formula = parse(text);

        VERIFY_OK(formula);
        QCOMPARE(print(*formula), expected);
    }

    // Each row expects "the text underlined ⇒ the text after the fix".
    void refuses_data()
    {
        addRows({
            {"empty", "", " ⇒ "},
            {"unclosed", "G(a -> F(b ", "( ⇒ G(a -> F(b)) "},
            {"surplus", "G(a)) ", ") ⇒ G(a) "},
            {"wrong closer", "G(a]", "] ⇒ G(a)"},
            {"unclosed bar", "|x < 1", "| ⇒ |x| < 1"},
            {"spaces", "G(lid is open -> a)", "lid is open ⇒ G(lid_is_open -> a)"},
            {"hyphen", "G(a -> power-off)", "power-off ⇒ G(a -> power_off)"},
            {"backticks", "`G a`", "` ⇒ G a"},
            {"full stop", "G a.", ". ⇒ G a"},
            {"invisible", "a\u200b & b", "\u200b ⇒ a & b"},
            {"TeX", "a \\land b", "\\land ⇒ a ∧ b"},
            {"full width", "G（x ＜ ８０米 → F【0，5秒】 “！”）。", "（ ⇒ G(x < 80米 → F[0,5秒] “！”)"},
            {"a connective in Chinese", "门打开 且 电机运转", "且 ⇒ 门打开 ∧ 电机运转"},
            {"leading digit", "G 4wd", "4wd ⇒ G \"4wd\""},
            {"missing operand", "a & ", "& ⇒ "},
            {"doubled operator", "a -> -> b", "-> ⇒ a  -> b"},
            {"missing operator", "(a) (b)", "( ⇒ "},
            {"comma", "G(a, b)", ", ⇒ G(a ∧ b)"},
            {"operator in lower case", "g (a & b)", "g ( ⇒ G (a & b)"},
            {"bound on a name", "a[0,5]", "a[ ⇒ "},
            {"bound with no operand", "F[2]", "] ⇒ "},
            {"window on next", "X[0,4] a", "X[0,4] ⇒ F[0,4] a"},
            {"reversed bound", "F[5,2] a", "[5,2] ⇒ "},
            {"negative bound", "F[-1,2] a", "-1 ⇒ "},
            {"value as formula", "G(x + 1)", "(x + 1) ⇒ "},
            {"formula as value", "a = (b | c)", "(b | c) ⇒ a ↔ (b | c)"},
            {"named set", "cart ∈ bay", "∈ ⇒ cart_in_bay"},
            {"nearly equal", "x + 1 ≈ 2", "≈ ⇒ "},
            {"unclosed quote", "a & \"b", "\" ⇒ "},
            {"too many digits", "x < 12345678901234567890", "12345678901234567890 ⇒ "},
            {"one argument", "max(x) < 1", "max(x) ⇒ "},
            {"fix that only makes progress", "a b & c ?", "a b ⇒ a_b & c ?"},
        });
    }

    void refuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);

        const auto formula = parse(text);

        QVERIFY(!formula);
        const SyntaxError& error = formula.error();
        QCOMPARE(error.span.in(text).toString() + u" ⇒ "_s + error.fix.value_or(Fix()).formula, expected);
    }

    void keepsPlaces()
    {
        const QString text = u"G ((a) & b -> F[0, t] (c))"_s;
        const Formula body = parse(text)->operand();

        QCOMPARE(body.span().in(text), u"(a) & b -> F[0, t] (c)");
        QCOMPARE(body.operand(1).bound()->span.in(text), u"[0, t]");
        QCOMPARE(body.operand(1).operand().span().in(text), u"c");
    }

    void listsNamesInOrderOfUse()
    {
        QCOMPARE(atomNames(*parse(u"b U[0,t] x ∈ [lo, max(b, 2)] & m = 'on'"_s)).join(u' '), u"b t x lo m"_s);
    }

    void limitsDepthOnAWorkerThread_data()
    {
        addRows({{"negations", "!", ""},
                 {"brackets", "(", ")"},
                 {"operators", "G(", ")"},
                 {"implications", "a->", ""},
                 {"sums", "", "+1"},
                 {"bars", "|", "|"},
                 {"calls", "abs(", ")"}});
    }

    void limitsDepthOnAWorkerThread()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const auto parseNested = [&](int depth) {
            return std::async(std::launch::async, parse,
                              text.repeated(depth) + u'a' + expected.repeated(depth) + u"<1"_s)
                .get();
        };

        QVERIFY(parseNested(3 * maxFormulaDepth).error().message.contains("deep"_L1));
        const auto allowed = parseNested(maxFormulaDepth - 5);
        QVERIFY(allowed || !allowed.error().message.contains("deep"_L1));
    }

    void limitsLength()
    {
        VERIFY_OK(parse(QString(maxFormulaLength, u'a')));
        QVERIFY(!parse(QString(maxFormulaLength + 1, u'a')));
    }

    void readsTheStudy_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("column");
        QTest::addColumn<double>("share");

        QTest::newRow("all formulas") << u"study/formulas.tsv"_s << 2 << 0.95;
        QTest::newRow("left of pairs") << u"study/formula-pairs.tsv"_s << 0 << 1.0;
        QTest::newRow("right of pairs") << u"study/formula-pairs.tsv"_s << 1 << 1.0;
        QTest::newRow("benchmarks") << u"data/satisfiability/formulas.tsv"_s << 2 << 1.0;
    }

    void readsTheStudy()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const QString, path);
        QFETCH(const int, column);
        QFETCH(const double, share);
        const QStringList rows = core::readTextFile(sharedPath(path))->split(u'\n', Qt::SkipEmptyParts).mid(1);

        int parsed = 0;
        for (const QString& row : rows) {
            const QStringList cells = row.split(u'\t');
            const auto formula = parse(cells[column]);
            const bool hasVerdict = !cells.value(3).isEmpty();
            QVERIFY2(formula ? *parse(print(*formula)) == *formula : !hasVerdict, qPrintable(row));
            parsed += formula ? 1 : 0;
        }

        qInfo() << parsed << "of" << rows.size() << "parse";
        QVERIFY(parsed > 0 && parsed >= share * rows.size());
    }
};

QTEST_GUILESS_MAIN(ParserTest)
#include "parsertest.moc"
