#pragma once

#include "core/discovery/traces/examplelog.h"
#include "core/discovery/traces/projectnames.h"

namespace core::traces {

/// The logs behind the examples of a sample.
struct ExampleLogs {
    struct Part {
        size_t log = 0;
        size_t index = 0; ///< Of the case.
    };

    std::vector<ExampleLog> logs;
    std::vector<Part> parts; ///< For each example.
    ProjectNames names;
    QStringList splits; ///< The distinct conditions.
    QSet<QString> barred; ///< The keys of the names and columns that the examples were split by.

    /// Which logs they are and how they were split, as sentences.
    QStringList notes() const;
    bool isBarred(const QString& name) const;
    /// For each example. An error says why the formula does not fit.
    Result<Truths> truthsOf(const logic::Formula& formula) const;
    const ExampleLog& logOf(int example) const { return logs[parts[size_t(example)].log]; }
    logs::Picture pictureOf(const logic::Formula& formula, int example) const;
};

/// Reads the logs, each of which, or each of whose cases, becomes a finished trace. With no `propositions`, they are
/// chosen from the logs, under the project's names where it has some.
Result<Sample> sampleOf(const std::vector<MarkedLog>& logs, const QStringList& propositions, const ProjectNames& names,
                        const std::stop_token& stop = {});

/// The same for the logs that are marked in the project at this path.
Result<Sample> sampleOf(const View& view, const Glossary& glossary, const QString& project,
                        const QStringList& propositions, const std::stop_token& stop = {});

} // namespace core::traces
