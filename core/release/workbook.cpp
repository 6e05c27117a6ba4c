#include "core/release/exports.h"

#include "core/base/text.h"
#include "core/interchange/recordfields.h"
#include "core/language/language.h"
#include "core/release/releasewording.h"
#include "core/tables/writing.h"

namespace core {
namespace {

/// The study's columns come first. Those that place a row exactly come last.
Table sheet(const QString& name, const QStringList& columns)
{
    return {name,
            QStringList{u"index"_s, u"type"_s, u"line"_s, u"text"_s} + columns
                + QStringList{u"document"_s, u"start"_s}};
}

void addRow(Table& table, const QString& document, const Mark& mark, const QStringList& cells)
{
    const auto number = [](int value, int least) { return value < least ? TableCell(QString()) : double(value); };
    std::vector<TableCell> row
        = {double(table.rows.size() + 1), categoryName(mark.category), number(mark.line, 1), mark.text};
    row.insert(row.end(), cells.begin(), cells.end());
    row.insert(row.end(), {document, number(mark.start, 0)});
    table.rows.push_back(std::move(row));
}

Mark markOf(const Record& record)
{
    const Quote& first = record.quotes.front();
    return {record.text(), std::max(first.line, first.page), first.place.value_or(Span()).begin,
            record.specification.category};
}

Table passSheet(const Release& release, int number, const QString& reviewer)
{
    Table table = sheet(QString::number(number), {u"mtl"_s, u"reviewer"_s});
    for (const ReleasedDocument& document : release.documents) {
        for (const Mark& mark : document.passes.value(reviewer)) {
            addRow(table, document.name, mark, {mark.formulas.join(u'\n'), reviewer});
        }
    }
    return table;
}

Table unionSheet(const Release& release)
{
    struct Merged {
        Mark mark;
        QStringList reviewers;
        bool released = false;
    };
    std::map<std::tuple<int, int, QString>, Merged> all;
    const auto merged = [&](int document, const Mark& mark) -> Merged& {
        return all.try_emplace({document, mark.start, mark.text}, mark).first->second;
    };
    for (const ReleaseItem& item : release.items) {
        merged(item.document, markOf(item.record)).released = true;
    }
    for (int index = 0; index < std::ssize(release.documents); ++index) {
        for (const auto [reviewer, marks] : release.documents[size_t(index)].passes.asKeyValueRange()) {
            for (const Mark& mark : marks) {
                merged(index, mark).reviewers << reviewer;
            }
        }
    }
    Table table = sheet(u"union"_s, {u"note"_s});
    for (auto& [key, row] : all) {
        row.reviewers.removeDuplicates();
        QString note = row.released ? tr("In the ground truth.") : tr("Left out.");
        if (!row.reviewers.isEmpty()) {
            note += u' ' + tr("Marked by %1.").arg(listOfNames(row.reviewers));
        }
        addRow(table, release.documents[size_t(std::get<0>(key))].name, row.mark, {note});
    }
    return table;
}

Table formulaSheet(const Release& release)
{
    QStringList asInRecords = {u"id"_s, u"atoms"_s, u"glossary"_s, u"time"_s, u"spans"_s};
    if (std::ranges::any_of(release.items,
                            [](const auto& item) { return !item.record.specification.text.isEmpty(); })) {
        asInRecords << u"discovered_kind"_s << u"discovered_text"_s;
    }
    Table table = sheet(u"mtl"_s, QStringList{u"mtl"_s, u"explanation"_s, u"note"_s} + asInRecords);
    for (const ReleaseItem& item : release.items) {
        const Record& record = item.record;
        const QString formulas = record.specification.formulas.join(u'\n');
        QStringList cells = {formulas.isEmpty() ? u"-"_s : formulas, readingOf(record), faultText(item)};
        const RecordFields fields = fieldsOf(record, formulas);
        for (const QString& name : asInRecords) {
            cells << fields.value(name);
        }
        addRow(table, record.document, markOf(record), cells);
    }
    return table;
}

} // namespace

Result<QByteArray> studyWorkbook(const Release& release)
{
    const Untranslated english; // Scripts read it.
    const QStringList& reviewers = release.agreement.overall.reviewers;
    std::vector<Table> tables;
    while (std::ssize(tables) < std::max<qsizetype>(Roster::minimumSize, reviewers.size())) {
        tables.push_back(passSheet(release, int(tables.size()) + 1, reviewers.value(std::ssize(tables))));
    }
    tables.push_back(unionSheet(release));
    tables.push_back(formulaSheet(release));
    return writeXlsx(tables);
}

} // namespace core
