#pragma once

#include "core/release/release.h"

namespace core {

// How the window, the command line and the report speak of a release.

/// Where its first sentence is in the source, such as "FUN.5.1, page 12".
QString sourceOf(const Record& record);

/// Its formulas in plain English.
QString readingOf(const Record& record);

/// A line for each name, such as "level: the water level (in m)".
QStringList namesOf(const Record& record);

/// Such as "2026-03-01 14:05 CET".
QString timeText(qint64 secondsSince1970);

/// Such as "Approved by Ada in the cross-check".
QString describe(const HistoryStep& step);

/// What a step said that the released specification does not. Each part is empty where they are alike.
struct Departure {
    QStringList formulas;
    QString category;
};
Departure departureOf(const HistoryStep& step, const Record& record);

/// The fault, and its waiver. Empty if it has none.
QString faultText(const ReleaseItem& item);

/// How many items block it and what to do about them. Empty if none does.
QString blockersOf(const Release& draft);

/// Who froze it and when.
QString originOf(const ReleaseInfo& info);

/// Such as "12 specifications".
QString specificationCount(qsizetype count);

} // namespace core
