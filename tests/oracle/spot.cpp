#include "tests/oracle/spot.h"

#include "tests/support/testing.h"

#include "core/base/text.h"
#include "tests/oracle/bruteforce.h"

#include <QProcess>

#include <cstdio>
#include <limits>

namespace oracle {

using core::logic::Op;

namespace {

/// Spot has no bounded until, so it is put together from W, F, G and X. A `!` makes a bound strong on finite traces.
QString untilText(const QString& hold, const QString& goal, Range range)
{
    if (range.last && *range.last < range.first) {
        return u"0"_s;
    }
    const bool isEventually = hold == u"1";
    QString text = isEventually ? u"F(%1)"_s.arg(goal) : u"(%1) U (%2)"_s.arg(hold, goal);
    if (range.last) {
        text = u"F[0:%1!](%2)"_s.arg(*range.last - range.first).arg(goal);
        text += isEventually ? QString() : u" & ((%1) W (%2))"_s.arg(hold, goal);
    }
    if (range.first > 0) {
        text = u"X[%1!](%2) & G[0:%3](%4)"_s.arg(range.first).arg(text).arg(range.first - 1).arg(hold);
    }
    return text;
}

QString negated(const QString& text)
{
    return u"!(%1)"_s.arg(text);
}

QString temporalText(const Formula& formula, const QString& left, const QString& right)
{
    const Range range = rangeOf(formula);
    const QString one = u"1"_s;
    switch (formula.op()) {
    case Op::StrongNext:
    case Op::Eventually: return untilText(one, right, range);
    case Op::Next:
    case Op::Always: return negated(untilText(one, negated(right), range));
    case Op::Until: return untilText(left, right, range);
    case Op::Release: return negated(untilText(negated(left), negated(right), range));
    case Op::WeakUntil:
        return u"(%1) | !(%2)"_s.arg(untilText(left, right, range), untilText(one, negated(left), {0, range.last}));
    default: qFatal("Spot has no past operators");
    }
}

QString spotText(const Formula& formula)
{
    static const std::map<Op, QString> symbols{
        {Op::True, u"1"_s},        {Op::False, u"0"_s},      {Op::Not, u"!"_s},
        {Op::And, u"&"_s},         {Op::Or, u"|"_s},         {Op::Implies, u"->"_s},
        {Op::Iff, u"<->"_s},       {Op::Next, u"X"_s},       {Op::StrongNext, u"X[!]"_s},
        {Op::Always, u"G"_s},      {Op::Eventually, u"F"_s}, {Op::Until, u" U "_s},
        {Op::WeakUntil, u" W "_s}, {Op::Release, u" R "_s}};
    if (formula.op() == Op::Name) {
        return u'"' + formula.text() + u'"';
    }
    QStringList operands;
    for (const Formula& operand : formula.operands()) {
        operands.append(u'(' + spotText(operand) + u')');
    }
    if (formula.bound()) {
        return temporalText(formula, operands.front(), operands.back());
    }
    const QString& symbol = symbols.at(formula.op());
    return operands.size() < 2 ? symbol + operands.value(0) : operands.join(symbol);
}

} // namespace

std::optional<Spot> Spot::find()
{
    Spot spot;
    spot.m_prefix = peerPath(u"spot"_s);
    if (spot.m_prefix.isEmpty()) {
        std::puts("Spot is not installed, and is left out.");
        return std::nullopt;
    }
    return spot;
}

Spot::Output Spot::run(const QString& program, const QStringList& options, const std::vector<Formula>& formulas,
                       bool finite, std::chrono::seconds limit) const
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(m_prefix + "/bin/"_L1 + program, options + QStringList{u"--file=-"_s});
    if (!process.waitForStarted()) {
        qFatal("%s: %s", qUtf8Printable(process.program()), qUtf8Printable(process.errorString()));
    }
    for (const Formula& formula : formulas) {
        QString text = spotText(formula);
        if (!finite) {
            // With one kind of X, Spot can share more between the parts of a formula.
            text.remove("[!]"_L1).replace("!]"_L1, "]"_L1);
        }
        process.write(text.toUtf8() + '\n');
    }
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(int(std::chrono::milliseconds(limit).count()));
    if (!ended) {
        process.kill();
        process.waitForFinished();
    }
    // Status 1 only says that no formula matched.
    return {QString::fromUtf8(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts),
            ended && process.exitStatus() == QProcess::NormalExit && process.exitCode() <= 1};
}

std::vector<bool> Spot::satisfiable(const std::vector<Formula>& formulas, bool finite) const
{
    QStringList options{u"--imply=0"_s, u"--format=%L"_s};
    if (finite) {
        options.prepend(u"--from-ltlf"_s);
    }
    const Output output = run(u"ltlfilt"_s, options, formulas, finite, std::chrono::minutes(10));
    if (!output.finished) {
        qFatal("Spot did not finish");
    }
    std::vector<bool> verdicts(formulas.size(), true);
    for (const QString& line : output.lines) {
        verdicts.at(line.toInt() - 1) = false;
    }
    return verdicts;
}

std::vector<double> Spot::translationSeconds(const std::vector<Formula>& formulas, std::chrono::seconds limit) const
{
    const std::vector<std::pair<QString, QStringList>> modes{
        {u"ltlfilt"_s, {u"--imply=0"_s, u"--invert-match"_s, u"--format=%L %r"_s}},
        {u"ltlfilt"_s, {u"--imply=0"_s, u"--format=%L %r"_s}},
        {u"ltl2tgba"_s, {u"--low"_s, u"--any"_s, u"--stats=%L %r"_s}},
        {u"ltl2tgba"_s, {u"--low"_s, u"-D"_s, u"--stats=%L %r"_s}},
        {u"ltl2tgba"_s, {u"-D"_s, u"--stats=%L %r"_s}},
    };
    std::vector<double> best(formulas.size(), std::numeric_limits<double>::infinity());
    for (const auto& [program, options] : modes) {
        for (const QString& line : run(program, options, formulas, false, limit).lines) {
            double& seconds = best.at(line.section(u' ', 0, 0).toInt() - 1);
            seconds = std::min(seconds, line.section(u' ', 1).toDouble());
        }
    }
    return best;
}

} // namespace oracle
