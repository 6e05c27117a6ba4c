#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"

#include <span>

namespace core {

/// A specification with all that its formulas depend on.
struct Statement {
    QString id;
    QString text; ///< Its sentences.
    Specification specification;
    logic::Context context;
    QString document; ///< Its name.
};

/// The content of a file for another tool.
struct Written {
    QByteArray bytes;
    QStringList leftOut; ///< What the tool cannot express, each with its id and the reason.
    QStringList notes; ///< What was written, but means less there than here.

    /// `what` is a formula of the statement, or its text.
    void leaveOut(const Statement& statement, const QString& what, const QString& reason);
    /// The notes, and a line for each thing that is left out.
    QStringList remarks() const;
};

/// A formula a line, for ltlfilt -F.
Written writeSpot(std::span<const Statement> statements);
/// A module with a declaration for each name and an LTLSPEC for each formula.
Written writeNusmv(std::span<const Statement> statements);
Written writeNuxmv(std::span<const Statement> statements);
/// A specification for RTAMT's discrete-time monitors.
Written writeRtamt(std::span<const Statement> statements);
/// An article with the sentences, the formulas and their names.
Written writeLatex(std::span<const Statement> statements);

} // namespace core
