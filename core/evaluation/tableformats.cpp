#include "core/evaluation/tableformats.h"

#include "core/base/text.h"
#include "core/tables/writing.h"

#include "core/release/columnwidth.h"
#include <QRegularExpression>

namespace core::evaluation {
namespace {

/// The header, with each group before its columns' names, and then the rows.
QList<QStringList> linesOf(const FigureTable& table)
{
    QList<QStringList> lines(1);
    for (const auto& [name, group] : table.columns) {
        lines[0].append(group.isEmpty() ? name : group + ": "_L1 + name);
    }
    for (const auto& row : table.rows) {
        QStringList& line = lines.emplace_back();
        std::ranges::transform(row, std::back_inserter(line), &FigureTable::Cell::text);
    }
    return lines;
}

/// The first column to the left and the others to the right.
void align(QList<QStringList>& lines)
{
    for (qsizetype column = 0; column < lines[0].size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& line : std::as_const(lines)) {
            width = std::max(width, cellsOf(line[column]));
        }
        for (QStringList& line : lines) {
            line[column].insert(column == 0 ? line[column].size() : 0, paddingFor(line[column], width));
        }
    }
}

QString escapedForLatex(const QString& text)
{
    static const QHash<QChar, QString> spelt = {{u'\\', u"\\textbackslash{}"_s},
                                                {u'~', u"\\textasciitilde{}"_s},
                                                {u'^', u"\\textasciicircum{}"_s},
                                                {u'<', u"\\textless{}"_s},
                                                {u'>', u"\\textgreater{}"_s},
                                                {u'|', u"\\textbar{}"_s},
                                                {u'–', u"--"_s},
                                                // At the start of a row, these would belong to the \\ before it.
                                                {u'[', u"{[}"_s},
                                                {u'*', u"{*}"_s}};
    QString escaped;
    for (const QChar c : text) {
        escaped += QStringView(u"#$%&_{}").contains(c) ? u'\\' + QString(c) : spelt.value(c, c);
    }
    return escaped;
}

QString latexRow(const std::vector<FigureTable::Cell>& cells)
{
    QStringList parts;
    for (size_t i = 0; i < cells.size(); i += cells[i].span) {
        const QString text = escapedForLatex(cells[i].text);
        parts.append(cells[i].span == 1 ? text
                                        : u"\\multicolumn{%1}{c}{%2}"_s.arg(QString::number(cells[i].span), text));
    }
    return parts.join(u" & ") + " \\\\\n"_L1;
}

} // namespace

QString escapedForMarkdown(QString text)
{
    static const QRegularExpression special(uR"(([\\`*_\[\]<>|&~$]))"_s);
    return text.replace(special, uR"(\\1)"_s);
}

QString asPlainText(const FigureTable& table)
{
    QList<QStringList> lines = linesOf(table);
    // Each group is named once, on a line of its own.
    QStringList groups;
    for (size_t column = 0; column < table.columns.size(); ++column) {
        const auto& [name, group] = table.columns[column];
        groups.append(column > 0 && group != table.columns[column - 1].group ? group : QString());
        lines[0][qsizetype(column)] = name;
    }
    if (!groups.join(u"").isEmpty()) {
        lines.prepend(groups);
    }
    align(lines);
    QString text = table.title + u'\n';
    static const QRegularExpression trailing(u" +$"_s);
    for (const QStringList& line : std::as_const(lines)) {
        text += line.join(u"  ").remove(trailing) + u'\n';
    }
    return text;
}

QString asMarkdown(const FigureTable& table)
{
    QList<QStringList> lines = linesOf(table);
    for (QStringList& line : lines) {
        std::ranges::transform(line, line.begin(), escapedForMarkdown);
    }
    QStringList rule(lines[0].size(), u"--:"_s);
    rule[0] = u"---"_s;
    lines.insert(1, rule);
    align(lines);
    QString text = u"## %1\n\n"_s.arg(table.title);
    for (const QStringList& line : std::as_const(lines)) {
        text += u"| %1 |\n"_s.arg(line.join(u" | "));
    }
    return text;
}

QString asLatex(const FigureTable& table)
{
    std::vector<FigureTable::Cell> groups;
    std::vector<FigureTable::Cell> names;
    for (const auto& [name, group] : table.columns) {
        const auto span = group.isEmpty() ? 1 : std::ranges::count(table.columns, group, &FigureTable::Column::group);
        groups.push_back({.text = group, .span = int(span)});
        names.push_back({name});
    }
    const QString rule = u"\\hline\n"_s;
    QString text = u"\\begin{table}\n\\centering\n\\caption{%1}\n\\begin{tabular}{l%2}\n"_s.arg(
                       escapedForLatex(table.title), QString(std::ssize(names) - 1, u'r'))
        + rule;
    if (!std::ranges::all_of(groups, &QString::isEmpty, &FigureTable::Cell::text)) {
        text += latexRow(groups);
    }
    text += latexRow(names) + rule;
    for (size_t row = 0; row < table.rows.size(); ++row) {
        text += (row + table.closingRows == table.rows.size() ? rule : QString()) + latexRow(table.rows[row]);
    }
    return text + rule + "\\end{tabular}\n\\end{table}\n"_L1;
}

QByteArray asCsv(const FigureTable& table)
{
    const QList<QStringList> lines = linesOf(table);
    Table sheet{.header = lines[0]};
    for (const QStringList& line : lines.sliced(1)) {
        sheet.rows.emplace_back(line.begin(), line.end());
    }
    return writeCsv(sheet);
}

} // namespace core::evaluation
