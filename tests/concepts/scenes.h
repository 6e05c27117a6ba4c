#pragma once

#include "core/discovery/concepts/concepttask.h"
#include "core/discovery/discovery.h"

#include <random>

using TaskResult = core::Result<std::shared_ptr<const core::concepts::ConceptTask>>;

/// Turtle with the usual prefixes, and ":" for our own names.
QByteArray turtle(const QByteArray& statements);
QString fleetPath();

/// Poses a problem on the ontology with these bytes.
TaskResult pose(const QByteArray& ontology, const QString& positives, const QString& negatives,
                core::concepts::Separation separation = core::concepts::Separation::Entailment);

/// Runs the loop with the built-in search and its usual limits.
core::discovery::Report searchFor(const core::concepts::ConceptTask& task);

/// A row of the shared answers.tsv.
struct KnownAnswer {
    QString problem;
    QString ontology;
    bool separates = false;
    QString expression;
    std::pair<int, int> entailed; ///< How many positives and negatives it covers, by HermiT.
    std::pair<int, int> closed;

    TaskResult pose(core::concepts::Separation separation) const;
};

std::vector<KnownAnswer> knownAnswers();

/// Individuals i0, i1 and so on, with random classes A to F, links along r and s, and a whole number for d.
QByteArray randomFacts(std::mt19937& random, int individuals);
/// Over those names, in Manchester syntax. Without `denials` it has only `and`, `or` and `some`.
QString randomConcept(std::mt19937& random, int depth, bool denials);

/// The problem whose examples are what `expression` says of the first individuals of randomFacts(). It is bad input if
/// that leaves a side empty.
TaskResult plant(const QByteArray& ontology, const QString& expression, int examples,
                 core::concepts::Separation separation);
