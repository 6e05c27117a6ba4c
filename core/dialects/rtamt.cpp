// The syntax is that of RTAMT 0.4.10's grammar. Its values are robustness: a formula holds where that is above 0, and
// fails where it is below.

#include "core/base/text.h"
#include "core/dialects/arithmetic.h"
#include "core/dialects/translator.h"

namespace core {

using namespace dialects;
using logic::Op;
using logic::Rational;

namespace {

constexpr QStringView reserved
    = u"F FALSE G H O S TRUE U W X Y abs always and assertion bool complex const eventually exp fall false float from "
      u"historically iff implies import input int internal ln log long ms next not ns once or output pow prev ps real "
      u"rise "
      u"s sX sY s_next s_prev since specification sqrt time topic true unless until us xor";

QString boundText(qint64 first, qint64 last, Rational step)
{
    const auto in = [&](qint64 perSecond) { return step.times(perSecond).value_or(0); };
    for (const auto& [perSecond, unit] :
         {std::pair(1, u"s"), {1'000, u"ms"}, {1'000'000, u"us"}, {1'000'000'000, u"ns"}}) {
        if (in(perSecond).isWhole()) {
            const qint64 length = in(perSecond).numerator();
            return u"[%1%3:%2%3]"_s.arg(QString::number(first * length), QString::number(last * length),
                                        QStringView(unit));
        }
    }
    return {};
}

/// The number that stands for a value: itself if all are whole numbers, and otherwise its place in the list.
qint64 codeOf(const Symbol& variable, const QString& value)
{
    const auto isCode = [](const QString& each) { return QString::number(each.toUInt()) == each; };
    return !variable.openEnded && std::ranges::all_of(variable.entry.values, isCode)
        ? value.toUInt()
        : variable.entry.values.indexOf(value);
}

/// Its `iff` compares two robustness values and not their signs, so that is left to two implications.
Dialect rtamt()
{
    return {.tool = u"RTAMT"_s,
            .operators = {{Op::True, u"(1 > 0)"_s},
                          {Op::False, u"(0 > 1)"_s},
                          {Op::Not, u"not"_s},
                          {Op::And, u"and"_s},
                          {Op::Or, u"or"_s},
                          {Op::Implies, u"implies"_s},
                          {Op::Next, u"next"_s},
                          {Op::StrongNext, u"s_next"_s},
                          {Op::Always, u"always"_s},
                          {Op::Eventually, u"eventually"_s},
                          {Op::Until, u"until"_s},
                          {Op::Yesterday, u"s_prev"_s},
                          {Op::WeakYesterday, u"prev"_s},
                          {Op::Historically, u"historically"_s},
                          {Op::Once, u"once"_s},
                          {Op::Since, u"since"_s},
                          {Op::Equal, u"=="_s},
                          {Op::Less, u"<"_s},
                          {Op::LessEqual, u"<="_s},
                          {Op::Greater, u">"_s},
                          {Op::GreaterEqual, u">="_s},
                          {Op::Negate, u"0 - "_s},
                          {Op::Add, u"+"_s},
                          {Op::Subtract, u"-"_s},
                          {Op::Multiply, u"*"_s}},
            .prefixesBindTightly = false,
            .comparisons = Dialect::Comparisons::Native,
            .maxSteps = 1'000'000,
            .identifier = [](const QString& name) { return asciiIdentifier(name, reserved); },
            .proposition = [](const QString& identifier) { return Text{identifier + " > 0.5"_L1}; },
            .bound = boundText,
            .hasBoundedUntil = true,
            .hasValue =
                [](const Symbol& variable, const QString& value, Symbols&) {
                    return Text{u"abs(%1 - %2) < 0.5"_s.arg(variable.identifier).arg(codeOf(variable, value))};
                },
            .fraction = u"%1 / %2"_s,
            .quotient = u"%1 / %2"_s};
}

QString declarationOf(const Symbol& symbol)
{
    QStringList remarks = {symbol.description()};
    if (symbol.entry.kind == logic::NameKind::Boolean) {
        remarks << tr("1 for true, 0 for false");
    }
    for (const QString& value : symbol.entry.values) {
        remarks << tr("%1 for %2").arg(QString::number(codeOf(symbol, value)), value);
    }
    remarks.removeAll(QString());
    const QString end = remarks.isEmpty() ? u"\n"_s : u' ' + commentLines(u"//"_s, {remarks.join("; "_L1)});
    if (const auto value = declarableValue(symbol.entry)) {
        return "const float "_L1 + symbol.identifier + " = "_L1 + value->toString() + end;
    }
    return logic::constantValue(symbol.entry) ? QString() : "input float "_L1 + symbol.identifier + end;
}

/// In halves, since RTAMT recurses over its tree.
QString conjunction(std::span<const QString> names)
{
    const size_t half = names.size() / 2;
    return half == 0 ? names.front()
                     : u"(%1 and %2)"_s.arg(conjunction(names.first(half)), conjunction(names.subspan(half)));
}

} // namespace

Written writeRtamt(std::span<const Statement> statements)
{
    Written written;
    Translator translator(rtamt());
    std::vector<Translation> translations = translator.translate(statements, written);
    if (const auto step = logic::parseQuantity(translator.step())) {
        if (boundText(0, 1, step->inBaseUnits().value_or(1)).isEmpty()) {
            written.leftOut << tr("Everything: RTAMT has no sampling period of %1.").arg(translator.step());
            translations.clear();
        }
        written.notes << tr("Set RTAMT's sampling period to %1.").arg(translator.step());
    }
    Symbols& symbols = translator.symbols();
    QString text = commentLines(u"//"_s, preamble(translator, written)) + u'\n';
    for (const Symbol* symbol : symbols.used()) {
        text += declarationOf(*symbol);
    }
    std::vector<QString> names;
    QString assertions;
    for (const Translation& translation : translations) {
        names.push_back(symbols.fresh("spec_"_L1 + translation.statement->id));
        text += "output float "_L1 + names.back() + u'\n';
        assertions += u'\n' + commentLines(u"//"_s, {translation.statement->text}) + names.back() + " = "_L1
            + translation.formula + u'\n';
    }
    // RTAMT gives the last assertion as the result.
    const QString all = symbols.fresh(u"all"_s);
    text += "output float "_L1 + all + u'\n' + assertions + u'\n' + all + " = "_L1
        + (names.empty() ? u"(1 > 0)"_s : conjunction(names)) + u'\n';
    written.bytes = text.toUtf8();
    return written;
}

} // namespace core
