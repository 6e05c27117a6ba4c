#pragma once

#include "core/project/parcel.h"

/// A parcel as lines of text. docs/project-file.md gives the format.
namespace core::reviewtext {

bool isReview(QByteArrayView bytes);
QByteArray write(const Parcel& parcel);
/// `name` stands for the file in errors.
Result<Parcel> read(QByteArrayView bytes, const QString& name);

} // namespace core::reviewtext
