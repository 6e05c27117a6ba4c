#include "core/interchange/sheetcolumns.h"

#include "core/base/text.h"
#include "core/documents/words.h"
#include "core/interchange/recordfields.h"
#include "core/interchange/sheetrecords.h"
#include "core/logic/parser.h"

#include <QRegularExpression>

namespace core {
namespace {

/// What else a header may call a field, the likeliest first.
QStringList namesOf(const QString& field)
{
    static const QMap<QString, QString> others = {
        {u"sentence"_s,
         u"text reqiftext objecttext statement nl english requirementtext description quote sentences"_s},
        {u"formula"_s, u"mtl ltl stl tl formulas temporallogic formalisation mtlformula ltlformula"_s},
        {u"category"_s, u"type kind class"_s},
        {u"explanation"_s, u"explain"_s},
        {u"verdict"_s, u"decision"_s},
        {u"line"_s, u"lines"_s},
        {u"discovered_kind"_s, u"discoveredkind"_s},
        {u"discovered_text"_s, u"discoveredtext"_s},
        {u"requirement"_s, u"requirementid reqid reqifforeignid"_s},
    };
    return QStringList(field) + others.value(field).split(u' ', Qt::SkipEmptyParts);
}

QString plainName(const QString& header)
{
    static const QRegularExpression rest(uR"(\(.*\)|[^\p{L}])"_s);
    return header.toLower().remove(rest);
}

bool isSpelling(const QString& header, const QString& name)
{
    constexpr qsizetype shortestMisspelt = 6; // "next" is not "text", nor "time" "line".
    return header == name || (name.size() >= shortestMisspelt && words::differByTypo(header, name));
}

bool isFormula(const QString& cell)
{
    const auto formula = logic::parse(cell);
    bool temporal = false;
    if (formula) {
        logic::forEachNode(*formula, [&](const logic::Formula& node) { temporal |= logic::isTemporal(node.op()); });
    }
    return temporal;
}

bool isCategory(const QString& cell)
{
    return cell.count(u' ') < 4 && categoryInSheet(cell).has_value();
}

bool isProse(const QString& cell)
{
    return words::split(cell).size() >= 4;
}

class Finder {
public:
    explicit Finder(const Sheet& sheet)
        : m_rows(sheet.rows)
    {
        m_columns.firstRow = findHeader(m_rows);
        for (const SheetRow& row : m_rows.subspan(m_columns.firstRow)) {
            m_columns.width = std::max(m_columns.width, row.cells.size());
        }
        if (!m_rows.empty() && isHeader(m_rows[m_columns.firstRow].cells)) {
            m_columns.header = m_rows[m_columns.firstRow++].cells;
            std::ranges::transform(m_columns.header, std::back_inserter(m_names), plainName);
        }
    }

    Result<> choose(const QString& choice)
    {
        const QString given = plainName(choice.section(u'=', 0, 0));
        const auto field = std::ranges::find_if(recordFieldNames(),
                                                [&](const QString& each) { return namesOf(each).contains(given); });
        if (!choice.contains(u'=') || field == recordFieldNames().end()) {
            return Error{ErrorCode::BadInput,
                         tr("\"%1\" does not name a field and a column, as sentence=D does").arg(choice)};
        }
        const QString name = choice.section(u'=', 1).trimmed();
        const qsizetype column = columnNamed(name);
        if (column < 0 && !name.isEmpty()) {
            return Error{ErrorCode::BadInput, tr("it has no column \"%1\"").arg(name)};
        }
        m_columns.byField.insert(*field, column);
        return Done{};
    }

    SheetColumns finish()
    {
        takeNamed(u"formula"_s);
        takeNamed(u"sentence"_s);
        // A "type" column may be about something else.
        takeNamed(u"category"_s, [this](qsizetype column) { return shareOf(column, isCategory) > 0; });
        takeNamed(u"category"_s);
        takeNamed(u"requirement"_s, [this](qsizetype column) { return shareOf(column, isProse) < 0.5; });
        for (const QString& field : recordFieldNames()) {
            if (field != "requirement"_L1) {
                takeNamed(field);
            }
        }
        takeByLooks(u"formula"_s, isFormula);
        takeByLooks(u"category"_s, isCategory);
        takeByLooks(u"sentence"_s, isProse);
        m_columns.byField.removeIf([](const auto& each) { return each.value() < 0; });
        return m_columns;
    }

private:
    static bool isHeader(const QStringList& cells)
    {
        return std::ranges::any_of(cells, namesSentences)
            || std::ranges::none_of(cells, [](const QString& cell) { return isProse(cell) || isFormula(cell); });
    }

    qsizetype columnNamed(const QString& name) const
    {
        for (qsizetype column = 0; column < m_columns.width; ++column) {
            if (name == columnLetters(column)) {
                return column;
            }
        }
        const auto found = std::ranges::find_if(m_columns.header, [&](const QString& header) {
            return !name.isEmpty() && header.trimmed().compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == m_columns.header.end() ? -1 : found - m_columns.header.begin();
    }

    bool isFree(qsizetype column) const { return std::ranges::count(m_columns.byField, column) == 0; }

    /// Of the filled cells near the top.
    double shareOf(qsizetype column, bool (*fits)(const QString&)) const
    {
        constexpr size_t sampleRows = 100;
        const auto body = m_rows.subspan(m_columns.firstRow);
        int filled = 0;
        int fitting = 0;
        for (const SheetRow& row : body.first(std::min(body.size(), sampleRows))) {
            if (const QString cell = row.cell(column).trimmed(); !isBlankCell(cell)) {
                ++filled;
                fitting += fits(cell) ? 1 : 0;
            }
        }
        return double(fitting) / std::max(filled, 1);
    }

    void takeNamed(const QString& field, const std::function<bool(qsizetype)>& fits = {})
    {
        for (const QString& name : namesOf(field)) {
            for (qsizetype column = 0; column < m_names.size() && !m_columns.byField.contains(field); ++column) {
                if (isSpelling(m_names[column], name) && isFree(column) && (!fits || fits(column))) {
                    m_columns.byField.insert(field, column);
                }
            }
        }
    }

    void takeByLooks(const QString& field, bool (*fits)(const QString&))
    {
        for (qsizetype column = 0; column < m_columns.width && !m_columns.byField.contains(field); ++column) {
            if (isFree(column) && shareOf(column, fits) > 0.5) {
                m_columns.byField.insert(field, column);
            }
        }
    }

    std::span<const SheetRow> m_rows;
    QStringList m_names;
    SheetColumns m_columns;
};

} // namespace

bool namesSentences(const QString& header)
{
    return namesOf(u"sentence"_s).contains(plainName(header));
}

QString SheetColumns::label(qsizetype column) const
{
    const QString name = header.value(column).simplified();
    return name.isEmpty() ? columnLetters(column) : u"%1 (%2)"_s.arg(columnLetters(column), name);
}

Result<SheetColumns> findColumns(const Sheet& sheet, const QStringList& choices)
{
    Finder finder(sheet);
    for (const QString& choice : choices) {
        if (const auto chosen = finder.choose(choice); !chosen) {
            return chosen.error();
        }
    }
    return finder.finish();
}

} // namespace core
