#include "core/discovery/synthesis/stepper.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/reasoning/evaluator.h"

namespace core::synthesis {

int Stepper::state() const
{
    return m_steps.empty() ? 0 : m_transducer.states[m_steps.back().state].rules[m_steps.back().rule].target;
}

std::optional<int> Stepper::winningStep() const
{
    const auto first = std::ranges::find_if(m_steps, &Step::satisfies);
    return first == m_steps.end() ? std::nullopt : std::optional(int(first - m_steps.begin()));
}

Result<> Stepper::step(Letter inputs)
{
    const Alphabet& alphabet = m_problem.alphabet;
    if (!alphabet.holds(alphabet.possible(Side::Inputs), inputs)) {
        return refusal(tr("No numbers make just these inputs true."));
    }
    const Transducer::State& from = m_transducer.states[state()];
    const auto rule
        = std::ranges::find_if(from.rules, [&](const auto& each) { return alphabet.holds(each.condition, inputs); });
    if (rule == from.rules.end()) {
        return refusal(tr("The state %1 has no rule for these inputs.").arg(from.name));
    }
    for (const Transducer::Output& output : rule->outputs) {
        inputs[size_t(output.signal)] = alphabet.holds(output.condition, inputs);
    }
    m_play.steps.push_back(std::move(inputs));
    const auto satisfies
        = reasoning::holdsOn(m_problem.formula, traceOf(m_play, alphabet), m_problem.context, reasoning::Deadline({}));
    if (!satisfies) {
        m_play.steps.pop_back();
        return refusal(satisfies.error().message);
    }
    m_steps.push_back({state(), int(rule - from.rules.begin()), *satisfies});
    return Done{};
}

void Stepper::back()
{
    if (!m_steps.empty()) {
        m_steps.pop_back();
        m_play.steps.pop_back();
    }
}

} // namespace core::synthesis
