#include "core/extraction/loosejson.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace core {
namespace {

/// Members are looked up one by one, so an endless object would take quadratic time.
constexpr size_t maxMembers = 500;

class Parser {
public:
    explicit Parser(QStringView text)
        : m_text(text)
    {
    }

    Json findAll()
    {
        static const QRegularExpression start(uR"(^(?:\[\s*+(?:\{|//)|\{\s*+(?:["']|//|[\w-]++\s*+:)))"_s);
        static const QRegularExpression emptyList(uR"(^\[\s*+\](?:```|[ \t]*+(?:\n|$)))"_s);
        Json values = Json::array();
        while (!atEnd()) {
            // In the middle of a line, "[]" is more likely the operator.
            if ((isAt(u"[{") && sees(start)) || (isAt(u"[") && !m_followsWord && sees(emptyList))) {
                m_broken = false;
                values.push_back(value(0));
            } else {
                m_followsWord = !isAt(u"\n:`") && (m_followsWord || !m_text[m_at].isSpace());
                ++m_at;
            }
        }
        return values;
    }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    bool isAt(QStringView characters) const { return !atEnd() && characters.contains(m_text[m_at]); }

    /// Regular expressions check their whole subject, so they get only what lies just ahead.
    QRegularExpressionMatch lookAhead(const QRegularExpression& pattern) const
    {
        const QStringView ahead = m_text.mid(m_at, 100);
        return pattern.match(ahead.chopped(!ahead.isEmpty() && ahead.back().isHighSurrogate() ? 1 : 0));
    }
    bool sees(const QRegularExpression& pattern) const { return lookAhead(pattern).hasMatch(); }

    /// Also skips commas and comments.
    void skipSpace()
    {
        while (!atEnd()) {
            const QStringView rest = m_text.sliced(m_at);
            if (rest.startsWith(u"//") || rest.startsWith(u'#') || rest.startsWith(u"/*")) {
                const QStringView close = rest.startsWith(u"/*") ? QStringView(u"*/") : u"\n";
                const qsizetype end = rest.indexOf(close);
                m_at += end < 0 ? rest.size() : end + close.size();
            } else if (rest.front().isSpace() || rest.front() == u',') {
                ++m_at;
            } else {
                return;
            }
        }
    }

    /// Whether the container that `closer` ends has more in it.
    bool continues(QStringView closer)
    {
        if (m_broken) {
            return false;
        }
        skipSpace();
        if (isAt(closer)) {
            ++m_at;
            return false;
        }
        m_broken = atEnd() || isAt(u"]}`");
        return !m_broken;
    }

    Json value(int depth)
    {
        if (depth > maxJsonDepth) {
            m_broken = true;
            return {};
        }
        if (isAt(u"{")) {
            return object(depth);
        }
        if (isAt(u"[")) {
            return list(depth);
        }
        if (isAt(u"\"'")) {
            return string(true);
        }
        const QString word = bareWord(u",]}[{\n\"/");
        return word == "null"_L1 || word == "None"_L1 ? Json() : Json(word);
    }

    Json object(int depth)
    {
        Json members = Json::object();
        for (++m_at; continues(u"}");) {
            const QString key = isAt(u"\"'") ? string(false) : bareWord(u":,]}[{\n\"");
            skipSpace();
            m_broken = m_broken || !isAt(u":") || members.size() == maxMembers;
            if (!m_broken) {
                ++m_at;
                skipSpace();
                members[key.toStdString()] = value(depth + 1);
            }
        }
        if (m_broken) {
            members[brokenOffKey] = true;
        }
        return members;
    }

    Json list(int depth)
    {
        Json items = Json::array();
        for (++m_at; continues(u"]");) {
            items.push_back(value(depth + 1));
        }
        if (m_broken) {
            items.push_back({{brokenOffKey, true}});
        }
        return items;
    }

    QString bareWord(QStringView ends)
    {
        const qsizetype begin = m_at;
        // A slash ends a word only where it starts a comment, and not in "N/A".
        while (!atEnd() && (!isAt(ends) || (isAt(u"/") && !m_text.sliced(m_at).startsWith(u"//")))) {
            ++m_at;
        }
        m_broken = m_broken || m_at == begin;
        return m_text.sliced(begin, m_at - begin).trimmed().toString();
    }

    /// In a value, a quotation mark closes the string only if JSON goes on after it.
    QString string(bool isValue)
    {
        static const QRegularExpression goesOn(
            uR"(^[ \t]*+(?:$|\n|//|[\]}]\s*+(?:$|[,\]}{`\n"])|[\]}][ \t]*+\n|\}|,\s*+(?:$|["'\]}{\[\d#/]|null|[\w-]++\s*+:)))"_s);
        const QChar quote = m_text[m_at++];
        QString text;
        while (!atEnd()) {
            const QChar character = m_text[m_at++];
            if (character == quote && (!isValue || sees(goesOn))) {
                return text;
            }
            text += character == u'\\' && !atEnd() ? escaped() : character;
        }
        m_broken = true;
        return text;
    }

    /// Reads what follows a backslash. If that is no escape, it gives the backslash and reads nothing.
    QChar escaped()
    {
        static const QRegularExpression unicode(u"^u([0-9a-fA-F]{4})"_s);
        static const QRegularExpression latex(
            uR"(^(?:[bf][a-z]|text|right|(?:neg|neq?|not|notin|next|to|top|times|theta|tau|rangle|rho|rm)(?![a-z])))"_s);
        constexpr QStringView escapes = u"\"'\\/nrtbf";
        constexpr QStringView meanings = u"\"'\\/\n\r\t  ";
        if (const auto code = lookAhead(unicode); code.hasMatch()) {
            m_at += code.capturedLength();
            return QChar(code.capturedView(1).toUShort(nullptr, 16));
        }
        return isAt(escapes) && !sees(latex) ? meanings[escapes.indexOf(m_text[m_at++])] : QChar(u'\\');
    }

    QStringView m_text;
    qsizetype m_at = 0;
    bool m_broken = false; ///< The value being read cannot go on.
    bool m_followsWord = false;
};

} // namespace

Json findLooseJson(QStringView text)
{
    return Parser(text).findAll();
}

} // namespace core
