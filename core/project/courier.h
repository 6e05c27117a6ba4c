#pragma once

#include "core/project/parcel.h"
#include "core/project/workspace.h"

namespace core {

/// What one reviewer did differently in two copies.
struct Divergence {
    int cards = 0;
    int passes = 0;
};

/// What a merge would make of a project.
struct Outlook {
    int added = 0; ///< How many events are new.
    View before; ///< As the one who merges sees it.
    View after;
    QStringList hidden; ///< The reviewers whose new work that person may not see yet.
    QMap<QString, Divergence> diverging; ///< By reviewer, as far as it is new.
};

/// Carries events between the copies of a project.
class Courier {
public:
    explicit Courier(Workspace& workspace)
        : m_workspace(workspace)
    {
    }

    /// All that a reviewer may read, and nothing else.
    Result<Parcel> packFor(const QString& reviewer);
    /// What the workspace's reviewer did, and the texts that it is about.
    Result<Parcel> packOwn();

    /// A function that needs no workspace, and so can run on a worker.
    std::function<Result<Outlook>(const Parcel&)> foresight() const;
    /// Adds what the project lacks, all of it or none. Returns how many events that was.
    Result<int> merge(const Parcel& parcel);

private:
    /// Adds the stored contents that these events name.
    Result<> addContents(Change& change, const std::vector<const Event*>& events);

    Workspace& m_workspace;
};

} // namespace core
