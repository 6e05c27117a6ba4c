#pragma once

#include "core/logic/formula.h"

#include <QHash>

#include <map>

namespace oracle {

/// Follows the definitions in docs/definitions.md one sample at a time, sharing no code with the monitor.
class NaiveMonitor {
public:
    /// Ordered, so that a conjunction is the least of its parts.
    enum Value { No, Missing, Yes };
    /// What a step past the end of the log gives: its best case, nothing, or its worst case.
    enum Outlook { Worst = -1, Ended, Best };

    std::vector<double> seconds; ///< Multiples of a quarter, which doubles hold exactly.
    QHash<QString, std::vector<double>> columns; ///< NaN where a value is missing.

    /// The formula must outlive the monitor.
    Value valueAt(const core::logic::Formula& formula, int sample, Outlook outlook);

private:
    Value workOut(const core::logic::Formula& formula, int sample, Outlook outlook);
    Value temporal(const core::logic::Formula& formula, int sample, Outlook outlook);
    double number(const core::logic::Formula& term, int sample) const;

    using Operand = std::function<Value(int)>;
    Value reach(const Operand& hold, const Operand& goal, const core::logic::Bound& bound, int sample, int direction,
                Outlook outlook) const;

    std::map<std::tuple<const void*, int, int>, Value> m_known;
};

} // namespace oracle
