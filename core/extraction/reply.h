#pragma once

#include "core/base/specification.h"

#include <QString>

#include <vector>

namespace core {

enum class Stage { Annotation, Conversion, SecondLook, Repair, EndToEnd };

/// Whether its replies mark sentences. The others give formulas.
constexpr bool isMarking(Stage stage)
{
    return stage == Stage::Annotation || stage == Stage::SecondLook;
}

/// What a model has offered for one sentence, first to last.
using Attempts = std::vector<Specification>;

/// A model's answer to one request, and what was read from it.
struct Reply {
    Stage stage = Stage::Annotation;
    QString key; ///< Tells this request from every other of its run and document, and is the same on a second try.
    QString prompt; ///< As sent. Empty for a recorded reply.
    QString text; ///< As it came.
    int inputTokens = 0;
    int outputTokens = 0;

    /// From an annotation, one for each marked sentence, with no formulas. From a conversion, one for each formula.
    /// An end-to-end formula has the sentence that we suggest, or none if nothing supports it.
    std::vector<Specification> offers;
    QStringList unmatched; ///< Ids that do not exist and formulas that fit no sentence, each described in a line.
    QString problem; ///< Why the text could not be read, or not all of it. Such a reply is stored and asked for again.

    int pass = 0; ///< Which pass, or which round of repairs, from 1. A recorded reply does not say.
    std::vector<int> covered; ///< The sentences that need not be asked about again in this stage and pass.
    std::vector<Attempts> unsettled; ///< What goes on to the next round of repairs.
    bool replaces = false; ///< Its offers take the place of the run's earlier ones for their sentences.
};

} // namespace core
