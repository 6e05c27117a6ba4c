#include "core/documents/markdownextensions.h"

#include "core/base/text.h"
#include "core/documents/builder.h"

#include <QRegularExpression>

namespace core::markdown {
namespace {

constexpr qsizetype tabWidth = 4;

qsizetype indentOf(QStringView line)
{
    qsizetype columns = 0;
    for (const QChar character : line) {
        if (character != u' ' && character != u'\t') {
            break;
        }
        columns += character == u' ' ? 1 : tabWidth - columns % tabWidth;
    }
    return columns;
}

qsizetype frontMatterLength(const QList<QStringView>& lines)
{
    static const QRegularExpression field(uR"(^["']?[\w.-]+["']?\s*(?::(?:\s|$)|=)|^#)"_s);
    const auto isBlank = [](QStringView line) { return line.trimmed().isEmpty(); };
    const auto open = std::ranges::find_if_not(lines, isBlank);
    if (open == lines.end() || (open->trimmed() != u"---" && open->trimmed() != u"+++") || open + 1 == lines.end()
        || !field.match(open[1]).hasMatch()) {
        return 0;
    }
    const auto close = std::find_if(open + 1, lines.end(), [&](QStringView line) {
        return line.trimmed() == open->trimmed() || line.trimmed() == u"...";
    });
    return close == lines.end() ? 0 : close - lines.begin() + 1;
}

/// The row of dashes below a table's header.
bool isTableRule(const QString& line)
{
    constexpr QStringView allowed = u"|-: \t";
    return line.contains(u'|') && line.contains(u'-')
        && std::ranges::all_of(line, [&](QChar c) { return allowed.contains(c); });
}

/// Rewrites a document line by line.
class Rewriter {
public:
    /// The line as CommonMark. Fills in the note of `info`.
    QString rewrite(QStringView line, LineInfo& info)
    {
        const QStringView text = line.trimmed();
        if (text.isEmpty()) {
            m_alert.clear();
            return {};
        }
        const qsizetype indent = indentOf(line);
        while (!m_containers.empty() && indent < m_containers.back().bodyIndent) {
            m_containers.pop_back();
        }
        const qsizetype removed = m_containers.empty() ? 0 : m_containers.back().removedIndent;
        const QString body = m_fence.isEmpty() ? rewriteMarkup(text, indent) : rewriteFenced(text);
        info.note = m_alert.isEmpty() ? currentNote() : m_alert;
        // Trailing spaces would only make a line break, which reads as a space anyway.
        const QString result = QString(std::max<qsizetype>(indent - removed, 0), u' ') + body;
        return body.endsWith(u'\n') ? u'\n' + result : result; // A note's title stays apart on both sides.
    }

private:
    struct Container {
        QString note;
        QString closer; ///< The line that ends it. Empty if it ends with its indentation.
        qsizetype bodyIndent = 0;
        qsizetype removedIndent = 0; ///< So that an indented body does not turn into code.
    };

    QString currentNote() const { return m_containers.empty() ? QString() : m_containers.back().note; }

    QString rewriteFenced(QStringView text)
    {
        const bool isMath = m_fence == "$$"_L1;
        if (isMath ? text.contains(m_fence) : text.startsWith(m_fence) && text.count(text.front()) == text.size()) {
            m_fence.clear();
        }
        return isMath ? QString() : text.toString();
    }

    QString rewriteMarkup(QStringView text, qsizetype indent)
    {
        static const QRegularExpression colons(uR"(^(:{3,})\s*\{?\.?(?:callout-)?([\w-]+)(?:[^{}]*\})?\s*(.*)$)"_s);
        static const QRegularExpression directive(uR"(^(`{3,})\{(\w+)\}\s*(.*)$)"_s);
        static const QRegularExpression indented(uR"re(^(!!!|\?\?\?\+?|===(?= +"))\s*([\w-]*)\s*(.*)$)re"_s);
        static const QRegularExpression alert(uR"(^(>[> ]*)\[!(\w+)\][+-]?\s*(.*)$)"_s);
        static const QRegularExpression fence(uR"(^(?:[-*+] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,}))"_s);
        static const QRegularExpression generated(
            uR"(^(?:\{%.*%\}|\{\{[<%].*\}\}|\{:.*\}|\[\[?(?i:toc)\]\]?|--8<--.*)$)"_s);
        static const QRegularExpression footnote(uR"(^\[\^[^\]\s]+\]:\s*)"_s);

        if (text.front().isLetter()) {
            return text.toString();
        }
        if (!m_containers.empty() && closes(text, m_containers.back())) {
            m_containers.pop_back();
            return {};
        }
        if (const auto match = colons.match(text); match.hasMatch()) {
            return open(match, std::nullopt);
        }
        if (const auto match = directive.match(text); !noteKind(match.capturedView(2)).isEmpty()) {
            return open(match, std::nullopt);
        }
        if (const auto match = indented.match(text); match.hasMatch()) {
            return open(match, indent);
        }
        if (const auto match = alert.match(text); match.hasMatch()) {
            m_alert = anyNoteKind(match.capturedView(2));
            return match.captured(1) + match.captured(3);
        }
        if (text.startsWith(u"$$") && text.count(u"$$") == 1) {
            m_fence = u"$$"_s;
            return {};
        }
        m_fence = fence.match(text).captured(1);
        return generated.match(text).hasMatch() ? QString() : text.toString().replace(footnote, u"- "_s);
    }

    static bool closes(QStringView text, const Container& container)
    {
        return !container.closer.isEmpty() && text.size() >= 3 && text.count(container.closer.front()) == text.size();
    }

    static QString anyNoteKind(QStringView word)
    {
        const QString kind = noteKind(word);
        return kind.isEmpty() ? u"Note"_s : kind;
    }

    /// `marker` has captured the punctuation, the kind and the title. A body that is indented has `markerIndent`.
    QString open(const QRegularExpressionMatch& marker, std::optional<qsizetype> markerIndent)
    {
        static const QRegularExpression decoration(uR"re(^["\[]|["\]]$|:{3,}$)re"_s);
        Container container = m_containers.empty() ? Container() : m_containers.back();
        const QStringView kind = marker.capturedView(2);
        if (!noteKind(kind).isEmpty() || (markerIndent && !kind.isEmpty())) {
            container.note = anyNoteKind(kind);
        }
        container.closer = markerIndent ? QString() : marker.captured(1);
        if (markerIndent) {
            container.bodyIndent = *markerIndent + 1;
            container.removedIndent += tabWidth;
        } else if (marker.capturedView(3).endsWith(u":::")) {
            container.bodyIndent = std::numeric_limits<qsizetype>::max(); // The whole note is on this line.
        }
        m_containers.push_back(container);
        const QString title = marker.captured(3).remove(decoration);
        return noteKind(title).isEmpty() ? title + u'\n' : QString();
    }

    std::vector<Container> m_containers;
    QString m_alert; ///< The kind of the quotation that began with "[!KIND]".
    QString m_fence; ///< What opened the code or mathematics that we are in.
};

} // namespace

Source withoutExtensions(const QString& text)
{
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    const qsizetype frontMatter = frontMatterLength(lines);
    Rewriter rewriter;
    Source source;
    bool inTable = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        LineInfo info{.offset = source.utf8.size()};
        QString line = index < frontMatter ? QString() : rewriter.rewrite(lines[index], info);
        if (index > 0 && !inTable && isTableRule(line)) {
            // Unlike GitHub, md4c wants a blank line above a table, and three dashes in each column.
            source.utf8.insert(source.lines.back().offset, '\n');
            ++info.offset;
            line.replace(u'-', "---"_L1);
            inTable = true;
        }
        inTable = inTable && line.contains(u'|');
        source.utf8 += line.toUtf8() + '\n';
        source.lines.push_back(info);
    }
    return source;
}

} // namespace core::markdown
