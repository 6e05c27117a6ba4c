#include "core/logs/log.h"

#include "core/base/text.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace core::logs {

void Log::add(Column column)
{
    m_byKey.insert(keyOf(column.name), m_columns.size());
    m_columns.push_back(std::move(column));
}

const Column* Log::find(const QString& name) const
{
    const QList<size_t> alike = m_byKey.values(keyOf(name));
    for (const size_t index : alike) {
        if (alike.size() == 1 || m_columns[index].name == name) {
            return &m_columns[index];
        }
    }
    return nullptr;
}

bool Log::hasRead(const QSet<QString>& keys) const
{
    return std::ranges::all_of(keys, [this](const QString& key) {
        return !m_byKey.contains(key) || m_columns[m_byKey.value(key)].cells != nullptr;
    });
}

QString keyOf(const QString& name)
{
    QString key = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.removeIf([](QChar c) { return !c.isLetterOrNumber() && c != u'\''; });
    return key.isEmpty() ? name : key;
}

QString spellingOf(const QString& word)
{
    const QString plain = word.normalized(QString::NormalizationForm_KC);
    return plain.size() < 2 ? plain : plain.chopped(plain.endsWith(u'.') ? 1 : 0).toCaseFolded();
}

qsizetype findWord(const QStringList& words, const QString& word)
{
    qsizetype found = words.indexOf(word);
    if (found >= 0) {
        return found;
    }
    const QString key = keyOf(word);
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (keyOf(words[index]) != key) {
            continue;
        }
        if (found >= 0 && spellingOf(words[index]) != spellingOf(words[found])) {
            return -1;
        }
        found = index;
    }
    return found;
}

std::optional<bool> truthOfWord(const QString& word)
{
    static const QStringList words = {u"false"_s, u"true"_s, u"no"_s, u"yes"_s, u"off"_s, u"on"_s, u"f"_s,  u"t"_s,
                                      u"n"_s,     u"y"_s,    u"否"_s, u"是"_s,  u"假"_s,  u"真"_s, u"关"_s, u"开"_s};
    const qsizetype index = words.indexOf(word.toLower());
    return index < 0 ? std::nullopt : std::optional(index % 2 == 1);
}

void findGaps(Sampling& sampling, Ticks longestHold, Sender sender, const QString& signal, QStringList& notes)
{
    constexpr size_t fewestForARate = 20;
    constexpr size_t mostLookedAt = 4096;
    constexpr Ticks gapFactor = 10;
    const Clock& times = sampling.times;
    std::vector<Ticks> intervals;
    for (size_t index = 1; index < times.size(); index += (times.size() / mostLookedAt) | 1) {
        if (times[index] > times[index - 1]) {
            intervals.push_back(times[index] - times[index - 1]);
        }
    }
    std::ranges::sort(intervals);
    sampling.usual = intervals.empty() ? endless : intervals[intervals.size() * 9 / 10];
    if (longestHold > 0) {
        sampling.longestHold = longestHold;
        sampling.usual = std::min(sampling.usual, longestHold);
    } else if (intervals.size() + 1 >= fewestForARate && sampling.usual < endless / gapFactor) {
        sampling.longestHold = std::max(sampling.usual * gapFactor, sender == Sender::Topic ? ticksPerSecond : 0);
    }
    if (times.step() > 0 && times.step() <= sampling.longestHold) {
        return;
    }
    size_t first = 0;
    Ticks silence = 0;
    for (size_t index = 1; index < times.size(); ++index) {
        if (const Ticks interval = times[index] - times[index - 1]; interval > sampling.longestHold) {
            first = sampling.gaps++ == 0 ? index : first;
            silence += interval;
        }
    }
    if (sender == Sender::Topic && longestHold == 0 && sampling.gaps > 1 && silence > (times.back() - times[0]) / 2) {
        sampling.longestHold = endless;
        sampling.gaps = 0;
    }
    if (sampling.gaps > 0) {
        notes << tr("%1 has %2, in which values are unknown. The first lasts %3 and follows row %4.")
                     .arg(signal, counted(qsizetype(sampling.gaps), tr("%1 gap"), tr("%1 gaps")),
                          durationText(times[first] - times[first - 1]), QString::number(sampling.rowOf(first - 1)));
    }
}

Sampling sortedSampling(Clock times, const QString& signal, QStringList& notes)
{
    qsizetype late = 0;
    size_t first = 0;
    for (size_t index = 1; times.step() == 0 && index < times.size(); ++index) {
        if (times[index] < times[index - 1] && late++ == 0) {
            first = index;
        }
    }
    if (late == 0) {
        return {std::move(times)};
    }
    notes << tr("%1 has %2 out of order, the first in row %3. The rows are taken in order of time.")
                 .arg(signal, counted(late, tr("%1 timestamp"), tr("%1 timestamps")), QString::number(first));
    Sampling sorted{.rows = std::vector<quint32>(times.size())};
    std::iota(sorted.rows.begin(), sorted.rows.end(), 0U);
    std::ranges::sort(sorted.rows, {}, [&](quint32 row) { return std::pair(times[row], row); });
    sorted.times.expect(times.size());
    for (const quint32 row : sorted.rows) {
        sorted.times.append(times[row]);
    }
    return sorted;
}

} // namespace core::logs
