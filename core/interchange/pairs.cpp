#include "core/interchange/pairs.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/dialects/translator.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"

#include <QRegularExpression>

namespace core {
namespace {

constexpr QLatin1String nl2specHeader("sentence;formula");

QString ltlfIdentifier(const QString& name)
{
    // Its lexer takes these words off the front of a longer one.
    static const QRegularExpression keyword(u"^(true|false|last)"_s);
    const QString identifier = dialects::asciiIdentifier(name, {}).toLower();
    return identifier.contains(keyword) ? "v_"_L1 + identifier : identifier;
}

dialects::Dialect ltlf()
{
    return {.tool = u"nl2spec"_s,
            .operators = dialects::withUsualOperators(),
            .maxSteps = 60,
            .identifier = ltlfIdentifier};
}

/// Calls `read` with each line that is not blank, and its number. An error names the line.
Result<std::vector<Record>> readLines(const QString& text,
                                      const std::function<Result<>(const QString&, std::vector<Record>&)>& read)
{
    std::vector<Record> records;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        const size_t before = records.size();
        const QString entry = line.trimmed();
        if (const auto taken
            = entry.isEmpty() || (isAside(entry) && !entry.contains(u';')) ? Done{} : read(entry, records);
            !taken) {
            return Error{ErrorCode::BadInput, tr("line %1: %2").arg(QString::number(number), taken.error().message)};
        }
        for (Record& record : std::span(records).subspan(before)) {
            record.sourceLine = number;
        }
    }
    return records;
}

/// Content is a text, or a list of parts.
QString contentOf(const Json& message)
{
    QString text = textOf(message, "content");
    for (const Json& part : elements(member(message, "content"))) {
        text += textOf(part, "text");
    }
    return text.trimmed();
}

Specification answerOf(const QString& content)
{
    const auto json = parseJson(content.toUtf8());
    if (!json || !json->is_object()) {
        return {.formulas = formulaLines(content)};
    }
    return {.category = parseCategory(textOf(*json, "category")).value_or(Category::None),
            .formulas = textsOf(*json, "formulas") + formulaLines(textOf(*json, "formula")),
            .atoms = atomsFromJson(member(*json, "atoms"))};
}

} // namespace

Written writeNl2spec(const std::vector<Record>& records)
{
    // nl2spec skips the first line, and refuses any line with a second semicolon.
    Written written{QByteArray(nl2specHeader.data()) + '\n'};
    for (const Record& record : records) {
        const Statement statement = statementOf(record);
        dialects::Translator translator(ltlf());
        const QString sentence = statement.text.simplified().replace(u';', u',');
        for (const dialects::Translation& translation : translator.translate({&statement, 1}, written)) {
            written.bytes += QString(sentence + u';' + translation.formula + u'\n').toUtf8();
            if (statement.text.contains(u';')) {
                written.notes << tr("Semicolons in sentences are written as commas.");
            }
            if (std::ranges::any_of(translation.symbols,
                                    [](auto* each) { return each->identifier != each->entry.name; })) {
                written.notes << tr("Names are written in lower-case ASCII.");
            }
            if (!translator.step().isEmpty()) {
                written.notes << tr("Each X is a step of %1.").arg(translator.step());
            }
            written.notes.removeDuplicates();
        }
    }
    return written;
}

bool looksLikeNl2spec(const QString& text)
{
    constexpr qsizetype sampleLines = 50;
    const QStringList lines = formulaLines(text.left(1 << 16)).mid(0, sampleLines);
    const auto isPair = [](const QString& line) { return line.contains(u';') && logic::parse(line.section(u';', -1)); };
    return std::ranges::count_if(lines, isPair) * 2 > lines.size();
}

Result<std::vector<Record>> readNl2spec(const QString& text)
{
    return readLines(text, [](const QString& line, std::vector<Record>& records) -> Result<> {
        const QString sentence = line.section(u';', 0, -2).trimmed();
        if (line.count(u';') == line.size()) { // An empty row of a spreadsheet.
            return Done{};
        }
        if (sentence.isEmpty()) {
            return Error{ErrorCode::BadInput, tr("a line is a sentence, a semicolon and a formula")};
        }
        const bool isHeader = records.empty() && !sentence.contains(u' ') && sentence.back().isLetter()
            && namesIn({line.section(u';', -1)}) == QStringList(line.section(u';', -1).trimmed());
        if (!isHeader) {
            records.push_back(
                {.quotes = {{sentence}}, .specification = {.formulas = formulaLines(line.section(u';', -1))}});
        }
        return Done{};
    });
}

Written writeChat(const std::vector<Record>& records)
{
    // It is training text for a model, and so not translated.
    const QString task = u"Translate the requirement into metric temporal logic. Answer with one JSON object: its "
                         u"\"category\", its \"formulas\", and \"atoms\" with the meaning of each name."_s;
    Written written;
    for (const Record& record : records) {
        if (record.specification.formulas.isEmpty()) {
            written.leaveOut(statementOf(record), record.text(), tr("It has no formula."));
            continue;
        }
        const Json line = toJson(record, record.specification.formulas.join(u'\n'));
        const Json answer
            = {{"category", line["category"]}, {"formulas", record.specification.formulas}, {"atoms", line["atoms"]}};
        QStringList sentences;
        for (const Quote& quote : record.quotes) {
            sentences << quote.text.simplified();
        }
        const Json messages = Json::array({{{"role", "system"}, {"content", task}},
                                           {{"role", "user"}, {"content", sentences.join(u'\n')}},
                                           {{"role", "assistant"}, {"content", dumpJson(answer).toStdString()}}});
        written.bytes += dumpJson({{"messages", messages}}) + '\n';
    }
    return written;
}

Result<std::vector<Record>> readChat(const QString& text)
{
    return readLines(text, [](const QString& line, std::vector<Record>& records) -> Result<> {
        const auto json = parseJson(line.toUtf8());
        if (!json) {
            return json.error();
        }
        const size_t before = records.size();
        QString asked;
        for (const Json& message : elements(member(*json, "messages"))) {
            if (const QString role = textOf(message, "role"); role == "user"_L1) {
                asked = contentOf(message);
            } else if (role == "assistant"_L1 && !asked.isEmpty()) {
                Record& record = records.emplace_back(Record{.specification = answerOf(contentOf(message))});
                const QStringList sentences = formulaLines(asked);
                for (const QString& sentence : sentences) {
                    record.quotes.push_back({sentence});
                }
                // Other people put an instruction before the sentence.
                record.otherWordings = {sentences.last(), asked.section(u':', 1)};
            }
        }
        if (records.size() == before) {
            return Error{ErrorCode::BadInput, tr("it has no \"messages\" of a user and then an assistant")};
        }
        return Done{};
    });
}

Written writeStudyPairs(const std::vector<Record>& records)
{
    Json pairs = Json::array();
    for (const Record& record : records) {
        for (const QString& formula : record.formulaOfEachLine()) {
            Json pair = {{"sentence", ""}, {"formula", ""}, {"explanation", ""}};
            const Json line = toJson(record, formula);
            for (const auto& [name, value] : line.items()) {
                if (!value.empty()) {
                    pair[name] = value;
                }
            }
            pairs.push_back(std::move(pair));
        }
    }
    return {dumpJson(pairs, 2) + '\n'};
}

} // namespace core
