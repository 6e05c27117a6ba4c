#include "core/documents/cues.h"

#include "core/base/text.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>

namespace core::cues {

bool demands(QStringView text)
{
    static const QRegularExpression modal(
        uR"(\b(?:[Ss]hall|SHALL|MUST|muss|MUSS|müssen|soll|SOLL|sollen|darf|dürfen)\b|必须|不得|应当|(?<![响对相适感反供效])应(?![用答急]))"_s);
    return modal.match(text).hasMatch();
}

bool isCaption(QStringView text)
{
    static const QRegularExpression caption(
        uR"(^(?:Fig(?:ure|\.)|Table|Tabelle|Abb(?:ildung|\.)|图|表) ?[A-Z]?[-.]?\d[-.\d]*+(?::| \p{Lu}| [-–—] | ?\p{Han}))"_s);
    return caption.match(text).hasMatch();
}

bool mayBeHeading(QStringView text)
{
    static const QRegularExpression other(uR"(\bmust\b(?!-)|[,;，；]$|[=<>≤≥])"_s);
    constexpr qsizetype longest = 120;
    return text.size() > 1 && text.size() <= longest && std::ranges::any_of(text, [](QChar c) { return c.isLetter(); })
        && (!endsSentence(text) || text.endsWith(u'?')) && !demands(text) && !isCaption(text)
        && !other.match(text).hasMatch();
}

int depthOfNumber(QStringView text)
{
    static const QRegularExpression number(
        uR"(^(?:Appendix )?((?:\d{1,2}|[A-Z](?=\.))(?:\.\d{1,3})*?)(?:\.0)?\.?\s)"_s);
    const auto match = number.match(text);
    return match.hasMatch() ? 1 + int(match.capturedView(1).count(u'.')) : 0;
}

ListMarker listMarker(QStringView line)
{
    static const QRegularExpression marker(
        uR"(^(?:[-*+–·]\s+|--\s+|o\s\s+|[•◦▪●○■□‣⁃➢✓]\s*|\(?(\d{1,4})[.)]\s+|（?(\d{1,4})[、）]\s*)(?=\S))"_s);
    const auto match = marker.match(line);
    return {match.capturedLength(), match.capturedView(match.lastCapturedIndex() == 2 ? 2 : 1).toInt()};
}

bool breaksWord(QStringView line, QStringView next)
{
    static const QRegularExpression conjunction(uR"(^(?:and|or|und|oder|bzw\.|sowie) )"_s);
    return line.size() > 1 && (line.back() == u'-' || line.back() == u'\u2010' || line.back() == u'\u00AD')
        && line[line.size() - 2].isLetterOrNumber() && !conjunction.match(next).hasMatch();
}

QChar fromSymbolFont(QChar code)
{
    constexpr QStringView codes = u"\xA3\xB3\xB9\xB1\xB4\xB8\xBB\xA5\xAE\xAC\xDE\xD9\xDA\xD8\xB7mDWabdelpstw";
    constexpr QStringView meanings = u"≤≥≠±×÷≈∞→←⇒∧∨¬•µΔΩαβδελπστω";
    static_assert(codes.size() == meanings.size());
    const QChar low(char16_t(code.unicode() & 0xFF));
    const qsizetype at = codes.indexOf(low);
    if (at >= 0) {
        return meanings[at];
    }
    return low < u'A' || low == u'°' ? low : u'•';
}

} // namespace core::cues
