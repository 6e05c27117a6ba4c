#include "core/dialects/translator.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/dialects/comparisons.h"
#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/propositions.h"

namespace core::dialects {
namespace {

using logic::Formula;
using logic::Op;
using logic::Rational;
using logic::Steps;

std::optional<Rational> secondsOf(const QString& step)
{
    const auto quantity = logic::parseQuantity(step);
    return quantity ? quantity->inBaseUnits() : std::nullopt;
}

/// The operators that look one way in time.
struct Way {
    Op all, some, weakStep, strongStep, until, release;
};
constexpr Way future{Op::Always, Op::Eventually, Op::Next, Op::StrongNext, Op::Until, Op::Release};
constexpr Way past{Op::Historically, Op::Once, Op::WeakYesterday, Op::Yesterday, Op::Since, Op::Triggered};

/// Writes the connectives and temporal operators of one formula.
class Writer {
public:
    Writer(const Dialect& dialect, Propositions& propositions, const logic::Context& context)
        : m_dialect(dialect)
        , m_propositions(propositions)
        , m_context(context)
    {
    }

    Text write(const Formula& formula)
    {
        if (reasoning::isProposition(formula)) {
            const auto text = m_propositions.write(formula);
            return text ? *text : fail(text.error().message);
        }
        std::vector<Text> operands;
        for (const Formula& operand : formula.operands()) {
            operands.push_back(write(operand));
        }
        const Text text = problem             ? Text()
            : logic::isTemporal(formula.op()) ? temporal(formula, operands.front(), operands.back())
                                              : connective(formula.op(), operands);
        return text.text.size() > maxTextLength ? fail(tr("It would be too long.")) : text;
    }

    std::optional<QString> problem;
    bool countsSteps = false;

private:
    Text fail(const QString& reason)
    {
        problem = problem.value_or(reason);
        return {};
    }

    bool has(Op op) const { return m_dialect.operators.contains(op); }
    Text constant(bool value) const { return {m_dialect.operators.at(value ? Op::True : Op::False), true}; }

    Text prefix(Op op, const Text& operand, const QString& bound = {}) const
    {
        const QString& name = m_dialect.operators.at(op);
        const bool isSign = !name.front().isLetter();
        return {name + bound + (isSign ? operand.operand() : u'(' + operand.text + u')'),
                m_dialect.prefixesBindTightly};
    }
    Text negation(const Text& operand) const { return prefix(Op::Not, operand); }

    Text infix(Op op, const std::vector<Text>& operands, const QString& bound = {}) const
    {
        QStringList texts;
        std::ranges::transform(operands, std::back_inserter(texts), &Text::operand);
        return {texts.join(u' ' + m_dialect.operators.at(op) + bound + u' ')};
    }

    Text connective(Op op, const std::vector<Text>& operands) const
    {
        if (operands.size() < 2) {
            return operands.empty() ? constant(op == Op::True) : negation(operands.front());
        }
        if (op == Op::Iff && !has(op)) {
            return infix(Op::And, {infix(Op::Implies, operands), infix(Op::Implies, {operands[1], operands[0]})});
        }
        return infix(op, operands);
    }

    QString boundText(qint64 first, qint64 last) const
    {
        return m_dialect.bound(first, last, secondsOf(m_context.time.step).value_or(1));
    }

    /// `op` is the way's `all` or `some`.
    Text window(const Way& way, Op op, const Steps& steps, const Text& operand)
    {
        const bool isAll = op == way.all;
        const Op step = isAll ? way.weakStep : way.strongStep;
        if (!steps.last) {
            return window(way, op, {steps.first, steps.first}, prefix(op, operand));
        }
        if (*steps.last <= 0 || *steps.last < steps.first) {
            return *steps.last < steps.first ? constant(isAll) : operand;
        }
        if (m_dialect.bound && steps != Steps{1, 1}) {
            return prefix(op, operand, boundText(steps.first, *steps.last));
        }
        Text text = operand;
        for (qint64 at = *steps.last - 1; at >= 0; --at) {
            text = at < steps.first ? prefix(step, text)
                                    : infix(isAll ? Op::And : Op::Or, {operand, prefix(step, text)});
        }
        return text;
    }

    Text until(const Way& way, const Steps& steps, const Text& hold, const Text& goal)
    {
        if (steps.last && *steps.last < steps.first) {
            return constant(false);
        }
        if (steps.last && m_dialect.hasBoundedUntil) {
            return infix(way.until, {hold, goal}, boundText(steps.first, *steps.last));
        }
        // From the start of the window on, the first goal is the one that counts.
        Text text = infix(way.until, {hold, goal});
        if (steps.last) {
            text = infix(Op::And, {text, window(way, way.some, {0, *steps.last - steps.first}, goal)});
        }
        if (steps.first == 0) {
            return text;
        }
        return infix(Op::And,
                     {window(way, way.all, {0, steps.first - 1}, hold),
                      window(way, way.some, {steps.first, steps.first}, text)});
    }

    Text temporal(const Formula& formula, const Text& left, const Text& right)
    {
        const Op op = formula.op();
        const bool looksBack = reasoning::isPast(op);
        if (looksBack && !has(Op::Once)) {
            return fail(tr("%1 has no operators of the past.").arg(m_dialect.tool));
        }
        Steps steps = logic::isStep(op) ? Steps{1, 1} : Steps{};
        if (const logic::Bound* bound = formula.bound()) {
            const auto counted = logic::stepsOf(*bound, m_context);
            if (!counted) {
                return fail(counted.error().message);
            }
            steps = *counted;
        }
        if (const qint64 most = steps.last.value_or(steps.first); most > m_dialect.maxSteps) {
            return fail(tr("A bound of %1 steps is more than the %2 that are written for %3.")
                            .arg(QString::number(most), QString::number(m_dialect.maxSteps), m_dialect.tool));
        }
        countsSteps |= steps != Steps{};

        const Way& way = looksBack ? past : future;
        if (logic::isUnaryTemporal(op)) {
            return window(way, op == way.all || op == way.weakStep ? way.all : way.some, steps, right);
        }
        if (steps == Steps{} && has(op)) {
            return infix(op, {left, right});
        }
        if (op == Op::WeakUntil) {
            return infix(Op::Or, {until(way, steps, left, right), window(way, way.all, {0, steps.last}, left)});
        }
        return op == way.until ? until(way, steps, left, right)
                               : negation(until(way, steps, negation(left), negation(right)));
    }

    const Dialect& m_dialect;
    Propositions& m_propositions;
    const logic::Context& m_context;
};

QStringList namesAcrossDocuments(const std::vector<Translation>& translations)
{
    QStringList names;
    QHash<const Symbol*, QString> firstDocuments;
    for (const auto& [statement, formula, symbols] : translations) {
        for (const Symbol* symbol : symbols) {
            if (!firstDocuments.contains(symbol)) {
                firstDocuments.insert(symbol, statement->document);
            } else if (firstDocuments[symbol] != statement->document && !symbol->inGlossary) {
                names << symbol->identifier;
            }
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

Translator::Translator(Dialect dialect)
    : m_dialect(std::move(dialect))
    , m_symbols(m_dialect.identifier)
{
}

Result<Translation> Translator::translate(const Statement& statement, const QString& formula)
{
    const auto parsed = logic::parse(formula);
    if (!parsed) {
        return Error{ErrorCode::BadInput, tr("It does not parse: %1").arg(parsed.error().message)};
    }
    Propositions propositions(m_dialect, m_symbols, statement, QString::number(m_statements));
    const auto simple = propositions.simplified(*parsed);
    if (!simple) {
        return simple.error();
    }
    Writer writer(m_dialect, propositions, statement.context);
    const Text text = writer.write(*simple);
    if (writer.problem) {
        return Error{ErrorCode::BadInput, *writer.problem};
    }
    if (const QString& step = statement.context.time.step; writer.countsSteps && m_step.isEmpty()) {
        m_step = step;
    } else if (writer.countsSteps && secondsOf(step) != secondsOf(m_step)) {
        return Error{ErrorCode::BadInput, tr("Its step is %1, and that of the others is %2.").arg(step, m_step)};
    }
    m_abstracted += propositions.hasAbstracted() ? 1 : 0;
    return Translation{&statement, text.text, propositions.markUsed()};
}

std::vector<Translation> Translator::translate(std::span<const Statement> statements, Written& written)
{
    std::vector<Translation> translations;
    for (const Statement& statement : statements) {
        ++m_statements;
        if (statement.specification.formulas.isEmpty()) {
            written.leaveOut(statement, statement.text, tr("It has no formula."));
        }
        for (const QString& formula : statement.specification.formulas) {
            if (auto translation = translate(statement, formula)) {
                translations.push_back(std::move(*translation));
            } else {
                written.leaveOut(statement, formula, translation.error().message);
            }
        }
    }
    if (const QStringList joined = namesAcrossDocuments(translations); !joined.isEmpty()) {
        written.notes << tr("These names are not in the glossary, and each is taken for one thing in all the documents "
                            "that use it: %1. To keep two apart, rename one or give them different meanings.")
                             .arg(commaList(joined));
    }
    if (const int count = std::exchange(m_abstracted, 0); count > 0) {
        written.notes << counted(count, tr("In %1 formula, comparisons are written as propositions."),
                                 tr("In %1 formulas, comparisons are written as propositions."))
                + u' ' + tr("%1 does not know how they relate, as that x < 1 implies x < 2.").arg(m_dialect.tool);
    }
    return translations;
}

QString commentLines(const QString& mark, const QStringList& lines)
{
    QString text;
    for (const QString& line : lines) {
        text += mark + u' ' + line.simplified() + u'\n';
    }
    return text;
}

QStringList preamble(const Translator& translator, const Written& written)
{
    QStringList lines = {tr("Written by Countersign.")};
    if (!translator.step().isEmpty()) {
        lines << tr("One step is %1.").arg(translator.step());
    }
    return lines + written.remarks();
}

} // namespace core::dialects
