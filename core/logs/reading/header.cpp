#include "core/logs/reading/header.h"

#include "core/base/text.h"
#include "core/insight/words.h"
#include "core/logic/units.h"
#include "core/logs/reading/times.h"

#include <QRegularExpression>

namespace core::logs {
namespace {

/// The column whose key comes first among these words, or -1.
int firstOf(const std::vector<Column>& columns, const QString& keys)
{
    QStringList present;
    std::ranges::transform(columns, std::back_inserter(present), [](const Column& each) { return keyOf(each.name); });
    for (const QString& key : keys.split(u' ')) {
        if (const qsizetype index = present.indexOf(key); index >= 0) {
            return int(index);
        }
    }
    return -1;
}

/// The name without a last word that is a unit of time, and that unit: "time_ms" and "TimeUS" have one.
std::pair<QString, QString> splitTimeUnit(const QString& name)
{
    static const QHash<QString, QString> spellings
        = {{u"millis"_s, u"ms"_s}, {u"micros"_s, u"us"_s}, {u"usec"_s, u"us"_s}, {u"nanos"_s, u"ns"_s}};
    QStringList words = insight::wordsOf(name);
    const QString last = words.isEmpty() ? QString() : words.takeLast();
    const QString unit = spellings.value(last, last);
    words.removeAll(u"in"_s);
    return ticksIn(unit) > 0 ? std::pair(words.join(u' '), unit) : std::pair(name, QString());
}

int findTime(const std::vector<Column>& columns)
{
    std::vector<Column> stems;
    stems.reserve(columns.size());
    for (const Column& column : columns) {
        stems.push_back({splitTimeUnit(column.name).first});
    }
    const int found = firstOf(stems,
                              u"timetimestamp timestamp time datetime completetimestamp eventtime timeboot elapsedtime "
                              "unixtime epochtime ts starttimestamp starttime endtime date 时间戳 时间"_s);
    // Further along, "t" and "seconds" are as likely to be signals.
    const QString lead = columns.empty() ? QString() : keyOf(columns.front().name);
    static const auto leading = insight::wordSet(u"elapsed epoch uptime seconds secs sec ms millis micros");
    const bool leads
        = leading.contains(lead) || firstOf({stems.begin(), stems.begin() + int(!stems.empty())}, u"t elapsed"_s) == 0;
    return found < 0 && leads ? 0 : found;
}

} // namespace

void stateUnit(Column& column, const QString& text)
{
    static const QRegularExpression none(uR"(^(?:[-–—/.\d]*|n/?a|none|bool(?:ean)?)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    if (!text.contains(none)) {
        column.unit = logic::unitInHeading(text);
        column.strangeUnit = column.unit.isEmpty() ? text.left(40) : QString();
    }
}

Column columnNamed(const QString& heading)
{
    static const QRegularExpression form(uR"(^(.*\S)\s*[(\[（［]\s*([^()\[\]（）［］]+?)\s*[)\]）］]$)"_s);
    const QString name = heading.simplified();
    const auto match = form.match(name);
    Column column;
    stateUnit(column, match.captured(2));
    column.name = column.unit.isEmpty() ? name : match.captured(1);
    return column;
}

Result<Roles> findRoles(const std::vector<Column>& columns, const Layout& layout)
{
    Roles roles{.time = findTime(columns),
                .caseName = firstOf(columns, u"caseconceptname caseid case casename casenumber traceid trace 案例"_s),
                .activity = firstOf(columns, u"conceptname activity activityname event eventname task action 活动"_s)};
    for (const auto& [role, name] :
         {std::tie(roles.time, layout.timeColumn), std::tie(roles.caseName, layout.caseColumn),
          std::tie(roles.activity, layout.activityColumn)}) {
        if (name.isEmpty()) {
            continue;
        }
        role = name == "none"_L1 ? -1 : firstOf(columns, keyOf(columnNamed(name).name));
        if (role < 0 && name != "none"_L1) {
            return Error{ErrorCode::BadInput, tr("There is no column “%1”.").arg(name)};
        }
    }
    // A column of events among signals is one more signal, and so is a case without activities.
    const bool standsAlone = std::ssize(columns) == (roles.time < 0 ? 1 : 2);
    if (roles.caseName < 0 && layout.activityColumn.isEmpty() && !standsAlone) {
        roles.activity = -1;
    }
    if (roles.activity < 0 && layout.caseColumn.isEmpty()) {
        roles.caseName = -1;
    }
    if (roles.time >= 0) {
        const Column& time = columns[size_t(roles.time)];
        const QString stated = ticksIn(time.unit) > 0 ? time.unit : splitTimeUnit(time.name).second;
        roles.timeUnit = layout.timeUnit.isEmpty() ? stated : layout.timeUnit;
        roles.date = keyOf(time.name) == "time"_L1 ? firstOf(columns, u"date"_s) : -1;
    }
    return roles;
}

} // namespace core::logs
