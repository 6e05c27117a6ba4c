#pragma once

#include "core/logs/clock.h"
#include "core/logs/series.h"

#include <QMultiHash>
#include <QStringList>

#include <memory>
#include <optional>

namespace core::logs {

/// When a signal was sampled. Signals that arrive together share one.
struct Sampling {
    Clock times; ///< In order; in an event log, within each case.
    std::vector<quint32> rows; ///< Each sample's row in the file. Empty if that is its own index.
    Ticks usual = 0; ///< Nine in ten intervals are no longer.
    Ticks longestHold = endless; ///< A longer interval is a gap, in which the value is unknown.
    size_t gaps = 0;

    size_t rowOf(size_t sample) const { return rows.empty() ? sample : rows[sample]; }
};

struct Column {
    QString name;
    QString unit; ///< Known to logic::findUnit(), or empty.
    QString strangeUnit; ///< What the log gives in the place of a unit, if that is not known.

    // The rest is set only for a column that was asked for.
    std::shared_ptr<const Series> cells;
    std::shared_ptr<const Sampling> sampling; ///< Null for a parameter, whose one cell holds throughout.
    QStringList words; ///< By code, from firstWordCode.
    bool hasNumbers = false; ///< Words such as "true" and "off" count, and their cells are 1 and 0.
    bool hasOthers = false; ///< Some cells are missing, or words.
    bool singlePrecision = false;
};

/// One run of a process in an event log: a range of samples.
struct Case {
    QString name;
    size_t begin = 0;
    size_t count = 0;
    bool doubtfulTimes = false; ///< Some are missing or out of order.
};

struct Log {
    QString format; ///< For people, such as "CSV".
    bool timed = false;
    size_t rowCount = 0;
    Ticks start = 0; ///< Times are shown as counted from here.
    Ticks end = 0;
    /// Of all rows. Null in a flight log, whose topics each have their own.
    std::shared_ptr<const Sampling> rows;
    std::vector<Case> cases; ///< Empty unless it is an event log.
    int activity = -1; ///< The column that names each event.
    QString timing; ///< How its times were read, as a phrase.
    QStringList notes; ///< Missing values, gaps, disorder and damage, as sentences.

    const std::vector<Column>& columns() const { return m_columns; }
    void add(Column column);
    /// By its very name, or else the only one that differs in nothing but case, spaces and punctuation.
    const Column* find(const QString& name) const;
    /// Whether every column that these keys could name has been read.
    bool hasRead(const QSet<QString>& keys) const;

private:
    std::vector<Column> m_columns;
    QMultiHash<QString, size_t> m_byKey;
};

/// A name without its case, spaces and punctuation.
QString keyOf(const QString& name);

/// The same for words that are one value: "Idle", "IDLE" and "idle.". A single letter keeps its case.
QString spellingOf(const QString& word);

/// The index of a word, matched as Log::find() matches names, or -1.
qsizetype findWord(const QStringList& words, const QString& word);

/// What "true", "no", "ON" and their like mean.
std::optional<bool> truthOfWord(const QString& word);

/// A flight log's topic may be sent only when it changes, in bursts, and its logger pauses as it starts.
enum class Sender { Table, Topic };

/// Finds the usual interval and the gaps, and says so in `notes`. `longestHold` is the user's; 0 leaves it to the data.
void findGaps(Sampling& sampling, Ticks longestHold, Sender sender, const QString& signal, QStringList& notes);

/// Puts rows that are out of order in order of time, and says so in `notes`. Rows of one time keep their order.
Sampling sortedSampling(Clock times, const QString& signal, QStringList& notes);

} // namespace core::logs
