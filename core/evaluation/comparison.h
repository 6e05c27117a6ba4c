#pragma once

// Lays runs beside a reference, and settles what needs no judge.

#include "core/evaluation/reference.h"
#include "core/reasoning/budget.h"

namespace core::evaluation {

/// What is known of a pair before anyone judges it.
enum class Proof {
    None,
    Equivalent, ///< To an entry, over the same atoms.
    Repeat, ///< The run has the same pair already.
    NotInTruth, ///< No entry is about its sentence.
    Malformed,
    Trivial, ///< It is always or never true.
    Different, ///< Every entry about its sentence has the same atoms and says something else.
};

/// A run's formulas for some sentences.
struct Pair {
    Specification specification;
    bool anywhere = false; ///< The run named no sentence, so it may match any entry of the document.
    Id key; ///< From what it says, and so the same in any run and any copy of the project.
    Id choicesKey; ///< From the entries that it may match.
    Proof proof = Proof::None;
    std::vector<int> choices; ///< Indexes of the entries about its sentences. Empty if `anywhere`.
    std::vector<int> equivalents;

    bool canBeJudged() const { return proof != Proof::Repeat && proof != Proof::NotInTruth; }
};

struct RunDocument {
    std::vector<int> marked; ///< Ascending. Where a formula has no sentence, the likeliest counts as marked.
    std::vector<Pair> pairs;
    int fromRun = 0; ///< Entries that began as one of the pairs.
    bool sawThisVersion = true;
};

struct ComparedRun {
    QString name;
    std::map<int, RunDocument> documents; ///< Those of the reference that the run was asked about.
};

struct Comparison {
    View view;
    Reference reference;
    logic::TimeSettings time; ///< The project's.
    std::map<int, std::vector<Id>> entryKeys; ///< By document, like Pair::key.
    std::vector<ComparedRun> runs;

    const std::vector<TruthEntry>& entries(int document) const { return reference.documents.at(document).entries; }
    /// The text of some sentences of a document.
    QString textOf(int document, const std::vector<int>& sentences) const;
};

/// The runs of these names, or all for no names. An error lists those that there are.
Result<QStringList> findRuns(const View& view, QStringList names);

/// What the runs make of one document.
struct ExaminedDocument {
    std::vector<Id> entryKeys;
    std::map<QString, RunDocument> runs; ///< Those that cover it.
};

/// Spares the next comparison with the same budget the documents that have not changed.
using ComparisonMemory = Memo<std::tuple<Stamp, QStringList, std::vector<TruthEntry>>, ExaminedDocument>;

/// `budget` is for each question to the solver. `progress` gets the documents that are done and all of them. After a
/// stop request the result is incomplete.
Comparison compare(const Workspace& workspace, Reference reference, const QStringList& runs,
                   const reasoning::Budget& budget = {}, const std::function<void(int, int)>& progress = {},
                   ComparisonMemory* memory = nullptr);

/// The entries that a judge may match a pair with, likeliest first.
std::vector<int> rankedChoices(const Comparison& comparison, int document, const Pair& pair);

} // namespace core::evaluation
