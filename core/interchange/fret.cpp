#include "core/interchange/fret.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/dialects/translator.h"
#include "core/interchange/recordfields.h"
#include "core/review/atoms.h"

#include <QRegularExpression>

namespace core {
namespace {

using logic::NameKind;

constexpr QLatin1String commentsTitle("From Countersign\n");
constexpr const char* component = "system";

/// "name: text" a line, with the further lines of a text indented.
QString commentsOf(const Record& record)
{
    RecordFields fields = fieldsOf(record, record.specification.formulas.join(u'\n'));
    QString comments = commentsTitle;
    for (const QString& name : recordFieldNames()) {
        if (fields.contains(name)) {
            comments += name + ": "_L1 + fields[name].replace(u'\n', "\n  "_L1) + u'\n';
        }
    }
    return comments;
}

RecordFields fieldsInComments(QString comments)
{
    static const QRegularExpression field(uR"(^(\w+): (.*(?:\n  .*)*))"_s, QRegularExpression::MultilineOption);
    comments.replace(QChar::Nbsp, u' ').remove(u'\r');
    RecordFields fields;
    for (const QRegularExpressionMatch& match : field.globalMatch(comments.section(commentsTitle, 1))) {
        fields.insert(match.captured(1), match.captured(2).replace("\n  "_L1, "\n"_L1));
    }
    return fields;
}

/// FRET writes NuSMV's V for release, and leaves the unit of a duration out of its bounds.
QString formulaOf(const Json& requirement)
{
    static const QRegularExpression release(uR"((?<= )V(?=[ \[]))"_s);
    static const QRegularExpression duration(uR"(\d\s*(microsec|millisec|second|minute|hour))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bound(uR"(\[(\d+), ?(\d+)\])"_s);
    static const QHash<QString, QString> units = {{u"microsec"_s, u"us"_s},
                                                  {u"millisec"_s, u"ms"_s},
                                                  {u"second"_s, u"s"_s},
                                                  {u"minute"_s, u"min"_s},
                                                  {u"hour"_s, u"h"_s}};
    const QString unit = units.value(duration.match(textOf(requirement, "fulltext")).captured(1).toLower());
    return textOf(member(requirement, "semantics"), "ftInfAUExpanded")
        .replace(release, u"R"_s)
        .replace(bound, uR"([\1%1,\2%1])"_s.arg(unit));
}

QString keyOf(const QString& project, const QString& componentName, const QString& variable)
{
    return project + u'\n' + componentName + u'\n' + variable;
}

void declare(Record& record, const Json& requirement, const QHash<QString, const Json*>& variables)
{
    record.specification.atoms.clear();
    record.terms = logic::Context{.time = {{}, {}}};
    for (const QString& name : namesIn(record.specification.formulas)) {
        const Json* variable = variables.value(
            keyOf(textOf(requirement, "project"), textOf(member(requirement, "semantics"), "component_name"), name));
        if (!variable) {
            continue;
        }
        record.specification.atoms.push_back({name, textOf(*variable, "description").simplified()});
        if (const QString type = textOf(*variable, "dataType"); !type.isEmpty()) {
            record.terms->glossary.insert(name,
                                          {.name = name,
                                           .kind = type == "boolean"_L1 ? NameKind::Boolean : NameKind::Number,
                                           .wholeNumber = type.contains("integer"_L1)});
        }
    }
}

Result<Record> recordOf(const Json& requirement, int number, const QHash<QString, const Json*>& variables)
{
    const QString id = textOf(requirement, "reqid").trimmed();
    const QString text = textOf(requirement, "fulltext").trimmed();
    const bool isUnparsed = text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"');
    QStringList wordings = {textOf(requirement, "rationale").trimmed()};
    wordings.insert(isUnparsed ? 0 : 1, isUnparsed ? text.sliced(1, text.size() - 2) : text);
    wordings.removeAll(QString());

    RecordFields fields = fieldsInComments(textOf(requirement, "comments"));
    if (fields.isEmpty()) {
        fields = {{u"id"_s, id}, {u"requirement"_s, id}, {u"sentence"_s, wordings.value(0, id)}};
    }
    auto record = recordFromFields(fields, number);
    if (!record) {
        return Error{ErrorCode::BadInput,
                     tr("requirement %1: %2").arg(QString::number(number), record.error().message)};
    }
    record->otherWordings = wordings;
    // Once someone has written the requirement in FRET's own language, that is its formula.
    if (const QString formula = isUnparsed ? QString() : formulaOf(requirement); !formula.isEmpty()) {
        record->specification.formulas = {formula};
        declare(*record, requirement, variables);
    }
    return record;
}

const char* dataTypeOf(const logic::Entry& entry)
{
    if (entry.kind == NameKind::Boolean) {
        return "boolean";
    }
    return entry.wholeNumber || entry.kind == NameKind::Enumeration ? "integer" : "double";
}

} // namespace

Written writeFret(const std::vector<Record>& records)
{
    Written written;
    dialects::Translator translator(dialects::nuxmvDialect());
    Json requirements = Json::array();
    Json variables = Json::array();
    QHash<QString, size_t> variableIndexes;
    QHash<QString, int> uses;
    for (const Record& record : records) {
        const int use = ++uses[record.document + u'\n' + record.id];
        const QString id = use == 1 ? record.id : record.id + u'-' + QString::number(use);
        const QString key = "countersign-"_L1 + record.document + u'-' + id;

        const Statement statement = statementOf(record);
        Written own;
        QStringList formulas;
        QStringList names;
        const auto translations = translator.translate({&statement, 1}, own);
        for (const dialects::Translation& translation :
             own.leftOut.isEmpty() ? translations : decltype(translations)()) {
            formulas << u'(' + translation.formula + u')';
            for (const dialects::Symbol* symbol : translation.symbols) {
                const QString variable = record.document + QLatin1String(component) + symbol->identifier;
                if (!variableIndexes.contains(variable)) {
                    variableIndexes.insert(variable, variables.size());
                    variables.push_back({{"project", record.document},
                                         {"component_name", component},
                                         {"variable_name", symbol->identifier},
                                         {"reqs", Json::array()},
                                         {"dataType", dataTypeOf(symbol->entry)},
                                         {"idType", ""},
                                         {"description", symbol->description()},
                                         {"assignment", ""},
                                         {"completed", false},
                                         {"_id", variable}});
                }
                if (!names.contains(symbol->identifier)) {
                    names << symbol->identifier;
                    variables[variableIndexes[variable]]["reqs"].push_back(key);
                }
            }
        }
        for (const QString& line : record.specification.formulas.isEmpty() ? QStringList() : own.leftOut) {
            written.notes << tr("Only in the comments: %1").arg(line);
        }
        const Json semantics
            = {{"component_name", component}, {"variables", names}, {"ftInfAUExpanded", formulas.join(" & "_L1)}};
        requirements.push_back({{"reqid", id},
                                {"parent_reqid", ""},
                                {"project", record.document},
                                {"rationale", statement.text},
                                {"comments", commentsOf(record)},
                                {"fulltext", QString(u'"' + statement.text.simplified().replace(u'"', u'\'') + u'"')},
                                {"status", ""},
                                {"semantics", formulas.isEmpty() ? Json::object() : semantics},
                                {"_id", key}});
    }
    written.bytes
        = dumpJson({{"requirements", std::move(requirements)}, {"variables", std::move(variables)}}, 2) + '\n';
    return written;
}

Result<std::vector<Record>> readFret(const Json& json)
{
    QHash<QString, const Json*> variables;
    for (const Json& variable : elements(member(json, "variables"))) {
        variables.insert(
            keyOf(textOf(variable, "project"), textOf(variable, "component_name"), textOf(variable, "variable_name")),
            &variable);
    }
    std::vector<Record> records;
    for (const Json& requirement : elements(json.is_array() ? json : member(json, "requirements"))) {
        auto record = recordOf(requirement, int(records.size()) + 1, variables);
        if (!record) {
            return record.error();
        }
        records.push_back(std::move(*record));
    }
    return records;
}

} // namespace core
