#include "core/base/text.h"
#include "core/documents/formats.h"
#include "core/documents/html.h"
#include "core/documents/markdownextensions.h"
#include "core/tables/sheet.h"

#include <QHash>
#include <QRegularExpression>

#include <md4c.h>

namespace core {
namespace {

/// Drops struck-out text, marks of footnotes and lists of attributes such as "{#anchor}".
/// md4c's own strike-through is not used, because it takes "~5 to ~8" for one.
QString withoutInlineExtensions(QString text)
{
    static const QRegularExpression extension(
        uR"(~~[^~\s][^~]*+~~|\[\^[\w-]++\]|\{:? ?(?:[#.][a-zA-Z]|(?:width|height|align|style|target)=)[^{}]*+\})"_s);
    return text.contains(u'~') || text.contains(u'^') || text.contains(u'{') ? text.remove(extension) : text;
}

class MarkdownReader {
public:
    explicit MarkdownReader(const QString& text)
        : m_source(markdown::withoutExtensions(text))
    {
    }

    Result<Document> read()
    {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS;
        parser.enter_block = callback<&MarkdownReader::enterBlock>;
        parser.leave_block = callback<&MarkdownReader::leaveBlock>;
        parser.enter_span = callback<&MarkdownReader::enterSpan>;
        parser.leave_span = callback<&MarkdownReader::leaveSpan>;
        parser.text = [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* self) {
            static_cast<MarkdownReader*>(self)->addText(type, {text, size});
            return 0;
        };
        const int status = md_parse(m_source.utf8.constData(), MD_SIZE(m_source.utf8.size()), &parser, this);
        if (isTooLarge()) {
            return Error{
                ErrorCode::TooLarge,
                tr("Its lists and quotations are nested more than %1 deep, or its tables have more than %L2 cells.")
                    .arg(maxBlockNesting)
                    .arg(maxCells)};
        }
        if (status != 0) {
            return Error{ErrorCode::TooLarge, tr("There is not enough memory to read it.")};
        }
        return m_builder.finish();
    }

private:
    template <auto Method, typename Type>
    static int callback(Type type, void* detail, void* self)
    {
        auto& reader = *static_cast<MarkdownReader*>(self);
        if (!reader.isTooLarge()) {
            (reader.*Method)(type, detail);
        }
        return reader.isTooLarge() ? -1 : 0;
    }

    /// md4c fills up a short row with empty cells, so a small text can make a huge table.
    bool isTooLarge() const { return std::ssize(m_numbers) + m_quotations > maxBlockNesting || m_cells > maxCells; }

    void enterBlock(MD_BLOCKTYPE type, const void* detail)
    {
        switch (type) {
        case MD_BLOCK_UL:
        case MD_BLOCK_OL:
            m_builder.enterList();
            m_numbers.push_back(type == MD_BLOCK_OL ? int(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start) : -1);
            break;
        case MD_BLOCK_LI: m_builder.startItem(m_numbers.back() < 0 ? 0 : m_numbers.back()++); break;
        case MD_BLOCK_H: m_builder.startHeading(int(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)); break;
        case MD_BLOCK_THEAD: m_rowKind = BlockKind::TableHeader; break;
        case MD_BLOCK_TBODY: m_rowKind = BlockKind::TableRow; break;
        case MD_BLOCK_TR: m_builder.startRow(m_rowKind); break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            ++m_cells;
            m_builder.startCell();
            break;
        default: m_builder.endBlock();
        }
        m_quotations += type == MD_BLOCK_QUOTE ? 1 : 0;
        m_block = type;
        m_blockLine = 0;
    }

    void leaveBlock(MD_BLOCKTYPE type, const void* /*detail*/)
    {
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
            m_builder.leaveList();
            m_numbers.pop_back();
        } else if (type == MD_BLOCK_TR) {
            m_builder.endRow();
        } else if (type == MD_BLOCK_HTML) {
            html::read(m_html, m_blockLine, m_builder);
        } else {
            m_builder.endBlock();
        }
        m_quotations -= type == MD_BLOCK_QUOTE ? 1 : 0;
        m_block = MD_BLOCK_P;
        m_hidden = 0;
        m_inCodeTag = false;
        m_html.clear();
    }

    void enterSpan(MD_SPANTYPE type, const void* /*detail*/) { m_hidden += type == MD_SPAN_IMG ? 1 : 0; }
    void leaveSpan(MD_SPANTYPE type, const void* /*detail*/)
    {
        m_hidden -= type == MD_SPAN_IMG && m_hidden > 0 ? 1 : 0;
    }

    void addText(MD_TEXTTYPE type, QByteArrayView text)
    {
        if (m_block == MD_BLOCK_CODE) {
            return;
        }
        locate(text);
        switch (type) {
        case MD_TEXT_HTML: addHtml(text); break;
        case MD_TEXT_ENTITY: show(entity(text.toByteArray())); break;
        case MD_TEXT_CODE: show(QString::fromUtf8(text), DocumentBuilder::Text::Code); break;
        case MD_TEXT_NORMAL:
            show(lostAsterisk(text) + withoutInlineExtensions(QString::fromUtf8(text)));
            m_proseEnd = text.end();
            break;
        default: show(u"\n"_s);
        }
    }

    /// Moves to the line of `text`, unless md4c made the text up, as it does line ends.
    void locate(QByteArrayView text)
    {
        const std::less<const char*> before;
        if (before(text.data(), m_source.utf8.constBegin()) || !before(text.data(), m_source.utf8.constEnd())) {
            return;
        }
        const qsizetype offset = text.data() - m_source.utf8.constData();
        m_line = int(std::ranges::upper_bound(m_source.lines, offset, {}, &markdown::LineInfo::offset)
                     - m_source.lines.begin());
        m_builder.setNote(m_source.lines[size_t(m_line - 1)].note);
        m_blockLine = m_blockLine == 0 ? m_line : m_blockLine;
    }

    /// Markdown reads "2*3*4" as emphasis, which would make it 234.
    QString lostAsterisk(QByteArrayView text) const
    {
        const auto isOperand = [](char c) { return uchar(c) < 0x80 && QChar::isLetterOrNumber(uchar(c)); };
        const bool lost = m_proseEnd && m_proseEnd + 1 == text.data() && *m_proseEnd == '*' && isOperand(m_proseEnd[-1])
            && isOperand(text.front());
        return lost ? u"*"_s : QString();
    }

    /// Blocks, and tags that span lines, come in pieces.
    void addHtml(QByteArrayView piece)
    {
        m_html += piece;
        if (m_block == MD_BLOCK_HTML || !m_html.endsWith('>')
            || (m_html.startsWith("<!--") && !m_html.endsWith("-->"))) {
            return;
        }
        const QByteArray tag = std::exchange(m_html, {});
        const bool opens = !tag.startsWith("</") && !tag.endsWith("/>");
        const html::Role role = html::roleOfTag(tag);
        switch (role == html::Role::Hidden && opens && !isClosedSoon(tag) ? html::Role::Unknown : role) {
        case html::Role::Hidden: m_hidden = std::max(m_hidden + (opens ? 1 : -1), 0); break;
        case html::Role::Code: m_inCodeTag = opens; break;
        case html::Role::Superscript: show(opens ? u"^"_s : QString()); break;
        case html::Role::Space:
        case html::Role::Block: show(u" "_s); break;
        case html::Role::Unknown: show(isPlaceholder(tag) ? QString::fromUtf8(tag) : QString()); break;
        case html::Role::Inline: break;
        }
    }

    /// A stray "<s>" or "<object>" must not hide the rest of its paragraph.
    bool isClosedSoon(const QByteArray& tag) const
    {
        constexpr qsizetype reach = 4096;
        const QByteArray name = tag.sliced(1).chopped(1).simplified().split(' ').front();
        return m_source.utf8.mid(m_source.lines[size_t(m_line - 1)].offset, reach).contains("</" + name + '>');
    }

    /// "<timeout>" in a sentence is a word of it. Components such as "<Badge text=…>" are markup.
    static bool isPlaceholder(const QByteArray& tag)
    {
        return !tag.contains('=') && !tag.contains('/') && !tag.startsWith("<!") && !tag.startsWith("<?");
    }

    QString entity(const QByteArray& name)
    {
        if (!m_entities.contains(name)) {
            m_entities.insert(name, html::decodeEntity(name));
        }
        return m_entities.value(name);
    }

    void show(const QString& text, DocumentBuilder::Text kind = DocumentBuilder::Text::Prose)
    {
        if (m_hidden == 0) {
            m_builder.append(text, m_line, m_inCodeTag ? DocumentBuilder::Text::Code : kind);
        }
    }

    markdown::Source m_source;
    DocumentBuilder m_builder;
    QHash<QByteArray, QString> m_entities;

    MD_BLOCKTYPE m_block = MD_BLOCK_DOC;
    BlockKind m_rowKind = BlockKind::TableRow;
    std::vector<int> m_numbers; ///< The next number of each open list, or -1 for bullets.
    int m_quotations = 0; ///< How many we are in.
    qsizetype m_cells = 0;
    int m_line = 1;
    int m_blockLine = 0; ///< Where the block starts, once its text has begun.
    int m_hidden = 0; ///< How many pictures and hidden elements we are in.
    bool m_inCodeTag = false;
    const char* m_proseEnd = nullptr;
    QByteArray m_html;
};

} // namespace

Result<Document> parseMarkdown(const QString& text)
{
    return MarkdownReader(text).read();
}

} // namespace core
