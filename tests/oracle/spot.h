#pragma once

#include "core/logic/formula.h"

#include <QStringList>

#include <chrono>
#include <optional>

namespace oracle {

/// Spot's command-line programs. It reads neither past operators nor
/// comparisons.
class Spot {
public:
    /// Nothing, and a message on standard output, if the variable is not set.
    static std::optional<Spot> find();

    /// Whether each formula is satisfiable. Ends the program if Spot fails.
    std::vector<bool> satisfiable(const std::vector<core::logic::Formula>& formulas, bool finite) const;

    /// For each formula, the seconds that Spot's quickest mode takes to translate it into an automaton, by Spot's own
    /// clock. That leaves out starting, parsing and looking at the automaton. Each mode has `limit` for the whole
    /// list; what none reaches in that time is infinite.
    std::vector<double> translationSeconds(const std::vector<core::logic::Formula>& formulas,
                                           std::chrono::seconds limit) const;

private:
    struct Output {
        QStringList lines;
        bool finished = false;
    };

    Output run(const QString& program, const QStringList& options, const std::vector<core::logic::Formula>& formulas,
               bool finite, std::chrono::seconds limit) const;

    QString m_prefix;
};

} // namespace oracle
