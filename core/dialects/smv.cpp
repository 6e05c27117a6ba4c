// The syntax is that of the user manuals of NuSMV 2.7 and nuXmv 2.

#include "core/base/text.h"
#include "core/dialects/arithmetic.h"
#include "core/dialects/translator.h"

namespace core {

using namespace dialects;
using logic::NameKind;
using logic::Op;

namespace {

constexpr QStringView reserved
    = u"A ABF ABG AF AG ASSIGN AX BU COMPASSION COMPID COMPUTE COMPWFF CONSTANTS CONSTARRAY CONSTRAINT CTLSPEC CTLWFF "
      u"Clock DEFINE E EBF EBG EF EG EX F FAIRNESS FALSE FROZENVAR FUN G H IN INIT INVAR INVARSPEC ISA ITYPE IVAR "
      u"Integer "
      u"JUSTICE LTLSPEC LTLWFF MAX MDEFINE MIN MIRROR MODULE NAME NEXTWFF O PARSYNTH PRED PREDICATES PSLSPEC PSLWFF "
      u"READ "
      u"Real S SAT SIMPWFF SPEC T TRANS TRUE U URGENT V VALID VAR WRITE Word X Y Z abs acos array asin atan bool "
      u"boolean "
      u"case clock cos count esac exp extend floor in init integer ln max min mod next noncontinuous of pi pow process "
      u"real resize self signed sin sizeof sqrt swconst tan time time_since time_until toint typeof union unsigned "
      u"uwconst word word1 xnor xor";

Dialect smv(const QString& tool, Dialect::Comparisons comparisons)
{
    return {
        .tool = tool,
        .operators = withUsualOperators(
            {{Op::True, u"TRUE"_s},       {Op::False, u"FALSE"_s},     {Op::Release, u"V"_s}, {Op::Yesterday, u"Y"_s},
             {Op::WeakYesterday, u"Z"_s}, {Op::Historically, u"H"_s},  {Op::Once, u"O"_s},    {Op::Since, u"S"_s},
             {Op::Triggered, u"T"_s},     {Op::Equal, u"="_s},         {Op::Less, u"<"_s},    {Op::LessEqual, u"<="_s},
             {Op::Greater, u">"_s},       {Op::GreaterEqual, u">="_s}, {Op::Negate, u"-"_s},  {Op::Add, u"+"_s},
             {Op::Subtract, u"-"_s},      {Op::Multiply, u"*"_s},      {Op::Min, u"min"_s},   {Op::Max, u"max"_s}}),
        .comparisons = comparisons,
        .maxSteps = 10'000,
        .identifier = [](const QString& name) { return asciiIdentifier(name, reserved); },
        .bound = [](qint64 first, qint64 last, logic::Rational) { return u"[%1,%2]"_s.arg(first).arg(last); },
        .hasValue = [](const Symbol& variable, const QString& value,
                       Symbols& symbols) { return Text{variable.identifier + " = "_L1 + symbols.ofValue(value)}; },
        .fraction = u"f'%1/%2"_s,
        .quotient = u"1.0 * %1 / %2"_s}; // Dividing two integers would round.
}

QString typeOf(const Symbol& symbol, Symbols& symbols)
{
    if (symbol.entry.kind != NameKind::Enumeration) {
        return symbol.entry.kind == NameKind::Boolean ? u"boolean"_s
            : symbol.entry.wholeNumber                ? u"integer"_s
                                                      : u"real"_s;
    }
    QStringList values;
    for (const QString& value : symbol.entry.values) {
        values << symbols.ofValue(value);
    }
    if (symbol.openEnded) {
        values << symbols.fresh(symbol.identifier + "_other"_L1);
    }
    return u'{' + values.join(", "_L1) + u'}';
}

Written write(const Dialect& dialect, std::span<const Statement> statements)
{
    Written written;
    Translator translator(dialect);
    const std::vector<Translation> translations = translator.translate(statements, written);
    Symbols& symbols = translator.symbols();

    QMap<QString, QString> sections;
    for (const Symbol* symbol : symbols.used()) {
        const QString description = symbol->description();
        const QString end = description.isEmpty() ? u";\n"_s : "; "_L1 + commentLines(u"--"_s, {description});
        if (const auto value = declarableValue(symbol->entry)) {
            sections[u"DEFINE"_s] += "  "_L1 + symbol->identifier + " := "_L1 + value->toString() + end;
        } else if (!logic::constantValue(symbol->entry)) {
            sections[symbol->entry.kind == NameKind::Constant ? u"FROZENVAR"_s : u"VAR"_s]
                += "  "_L1 + symbol->identifier + " : "_L1 + typeOf(*symbol, symbols) + end;
        }
    }
    QString text = commentLines(u"--"_s, preamble(translator, written)) + "\nMODULE main\n"_L1;
    for (const QString& section : {u"VAR"_s, u"FROZENVAR"_s, u"DEFINE"_s}) {
        text += sections.contains(section) ? section + u'\n' + sections[section] : QString();
    }
    for (const Translation& translation : translations) {
        text += u'\n' + commentLines(u"--"_s, {translation.statement->text})
            + u"LTLSPEC NAME %1 := %2;\n"_s.arg(symbols.fresh("spec_"_L1 + translation.statement->id),
                                                translation.formula);
    }
    written.bytes = text.toUtf8();
    return written;
}

} // namespace

Dialect dialects::nuxmvDialect()
{
    return smv(u"nuXmv"_s, Dialect::Comparisons::Native);
}

Written writeNusmv(std::span<const Statement> statements)
{
    // Its variables have finitely many values, and the glossary gives numbers no range.
    return write(smv(u"NuSMV"_s, Dialect::Comparisons::AsPropositions), statements);
}

Written writeNuxmv(std::span<const Statement> statements)
{
    return write(nuxmvDialect(), statements);
}

} // namespace core
