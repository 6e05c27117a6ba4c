#pragma once

#include "core/project/store.h"

namespace core {

/// The ending of a returned review.
constexpr QLatin1String reviewEnding(".countersign-review");

/// Events and their contents, on the way from one copy of a project to another.
struct Parcel {
    Identity identity;
    Change change;
};

/// Reads a project or a returned review, whole or not at all.
Result<Parcel> readParcel(const QString& path);

// Neither writer replaces a project or review that holds an event which the parcel lacks.

/// As a project of its own.
Result<> writeProject(const QString& path, const Parcel& parcel);
/// As lines of text. More events only add lines, and change the last.
Result<> writeReview(const QString& path, const Parcel& parcel);

/// Calls `visit` with every id that an event may name a content by.
void forEachHash(const Event& event, const std::function<void(const Id&)>& visit);

} // namespace core
