#pragma once

#include "core/discovery/traces/marks.h"
#include "core/discovery/traces/sample.h"
#include "core/logs/picture.h"

namespace core::traces {

struct MarkedLog {
    logs::Source source;
    logs::Layout layout;
    Marking marking;
};

/// A log that has been read, of which the whole or some cases are examples. The log monitor judges formulas on it.
struct ExampleLog {
    QString name;
    logs::Log log;
    logs::Vocabulary vocabulary;
    std::vector<Mark> marks; ///< One for each case, or one for the whole.

    /// Reads what the propositions and the split need. With no propositions, it reads all that may give some.
    static Result<ExampleLog> read(const MarkedLog& marked, const QStringList& propositions,
                                   const logs::Vocabulary& vocabulary, const std::stop_token& stop);

    /// Empty unless it is an event log.
    QStringList activities() const;
    /// Adds a trace over the sample's propositions for each part that is marked. `shape` gives all but its steps,
    /// side and part.
    Result<> addExamples(Sample& sample, const Example& shape) const;

    /// One for each case, or one for the whole.
    Result<Truths> truthsOf(const logic::Formula& formula) const;
    /// Of a log of signals: when the formula's own propositions change, in about `longest` characters, and where the
    /// formula is first violated.
    QString courseOf(const logic::Formula& formula, qsizetype longest) const;
    logs::Picture pictureOf(const logic::Formula& formula, size_t part) const;
};

} // namespace core::traces
