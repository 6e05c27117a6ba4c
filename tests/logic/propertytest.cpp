#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/logic/tokens.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace core::logic;

namespace {

/// Makes trees over every operator, with the names that are easiest to misread.
class Generator {
public:
    int below(int limit) { return m_random.bounded(limit); }
    QString oneOf(const QStringList& choices) { return choices[below(int(choices.size()))]; }

    QString name()
    {
        static const QStringList names
            = u"a;b;G;F;X;U;W;S;H;O;T;GF;XF;s;m;e;min;inf;until;or;in;true;p.q;v[1];T[1];f(x, 2m);S(x);GF(x);two words;\"\\;3d;h'"_s
                  .split(u';');
        return oneOf(names);
    }

    Formula formula(int depth)
    {
        if (depth == 0 || below(8) == 0) {
            return below(10) == 0 ? Formula::constant(below(2) == 0) : Formula::name(name());
        }
        const Op op = between(Op::Not, Op::In);
        if (isComparison(op)) {
            return comparison(op);
        }
        std::vector operands{formula(depth - 1)};
        const int more = op == Op::And || op == Op::Or ? 1 + below(2) : int(op != Op::Not && !isUnaryTemporal(op));
        std::generate_n(std::back_inserter(operands), more, [&] { return formula(depth - 1); });
        return Formula::make(op, operands, isTemporal(op) && below(2) == 0 ? std::optional(bound(op)) : std::nullopt);
    }

private:
    Op between(Op first, Op last) { return Op(int(first) + below(int(last) - int(first) + 1)); }

    Formula number()
    {
        const QString unit = oneOf({{}, {}, u"s"_s, u"W"_s, u"m/s"_s, u"%"_s});
        const int numerator = below(20);
        return Formula::number({Rational(numerator, 1 + below(4)), unit});
    }

    Formula term(int depth)
    {
        const Op op = depth == 0 ? Op::Number : between(Op::Number, Op::Max);
        if (op == Op::Number) {
            return below(2) == 0 ? number() : Formula::name(name());
        }
        if (op == Op::Text) {
            return Formula::quotedValue(name());
        }
        return op == Op::Negate || op == Op::Abs ? Formula::make(op, {term(depth - 1)})
                                                 : Formula::make(op, {term(depth - 1), term(depth - 1)});
    }

    Formula comparison(Op op)
    {
        const auto link = [this](const Formula& left) {
            const Op relation = between(Op::Equal, Op::GreaterEqual);
            return Formula::make(relation, {left, term(below(3))});
        };
        if (op == Op::In) {
            return Formula::make(op, {term(1), term(1), term(0)});
        }
        const Formula first = link(term(below(3)));
        return op == Op::Chain ? Formula::make(op, {first, link(first.operand(1))}) : first;
    }

    Bound bound(Op op)
    {
        const Formula lower = term(0);
        if (isStep(op) || below(4) == 0) {
            return {.lower = lower, .upper = lower, .single = true};
        }
        if (below(4) == 0) {
            return {.lower = lower, .lowerOpen = below(2) == 0};
        }
        return {lower, Formula::make(Op::Add, {term(0), term(0)}), below(2) == 0, below(2) == 0};
    }

    QRandomGenerator m_random{20};
};

/// The operators in order, which renaming must not change.
std::vector<Op> shapeOf(const Formula& formula)
{
    std::vector<Op> shape;
    forEachNode(formula, [&shape](const Formula& node) { shape.push_back(node.op()); });
    return shape;
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void printedFormulasParseBack()
    {
        Generator generator;
        for (int i = 0; i < 20'000; ++i) {
            const Formula formula = generator.formula(1 + i % 4);
            const auto back = parse(print(formula));
            QVERIFY2(back && *back == formula, qPrintable(print(formula)));
        }
    }

    void anyTextGetsAnAnswer()
    {
        const QStringList pieces
            = u"a~b~G~F~X~U~W~S~GF~(~(~)~)~[~]~{~}~|~||~&~!~->~<->~<~<=~=~-~/~,~.~1~2.5~s~∞~∈~\"~'~^~`~\\~max~not~[0,2]~😀~ ~ ~ ~ "_s
                  .split(u'~');
        Generator generator;
        int parsed = 0;
        for (int i = 0; i < 100'000; ++i) {
            QString text;
            for (int n = 1 + i % 10; n > 0; --n) {
                text += generator.oneOf(pieces);
            }
            checkTokens(text);
            if (const auto formula = parse(text)) {
                ++parsed;
                checkRewriting(text, *formula, generator.name());
            } else {
                checkError(text);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(text));
        }
        QVERIFY(parsed > 1000);
    }

private:
    static void checkTokens(const QString& text)
    {
        int covered = 0;
        for (const Token& token : colourTokens(text)) {
            QVERIFY(token.span.begin >= covered && token.span.length() > 0);
            QVERIFY((core::Span{covered, token.span.begin}.in(text).trimmed().isEmpty()));
            covered = token.span.end;
        }
        QVERIFY(text.sliced(covered).trimmed().isEmpty());
    }

    static void checkRewriting(const QString& text, const Formula& formula, const QString& name)
    {
        for (const QString& same : {print(formula), withSymbols(text)}) {
            const auto back = parse(same);
            QVERIFY2(back && *back == formula, qPrintable(same));
        }
        const QStringList names = atomNames(formula);
        const auto renamed = parse(renameAtoms(text, {{names.value(0), name}}));
        QVERIFY2(renamed && shapeOf(*renamed) == shapeOf(formula), qPrintable(name));
        QVERIFY(names.isEmpty() || atomNames(*renamed).front() == name);
    }

    /// Following the fixes comes to an end.
    static void checkError(QString text)
    {
        for (int fixes = 0; fixes < 12; ++fixes) {
            const auto formula = parse(text);
            if (formula) {
                return;
            }
            const SyntaxError& error = formula.error();
            QVERIFY(!error.message.isEmpty() && error.span.length() > 0 && error.span.end <= text.size());
            if (!error.fix) {
                return;
            }
            text = error.fix->formula;
        }
        QFAIL("The fixes go round in a circle");
    }
};

QTEST_GUILESS_MAIN(PropertyTest)
#include "propertytest.moc"
