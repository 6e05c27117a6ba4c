#pragma once

#include "core/logs/trace.h"

namespace core::logs {

/// Of several that apply, the first counts.
enum class Verdict { NotChecked, Violated, Unknown, Pending, NeverTriggered, Satisfied };

/// The spelling for scripts, such as "never-triggered".
QString verdictName(Verdict verdict);
QString verdictLabel(Verdict verdict);
/// Of the verdicts on several cases or logs, the lowest stands for all. One that is triggered outweighs any that is
/// not.
int gravityRank(Verdict verdict);

/// Whether what the log records may go on after it. If not, an open obligation is a violation.
enum class Ending { Open, Finished };

/// The verdict on a log or on one case.
struct Finding {
    Verdict verdict = Verdict::NotChecked;
    bool triggered = false;
    // Where it is first violated, unknown or pending.
    size_t row = 0;
    Ticks time = 0; ///< Since the start of the log or case.
};

struct Outcome : Finding {
    QString explanation; ///< A sentence or two.
    QStringList remarks; ///< What was assumed.
    QStringList unbound;
    std::vector<Finding> cases; ///< Of an event log, unless it was not checked.
    size_t firstCase = 0; ///< The first with the log's verdict.

    size_t casesThatAre(Verdict wanted) const;
};

/// One formula, ready to be judged on one log. The log and the vocabulary must outlive it.
class Monitor {
public:
    /// A conjunct of the formula.
    struct Clause {
        Program::Ref body = 0;
        bool always = false; ///< The clause is G(body), and otherwise the body itself.
        bool isImplication = false;
    };

    Monitor(const Rule& rule, const Log& log);

    Outcome judge(Ending ending);

    const logic::Formula& formula() const { return m_formula; }
    const std::vector<Clause>& clauses() const { return m_clauses; }
    Program& program() { return m_program; }

private:
    void addClauses(const logic::Formula& formula, bool always);
    Finding judge(Trace& trace, Ending ending, size_t settled) const;
    QString explain(const Outcome& outcome) const;

    const Log& m_log;
    logic::Formula m_formula;
    Program m_program;
    std::vector<Clause> m_clauses;
    std::vector<Program::Ref> m_firings; ///< The formula is triggered if one holds.
};

/// The reading under which a formula that fails is violated.
Reading violationReading(Ending ending);

/// The log must have been read for columnKeys(rule).
inline Outcome check(const Rule& rule, const Log& log, Ending ending)
{
    return Monitor(rule, log).judge(ending);
}

} // namespace core::logs
