#pragma once

#include "core/reasoning/deadline.h"
#include "core/reasoning/form.h"
#include "core/reasoning/lasso.h"

namespace core::reasoning {

/// Linear arithmetic by Z3. Use and destroy it on the thread that made it.
class Smt {
public:
    Smt(std::vector<Variable> variables, std::vector<Form> forms);
    ~Smt();

    /// Each step lists the values of the forms' thresholds, in order. The steps share their rigid variables.
    /// The conflict is given for a single step only.
    Consistency check(const std::vector<Letter>& steps, const Deadline& deadline);

private:
    class Session;

    std::unique_ptr<Session> m_session;
};

} // namespace core::reasoning
