#pragma once

#include "core/base/result.h"
#include "core/reasoning/trace.h"

#include <memory>
#include <string>
#include <unordered_map>

namespace core::traces {

/// An index into Sample::letters().
using Letter = quint32;

struct Example {
    bool good = true;
    std::vector<Letter> steps; ///< At least one.
    std::optional<int> loopStart; ///< The step that follows the last one, for ever. Nothing for a trace that ends.
    int number = 0; ///< Its place in a list, from 1.
    int line = 0; ///< Of a file. It stands in for the number.
    // Of a part of a log, either or both. They stand in for number and line.
    QString logName;
    std::optional<QString> caseName;

    /// Which of `steps` it is at after so many. Nothing after its end.
    std::optional<size_t> indexAt(qint64 step) const;
    /// Such as "good trace 3".
    QString label() const;
};

/// The operators that the search may use beside ¬, ∧, ∨ and →.
struct Operators {
    bool eventually = true;
    bool always = true;
    bool next = true;
    bool until = true;
    bool weakUntil = true;
};

/// Whether a formula holds on each of some examples. Nothing where that is not known.
using Truths = std::vector<std::optional<bool>>;

struct ExampleLogs;

/// Good and bad traces over the same propositions.
class Sample {
public:
    std::vector<logic::Formula> propositions; ///< Names and comparisons.
    std::vector<Example> examples;
    Operators operators;
    logic::Context context;
    std::shared_ptr<const ExampleLogs>
        logs; ///< They hold more than the examples show, and so judge. Null for plain traces.
    QString source; ///< A name for where they came from, in English.

    /// `cells` has a '0' or '1' for each proposition.
    Letter letterFor(const std::string& cells);
    const std::vector<std::string>& letters() const { return m_letters; }

    /// The trace must have a row for each proposition, in order.
    void add(const reasoning::Trace& trace, bool good);
    /// It is cut off after `mostColumns`.
    reasoning::Trace traceOf(const Example& example, size_t mostColumns = std::numeric_limits<size_t>::max()) const;
    int count(bool good) const;

private:
    std::vector<std::string> m_letters;
    std::unordered_map<std::string, Letter> m_letterOf;
};

/// Puts an example into `trace` as its columns, with the cells of these propositions.
void fillColumns(reasoning::Trace& trace, const Sample& sample, const Example& example, const std::vector<int>& rows,
                 size_t mostColumns = std::numeric_limits<size_t>::max());

/// For each example, the index of the first that is the same trace, however its loop is written.
std::vector<int> firstOccurrences(const Sample& sample);

/// Such as "25 good and 30 bad traces".
QString countsOf(const Sample& sample);

} // namespace core::traces
