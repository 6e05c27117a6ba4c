#pragma once

#include "core/base/specification.h"

#include <QString>

#include <vector>

namespace core {

enum class Stage { Annotation, Conversion };

/// A model's answer to one request, and what was read from it.
struct Reply {
    Stage stage = Stage::Annotation;
    QString key; ///< Tells this request from every other of its run and document, and is the same on a second try.
    QString prompt; ///< As sent. Empty for a recorded reply.
    QString text; ///< As it came.
    int inputTokens = 0;
    int outputTokens = 0;

    /// From an annotation, one for each marked sentence, with no formulas. From a conversion, one for each formula.
    std::vector<Specification> offers;
    QStringList unmatched; ///< Ids that do not exist and formulas that fit no sentence, each described in a line.
    QString problem; ///< Why the text could not be read, or not all of it. Such a reply is stored and asked for again.
};

} // namespace core
