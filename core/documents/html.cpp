#include "core/documents/html.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/formats.h"

#include <QRegularExpression>

#include <gumbo.h>

#include <memory_resource>
#include <ranges>
#include <span>

namespace core::html {
namespace {

/// It points into its source. It is freed all at once, since Gumbo would do that by recursion.
class Tree {
public:
    /// Gumbo has no way to fail, so an exception takes us out of it once it has asked for `mostBytes`.
    explicit Tree(const QByteArray& source, size_t mostBytes = std::numeric_limits<size_t>::max())
        : m_bytesLeft(mostBytes)
    {
        GumboOptions options = kGumboDefaultOptions;
        options.max_errors = 0;
        options.userdata = this;
        options.allocator = [](void* data, size_t size) {
            auto& self = *static_cast<Tree*>(data);
            if (size > self.m_bytesLeft) {
                throw std::bad_alloc();
            }
            self.m_bytesLeft -= size;
            return self.m_memory.allocate(size, alignof(void*));
        };
        options.deallocator = [](void*, void*) { };
        m_root = gumbo_parse_with_options(&options, source.constData(), size_t(source.size()))->root;
    }

    const GumboNode& root() const { return *m_root; }

private:
    std::pmr::monotonic_buffer_resource m_memory;
    size_t m_bytesLeft;
    const GumboNode* m_root;
};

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
        = {GUMBO_TAG_HEAD,   GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_PRE,     GUMBO_TAG_SVG,
           GUMBO_TAG_IFRAME, GUMBO_TAG_VIDEO,  GUMBO_TAG_AUDIO, GUMBO_TAG_OBJECT,  GUMBO_TAG_DEL,
           GUMBO_TAG_S,      GUMBO_TAG_STRIKE, GUMBO_TAG_NAV,   GUMBO_TAG_NOSCRIPT};
    static constexpr std::array blocks
        = {GUMBO_TAG_P,       GUMBO_TAG_DIV,     GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_SECTION, GUMBO_TAG_ARTICLE,
           GUMBO_TAG_ASIDE,   GUMBO_TAG_HEADER,  GUMBO_TAG_FOOTER,     GUMBO_TAG_CENTER,  GUMBO_TAG_HR,
           GUMBO_TAG_DETAILS, GUMBO_TAG_SUMMARY, GUMBO_TAG_FIGCAPTION, GUMBO_TAG_CAPTION, GUMBO_TAG_TABLE,
           GUMBO_TAG_TR,      GUMBO_TAG_TD,      GUMBO_TAG_TH,         GUMBO_TAG_LI,      GUMBO_TAG_DT,
           GUMBO_TAG_DD,      GUMBO_TAG_MAIN,    GUMBO_TAG_ADDRESS,    GUMBO_TAG_FIGURE};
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

/// Gumbo takes time in the square of the depth, and its tree is walked by recursion. So it gets a bounded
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

constexpr int deepestWalk = 2000;

/// All the text in it, as it is laid out in the source.
QString textIn(const GumboNode& node, int depth = 0)
{
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
        return QString::fromUtf8(node.v.text.text);
    }
    QString text;
    if (node.type == GUMBO_NODE_ELEMENT && depth < deepestWalk && !is(&node, GUMBO_TAG_SCRIPT)
        && !is(&node, GUMBO_TAG_STYLE)) {
        for (const GumboNode* child : childrenOf(node)) {
            text += textIn(*child, depth + 1);
        }
    }
    return text;
}

void findAll(const GumboNode& node, const std::function<bool(GumboTag)>& wanted, std::vector<const GumboNode*>& found,
             int depth = 0)
{
    for (const GumboNode* child : node.type == GUMBO_NODE_ELEMENT ? childrenOf(node) : std::span<GumboNode*>()) {
        if (child->type == GUMBO_NODE_ELEMENT && wanted(child->v.element.tag)) {
            found.push_back(child);
        } else if (child->type == GUMBO_NODE_ELEMENT && depth < deepestWalk) {
            findAll(*child, wanted, found, depth + 1);
        }
    }
}

bool isHeading(GumboTag tag)
{
    return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
}

/// Whether a row only arranges a page, or has more in it than one line can show.
bool isLayout(const GumboNode& row)
{
    std::vector<const GumboNode*> found;
    findAll(row, [](GumboTag tag) { return isHeading(tag) || tag == GUMBO_TAG_TABLE; }, found);
    return !found.empty();
}

/// Menus, lists of contents, links to a paragraph or footnote, and what a browser would hide.
bool isFurniture(const GumboNode& element)
{
    static const QRegularExpression names(
        uR"((?:^| )(?:toc|TOC|table-of-contents|toctree-wrapper|MsoToc\d|breadcrumbs?|navbar|navheader|navfooter|headerlink|pilcrow|self-link|footnote-(?:ref|back|reference)|mw-editsection|navigation|search|doc-toc|doc-noteref)(?: |$))"_s);
    static const QRegularExpression unseen(uR"(display: ?none|line-through)"_s);
    const GumboTag tag = element.v.element.tag;
    if (tag == GUMBO_TAG_FOOTER) {
        return !cues::demands(textIn(element));
    }
    if (tag == GUMBO_TAG_BUTTON || tag == GUMBO_TAG_SELECT) {
        return !is(element.parent, GUMBO_TAG_P) && !isHeading(element.parent->v.element.tag);
    }
    const GumboVector& attributes = element.v.element.attributes;
    return tag != GUMBO_TAG_BODY && tag != GUMBO_TAG_HTML
        && std::ranges::any_of(
               std::span(reinterpret_cast<GumboAttribute**>(attributes.data), attributes.length),
               [](const GumboAttribute* each) {
                   const std::string_view name = each->name;
                   return name == "hidden" || (name == "style" && QString::fromUtf8(each->value).contains(unseen))
                       || ((name == "class" || name == "role") && QString::fromUtf8(each->value).contains(names))
                       || (name == "id" && qstricmp(each->value, "toc") == 0);
               });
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
        } else if (node.type == GUMBO_NODE_ELEMENT && m_depth < deepestWalk && !isFurniture(node)) {
            ++m_depth;
            visitElement(node);
            --m_depth;
        }
    }

private:
    int lineOf(const GumboSourcePosition& position) const { return m_firstLine + std::max(int(position.line) - 1, 0); }

    void visitChildren(const GumboNode& element)
    {
        int breaks = 0;
        for (const GumboNode* child : childrenOf(element)) {
            breaks = is(child, GUMBO_TAG_BR) ? breaks + 1 : (child->type == GUMBO_NODE_WHITESPACE ? breaks : 0);
            if (breaks > 1) {
                m_builder.endBlock();
            }
            visit(*child);
        }
    }

    void visitElement(const GumboNode& element)
    {
        const GumboTag tag = element.v.element.tag;
        const Role role = roleOf(tag);
        if (isHeading(tag)) {
            m_builder.startHeading(tag - GUMBO_TAG_H1 + 1);
            visitChildren(element);
            m_builder.endBlock();
        } else if (tag == GUMBO_TAG_UL || tag == GUMBO_TAG_OL) {
            visitList(element);
        } else if (tag == GUMBO_TAG_TR && !m_builder.inRow() && !isLayout(element)) {
            visitRow(element);
        } else if (role == Role::Block || (tag == GUMBO_TAG_PRE && cues::demands(textIn(element)))) {
            visitBlock(element);
        } else if (role != Role::Hidden && !(role == Role::Superscript && textIn(element).startsWith(u'['))) {
            visitInline(element, role);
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
        for (const QString& name : attributeOf(element, "class").replace(u'-', u' ').split(u' ', Qt::SkipEmptyParts)) {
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
    int m_depth = 0;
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
        Walker(builder, line).visit(Tree(piece).root());
        line += int(piece.count('\n'));
    }
    builder.endBlock();
}

Document readPage(const QByteArray& source)
{
    // A tag such as <b> that is left open is copied into every paragraph after it.
    const Tree tree(source, (size_t(64) << 20) + 100 * size_t(source.size()));
    // Older RFCs are plain text between <pre> tags.
    std::vector<const GumboNode*> parts;
    findAll(tree.root(), [](GumboTag tag) { return tag == GUMBO_TAG_PRE || tag == GUMBO_TAG_P; }, parts);
    const auto isPre = [](const GumboNode* part) { return is(part, GUMBO_TAG_PRE); };
    if (std::ranges::count_if(parts, isPre) > 0 && std::ranges::count_if(parts, std::not_fn(isPre)) < 5) {
        QString text;
        qsizetype line = 1;
        for (const GumboNode* part : parts | std::views::filter(isPre)) {
            const auto children = childrenOf(*part);
            const GumboNode* first = children.empty() ? part : children.front();
            const qsizetype start
                = first->type == GUMBO_NODE_ELEMENT ? first->v.element.start_pos.line : first->v.text.start_pos.line;
            const QString more = QString(std::max<qsizetype>(start - line, 0), u'\n') + textIn(*part);
            line += more.count(u'\n');
            text += more;
        }
        if (5 * text.size() > 4 * textIn(*childrenOf(tree.root()).back()).size()) {
            return parsePlainText(text);
        }
    }
    DocumentBuilder builder;
    Walker(builder, 1).visit(tree.root());
    Document document = builder.finish();
    parts.clear();
    findAll(*childrenOf(tree.root()).front(), [](GumboTag tag) { return tag == GUMBO_TAG_TITLE; }, parts);
    if (document.title.isEmpty() && !parts.empty()) {
        document.title = textIn(*parts.front()).simplified();
    }
    return document;
}

QString decodeEntity(const QByteArray& entity)
{
    const QByteArray source = "<body>" + entity;
    const Tree tree(source);
    const auto text = childrenOf(*childrenOf(tree.root()).back());
    return text.empty() ? QString() : QString::fromUtf8(text.front()->v.text.text);
}

Role roleOfTag(QByteArrayView tag)
{
    return roleOf(tagOf(tag));
}

} // namespace core::html
