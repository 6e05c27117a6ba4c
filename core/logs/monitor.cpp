#include "core/logs/monitor.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/reasoning/triggers.h"

#include <algorithm>

namespace core::logs {
namespace {

using logic::Formula;
using logic::Op;
using Future = Reading::Future;
using Missing = Reading::Missing;

/// The first sample from `from` on at which the clause fails, or the size of the trace.
size_t firstFailure(Trace& trace, const Monitor::Clause& clause, Reading reading, size_t from = 0)
{
    const Bits& holds = trace.holds(clause.body, reading);
    if (clause.always) {
        return holds.next(false, from);
    }
    return holds[0] ? trace.size() : 0;
}

/// The first sample with which the log could end and violate the clause whatever followed, or else the last.
/// None before `from` is one.
size_t decidingSample(const Trace& trace, const Monitor::Clause& clause, size_t from)
{
    size_t decided = trace.size() - 1;
    // Strides double until one overshoots, since most violations are decided soon after they begin.
    for (size_t stride = 1; from < decided; stride = std::min(2 * stride, trace.size())) {
        const size_t tried = from + std::min(stride - 1, (decided - from) / 2);
        Trace prefix = trace.upTo(tried);
        if (firstFailure(prefix, clause, violationReading(Ending::Open)) < prefix.size()) {
            decided = tried;
        } else {
            from = tried + 1;
        }
    }
    return decided;
}

} // namespace

QString verdictName(Verdict verdict)
{
    constexpr std::array names
        = {"not-checked"_L1, "violated"_L1, "unknown"_L1, "pending"_L1, "never-triggered"_L1, "satisfied"_L1};
    return names.at(size_t(verdict));
}

QString verdictLabel(Verdict verdict)
{
    const std::array labels
        = {tr("Not checked"), tr("Violated"), tr("Unknown"), tr("Pending"), tr("Never triggered"), tr("Satisfied")};
    return labels.at(size_t(verdict));
}

int gravityRank(Verdict verdict)
{
    return verdict == Verdict::NeverTriggered ? int(Verdict::Satisfied) + 1 : int(verdict);
}

Reading violationReading(Ending ending)
{
    return {ending == Ending::Open ? Future::Kind : Future::None, Missing::Kind};
}

size_t Outcome::casesThatAre(Verdict wanted) const
{
    return size_t(std::ranges::count(cases, wanted, &Finding::verdict));
}

Monitor::Monitor(const Rule& rule, const Log& log)
    : m_log(log)
    , m_program(log, rule.vocabulary)
{
    if (const auto parsed = logic::parse(rule.formula)) {
        m_formula = *parsed;
        addClauses(m_formula, false);
    } else {
        m_program.resolver().fail(tr("The formula cannot be read. %1").arg(parsed.error().message));
    }
}

void Monitor::addClauses(const Formula& formula, bool always)
{
    if (formula.op() == Op::And || (formula.op() == Op::Always && !formula.bound())) {
        for (const Formula& operand : formula.operands()) {
            addClauses(operand, always || formula.op() == Op::Always);
        }
        return;
    }
    m_clauses.push_back({m_program.add(formula), always, formula.op() == Op::Implies});
    const auto triggers = reasoning::triggersOf(always ? Formula::make(Op::Always, {formula}) : formula);
    // Of nested conditions the innermost counts, and each follows the one that it is in.
    for (size_t index = 0; index < triggers.size(); ++index) {
        if (index + 1 == triggers.size()
            || !triggers[index].response.span().contains(triggers[index + 1].condition.span().begin)) {
            m_firings.push_back(m_program.add(triggers[index].firing));
        }
    }
    if (triggers.empty()) {
        m_firings.push_back(m_program.add(Formula()));
    }
}

/// The finding's row is an index of the trace's samples.
Finding Monitor::judge(Trace& trace, Ending ending, size_t settled) const
{
    const bool triggered = std::ranges::any_of(
        m_firings, [&](Program::Ref firing) { return trace.holds(firing, {Future::None, Missing::Harsh})[0]; });
    const auto found = [&](Verdict verdict, size_t sample) {
        return Finding{verdict, triggered || verdict == Verdict::Violated, sample, (*trace.times())[sample]};
    };
    const auto earliest = [&](Reading reading) {
        size_t first = trace.size();
        for (const Clause& clause : m_clauses) {
            first = std::min(first,
                             firstFailure(trace, clause, reading, reading.missing == Missing::Harsh ? settled : 0));
        }
        return first;
    };

    const Reading violating = violationReading(ending);
    size_t violation = trace.size();
    for (const Clause& clause : m_clauses) {
        if (const size_t failure = firstFailure(trace, clause, violating); failure < violation) {
            const bool isItsOwnRow
                = (clause.always && clause.isImplication) || !m_program.nodes()[clause.body].looksAhead;
            violation = std::min(violation, isItsOwnRow ? failure : decidingSample(trace, clause, failure));
        }
    }
    if (violation < trace.size()) {
        return found(Verdict::Violated, violation);
    }
    const size_t open = earliest({Future::None, Missing::Kind});
    // An obligation that is open whatever the missing values were is in doubt only if they could make it a violation.
    const size_t doubt = earliest({open < trace.size() ? violating.future : Future::None, Missing::Harsh});
    if (doubt < trace.size()) {
        return found(Verdict::Unknown, doubt);
    }
    return open < trace.size() ? found(Verdict::Pending, open)
                               : found(triggered ? Verdict::Satisfied : Verdict::NeverTriggered, 0);
}

Outcome Monitor::judge(Ending ending)
{
    Outcome outcome;
    outcome.explanation = m_program.resolver().problem();
    outcome.unbound = m_program.resolver().unbound();
    if (!outcome.explanation.isEmpty()) {
        return outcome;
    }
    const Samples samples(m_log, m_program.columns());
    Trace trace(m_program, m_log, samples);
    Finding& overall = outcome;
    if (m_log.cases.empty()) {
        overall = judge(trace, ending, samples.settled());
        overall.row = samples.rowOf(overall.row);
        overall.time -= m_log.start;
    }
    const bool needsTimes = m_program.hasBounds();
    for (const Case& each : m_log.cases) {
        Trace part = trace.ofCase(each);
        const Ticks start = (*part.times())[0];
        Finding finding
            = needsTimes && each.doubtfulTimes ? Finding{Verdict::Unknown, false, 0, start} : judge(part, ending, 0);
        finding.row = samples.rowOf(each.begin + finding.row);
        finding.time -= start;
        const bool triggered = overall.triggered || finding.triggered;
        if (outcome.cases.empty() || gravityRank(finding.verdict) < gravityRank(overall.verdict)) {
            overall = finding;
            outcome.firstCase = outcome.cases.size();
        }
        overall.triggered = triggered;
        outcome.cases.push_back(finding);
    }
    outcome.remarks = m_program.resolver().remarks();
    outcome.explanation = explain(outcome);
    return outcome;
}

QString Monitor::explain(const Outcome& outcome) const
{
    QString place = (m_log.rows ? tr("data row %1, counting from 0") : tr("sample %1")).arg(outcome.row);
    if (m_log.timed) {
        place = tr("%1 (%2)").arg(durationText(outcome.time), place);
    }
    QString addition;
    if (m_log.cases.size() > 1) {
        place = tr("%1 in case %2").arg(place, m_log.cases[outcome.firstCase].name);
        addition = u' '
            + tr("%1 in %2 of %3 cases.")
                  .arg(verdictLabel(outcome.verdict), QString::number(outcome.casesThatAre(outcome.verdict)),
                       QString::number(m_log.cases.size()));
    }
    const auto looksBeforeStart = [&](const Program::Node& node) {
        return node.kind == Program::Node::Kind::Since && node.window.last != endless
            && node.window.last > outcome.time;
    };
    if ((outcome.verdict == Verdict::Violated || outcome.verdict == Verdict::Pending)
        && std::ranges::any_of(m_program.nodes(), looksBeforeStart)) {
        addition += u' '
            + tr("There the formula looks back to before the start, so the verdict may rest on what was not recorded.");
    }
    switch (outcome.verdict) {
    case Verdict::Violated: return tr("The first violation is at %1.").arg(place) + addition;
    case Verdict::Unknown: return tr("What is missing from the log leaves it undecided at %1.").arg(place) + addition;
    case Verdict::Pending: return tr("The log ends while an obligation from %1 is still open.").arg(place) + addition;
    case Verdict::NeverTriggered: return tr("Its condition is never met in this log.");
    default: return tr("There is no violation in this log.") + addition;
    }
}

} // namespace core::logs
