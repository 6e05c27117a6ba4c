#pragma once

#include "core/base/jsonfwd.h"
#include "core/logs/monitor.h"

namespace core::logs {

/// One formula's outcome on one log, with all that a report says about the two.
struct Reported {
    QString formula;
    QString id; ///< Of its specification, if it has one.
    QString sentence;
    QString log;
    bool timed = false;
    QStringList caseNames;
    Outcome outcome;
};

/// Starts the report of a formula on this log.
Reported reportedOn(const Log& log, const QString& name);

struct Survey;
std::vector<Reported> reportsOf(const Survey& survey);

Json toJson(const Reported& reported);
Json toJson(const Reported& reported, size_t caseIndex);

/// A suite for each log and a test for each formula. A violation is a failure, a formula that was not checked is an
/// error, and the verdicts that prove nothing are skipped tests.
QByteArray junitXml(const std::vector<Reported>& results);

/// Such as "CSV, 1200 rows over 60 s, times from the column t, in s".
QString describe(const Log& log);

} // namespace core::logs
