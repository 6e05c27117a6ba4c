#pragma once

#include "core/base/jsonfwd.h"
#include "core/logic/formula.h"
#include "core/logic/glossary.h"
#include "core/reasoning/budget.h"

#include <optional>
#include <vector>

namespace core::reasoning {

struct Row {
    QString label; ///< The name, or the comparison as printed.
    logic::Formula proposition; ///< A Boolean name or a comparison.

    bool operator==(const Row&) const = default;
};

/// A run of equal steps.
struct Column {
    std::vector<bool> cells; ///< One for each row.
    qint64 length = 1; ///< In steps, at least 1.

    bool operator==(const Column&) const = default;
};

/// A timeline of truth values.
struct Trace {
    std::vector<Row> rows;
    std::vector<Column> columns; ///< At least one.
    /// The column that follows the last one, for ever. Nothing for a trace that ends.
    std::optional<int> loopStart;

    /// The step, from 0, at which a column starts. For columns.size() it is the number of steps.
    qint64 firstStep(int column) const;

    bool operator==(const Trace&) const = default;
};

/// The Boolean names and comparisons of a formula, each once, in order of first use.
std::vector<logic::Formula> propositionsOf(const logic::Formula& formula);

enum class Truth {
    Holds,
    Fails,
    Impossible, ///< No numbers make the comparisons come out as the cells say.
    Unknown,
};

struct Evaluation {
    Truth truth = Truth::Unknown;
    std::optional<int> column; ///< If Impossible: the first column that is so by itself, if there is one.
    std::optional<Reason> reason; ///< If Unknown.
};

/// Judges a trace, which may have more rows than the formula needs. Its loopStart, not Context::finite, says whether
/// it ends. With an unbound parameter, Holds and Fails are for every value.
Evaluation evaluate(const logic::Formula& formula, const Trace& trace, const logic::Context& context,
                    const Budget& budget = {});
Evaluation evaluate(const std::vector<logic::Formula>& conjunction, const Trace& trace, const logic::Context& context,
                    const Budget& budget = {});

/// One line that lists what is true in each column: "{a}; {}×59; loop({b, h > 5m})".
QString toText(const Trace& trace);

/// `{rows: [label], columns: [{start, length, values: [bool]}], loop}`; `loop` is a column's index or null.
Json toJson(const Trace& trace);

} // namespace core::reasoning
