#include "core/documents/rstinline.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

namespace core::rst {
namespace {

constexpr int maxSubstitutionDepth = 8;

/// The characters of a `unicode` directive, such as "U+00B0 C .. degrees".
QString fromCodes(const QString& codes)
{
    static const QRegularExpression hexadecimal(uR"(^(?:0x|\\?x|U\+|\\?u|&#x)([0-9a-f]+);?$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    QString text;
    for (const QString& code : codes.section(" .. "_L1, 0, 0).split(u' ')) {
        const auto match = hexadecimal.match(code);
        const char32_t value = match.hasMatch() ? match.capturedView(1).toUInt(nullptr, 16) : code.toUInt();
        text += value > 0 && value <= QChar::LastValidCodePoint ? QString::fromUcs4(&value, 1) : code;
    }
    return text;
}

/// Markup starts and ends only beside white space or punctuation.
bool isEdge(QStringView text, qsizetype at)
{
    constexpr QStringView binding = u"*`_|";
    return at < 0 || at >= text.size() || text[at].isSpace() || text[at] == u'<' || text[at] == u'>'
        || (text[at].isPunct() && !binding.contains(text[at]));
}

/// "text <target>" gives the text, and "<target>" the target.
QStringView withoutTarget(QStringView reference)
{
    const qsizetype open = reference.lastIndexOf(u'<');
    if (open < 0 || !reference.endsWith(u'>')) {
        return reference.startsWith(u'~') ? reference.sliced(reference.lastIndexOf(u'.') + 1) : reference;
    }
    return open == 0 ? reference.sliced(1).chopped(1) : reference.first(open).trimmed();
}

} // namespace

/// Reads one paragraph.
class InlineReader::Scanner {
public:
    Scanner(InlineReader& reader, QStringView text, int line)
        : m_reader(reader)
        , m_text(text)
        , m_line(line)
    {
    }

    void run()
    {
        while (m_at < m_text.size()) {
            const QChar character = m_text[m_at];
            if (character == u'\\' && m_at + 1 < m_text.size()) {
                replace(m_at + 2, m_text.sliced(m_at + 1, 1).trimmed());
            } else if (character.isLetterOrNumber() || character.isSpace() || !readMarkup()) {
                ++m_at;
            }
        }
        replace(m_at, {});
    }

private:
    bool readMarkup()
    {
        if (m_text[m_at] == u'_' && m_at > 0 && m_text[m_at - 1].isLetterOrNumber()) {
            // The end of a reference such as "name_", unless it is the stem of a family of names such as "PUMP_".
            const qsizetype end = afterUnderscores(m_at);
            return isEdge(m_text, end) && !m_text[m_at - 1].isUpper() && replace(end, {});
        }
        if (!isEdge(m_text, m_at - 1)) {
            return false;
        }
        switch (m_text[m_at].unicode()) {
        case u'*': return readEnclosed(startsWith(u"**") ? u"**" : u"*", DocumentBuilder::Text::Prose);
        case u'`':
            return startsWith(u"``") ? readEnclosed(u"``", DocumentBuilder::Text::Code) : readInterpreted({}, m_at);
        case u'_': return startsWith(u"_`") && readInterpreted({}, m_at + 1);
        case u':': return readRole();
        case u'|': return readSubstitution();
        case u'[': return readFootnoteMark();
        default: return false;
        }
    }

    bool startsWith(QStringView start) const { return m_text.sliced(m_at).startsWith(start); }

    /// Regular expressions check their whole subject, so they get only what a name could fill.
    QStringView ahead(qsizetype from) const { return m_text.mid(from, 64); }

    qsizetype afterUnderscores(qsizetype at) const
    {
        const QStringView rest = m_text.sliced(at);
        return at + (rest.startsWith(u"__") ? 2 : int(rest.startsWith(u'_')));
    }

    /// What stands between the `mark` at `open` and the one that closes it, or null.
    QStringView enclosed(QStringView mark, qsizetype open)
    {
        const qsizetype begin = open + mark.size();
        constexpr QStringView quotes = u"\"')]";
        if (begin >= m_text.size() || m_text[begin].isSpace() || m_unclosed.contains(mark)
            || (mark == u"*" && quotes.contains(m_text[begin]))) {
            return {};
        }
        for (qsizetype at = m_text.indexOf(mark, begin + 1); at >= 0; at = m_text.indexOf(mark, at + 1)) {
            const bool escaped = m_text[at - 1] == u'\\' && mark != u"``";
            if (!m_text[at - 1].isSpace() && !escaped && isEdge(m_text, afterUnderscores(at + mark.size()))) {
                return m_text.sliced(begin, at - begin);
            }
        }
        m_unclosed.insert(mark);
        return {};
    }

    qsizetype endOf(QStringView content) const { return content.end() - m_text.begin(); }

    bool readEnclosed(QStringView mark, DocumentBuilder::Text kind)
    {
        const QStringView content = enclosed(mark, m_at);
        return !content.isNull() && replace(endOf(content) + mark.size(), content, kind);
    }

    bool readRole()
    {
        static const QRegularExpression role(uR"(^:([\w.+:-]+):`)"_s);
        const auto match = role.match(ahead(m_at));
        return match.hasMatch() && readInterpreted(match.captured(1), m_at + match.capturedLength() - 1);
    }

    bool readInterpreted(QString role, qsizetype open)
    {
        static const QRegularExpression suffix(uR"(^:([\w.+-]+):)"_s);
        const QStringView content = enclosed(u"`", open);
        if (content.isNull()) {
            return false;
        }
        const auto roleAfter = suffix.match(ahead(endOf(content) + 1));
        role = (role + roleAfter.captured(1)).toLower();
        const qsizetype end = afterUnderscores(endOf(content) + 1) + roleAfter.capturedLength();
        if (role == "sup"_L1 || role == "superscript"_L1) {
            return replace(end, QString(u'^' + content.toString()));
        }
        if (role == "rfc"_L1 || role == "pep"_L1) {
            return replace(end, QString(role.toUpper() + u' ' + content.toString()));
        }
        if (role == "math"_L1 || role == "code"_L1 || role == "literal"_L1 || role == "samp"_L1) {
            return replace(end, content, DocumentBuilder::Text::Code);
        }
        return replace(end, role.startsWith("raw"_L1) ? QStringView(u" ") : withoutTarget(content));
    }

    /// One that is not defined stays as it is written: it may be an absolute value.
    bool readSubstitution()
    {
        const QStringView name = enclosed(u"|", m_at);
        if (name.isNull()) {
            return false;
        }
        const auto found = m_reader.m_substitutions.constFind(name.toString().simplified().toLower());
        if (found == m_reader.m_substitutions.constEnd() || m_reader.m_depth == maxSubstitutionDepth) {
            m_at = endOf(name) + 1;
            return true;
        }
        replace(afterUnderscores(endOf(name) + 1), {});
        m_reader.m_budget -= found->size() + 1;
        if (!m_reader.overflowed()) {
            ++m_reader.m_depth;
            m_reader.read(*found, m_line);
            --m_reader.m_depth;
        }
        return true;
    }

    bool readFootnoteMark()
    {
        static const QRegularExpression mark(uR"(^\[(?:\d+|\*|#[\w.-]*)\]_)"_s);
        static const QRegularExpression citation(uR"(^(\[[\w.-]+\])_)"_s);
        if (const auto match = mark.match(ahead(m_at)); match.hasMatch()) {
            const qsizetype end = m_at + match.capturedLength();
            m_at -= m_at > m_shown && m_text[m_at - 1].isSpace() ? 1 : 0;
            return replace(end, {});
        }
        const auto match = citation.match(ahead(m_at));
        return match.hasMatch() && replace(m_at + match.capturedLength(), match.capturedView(1));
    }

    /// Shows the plain text so far, then `content` in place of the markup up to `end`.
    bool replace(qsizetype end, QStringView content, DocumentBuilder::Text kind = DocumentBuilder::Text::Prose)
    {
        const QStringView plain = m_text.sliced(m_shown, m_at - m_shown);
        m_reader.m_builder.append(plain, m_line);
        m_line += int(plain.count(u'\n'));
        m_reader.m_builder.append(content, m_line, kind);
        m_line += int(m_text.sliced(m_at, end - m_at).count(u'\n'));
        m_shown = m_at = end;
        return true;
    }

    InlineReader& m_reader;
    QStringView m_text;
    int m_line; ///< That of m_shown.
    qsizetype m_shown = 0;
    qsizetype m_at = 0;
    QSet<QStringView> m_unclosed; ///< Marks that nothing ahead closes, so that we look only once.
};

InlineReader::InlineReader(const QString& document, DocumentBuilder& builder)
    : m_builder(builder)
    , m_budget(4 * document.size() + 100'000)
{
    static const QRegularExpression definition(
        uR"(^( *+)\.\. +\|([^|\n]+)\| +([\w-]+)::(.*+(?:\n\1 ++[^\s:].*+){0,50}))"_s,
        QRegularExpression::MultilineOption);
    for (const auto& match : definition.globalMatch(document)) {
        const QStringView directive = match.capturedView(3);
        const QString argument = match.captured(4).simplified();
        QString& text = m_substitutions[match.captured(2).simplified().toLower()];
        if (directive == u"replace") {
            text = argument;
        } else if (directive == u"unicode") {
            text = fromCodes(argument);
        } else if (directive == u"raw") {
            text = u" "_s;
        }
    }
}

void InlineReader::read(QStringView text, int line)
{
    Scanner(*this, text, line).run();
}

} // namespace core::rst
