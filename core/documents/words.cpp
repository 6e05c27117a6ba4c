#include "core/documents/words.h"

#include "core/base/text.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>
#include <QSet>

namespace core::words {
namespace {

constexpr QStringView comparisons = u"<>=≤≥≠";

QString normalised(QString text)
{
    static const QRegularExpression link(uR"((?<=\])\([^()\s]*+\)|:\w++:(?=`)|<[^<>`]*+>(?=`))"_s);
    if (text.contains(u'`') || text.contains("]("_L1)) {
        text.remove(link);
    }
    text = text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    text.replace(u'’', u'\'')
        .replace(u'−', u'-')
        .replace("n't"_L1, " not"_L1)
        .replace("cannot"_L1, "ca not"_L1)
        .remove(u'\'');
    return text.replace("<="_L1, u"≤"_s).replace(">="_L1, u"≥"_s).replace("!="_L1, u"≠"_s);
}

bool isSpelt(QChar character)
{
    return (character.isLetter() || character.isMark() || character.isSurrogate()) && !isUnspaced(character);
}

/// Where the word that starts at `begin` ends, which is `begin` if none starts there.
qsizetype endOfWord(QStringView text, qsizetype begin)
{
    const auto isDigit = [&](qsizetype at) { return at < text.size() && text[at].isDigit(); };
    const bool isSign
        = text[begin] == u'-' && isDigit(begin + 1) && (begin == 0 || !text[begin - 1].isLetterOrNumber());
    qsizetype end = begin + 1;
    if (isSign || isDigit(begin)) {
        while (isDigit(end) || (isDigit(end + 1) && (text[end] == u'.' || text[end] == u','))) {
            ++end;
        }
    } else if (isSpelt(text[begin])) {
        while (end < text.size() && isSpelt(text[end])) {
            ++end;
        }
    } else if (!text[begin].isLetter() && !comparisons.contains(text[begin])) {
        return begin;
    }
    return end;
}

} // namespace

QStringList split(const QString& text)
{
    const QString plain = normalised(text);
    QStringList words;
    for (qsizetype at = 0; at < plain.size();) {
        const qsizetype end = endOfWord(plain, at);
        if (end > at) {
            words << plain.sliced(at, end - at);
        }
        at = std::max(end, at + 1);
    }
    return words;
}

QString withoutListMarker(const QString& text)
{
    static const QRegularExpression marker(uR"(^\s*(?:\*\*|__)?(?:\(?\d{1,3}[.)](?!\d)|[-*•]\s))"_s);
    return text.sliced(marker.match(text).capturedLength());
}

bool isDecisive(const QString& word)
{
    static const QSet<QString> negations
        = {u"not"_s,  u"no"_s,    u"never"_s, u"nor"_s, u"none"_s, u"without"_s, u"unless"_s, u"nicht"_s,
           u"kein"_s, u"keine"_s, u"не"_s,    u"不"_s,  u"没"_s,   u"无"_s,      u"未"_s,     u"非"_s};
    static const QSet<QString> opposites = {u"before"_s, u"after"_s,   u"above"_s,   u"below"_s, u"more"_s,
                                            u"less"_s,   u"minimum"_s, u"maximum"_s, u"least"_s, u"most"_s};
    return word.back().isDigit() || comparisons.contains(word.front()) || negations.contains(word)
        || opposites.contains(word);
}

bool differByTypo(QStringView left, QStringView right)
{
    constexpr qsizetype shortest = 4;
    if (std::min(left.size(), right.size()) < shortest || std::abs(left.size() - right.size()) > 1
        || !left.front().isLetter()) {
        return false;
    }
    while (!left.isEmpty() && !right.isEmpty() && left.front() == right.front()) {
        left = left.sliced(1);
        right = right.sliced(1);
    }
    while (!left.isEmpty() && !right.isEmpty() && left.back() == right.back()) {
        left.chop(1);
        right.chop(1);
    }
    const bool swapped = left.size() == 2 && right.size() == 2 && left[0] == right[1] && left[1] == right[0];
    return swapped || std::max(left.size(), right.size()) <= 1;
}

} // namespace core::words
