#include "core/documents/html.h"

#include "core/base/text.h"

#include <gumbo.h>

#include <span>

namespace core::html {
namespace {

using Tree = std::unique_ptr<GumboOutput, void (*)(GumboOutput*)>;

/// The tree points into `source`.
Tree parse(const QByteArray& source)
{
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    return {gumbo_parse_with_options(&options, source.constData(), size_t(source.size())),
            [](GumboOutput* output) { gumbo_destroy_output(&kGumboDefaultOptions, output); }};
}

GumboTag tagOf(QByteArrayView tag)
{
    const auto* begin = tag.begin() + (tag.startsWith("</") ? 2 : 1);
    const auto* end
        = std::find_if(begin, tag.end(), [](char c) { return c <= ' ' || c == '/' || c == '>' || c == '<'; });
    return gumbo_tagn_enum(begin, unsigned(end - begin));
}

Role roleOf(GumboTag tag)
{
    static constexpr std::array hidden
        = {GUMBO_TAG_HEAD,  GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE,  GUMBO_TAG_PRE, GUMBO_TAG_SVG, GUMBO_TAG_IFRAME,
           GUMBO_TAG_VIDEO, GUMBO_TAG_AUDIO,  GUMBO_TAG_OBJECT, GUMBO_TAG_DEL, GUMBO_TAG_S,   GUMBO_TAG_STRIKE};
    static constexpr std::array blocks
        = {GUMBO_TAG_P,       GUMBO_TAG_DIV,     GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE,
           GUMBO_TAG_ASIDE,   GUMBO_TAG_HEADER,  GUMBO_TAG_FOOTER,     GUMBO_TAG_CENTER,  GUMBO_TAG_HR,
           GUMBO_TAG_DETAILS, GUMBO_TAG_SUMMARY, GUMBO_TAG_FIGCAPTION, GUMBO_TAG_CAPTION, GUMBO_TAG_TABLE,
           GUMBO_TAG_TR,      GUMBO_TAG_TD,      GUMBO_TAG_TH,         GUMBO_TAG_LI,      GUMBO_TAG_DT,
           GUMBO_TAG_DD};
    switch (tag) {
    case GUMBO_TAG_UNKNOWN: return Role::Unknown;
    case GUMBO_TAG_CODE:
    case GUMBO_TAG_KBD:
    case GUMBO_TAG_TT: return Role::Code;
    case GUMBO_TAG_SUP: return Role::Superscript;
    case GUMBO_TAG_BR: return Role::Space;
    default: break;
    }
    if (std::ranges::count(hidden, tag) > 0) {
        return Role::Hidden;
    }
    return std::ranges::count(blocks, tag) > 0 ? Role::Block : Role::Inline;
}

/// Gumbo takes time in the square of the depth, and its tree is walked and freed by recursion. So it gets a bounded
/// number of tags at once, cut before a row or paragraph if there is one.
qsizetype pieceLength(QByteArrayView source)
{
    constexpr int plenty = 500;
    constexpr int most = 1500;
    int tags = 0;
    for (qsizetype at = source.indexOf('<'); at >= 0; at = source.indexOf('<', at + 1)) {
        const QByteArrayView rest = source.sliced(at);
        ++tags;
        if (tags > most
            || (tags > plenty && (rest.startsWith("<tr") || rest.startsWith("<p>") || rest.startsWith("<li")))) {
            return at;
        }
    }
    return source.size();
}

std::span<GumboNode*> childrenOf(const GumboNode& element)
{
    const GumboVector& children = element.v.element.children;
    return {reinterpret_cast<GumboNode**>(children.data), children.length};
}

QString attributeOf(const GumboNode& element, const char* name)
{
    const GumboAttribute* attribute = gumbo_get_attribute(&element.v.element.attributes, name);
    return attribute ? QString::fromUtf8(attribute->value) : QString();
}

bool is(const GumboNode* node, GumboTag tag)
{
    return node->type == GUMBO_NODE_ELEMENT && node->v.element.tag == tag;
}

class Walker {
public:
    Walker(DocumentBuilder& builder, int firstLine)
        : m_builder(builder)
        , m_firstLine(firstLine)
    {
    }

    void visit(const GumboNode& node)
    {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
            m_builder.append(QString::fromUtf8(node.v.text.text), lineOf(node.v.text.start_pos), m_text);
        } else if (node.type == GUMBO_NODE_ELEMENT) {
            visitElement(node);
        }
    }

private:
    int lineOf(const GumboSourcePosition& position) const { return m_firstLine + int(position.line) - 1; }

    void visitChildren(const GumboNode& element)
    {
        for (const GumboNode* child : childrenOf(element)) {
            visit(*child);
        }
    }

    void visitElement(const GumboNode& element)
    {
        const GumboTag tag = element.v.element.tag;
        if (tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6) {
            m_builder.startHeading(tag - GUMBO_TAG_H1 + 1);
            visitChildren(element);
            m_builder.endBlock();
        } else if (tag == GUMBO_TAG_UL || tag == GUMBO_TAG_OL) {
            visitList(element);
        } else if (tag == GUMBO_TAG_TR && !m_builder.inRow()) {
            visitRow(element);
        } else if (roleOf(tag) == Role::Block) {
            visitBlock(element);
        } else if (roleOf(tag) != Role::Hidden) {
            visitInline(element, roleOf(tag));
        }
    }

    void visitInline(const GumboNode& element, Role role)
    {
        if (role == Role::Space || role == Role::Superscript) {
            m_builder.append(role == Role::Space ? u" " : u"^", lineOf(element.v.element.start_pos));
        }
        const auto outer = std::exchange(m_text, role == Role::Code ? DocumentBuilder::Text::Code : m_text);
        visitChildren(element);
        m_text = outer;
    }

    void visitBlock(const GumboNode& element)
    {
        m_builder.endBlock();
        const QString outer = m_builder.note();
        for (const QString& name : attributeOf(element, "class").replace(u'-', u' ').split(u' ')) {
            if (const QString note = noteKind(name); !note.isEmpty()) {
                m_builder.setNote(note);
            }
        }
        visitChildren(element);
        m_builder.endBlock();
        m_builder.setNote(outer);
    }

    void visitList(const GumboNode& list)
    {
        int number = std::clamp(attributeOf(list, "start").toInt(), 1, 1'000'000'000);
        m_builder.enterList();
        for (const GumboNode* child : childrenOf(list)) {
            if (is(child, GUMBO_TAG_LI)) {
                m_builder.startItem(is(&list, GUMBO_TAG_OL) ? number++ : 0);
            }
            visit(*child);
        }
        m_builder.leaveList();
    }

    void visitRow(const GumboNode& row)
    {
        const bool hasData
            = std::ranges::any_of(childrenOf(row), [](const auto* cell) { return is(cell, GUMBO_TAG_TD); });
        m_builder.startRow(hasData && !is(row.parent, GUMBO_TAG_THEAD) ? BlockKind::TableRow : BlockKind::TableHeader);
        for (const GumboNode* cell : childrenOf(row)) {
            if (is(cell, GUMBO_TAG_TD) || is(cell, GUMBO_TAG_TH)) {
                m_builder.startCell();
                visitChildren(*cell);
            }
        }
        m_builder.endRow();
    }

    DocumentBuilder& m_builder;
    int m_firstLine;
    DocumentBuilder::Text m_text = DocumentBuilder::Text::Prose;
};

} // namespace

void read(QByteArrayView source, int line, DocumentBuilder& builder)
{
    while (!source.isEmpty()) {
        QByteArray piece = source.first(pieceLength(source)).toByteArray();
        source = source.sliced(piece.size());
        // A blank line also cuts a table in two, and rows outside a table would lose their cells.
        const GumboTag first = piece.trimmed().startsWith('<') ? tagOf(piece.trimmed()) : GUMBO_TAG_UNKNOWN;
        if (first == GUMBO_TAG_TR || first == GUMBO_TAG_TBODY) {
            piece.prepend("<table>");
        } else if (first == GUMBO_TAG_LI) {
            piece.prepend("<ul>");
        }
        Walker(builder, line).visit(*parse(piece)->root);
        line += int(piece.count('\n'));
    }
    builder.endBlock();
}

QString decodeEntity(const QByteArray& entity)
{
    const QByteArray source = "<body>" + entity;
    const Tree tree = parse(source);
    const auto text = childrenOf(*childrenOf(*tree->root).back());
    return text.empty() ? QString() : QString::fromUtf8(text.front()->v.text.text);
}

Role roleOfTag(QByteArrayView tag)
{
    return roleOf(tagOf(tag));
}

} // namespace core::html
