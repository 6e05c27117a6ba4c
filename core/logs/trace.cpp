#include "core/logs/trace.h"

#include <algorithm>

namespace core::logs {
namespace {

using Kind = Program::Node::Kind;
using Future = Reading::Future;
using Missing = Reading::Missing;

/// What is kind to a formula is harsh to its negation.
Reading opposite(Reading reading)
{
    return {Future(int(Future::Harsh) - int(reading.future)),
            reading.missing == Missing::Kind ? Missing::Harsh : Missing::Kind};
}

} // namespace

Trace::Trace(const Program& program, const Log& log, const Samples& samples)
    : m_program(&program)
    , m_times(samples.times())
    , m_count(samples.size())
    , m_end(samples.end())
    , m_holds(log.cases.empty())
    , m_known(program.nodes().size())
{
    for (const Comparison& comparison : program.comparisons()) {
        m_hasUnknowns |= m_comparisons.emplace_back(evaluate(comparison, samples)).unknown.has_value();
    }
}

Trace::Trace(const Trace& whole, size_t from, size_t count)
    : m_program(whole.m_program)
    , m_times(whole.m_times)
    , m_count(count)
    , m_end((*whole.m_times)[from + count - 1])
    , m_holds(whole.m_holds)
    , m_hasUnknowns(whole.m_hasUnknowns)
    , m_known(whole.m_known.size())
{
    for (const auto& [sure, unknown] : whole.m_comparisons) {
        m_comparisons.push_back(
            {sure.slice(from, count), unknown ? std::optional(unknown->slice(from, count)) : std::nullopt});
    }
}

Trace Trace::ofCase(const Case& each) const
{
    Trace part(*this, each.begin, each.count);
    part.m_times = std::make_shared<const Clock>(m_times->slice(each.begin, each.count));
    return part;
}

Trace Trace::upTo(size_t sample) const
{
    return {*this, 0, sample + 1};
}

const Bits& Trace::holds(Program::Ref formula, Reading reading)
{
    const Program::Node& node = m_program->nodes()[formula];
    if (node.kind == Kind::Comparison) {
        const Truth& truth = m_comparisons[node.comparison];
        if (!truth.unknown || reading.missing == Missing::Harsh) {
            return truth.sure;
        }
    }
    // Readings that cannot differ share one answer.
    const size_t slot
        = (node.looksAhead ? size_t(reading.future) * 2 : 0) + (m_hasUnknowns ? size_t(reading.missing) : 0);
    std::optional<Bits>& known = m_known[formula][slot];
    if (!known) {
        known = workOut(node, reading);
    }
    return *known;
}

Bits Trace::workOut(const Program::Node& node, Reading reading)
{
    const auto operand = [&](size_t index) -> const Bits& { return holds(node.operands[index], reading); };
    const bool mayYetCome = reading.future == Future::Kind;
    Bits result;
    switch (node.kind) {
    case Kind::Comparison: return m_comparisons[node.comparison].sure | *m_comparisons[node.comparison].unknown;
    case Kind::Not: return ~holds(node.operands.front(), opposite(reading));
    case Kind::And:
    case Kind::Or:
        result = Bits(m_count, node.kind == Kind::And);
        for (size_t index = 0; index < node.operands.size(); ++index) {
            node.kind == Kind::And ? result &= operand(index) : result |= operand(index);
        }
        break;
    case Kind::Previous: return operand(0).reversed().slice(1, m_count).reversed();
    case Kind::Since: return since(operand(0), operand(1), node.window, timeline());
    case Kind::Next:
        result = operand(0).slice(1, m_count);
        result.setFrom(mayYetCome ? m_count - 1 : m_count);
        break;
    case Kind::Until:
        result = until(operand(0), operand(1), node.window, timeline());
        result.setFrom(mayYetCome ? std::max(firstOpen(node.window, timeline()), operand(0).lastRun()) : m_count);
        break;
    }
    return result;
}

} // namespace core::logs
