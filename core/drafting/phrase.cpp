#include "core/drafting/phrase.h"

namespace core::drafting {

QRegularExpression pattern(QStringView text)
{
    return QRegularExpression(text.toString(), QRegularExpression::CaseInsensitiveOption);
}

QString uncapitalised(QString text)
{
    static const auto capitalised = pattern(uR"(^(?-i)(?:A|\p{Lu}[\p{Ll}-]+)(?: |$))");
    if (text.contains(capitalised)) {
        text[0] = text[0].toLower();
    }
    return text;
}

Phrase::Phrase(const QString& text)
    : m_text(text)
    , m_shape(text)
{
    static const auto aside = pattern(uR"((\((?:[^()]++|(?1))*\))|\[[^\]]*\]|"[^"]*"|“[^”]*”)");
    for (const auto& match : aside.globalMatch(text)) {
        std::fill(m_shape.begin() + match.capturedStart() + 1, m_shape.begin() + match.capturedEnd() - 1, u'_');
    }
}

std::optional<Cut> Phrase::cut(const QRegularExpression& wording, qsizetype from) const
{
    const auto match = wording.match(m_shape, from);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Cut{part(0, match.capturedStart()), part(match.capturedEnd(), m_text.size()), match};
}

Phrase Phrase::part(qsizetype begin, qsizetype end) const
{
    const auto isPadding = [this](qsizetype i) { return m_text[i] == u' ' || m_text[i] == u','; };
    while (begin < end && isPadding(begin)) {
        ++begin;
    }
    while (begin < end && isPadding(end - 1)) {
        --end;
    }
    Phrase phrase;
    phrase.m_text = m_text.sliced(begin, end - begin);
    phrase.m_shape = m_shape.sliced(begin, end - begin);
    return phrase;
}

} // namespace core::drafting
