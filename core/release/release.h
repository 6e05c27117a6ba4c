#pragma once

#include "core/interchange/record.h"
#include "core/project/workspace.h"
#include "core/release/figures.h"
#include "core/review/protocol.h"
#include "core/review/tally.h"

#include <functional>
#include <stop_token>

namespace core {

/// What is known of a release without reading it.
struct ReleaseInfo {
    Id id; ///< The subject of its event. Null for ground truth that is not frozen.
    QString name;
    QString title; ///< The name, and the start of the hash if another release has that name too.
    QString hash; ///< The SHA-256 of its specifications, in hex.
    QString note;
    QString author;
    qint64 time = 0;
    int specifications = 0;
    std::optional<Tally> tally; ///< At the time. It also says what the release leaves out.
    QString summary; ///< The same in English words, for files.

    /// The summary in the reader's language.
    QString standing() const { return tally ? tally->summary() : summary; }
};

/// Something that was done to a specification on its way into a release.
struct HistoryStep {
    Kind kind = Kind::Proposal; ///< Or Truth, or one for which isDecision() holds.
    QString who; ///< A reviewer, or a proposal's run.
    qint64 time = 0;
    Category category = Category::None;
    QStringList formulas; ///< As written then.
    std::optional<ReviewMode> mode;
    bool stands = false; ///< It is one of the approvals that the release rests on.

    bool operator==(const HistoryStep&) const = default;
};

/// What the solver holds against a specification's formulas, alone or together.
enum class Fault {
    None,
    Unchecked, ///< It could not tell. This alone does not block a release.
    AlwaysTrue,
    NeverTrue,
    Malformed,
};

/// Why a specification is released in spite of its fault.
struct Waiver {
    QString reason;
    QString author;
    qint64 time = 0;

    bool operator==(const Waiver&) const = default;
};

struct ReleaseItem {
    /// Its id, its document's name, the text and offsets of its sentences, its category, formulas, atoms and terms, and
    /// who approved it.
    Record record;
    int document = 0; ///< An index into Release::documents.
    std::vector<Span> spans; ///< Of its sentences in that version's text, in UTF-16 units.
    std::vector<HistoryStep> history;
    Fault fault = Fault::None;
    std::optional<Waiver> waiver;

    bool needsWaiver() const { return fault > Fault::Unchecked; }
    bool blocks() const { return needsWaiver() && !waiver; }
};

/// What one reviewer marked as a specification in their blind pass.
struct Mark {
    QString text; ///< Of its sentences.
    int line = 0; ///< Where the first of them starts in the source file.
    int start = 0; ///< The same in the released text, in code points. -1 if a later version changed them.
    Category category = Category::None;
    QStringList formulas;

    bool operator==(const Mark&) const = default;
};

/// A sentence that all reviewers take for a specification, but that no formula can express.
struct Inexpressible {
    QString text;
    Span span; ///< In UTF-16 units.
};

struct ReleasedDocument {
    QString name;
    Id version; ///< The hash of its text.
    int sentences = 0;
    QMap<QString, std::vector<Mark>> passes; ///< By reviewer. Empty if its ground truth was only imported.
    std::vector<Inexpressible> inexpressible;
};

/// Ground truth with all that is needed to read it. Nothing that happens to the project later changes it.
struct Release {
    ReleaseInfo info;
    std::vector<ReleasedDocument> documents; ///< By name. Those that were finished, or have an item.
    std::vector<ReleaseItem> items; ///< By document, and then by place.
    AgreementFigures agreement;
};

/// Oldest first.
std::vector<ReleaseInfo> releasesOf(const View& view);

/// By its name or title, or by at least six digits from the start of its hash. An error lists those that there are.
Result<ReleaseInfo> findRelease(const View& view, const QString& name);

Result<Release> readRelease(const Workspace& workspace, const ReleaseInfo& info, const std::stop_token& stop = {});
/// The one that findRelease() finds.
Result<Release> readRelease(const Workspace& workspace, const QString& name, const std::stop_token& stop = {});

/// Where an item is in the project now.
struct Whereabouts {
    int document = -1; ///< An index into View::documents(), or -1 if it was removed.
    std::vector<int> sentences; ///< Empty if a later version changed one of them.
};
Whereabouts locate(const Release& release, const ReleaseItem& item, const View& view);
Whereabouts locate(const ReleasedDocument& document, const std::vector<Span>& spans, const View& view);

std::vector<Record> recordsOf(const Release& release);

/// Enough of a hash for people to tell releases apart.
QString shortHash(const QString& hash);

} // namespace core
