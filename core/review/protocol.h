#pragma once

#include "core/project/workspace.h"

namespace core {

/// How a decision came about.
enum class ReviewMode {
    Imported,
    Assisted,
    Independent, ///< With no proposal in sight.
    CrossCheck, ///< With the other reviewers' work in sight.
};

QLatin1String modeName(ReviewMode mode);
std::optional<ReviewMode> parseMode(const QString& name);

/// The mode that was chosen for a document, or with a null id for the project. Nothing if none was.
std::optional<ReviewMode> chosenMode(const View& view, const Id& document);
/// Assisted or Independent. With none, a document follows the project.
Change setMode(const View& view, const Id& document, std::optional<ReviewMode> mode);

/// If two copies changed them, this is both texts.
QString guidelinesOf(const View& view);
Result<Change> setGuidelines(const View& view, const QString& text);

/// The reviewers in lists that people typed, with semicolons or commas between the names.
QStringList reviewersNamed(const Workspace& workspace, const QStringList& lists);

/// Makes these the document's reviewers, all of whom must finish it. Those who have begun and are left out are
/// excused: nobody waits for them, and their work stays their own.
Result<Change> setRoster(const View& view, const DocumentRecord& document, const QStringList& reviewers);

/// Makes the documents wait for a reviewer who is sent the project: those whose first round is under way and whose
/// reviewers nobody has set. Empty in a copy that was itself sent, whose answer may go to one who only collects.
Change enrol(const Workspace& workspace, const QString& reviewer);

/// Another blind look for missed specifications. What is settled stays so.
Result<Change> openRound(const DocumentRecord& document);

} // namespace core
