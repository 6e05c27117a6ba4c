#pragma once

#include "core/review/difference.h"

#include <QMap>

namespace core {

/// What keeps some sentences out of the ground truth.
struct Dispute {
    /// In the order of the queue.
    enum class Ground { Selection, Sentences, Category, Names, Formulas, Doubt };
    /// One reviewer's decisions that are not settled. Empty if they did not mark the sentences.
    using Side = std::vector<Decision>;

    Id document;
    std::vector<int> sentences; ///< Sorted.
    QMap<QString, Side> sides; ///< One for each reviewer of the document.
    Ground ground = Ground::Selection; ///< Only if it was asked for.
};

inline constexpr std::array allGrounds
    = {Dispute::Ground::Selection, Dispute::Ground::Sentences, Dispute::Ground::Category,
       Dispute::Ground::Names,     Dispute::Ground::Formulas,  Dispute::Ground::Doubt};

/// For scripts, such as "selection".
QLatin1String groundName(Dispute::Ground ground);
QString groundLabel(Dispute::Ground ground);

/// Whether a side holds anything but rejections.
bool isMarked(const Dispute::Side& side);
/// All that a marked side says, as one decision.
Decision versionOf(const Dispute::Side& side);

Dispute::Ground groundOf(const Dispute& dispute, const Glossary& glossary, const reasoning::Budget& budget);

/// The other reviewer whose ruling the viewer has yet to answer, or nobody.
QString proposerOf(const Dispute& dispute, const QString& viewer);
/// Whether the viewer has ruled, and has nothing to answer.
bool isAwaitingOthers(const Dispute& dispute, const QString& viewer);

/// The atoms of two versions that are not known to be the same, and which of them seem to be.
struct Strangers {
    std::vector<Atom> ours;
    std::vector<Atom> theirs;
    QHash<QString, QString> likely; ///< From a name of theirs to one of ours.
};

Strangers strangersIn(const Specification& ours, const Specification& theirs, const Glossary& glossary,
                      const reasoning::Budget& budget);

/// Keeps the better name: a glossary entry's, or else a descriptive one, or else `preferred`.
Match matchOf(const Atom& preferred, const Atom& other);

} // namespace core
