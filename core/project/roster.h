#pragma once

#include "core/project/event.h"

#include <QMap>

namespace core {

/// Who reviews a document and how far they are: everyone who was named for it, has a decision on it or has finished
/// it, unless they were excused. This much is public.
struct Roster {
    static constexpr int minimumSize = 2;

    QStringList finished; ///< The current round.
    QStringList working; ///< The other members.
    QStringList absent; ///< Those of the finished whose work has not been merged into this copy.
    QStringList excused;
    int round = 1;
    int finishedRounds = 0; ///< How many all have finished. Their work may go to the others.
    int openRounds = 0; ///< Of how many of those this copy holds everyone's work, and so shows it.
    bool independent = false;

    /// By name.
    QStringList members() const;
    bool has(const QString& reviewer) const { return finished.contains(reviewer) || working.contains(reviewer); }
    /// Whether no blind pass is under way.
    bool allFinished() const { return openRounds == round; }
    /// Whether `viewer` may see the others' work, at least of the first round. Someone who is not on the roster may yet
    /// join it, and so stays blind.
    bool isOpenTo(const QString& viewer) const { return openRounds > 0 && (viewer.isEmpty() || has(viewer)); }
    /// Whether that holds for the current round too.
    bool isOverFor(const QString& viewer) const { return allFinished() && isOpenTo(viewer); }
    bool hidesProposalsFrom(const QString& viewer) const
    {
        return independent && !viewer.isEmpty() && !finished.contains(viewer) && !excused.contains(viewer);
    }
    /// Whether ground truth that these reviewers made would show `viewer` work that they are still blind to.
    bool hidesTruthFrom(const QString& viewer, const QStringList& makers) const
    {
        return !makers.contains(viewer)
            && (hidesProposalsFrom(viewer) || (!makers.isEmpty() && working.contains(viewer)));
    }
    /// Whose work is missing. While the roster is too short, that includes the project's other `reviewers`, or the
    /// words "a second reviewer".
    QStringList awaited(const QStringList& reviewers) const;
    /// Who has finished and who is awaited, in a sentence or two.
    QString summary(const QStringList& reviewers) const;

    bool operator==(const Roster&) const = default;
};

/// "Ada, Ben and Cy".
QString listOfNames(QStringList names);

/// The one rule of blindness. `roster` is that of the event's document. An empty `viewer` is nobody in particular,
/// who makes no decisions and so may see a pass that is over.
bool mayRead(const Event& event, const QString& viewer, const Roster& roster);

/// Keeps each document's roster as events come and are superseded.
class Rosters {
public:
    enum class Standing { Gained = 1, Lost = -1 };
    void count(const Event& event, Standing standing);

    Roster of(const Id& document) const;
    /// Whether a release or waiver would show `viewer` ground truth of a document that they review blind. One who is
    /// being sent the project is taken to be about to review all of it.
    enum class Viewer { AsTheyAre, AboutToReview };
    bool hideTruth(const Event& event, const QString& viewer, Viewer taken) const;
    /// All who were named for any document, sorted.
    QStringList named() const;
    /// Who has a decision or a finished pass in this round or a later one.
    QStringList activeSince(const Id& document, int round) const;

private:
    /// How many standing events there are of each round.
    using Tally = QMap<int, int>;
    struct Work {
        Tally decisions, finishes, passes;
        int named = 0;
        int excused = 0;
    };
    struct Protocol {
        QMap<QString, Work> work;
        Tally rounds;
        int assisted = 0;
        int independent = 0;
    };
    QHash<Id, Protocol> m_protocols; ///< The null id has the project's mode.
};

} // namespace core
