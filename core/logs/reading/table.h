#pragma once

#include "core/logs/reading/cells.h"
#include "core/logs/reading/formats.h"
#include "core/logs/reading/header.h"
#include "core/logs/reading/times.h"

namespace core::logs {

/// Makes a log of rows of text, whichever format they come from.
class TableBuilder {
public:
    enum class Format { Separated, JsonLines, Xes };

    TableBuilder(const Input& input, const Settings& settings, Format format);

    /// The index of the column with this heading, which is added if it is new.
    size_t field(std::string_view heading);
    /// Adds a column even if another has its heading.
    void addField(const QString& heading);
    /// The column that begin() would take for the time, or -1.
    int timeField() const;
    void setUnit(size_t field, const QString& unit) { stateUnit(m_columns[field], unit); }
    /// Finds the time, case and activity among the columns so far. It comes before any cell.
    Result<> begin();
    void expect(size_t rows);
    void expectDecimalCommas();

    /// A cell of the current row. The text must stay valid until endRow().
    void put(size_t field, std::string_view text)
    {
        if (Cells* cells = m_cells[field].get(); cells && int(field) != m_roles.activity) {
            cells->put(m_rows, text);
        }
        m_roleTexts[m_roleOf[field]] = text;
    }
    /// False if the row cannot be taken, which problem() explains.
    bool endRow();
    const QString& problem() const { return m_problem; }

    /// For a format that nests its events in cases. The name may come after them.
    void beginCase() { m_caseNames << QString::number(m_caseNames.size() + 1); }
    void nameCase(const QString& name) { m_caseNames.last() = name; }

    Result<Log> finish(const QString& format);

private:
    enum Role : quint8 { Signal, Time, Date, CaseName, Activity, RoleCount };

    bool takeTime();
    bool takeEvent();
    Sampling arrangeCases(const Clock& times, Log& log) const;
    void fillAbsent(Column& column, Series& cells, Log& log) const;
    bool isSlower(const Series& cells) const;

    const Input& m_input;
    const Settings& m_settings;
    Format m_format;
    Dictionary m_headings;
    std::vector<Column> m_columns;
    std::vector<std::unique_ptr<Cells>> m_cells; ///< Null for a column that is not asked for.
    std::vector<Role> m_roleOf;
    std::array<std::string_view, RoleCount> m_roleTexts;
    Roles m_roles;
    std::optional<Times> m_times;
    Dictionary m_cases;
    QStringList m_caseNames;
    std::vector<quint32> m_caseOfRow;
    size_t m_rows = 0;
    QString m_problem;
};

} // namespace core::logs
