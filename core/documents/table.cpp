#include "core/base/text.h"
#include "core/documents/columns.h"
#include "core/documents/cues.h"
#include "core/documents/formats.h"
#include "core/tables/sheet.h"

#include <QRegularExpression>

namespace core {
namespace {

/// A sheet with what is known of its columns.
class SurveyedSheet {
public:
    explicit SurveyedSheet(const Sheet& sheet)
        : m_sheet(&sheet)
        , m_first(findHeader(sheet.rows))
    {
        const auto isSentence
            = [](const QString& cell) { return cues::demands(cell) || (endsSentence(cell) && cell.count(u' ') > 1); };
        if (std::ranges::none_of(sheet.rows[m_first].cells, isSentence)) {
            m_header = sheet.rows[m_first++].cells;
        }
        for (const SheetRow& row : std::span(sheet.rows).subspan(m_first)) {
            m_columns.resize(std::max(m_columns.size(), size_t(row.cells.size())));
            for (qsizetype index = 0; index < row.cells.size(); ++index) {
                m_columns[size_t(index)].add(row.cells[index]);
            }
        }
    }

    const Sheet& sheet() const { return *m_sheet; }
    int width() const { return int(m_columns.size()); }
    const ColumnSurvey& survey(int column) const { return m_columns[size_t(column)]; }
    double score(int column) const { return column < 0 ? 0 : survey(column).textScore(nameOf(column)); }

    /// Its header, or its letter if that does not tell it from the others.
    QString nameOf(int column) const
    {
        const QString name = m_header.value(column).simplified();
        return name.isEmpty() || m_header.indexOf(m_header[column]) < column ? columnLetters(column) : name;
    }

    /// By header, or else by letter or number. -1 for none.
    int find(const QString& name) const
    {
        const auto is
            = [&](const QString& other) { return name.simplified().compare(other, Qt::CaseInsensitive) == 0; };
        const int named = best([&](int column) { return is(nameOf(column)) ? 1 : 0; });
        return named >= 0 ? named
                          : best([&](int c) { return is(columnLetters(c)) || is(QString::number(c + 1)) ? 1 : 0; });
    }

    int suggestion() const
    {
        return best([this](int column) { return score(column); });
    }

    void write(int column, const QString& prefix, DocumentBuilder& builder) const
    {
        const int id = best([&](int c) { return c == column ? 0 : survey(c).idScore(m_header.value(c)); });
        for (size_t index = 0; index < m_sheet->rows.size(); ++index) {
            const SheetRow& row = m_sheet->rows[index];
            const QString text = row.cell(column);
            if (index < m_first && !cues::demands(text)) {
                continue;
            }
            const QString heading = headingIn(row, column, id);
            builder.setRequirement(heading.isEmpty() ? row.cell(id) : QString());
            builder.setPlace(prefix + columnLetters(column) + QString::number(row.number));
            if (heading.isEmpty()) {
                addField(text, row.number, builder);
            } else {
                builder.startHeading(std::min(2 + std::max(cues::depthOfNumber(heading) - 1, 0), 6));
                builder.append(heading, row.number);
                builder.endBlock();
            }
        }
    }

private:
    template <typename Score>
    int best(const Score& scoreOf) const
    {
        int found = -1;
        double highest = 0;
        for (int column = 0; column < width(); ++column) {
            if (const double each = scoreOf(column); each > highest) {
                found = column;
                highest = each;
            }
        }
        return found;
    }

    /// A row is a heading if its type says so, or if it has one short text where others have an id as well.
    QString headingIn(const SheetRow& row, int column, int id) const
    {
        static const QRegularExpression type(uR"((?i)^(?:heading|section|chapter|überschrift)$)"_s);
        const auto filled = std::ranges::count_if(
            row.cells, [](const QString& cell) { return !QStringView(cell).trimmed().isEmpty(); });
        const bool typed = filled > 1 && row.cells.indexOf(type) >= 0;
        const QString text = (typed ? row.cell(column) : row.cells.back()).simplified();
        const bool alone = filled == 1
            && (row.cells.size() - 1 == column ? id >= 0 && text.count(u' ') < 5
                                               : row.cells.size() - 1 != id || text.contains(u' ')
                        || std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }));
        return (typed || alone) && cues::mayBeHeading(text) ? text : QString();
    }

    const Sheet* m_sheet;
    size_t m_first; ///< The first row of data.
    QStringList m_header;
    std::vector<ColumnSurvey> m_columns;
};

std::vector<ColumnOffer> offersIn(const std::vector<SurveyedSheet>& sheets)
{
    std::vector<ColumnOffer> offers;
    QSet<QString> names;
    for (const SurveyedSheet& sheet : sheets) {
        for (int column = 0; column < sheet.width(); ++column) {
            if (!sheet.survey(column).samples().isEmpty() && !names.contains(sheet.nameOf(column))) {
                names << sheet.nameOf(column);
                offers.push_back({sheet.nameOf(column), sheet.survey(column).samples(), sheet.score(column)});
            }
        }
    }
    return offers;
}

} // namespace

Result<Reading> parseTable(const QByteArray& bytes, const QString& path, const ReadOptions& options)
{
    const auto all = readSheets(bytes, path);
    if (!all) {
        return all.error();
    }
    std::vector<SurveyedSheet> sheets;
    for (const Sheet& sheet : *all) {
        if (!sheet.hidden && !sheet.rows.empty()) {
            sheets.emplace_back(sheet);
        }
    }
    Reading reading{.columns = offersIn(sheets)};
    const auto first = std::ranges::max_element(sheets, {}, [&](const SurveyedSheet& sheet) {
        const int column = options.column.isEmpty() ? sheet.suggestion() : sheet.find(options.column);
        return column < 0 ? -1 : sheet.score(column);
    });
    const int chosen
        = first == sheets.end() ? -1 : (options.column.isEmpty() ? first->suggestion() : first->find(options.column));
    if (chosen < 0) {
        return missingColumn(options.column, reading.columns);
    }

    DocumentBuilder builder;
    for (const SurveyedSheet& sheet : sheets) {
        int column = sheet.find(first->nameOf(chosen));
        if (column < 0 && options.column.isEmpty() && sheet.suggestion() >= 0
            && sheet.survey(sheet.suggestion()).demands()) {
            column = sheet.suggestion();
        }
        if (column < 0) {
            if (sheet.suggestion() >= 0) {
                reading.warnings << tr("The sheet \"%1\" has no column \"%2\", and was not read.")
                                        .arg(sheet.sheet().name, first->nameOf(chosen));
            }
            continue;
        }
        if (sheets.size() > 1) {
            builder.setRequirement({});
            builder.startHeading(1);
            builder.append(sheet.sheet().name, 1);
            builder.endBlock();
        }
        sheet.write(column, sheets.size() > 1 ? sheet.sheet().name + u'!' : QString(), builder);
    }
    reading.document = builder.finish(SourceKind::Cells);
    reading.document.title.clear();
    reading.document.column = first->nameOf(chosen);
    return reading;
}

} // namespace core
