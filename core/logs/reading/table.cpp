#include "core/logs/reading/table.h"

#include "core/base/text.h"

#include <numeric>

namespace core::logs {

QString tooManyColumns()
{
    return tr("A log may have %L1 columns at most.").arg(maxColumns);
}

TableBuilder::TableBuilder(const Input& input, const Settings& settings, Format format)
    : m_input(input)
    , m_settings(settings)
    , m_format(format)
{
}

size_t TableBuilder::field(std::string_view heading)
{
    const size_t index = m_headings.indexOf(heading);
    if (index == m_columns.size()) {
        addField(m_headings.words().last());
    }
    return index;
}

void TableBuilder::addField(const QString& heading)
{
    Column column = columnNamed(heading);
    if (m_settings.keys.contains(keyOf(heading)) && !m_settings.keys.contains(keyOf(column.name))) {
        column.name = heading.simplified(); // A formula names it with its unit.
    }
    m_cells.push_back(m_settings.keys.contains(keyOf(column.name)) ? std::make_unique<Cells>() : nullptr);
    m_columns.push_back(std::move(column));
    m_roleOf.push_back(Signal);
}

int TableBuilder::timeField() const
{
    const auto roles = findRoles(m_columns, m_settings.layout);
    return roles ? roles->time : -1;
}

Result<> TableBuilder::begin()
{
    const auto roles = findRoles(m_columns, m_settings.layout);
    if (!roles) {
        return Error{ErrorCode::BadInput, u"%1: %2"_s.arg(m_input.name(), roles.error().message)};
    }
    m_roles = *roles;
    for (const auto& [column, role] : {std::pair(m_roles.time, Time),
                                       {m_roles.date, Date},
                                       {m_roles.caseName, CaseName},
                                       {m_roles.activity, Activity}}) {
        if (column >= 0) {
            m_roleOf[size_t(column)] = role;
        }
    }
    if (m_roles.time >= 0) {
        Column& column = m_columns[size_t(m_roles.time)];
        column.unit = m_roles.timeUnit.isEmpty() ? column.unit : m_roles.timeUnit; // A formula may name it too.
        m_times.emplace(column.name, m_roles.timeUnit, m_settings.layout);
    }
    if (m_roles.activity >= 0) {
        m_cells[size_t(m_roles.activity)] = std::make_unique<Cells>();
    }
    return Done{};
}

void TableBuilder::expect(size_t rows)
{
    for (const auto& cells : m_cells) {
        cells ? cells->expect(rows) : void();
    }
    m_times ? m_times->expect(rows) : void();
}

void TableBuilder::expectDecimalCommas()
{
    for (const auto& cells : m_cells) {
        cells ? cells->spelling.expectCommas() : void();
    }
    m_times ? m_times->spelling.expectCommas() : void();
}

bool TableBuilder::takeTime()
{
    const std::string_view time = m_roleTexts[Time];
    const bool needsDate = !m_roleTexts[Date].empty() && time.substr(0, 3).find(':') != std::string_view::npos;
    if (needsDate ? m_times->add(std::string(m_roleTexts[Date]) + ' ' + std::string(time)) : m_times->add(time)) {
        return true;
    }
    m_problem = tr("“%1” in the column %2 is not a time like those above it. Times are numbers, or dates such as "
                   "2024-03-18 14:49:10.5. If that column holds none, name another or “none” (--time-column).")
                    .arg(textFrom(time).left(40), m_times->column());
    return false;
}

bool TableBuilder::takeEvent()
{
    if (m_roles.activity >= 0) {
        Cells& activities = *m_cells[size_t(m_roles.activity)];
        m_roleTexts[Activity].empty() ? activities.put(m_rows, missingCell)
                                      : activities.putWord(m_rows, m_roleTexts[Activity]);
    }
    if (m_roles.caseName >= 0 && m_roleTexts[CaseName].empty()) {
        m_problem = tr("The column %1 names no case.").arg(m_columns[size_t(m_roles.caseName)].name);
        return false;
    }
    m_caseOfRow.push_back(m_format == Format::Xes ? quint32(m_caseNames.size() - 1)
                                                  : m_cases.indexOf(m_roleTexts[CaseName]));
    return true;
}

bool TableBuilder::endRow()
{
    if (m_rows == m_settings.maxRows || m_columns.size() > maxColumns) {
        m_problem = m_rows == m_settings.maxRows ? tr("A log may have %L1 rows at most.").arg(m_settings.maxRows)
                                                 : tooManyColumns();
        return false;
    }
    const bool taken = (!m_times || takeTime()) && ((m_roles.activity < 0 && m_roles.caseName < 0) || takeEvent());
    m_roleTexts = {};
    ++m_rows;
    return taken;
}

/// Gathers each case's events. XES gives their order; elsewhere their times do.
Sampling TableBuilder::arrangeCases(const Clock& times, Log& log) const
{
    const QStringList& names = m_format == Format::Xes ? m_caseNames : m_cases.words();
    std::vector<bool> doubtful(size_t(names.size()));
    for (const quint32 row : log.timed ? m_times->missingRows() : std::vector<quint32>()) {
        doubtful[m_caseOfRow[row]] = true;
    }
    std::vector<quint32> order(m_rows);
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&](quint32 row) {
        return std::tuple(m_caseOfRow[row], m_format == Format::Xes || doubtful[m_caseOfRow[row]] ? 0 : times[row],
                          row);
    });
    Clock sorted;
    QSet<quint32> disordered;
    for (size_t sample = 0; sample < m_rows; ++sample) {
        const quint32 row = order[sample];
        const quint32 each = m_caseOfRow[row];
        const bool continues = sample > 0 && each == m_caseOfRow[order[sample - 1]];
        const bool goesBack = continues && times[row] < sorted.back();
        if (!continues) {
            log.cases.push_back({names[each], sample, 0, doubtful[each]});
        } else if (goesBack || row < order[sample - 1]) {
            disordered << each;
        }
        ++log.cases.back().count;
        log.cases.back().doubtfulTimes |= goesBack;
        sorted.append(!log.timed ? Ticks(sample) : goesBack ? sorted.back() : times[row]);
    }
    if (!disordered.isEmpty()) {
        log.notes << tr("Timestamps are out of order in %1, such as %2.")
                         .arg(counted(disordered.size(), tr("%1 case"), tr("%1 cases", "after in")),
                              names[std::ranges::min(disordered)]);
    }
    if (const qsizetype empty = names.size() - std::ssize(log.cases); empty > 0) {
        log.notes << counted(empty, tr("%1 case has no events, and is left out."),
                             tr("%1 cases have no events, and are left out."));
    }
    return {std::move(sorted), std::move(order)};
}

/// Whether empty cells mean that the signal was not sampled, as against that its value was lost.
bool TableBuilder::isSlower(const Series& cells) const
{
    if (!m_settings.layout.emptyCells.isEmpty() || m_format != Format::Separated) {
        return m_settings.layout.emptyCells != "missing"_L1;
    }
    size_t values = 0;
    size_t pauses = 0;
    for (size_t row = 0; m_times && row < cells.size(); ++row) {
        const bool isValue = !hasCode(cells[row], absentCode);
        values += size_t(isValue);
        pauses += size_t(isValue && row + 1 < cells.size() && hasCode(cells[row + 1], absentCode));
    }
    return pauses >= 2 && pauses * 2 > values;
}

void TableBuilder::fillAbsent(Column& column, Series& cells, Log& log) const
{
    size_t absent = 0;
    for (size_t sample = 0; column.hasOthers && sample < m_rows; ++sample) {
        absent += size_t(hasCode(cells[sample], absentCode));
    }
    if (absent == 0) {
        return;
    }
    if (!log.cases.empty()) { // An attribute keeps its value through its case.
        auto each = log.cases.begin();
        double held = missingCell;
        cells = Series::of(m_rows, [&](size_t sample) {
            if (each != log.cases.end() && sample == each->begin) {
                held = missingCell;
                ++each;
            }
            return held = hasCode(cells[sample], absentCode) ? held : cells[sample];
        });
        return;
    }
    if (absent == m_rows || !isSlower(cells)) {
        cells = Series::of(m_rows,
                           [&](size_t row) { return hasCode(cells[row], absentCode) ? missingCell : cells[row]; });
        return;
    }
    Sampling own;
    Series values;
    for (size_t sample = 0; sample < m_rows; ++sample) {
        if (!hasCode(cells[sample], absentCode)) {
            own.times.append(log.rows->times[sample]);
            own.rows.push_back(quint32(log.rows->rowOf(sample)));
            values.append(cells[sample]);
        }
    }
    if (m_format == Format::Separated) {
        log.notes << tr("%1 is filled in %2 of %3 rows, and holds its value between them.")
                         .arg(column.name, QString::number(values.size()), QString::number(m_rows));
    }
    findGaps(own, log.timed ? m_settings.longestHold : endless, Sender::Table, column.name, log.notes);
    column.sampling = std::make_shared<const Sampling>(std::move(own));
    cells = std::move(values);
}

Result<Log> TableBuilder::finish(const QString& format)
{
    const auto named
        = [&](const Error& error) { return Error{error.code, u"%1: %2"_s.arg(m_input.name(), error.message)}; };
    if (m_rows == 0) {
        return named({ErrorCode::BadInput, tr("The log has no rows.")});
    }
    Log log;
    log.format = format;
    log.rowCount = m_rows;
    log.timed = m_times && !m_times->isEmpty();
    log.timing = tr("no timestamps, so bounds count rows");
    log.activity = m_roles.activity;
    auto times = log.timed ? m_times->finish(log) : Clock::counting(m_rows);
    if (!times) {
        return named(times.error());
    }
    Sampling rows
        = m_caseOfRow.empty() ? sortedSampling(std::move(*times), tr("The log"), log.notes) : arrangeCases(*times, log);
    if (log.timed && log.cases.empty()) {
        findGaps(rows, m_settings.longestHold, Sender::Table, tr("The log"), log.notes);
    }
    log.start = rows.times[0];
    log.end = rows.times.back();
    log.rows = std::make_shared<const Sampling>(std::move(rows));

    // Nobody knows when the values of a row without a time held.
    const auto lost = log.timed && log.cases.empty() ? m_times->missingRows() : std::vector<quint32>();
    for (size_t index = 0; index < m_columns.size(); ++index) {
        Column& column = m_columns[index];
        if (Cells* collected = m_cells[index].get()) {
            if (const auto checked = collected->spelling.check(column.name); !checked) {
                return named(checked.error());
            }
            if (std::ranges::count(log.columns(), column.name, &Column::name) > 0) {
                return named({ErrorCode::BadInput, tr("Two columns are named %1.").arg(column.name)});
            }
            Series cells = collected->finish(
                m_rows, column, int(index) == log.activity ? Cells::Words::AreNames : Cells::Words::MayBeTruths);
            if (!log.rows->rows.empty() || !lost.empty()) {
                cells = Series::of(m_rows, [&](size_t sample) {
                    const size_t row = log.rows->rowOf(sample);
                    return std::ranges::binary_search(lost, row) && !hasCode(cells[row], absentCode) ? missingCell
                                                                                                     : cells[row];
                });
                column.hasOthers |= !lost.empty();
            }
            column.sampling = log.rows;
            fillAbsent(column, cells, log);
            column.cells = std::make_shared<const Series>(std::move(cells));
            noteMissing(column, log.notes);
        }
        log.add(std::move(column));
    }
    return log;
}

} // namespace core::logs
