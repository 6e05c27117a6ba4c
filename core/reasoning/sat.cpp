#include "core/reasoning/sat.h"

#include <cadical.hpp>

namespace core::reasoning {

struct Sat::Engine final : CaDiCaL::Terminator {
    explicit Engine(Deadline end)
        : deadline(std::move(end))
    {
    }

    bool terminate() override { return deadline.expired(); }

    Deadline deadline;
    CaDiCaL::Solver solver;
};

Sat::Sat(const Deadline& deadline)
    : m_engine(std::make_unique<Engine>(deadline))
{
    CaDiCaL::Solver& solver = m_engine->solver;
    // Thousands of small calls: no timing, no simplification between them, and nothing true without need.
    solver.set("quiet", 1);
    solver.set("profile", 0);
    solver.set("realtime", 1); // Each call is timed even so, and the processor time takes a system call.
    solver.set("inprocessing", 0);
    solver.set("lucky", 0);
    solver.set("walk", 0);
    solver.set("rephase", 0);
    solver.set("phase", 0);
    solver.set("forcephase", 1);
    solver.connect_terminator(m_engine.get());
}

Sat::~Sat() = default;

void Sat::add(std::span<const int> clause)
{
    for (const int literal : clause) {
        m_engine->solver.add(literal);
    }
    m_engine->solver.add(0);
}

Answer Sat::solve(std::span<const int> assumptions, std::span<const int> constraint)
{
    if (m_engine->deadline.expired()) {
        return Answer::Unknown;
    }
    CaDiCaL::Solver& solver = m_engine->solver;
    if (solver.vars() < m_variables) {
        solver.reserve(m_variables);
    }
    for (const int literal : assumptions) {
        solver.assume(literal);
    }
    if (!constraint.empty()) {
        // The spare literal keeps the clause from being empty once the solver has dropped what is fixed.
        solver.assume(-m_never);
        solver.constrain(m_never);
        for (const int literal : constraint) {
            solver.constrain(literal);
        }
        solver.constrain(0);
    }
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;
    switch (solver.solve()) {
    case satisfiable: return Answer::Yes;
    case unsatisfiable: return Answer::No;
    default: return Answer::Unknown;
    }
}

bool Sat::isTrue(int literal) const
{
    return (m_engine->solver.val(std::abs(literal)) > 0) == (literal > 0);
}

bool Sat::wasNeeded(int assumption) const
{
    return m_engine->solver.failed(assumption);
}

} // namespace core::reasoning
