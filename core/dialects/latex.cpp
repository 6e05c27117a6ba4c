#include "core/base/text.h"
#include "core/dialects/translator.h"
#include "core/logic/operators.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"

namespace core {
namespace {

using logic::Binding;
using logic::Formula;
using logic::Op;

/// The command for a mathematical sign, or nothing.
QString commandFor(QChar sign)
{
    static const QStringView signs = u"¬∧∨→↔≠≤≥∈×±−∞≈□◇Δ";
    static const QStringList names = u"lnot land lor rightarrow leftrightarrow neq leq geq in times pm - infty approx "
                                     u"Box Diamond Delta"_s.split(u' ');
    const QString name = names.value(signs.indexOf(sign));
    return name.size() > 1 ? u'\\' + name : name;
}

QString escaped(const QString& plain)
{
    static const QHash<QChar, QString> words
        = {{u'\\', u"backslash"_s}, {u'~', u"asciitilde"_s}, {u'^', u"asciicircum"_s}, {u'<', u"less"_s},
           {u'>', u"greater"_s},    {u'|', u"bar"_s},        {u'"', u"quotedbl"_s}};
    QString text;
    for (const QChar letter : plain.simplified()) {
        if (QStringView(u"#$%&_{}").contains(letter)) {
            text += u'\\' + QString(letter);
        } else if (words.contains(letter)) {
            text += "\\text"_L1 + words[letter] + "{}"_L1;
        } else if (const QString command = commandFor(letter); !command.isEmpty()) {
            text += u'$' + command + "${}"_L1;
        } else if (letter.category() != QChar::Other_Control) {
            text += letter;
        }
    }
    return text;
}

QString nameText(const QString& name)
{
    return "\\textit{"_L1 + escaped(name) + u'}';
}

QString mathOf(const Formula& formula);

QString signOf(const Formula& formula)
{
    const QString symbol = logic::symbolOf(formula.op()).toString();
    if (!logic::isTemporal(formula.op())) {
        const QString command = formula.op() == Op::Multiply ? u"\\cdot"_s : commandFor(symbol.front());
        return command.isEmpty() ? symbol : command;
    }
    QString text = "\\mathbf{"_L1 + symbol.front() + (formula.op() == Op::StrongNext ? "}^{!}"_L1 : "}"_L1);
    if (const logic::Bound* bound = formula.bound()) {
        text += "_{"_L1 + QChar(bound->lowerOpen ? u'(' : u'[') + mathOf(bound->lower) + u','
            + (bound->upper ? mathOf(*bound->upper) : u"\\infty"_s)
            + QChar(bound->upperOpen || !bound->upper ? u')' : u']') + u'}';
    }
    return logic::isBinaryTemporal(formula.op()) ? "\\mathbin{"_L1 + text + u'}' : text;
}

/// Brackets stand wherever two kinds of operator meet whose binding few readers know.
QString operandOf(const Formula& parent, const Formula& operand)
{
    const Binding outer = logic::bindingOf(parent.op());
    const Binding inner = logic::bindingOf(operand.op());
    const bool bracketed = outer == Binding::Unary ? inner != Binding::Unary && inner != Binding::Atom
                                                   : inner <= std::max(outer, Binding::Until);
    return bracketed ? u'(' + mathOf(operand) + u')' : mathOf(operand);
}

QString listOf(std::span<const Formula> terms)
{
    QStringList texts;
    std::ranges::transform(terms, std::back_inserter(texts), mathOf);
    return texts.join(", "_L1);
}

QString mathOf(const Formula& formula)
{
    const std::vector<Formula>& operands = formula.operands();
    switch (formula.op()) {
    case Op::True: return u"\\top"_s;
    case Op::False: return u"\\bot"_s;
    case Op::Name: return nameText(formula.text());
    case Op::Text: return "\\texttt{"_L1 + escaped(formula.text()) + u'}';
    case Op::Number: {
        const auto& [value, unit] = formula.quantity();
        return (value.toString().contains(u'/') ? u"\\tfrac{%1}{%2}"_s.arg(value.numerator()).arg(value.denominator())
                                                : value.toString())
            + (unit.isEmpty() ? QString() : "\\,\\text{"_L1 + escaped(unit) + u'}');
    }
    case Op::Abs: return "\\lvert "_L1 + listOf(operands) + " \\rvert"_L1;
    case Op::Min:
    case Op::Max: return (formula.op() == Op::Min ? "\\min("_L1 : "\\max("_L1) + listOf(operands) + u')';
    case Op::In: return mathOf(operands[0]) + " \\in \\{"_L1 + listOf(std::span(operands).subspan(1)) + "\\}"_L1;
    default: break;
    }
    if (operands.size() == 1) {
        return signOf(formula) + (logic::isTemporal(formula.op()) ? "\\,"_L1 : " "_L1)
            + operandOf(formula, operands[0]);
    }
    if (formula.op() == Op::Chain) {
        QString text = mathOf(operands[0].operand(0));
        for (const Formula& link : operands) {
            text += u' ' + signOf(link) + u' ' + mathOf(link.operand(1));
        }
        return text;
    }
    QStringList texts;
    for (const Formula& operand : operands) {
        texts << operandOf(formula, operand);
    }
    return texts.join(u' ' + signOf(formula) + u' ');
}

QString namesOf(const Statement& statement)
{
    QStringList lines;
    for (const Atom& atom : atomsInUse(statement.specification, {})) {
        dialects::Symbol symbol{statement.context.glossary.value(atom.name), atom.name};
        symbol.entry.name = atom.name;
        symbol.entry.meaning = atom.meaning;
        QStringList parts = QStringList(symbol.description()) + symbol.entry.values;
        if (parts.removeAll(QString()); !parts.isEmpty()) {
            lines << nameText(atom.name) + ": "_L1 + escaped(parts.join(", "_L1));
        }
    }
    return lines.isEmpty() ? QString() : "\n{\\small "_L1 + lines.join(";\n"_L1) + "\\par}\n"_L1;
}

} // namespace

Written writeLatex(std::span<const Statement> statements)
{
    Written written;
    QString items;
    QStringList times;
    for (const Statement& statement : statements) {
        items += u"\\item[{%1}] %2\n"_s.arg(escaped(statement.id), escaped(statement.text));
        for (const QString& formula : statement.specification.formulas) {
            const auto parsed = logic::parse(formula);
            if (!parsed) {
                written.leaveOut(statement, formula, tr("It does not parse: %1").arg(parsed.error().message));
                continue;
            }
            // In running text, a long formula breaks over lines.
            items += "\n$"_L1 + mathOf(*parsed) + "$\n"_L1;
        }
        items += namesOf(statement) + u'\n';
        const logic::TimeSettings& time = statement.context.time;
        if (const QString line = tr("A step is %1, and a bound with no unit is in %2.").arg(time.step, time.bareUnit);
            !times.contains(line)) {
            times << line;
        }
    }
    const QString list = items.isEmpty() ? QString() : "\\begin{description}\n"_L1 + items + "\\end{description}\n"_L1;
    written.bytes = uR"(\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{amsmath,amssymb}
\begin{document}
\raggedright
%1

%2\end{document}
)"_s.arg(escaped(times.join(u' ')), list)
                        .toUtf8();
    return written;
}

} // namespace core
