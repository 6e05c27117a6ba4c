#pragma once

#include "core/project/event.h"

#include <QMap>

namespace core {

/// Who reviews a document: everyone who has a decision on it or has finished it. This much is public.
struct Roster {
    static constexpr int minimumSize = 2;

    QStringList finished;
    QStringList working;

    /// Whether the blind pass is over.
    bool allFinished() const { return working.isEmpty() && finished.size() >= minimumSize; }
    /// Whether `viewer` may see the others' work. Someone who is not on the roster may yet join it, and so stays blind.
    bool isOpenTo(const QString& viewer) const
    {
        return allFinished() && (viewer.isEmpty() || finished.contains(viewer));
    }
    /// Who has yet to finish. While the roster is too short, that includes the project's other `reviewers`, or
    /// the words "a second reviewer".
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

private:
    struct Work {
        int decisions = 0;
        int finishes = 0;
    };
    QHash<Id, QMap<QString, Work>> m_work;
};

} // namespace core
