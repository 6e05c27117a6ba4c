#include "core/reasoning/smt.h"

#include <z3.h>

namespace core::reasoning {

namespace {

/// Z3's own measure of work. A slice takes a few milliseconds, and the deadline is looked at between slices.
constexpr unsigned workPerSlice = 10'000;
constexpr int maxSlices = 200;

/// A context takes milliseconds to make and serves one thread, so each thread keeps its own once it has needed one.
Z3_context threadContext()
{
    thread_local const std::unique_ptr<std::remove_pointer_t<Z3_context>, void (*)(Z3_context)> context(
        [] {
            Z3_config config = Z3_mk_config();
            Z3_context made = Z3_mk_context_rc(config);
            Z3_del_config(config);
            Z3_set_error_handler(made, nullptr);
            return made;
        }(),
        Z3_del_context);
    return context.get();
}

} // namespace

class Smt::Session {
public:
    Session(std::vector<Variable> variables, std::vector<Form> forms)
        : m_variables(std::move(variables))
        , m_forms(std::move(forms))
        , m_solver(Z3_mk_simple_solver(m_context))
    {
        Z3_solver_inc_ref(m_context, m_solver);
        Z3_params params = Z3_mk_params(m_context);
        Z3_params_inc_ref(m_context, params);
        Z3_params_set_uint(m_context, params, Z3_mk_string_symbol(m_context, "rlimit"), workPerSlice);
        // Otherwise each check replaces the program's handler for Ctrl+C.
        Z3_params_set_bool(m_context, params, Z3_mk_string_symbol(m_context, "ctrl_c"), false);
        Z3_solver_set_params(m_context, m_solver, params);
        Z3_params_dec_ref(m_context, params);
    }

    ~Session()
    {
        Z3_solver_dec_ref(m_context, m_solver);
        for (Z3_ast ast : m_owned) {
            Z3_dec_ref(m_context, ast);
        }
    }

    Q_DISABLE_COPY_MOVE(Session)

    Consistency check(const std::vector<Letter>& steps, const Deadline& deadline);

private:
    struct Switch {
        Ref atom;
        Z3_ast on;
        Z3_ast off;
    };

    Z3_ast own(Z3_ast ast)
    {
        Z3_inc_ref(m_context, ast);
        return m_owned.emplace_back(ast);
    }

    Z3_sort realSort() const { return Z3_mk_real_sort(m_context); }
    Z3_ast number(Rational value);
    Z3_ast variable(int index, int step);
    void addStep();
    std::vector<Ref> conflict() const;

    Z3_context m_context = threadContext();
    std::vector<Variable> m_variables;
    std::vector<Form> m_forms;
    Z3_solver m_solver;
    std::vector<Z3_ast> m_owned;
    std::vector<std::vector<Switch>> m_steps;
    int m_switchCount = 0;
};

Z3_ast Smt::Session::number(Rational value)
{
    const std::string text = std::to_string(value.numerator()) + '/' + std::to_string(value.denominator());
    return own(Z3_mk_numeral(m_context, text.c_str(), realSort()));
}

Z3_ast Smt::Session::variable(int index, int step)
{
    const Variable& variable = m_variables[index];
    Z3_symbol name = Z3_mk_int_symbol(m_context, index + (variable.rigid ? 0 : step * int(m_variables.size())));
    if (!variable.whole) {
        return own(Z3_mk_const(m_context, name, realSort()));
    }
    return own(Z3_mk_int2real(m_context, own(Z3_mk_const(m_context, name, Z3_mk_int_sort(m_context)))));
}

void Smt::Session::addStep()
{
    const int step = int(m_steps.size());
    std::vector<Switch>& switches = m_steps.emplace_back();
    for (const Form& form : m_forms) {
        std::vector<Z3_ast> terms;
        for (const auto& [index, coefficient] : form.sum) {
            const std::array factors{number(coefficient), variable(index, step)};
            terms.push_back(own(Z3_mk_mul(m_context, factors.size(), factors.data())));
        }
        Z3_ast sum = own(Z3_mk_add(m_context, terms.size(), terms.data()));
        for (const Threshold& threshold : form.thresholds) {
            Z3_ast relation = own((threshold.strict ? Z3_mk_lt : Z3_mk_le)(m_context, sum, number(threshold.bound)));
            Z3_symbol name = Z3_mk_int_symbol(m_context, m_switchCount++);
            Z3_ast on = own(Z3_mk_const(m_context, name, Z3_mk_bool_sort(m_context)));
            Z3_solver_assert(m_context, m_solver, own(Z3_mk_iff(m_context, on, relation)));
            switches.push_back({threshold.atom, on, own(Z3_mk_not(m_context, on))});
        }
    }
}

Consistency Smt::Session::check(const std::vector<Letter>& steps, const Deadline& deadline)
{
    std::vector<Z3_ast> assumptions;
    for (size_t step = 0; step < steps.size() && !deadline.expired(); ++step) {
        if (step == m_steps.size()) {
            addStep();
        }
        for (size_t index = 0; index < steps[step].size(); ++index) {
            assumptions.push_back(steps[step][index] ? m_steps[step][index].on : m_steps[step][index].off);
        }
    }
    for (int slice = 0; slice < maxSlices && !deadline.expired(); ++slice) {
        const Z3_lbool result
            = Z3_solver_check_assumptions(m_context, m_solver, assumptions.size(), assumptions.data());
        if (result == Z3_L_TRUE) {
            return {Answer::Yes, {}};
        }
        if (result == Z3_L_FALSE) {
            return {Answer::No, conflict()};
        }
    }
    return {};
}

std::vector<Ref> Smt::Session::conflict() const
{
    std::vector<Ref> literals;
    Z3_ast_vector core = Z3_solver_get_unsat_core(m_context, m_solver);
    Z3_ast_vector_inc_ref(m_context, core);
    for (unsigned index = 0; index < Z3_ast_vector_size(m_context, core); ++index) {
        Z3_ast used = Z3_ast_vector_get(m_context, core, index);
        for (const Switch& entry : m_steps.front()) {
            if (used == entry.on || used == entry.off) {
                literals.push_back(entry.atom.negatedIf(used == entry.off));
            }
        }
    }
    Z3_ast_vector_dec_ref(m_context, core);
    return literals;
}

Smt::Smt(std::vector<Variable> variables, std::vector<Form> forms)
    : m_session(std::make_unique<Session>(std::move(variables), std::move(forms)))
{
}

Smt::~Smt() = default;

Consistency Smt::check(const std::vector<Letter>& steps, const Deadline& deadline)
{
    return m_session->check(steps, deadline);
}

} // namespace core::reasoning
