#include "core/documents/studyjson.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/builder.h"

#include <QRegularExpression>
#include <QSet>

namespace core {
namespace {

/// The line of each sentence in the file. The JSON library keeps no positions.
std::vector<int> sentenceLines(const QString& json)
{
    constexpr QLatin1String key("\"sentence-id\"");
    std::vector<int> lines;
    int line = 1;
    for (qsizetype from = 0, at = json.indexOf(key); at >= 0; from = at, at = json.indexOf(key, at + 1)) {
        line += int(QStringView(json).sliced(from, at - from).count(u'\n'));
        lines.push_back(line);
    }
    return lines;
}

/// The study's form has no paragraphs, so they are made up: it is easier to read than one sentence a line.
class StudyReader {
public:
    StudyReader(const QString& title, std::vector<int> lines)
        : m_document{.title = title}
        , m_lines(std::move(lines))
    {
        addHeading(title, 1);
    }

    Result<> addSection(const Json& section)
    {
        const auto id = asInt(member(section, "section-id"));
        if (!id || !member(section, "sentences").is_array()) {
            return problem(tr("Section %1 in the list needs a whole number as its \"section-id\", and a list of "
                              "\"sentences\".")
                               .arg(m_document.sections.size() + 1));
        }
        if (m_sectionIds.contains(*id)) {
            return problem(tr("Two sections have the id %1.").arg(*id));
        }
        m_sectionIds.insert(*id);
        m_sentenceIds.clear();
        const QString title = textOf(section, "title");
        // The study gives a note a section of its own, with a title such as "Overview : Warning".
        m_note = noteKind(title.section(u':', 1).trimmed());
        if (m_note.isEmpty() && (title != m_document.title || !m_document.sections.empty())) {
            addHeading(title, 2);
        }
        m_document.sections.push_back({*id, title});
        for (const Json& sentence : elements(member(section, "sentences"))) {
            if (const auto added = addSentence(sentence); !added) {
                return added;
            }
        }
        return Done{};
    }

    Document finish() { return std::move(m_document); }

private:
    static Error problem(const QString& message) { return {ErrorCode::BadInput, message}; }

    Result<> addSentence(const Json& sentence)
    {
        const int sectionId = m_document.sections.back().id;
        const auto id = asInt(member(sentence, "sentence-id"));
        if (!id) {
            return problem(tr("Sentence %1 in the list of section %2 needs a whole number as its \"sentence-id\".")
                               .arg(m_sentenceIds.size() + 1)
                               .arg(sectionId));
        }
        if (m_sentenceIds.contains(*id)) {
            return problem(tr("Two sentences of section %1 have the id %2.").arg(sectionId).arg(*id));
        }
        const QString text = textOf(sentence, "text");
        if (text.trimmed().isEmpty()) {
            return problem(tr("Sentence %1 of section %2 has no \"text\".").arg(*id).arg(sectionId));
        }
        const Span span = flow(text);
        m_sentenceIds.insert(*id);
        const size_t index = m_document.sentences.size();
        const int line = asInt(member(sentence, "line")).value_or(index < m_lines.size() ? m_lines[index] : 1);
        m_document.sentences.push_back({span, int(m_document.sections.size()) - 1, *id, std::max(line, 1)});
        return Done{};
    }

    /// An item keeps its number in its text, so it is set as an indented paragraph.
    Span flow(const QString& text)
    {
        static const QRegularExpression item(uR"(^(?:\d+[.)](?!\d)|[-*•] ))"_s);
        constexpr int fullParagraph = 400;
        const bool isItem = text.contains(item);
        if (isItem || m_sentenceIds.isEmpty()) {
            return addBlock(text, {.level = isItem ? 1 : 0, .note = m_note});
        }
        Block& last = m_document.blocks.back();
        if (last.span.length() >= fullParagraph || !endsSentence(last.span.in(m_document.text))) {
            return addBlock(text, {.level = last.level, .note = m_note});
        }
        const Span span = addText(text, u' ');
        last.span.end = span.end;
        return span;
    }

    void addHeading(const QString& title, int rank)
    {
        if (!title.trimmed().isEmpty()) {
            addBlock(title, {.kind = BlockKind::Heading, .level = rank});
        }
    }

    Span addBlock(const QString& text, Block block)
    {
        block.span = addText(text, u'\n');
        m_document.blocks.push_back(block);
        return block.span;
    }

    Span addText(QString text, QChar separator)
    {
        static const QRegularExpression lineBreak(uR"([\v\x00])"_s);
        if (!m_document.text.isEmpty()) {
            m_document.text += separator;
        }
        const int begin = int(m_document.text.size());
        m_document.text += text.replace(lineBreak, u" "_s);
        return {begin, int(m_document.text.size())};
    }

    Document m_document;
    std::vector<int> m_lines;
    QSet<int> m_sectionIds;
    QSet<int> m_sentenceIds;
    QString m_note;
};

} // namespace

Json toStudyJson(const Document& document)
{
    Json sections = Json::array();
    for (const Section& section : document.sections) {
        sections.push_back({{"section-id", section.id}, {"title", section.title}, {"sentences", Json::array()}});
    }
    for (const Sentence& sentence : document.sentences) {
        const Block& block = document.blockOf(sentence);
        Json entry(Json::value_t::object);
        entry["sentence-id"] = sentence.id;
        entry["text"] = sentence.span.in(document.text).toString().replace(u'\n', u' ');
        entry[document.sourceKind == SourceKind::Pages ? "page" : "line"] = sentence.line;
        if (!block.place.isEmpty()) {
            entry[document.sourceKind == SourceKind::Cells ? "cell" : "object"] = block.place;
        }
        if (block.label.length() > 0) {
            entry["requirement-id"] = block.label.in(document.text).toString();
        }
        sections[size_t(sentence.section)]["sentences"].push_back(std::move(entry));
    }
    return {{"title", document.title}, {"sections", std::move(sections)}};
}

Result<Document> parseStudyJson(const QString& json)
{
    const auto root = parseJson(json.toUtf8());
    if (!root) {
        return Error{root.error().code, tr("It is not valid JSON: %1.").arg(root.error().message)};
    }
    if (!member(*root, "sections").is_array()) {
        return Error{ErrorCode::BadInput,
                     tr("A document in JSON needs a list of \"sections\", each with its \"sentences\".")};
    }
    StudyReader reader(textOf(*root, "title"), sentenceLines(json));
    for (const Json& section : elements(member(*root, "sections"))) {
        if (const auto added = reader.addSection(section); !added) {
            return added.error();
        }
    }
    return reader.finish();
}

} // namespace core
