#include "core/interchange/recordfields.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/review/atoms.h"

#include "core/base/parallel.h"
#include <QRegularExpression>

namespace core {
namespace {

QString cellText(const Json& value)
{
    if (!value.is_structured()) {
        return value == true ? u"yes"_s : asText(value);
    }
    QStringList lines;
    for (const auto& [key, item] : value.items()) {
        if (value.is_object()) {
            const QString text = item.is_object() ? QString::fromUtf8(dumpJson(item)) : asText(item).simplified();
            lines << QString::fromStdString(key) + (text.isEmpty() ? QString() : ": "_L1 + text);
        } else if (item.is_object()) {
            lines << u"%1-%2: %3"_s.arg(textOf(item, "start"), textOf(item, "end"),
                                        textOf(item, "text").replace(u'\n', u' '));
        } else {
            lines << asText(item);
        }
    }
    return lines.join(u'\n');
}

/// Reads lines of "key: value". One of `keys` may have a colon in it.
Json mapOf(const QString& text, const QStringList& keys)
{
    Json map = Json::object();
    for (const QString& line : formulaLines(text)) {
        qsizetype end = line.indexOf(u':');
        for (const QString& key : keys) {
            end = line == key || line.startsWith(key + u':') ? std::max(end, key.size()) : end;
        }
        const QString value = end < 0 ? QString() : line.mid(end + 1).trimmed();
        const auto nested = value.startsWith(u'{') ? parseJson(value.toUtf8()) : Error{};
        map[line.left(end).trimmed().toStdString()] = nested ? *nested : Json(value);
    }
    return map;
}

Json spansOf(const QString& text)
{
    static const QRegularExpression span(uR"(^(\d*)-(\d*): (.*)$)"_s, QRegularExpression::MultilineOption);
    Json spans = Json::array();
    for (const QRegularExpressionMatch& match : span.globalMatch(text)) {
        spans.push_back({{"start", match.captured(1)}, {"end", match.captured(2)}, {"text", match.captured(3)}});
    }
    return spans;
}

QStringList formulasOf(const QString& text)
{
    const QStringList lines = formulaLines(text);
    const bool wrapped = lines.size() > 1 && !parseAll(lines) && parseAll({lines.join(u' ')});
    return wrapped ? QStringList(lines.join(u' ')) : lines;
}

} // namespace

const QStringList& recordFieldNames()
{
    static const QStringList names = [] {
        QStringList keys;
        const Json blank = toJson(Record(), {});
        for (const auto& field : blank.items()) {
            keys << QString::fromStdString(field.key());
        }
        return keys;
    }();
    return names;
}

RecordFields fieldsOf(const Record& record, const QString& formula)
{
    RecordFields fields;
    const Json line = toJson(record, formula);
    for (const auto& [name, value] : line.items()) {
        // One span says no more than `sentence`, `start` and `end`.
        if (const QString text = cellText(value); !text.isEmpty() && (name != "spans" || value.size() > 1)) {
            fields.insert(QString::fromStdString(name), text);
        }
    }
    return fields;
}

Result<Record> recordFromFields(const RecordFields& fields, int number)
{
    const QStringList formulas = formulasOf(fields.value(u"formula"_s));
    Json line = Json::object();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        const std::string name = field.key().toStdString();
        if (name == "atoms" || name == "glossary" || name == "time") {
            line[name]
                = mapOf(*field, field->count(u':') > field->count(u'\n') + 1 ? namesIn(formulas) : QStringList());
        } else if (name == "spans") {
            line[name] = spansOf(*field);
        } else if (name == "suggested") {
            line[name] = *field == "yes"_L1;
        } else {
            line[name] = *field;
        }
    }
    auto record = recordFromLine(line, number);
    if (record) {
        record->specification.formulas = formulas;
    }
    return record;
}

Table recordTable(const std::vector<Record>& records)
{
    static const QStringList numbers = {u"start"_s, u"end"_s, u"line"_s, u"page"_s, u"votes"_s};
    Table table{u"records"_s, recordFieldNames()};
    std::vector<std::pair<const Record*, QString>> lines;
    for (const Record& record : records) {
        for (const QString& formula : record.formulaOfEachLine()) {
            lines.emplace_back(&record, formula);
        }
    }
    table.rows.resize(lines.size());
    inParallel(lines.size(), {}, [&](size_t row) {
        const RecordFields fields = fieldsOf(*lines[row].first, lines[row].second);
        for (const QString& name : recordFieldNames()) {
            const QString text = fields.value(name);
            table.rows[row].push_back(!text.isEmpty() && numbers.contains(name) ? TableCell(text.toDouble()) : text);
        }
    });
    return table;
}

} // namespace core
