#include "core/documents/splitter.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

#include <unicode/ubrk.h>
#include <unicode/uchar.h>

namespace core {
namespace {

UBreakIterator* openSentenceBreaks()
{
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator* breaks = ubrk_open(UBRK_SENTENCE, "", nullptr, 0, &status);
    Q_ASSERT(U_SUCCESS(status));
    return breaks;
}

bool endsInAbbreviation(QStringView before, QChar next)
{
    static const QSet<QString> leading
        = {u"e.g"_s, u"eg"_s, u"i.e"_s, u"ie"_s,  u"cf"_s,   u"vs"_s,  u"viz"_s, u"approx"_s, u"incl"_s, u"excl"_s,
           u"esp"_s, u"dr"_s, u"mr"_s,  u"mrs"_s, u"prof"_s, u"z.b"_s, u"d.h"_s, u"bzw"_s,    u"vgl"_s};
    static const QSet<QString> beforeNumbers
        = {u"no"_s, u"nr"_s,  u"fig"_s, u"figs"_s, u"eq"_s, u"sec"_s, u"sect"_s, u"ch"_s,  u"tab"_s, u"p"_s,
           u"pp"_s, u"ref"_s, u"rev"_s, u"ver"_s,  u"ca"_s, u"max"_s, u"min"_s,  u"vol"_s, u"art"_s, u"para"_s};
    constexpr qsizetype longest = 8;
    if (!before.endsWith(u'.')) {
        return false;
    }
    const qsizetype end = before.size() - 1;
    qsizetype begin = end;
    while (begin > 0 && end - begin < longest && (before[begin - 1].isLetterOrNumber() || before[begin - 1] == u'.')) {
        --begin;
    }
    const QString word = before.sliced(begin, end - begin).toString().toLower();
    return leading.contains(word) || (next.isDigit() && beforeNumbers.contains(word));
}

/// "3.", "b." or "REQ-4.2.", which belong to the statement that follows.
bool isLabel(QStringView text)
{
    static const QRegularExpression label(uR"(^(?:[A-Za-z]|[A-Z_.-]*\d[\d.]*)\.$)"_s);
    constexpr qsizetype longest = 20;
    return text.size() <= longest && label.match(text).hasMatch();
}

/// Whether the sentence that began at `begin` really ends where Unicode's rules break, at `at`.
bool isBoundary(QStringView text, int begin, int at)
{
    const QStringView before = text.sliced(begin, at - begin).trimmed();
    const QChar next = text[at];
    const bool spaced = text[at - 1].isSpace() || isUnspaced(text[at - 1]) || isUnspaced(next);
    return spaced && !next.isLower() && next != u'|' && !endsInAbbreviation(before, next) && !isLabel(before);
}

} // namespace

SentenceSplitter::SentenceSplitter()
    : m_breaks(openSentenceBreaks(), ubrk_close)
{
}

std::vector<Span> SentenceSplitter::split(QStringView block, const std::vector<Span>& code)
{
    // Code reads as a word in capitals: it may start a sentence, and its punctuation ends none.
    QString masked = block.toString();
    for (const Span& span : code) {
        std::fill(masked.begin() + span.begin, masked.begin() + span.end, u'X');
    }
    UErrorCode status = U_ZERO_ERROR;
    ubrk_setText(m_breaks.get(), QStringView(masked).utf16(), int(masked.size()), &status);
    Q_ASSERT(U_SUCCESS(status));

    std::vector<Span> sentences;
    int begin = 0;
    for (int at = ubrk_next(m_breaks.get()); at != UBRK_DONE; at = ubrk_next(m_breaks.get())) {
        if (at < masked.size() && !isBoundary(masked, begin, at)) {
            continue;
        }
        const QStringView sentence = block.sliced(begin, at - begin).trimmed();
        if (std::ranges::any_of(sentence, [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); })) {
            const int first = int(sentence.data() - block.data());
            sentences.push_back({first, first + int(sentence.size())});
        }
        begin = at;
    }
    return sentences;
}

bool endsSentence(QStringView line)
{
    constexpr QStringView closers = u" \"')]”’»」』）";
    while (!line.isEmpty() && closers.contains(line.back())) {
        line.chop(1);
    }
    return !line.isEmpty() && u_hasBinaryProperty(line.back().unicode(), UCHAR_S_TERM);
}

bool isUnspaced(QChar character)
{
    return columnsOf(character) == 2 && character.script() != QChar::Script_Hangul;
}

int columnsOf(QChar character)
{
    if (character.unicode() < 0x80) {
        return 1;
    }
    const int width = u_getIntPropertyValue(character.unicode(), UCHAR_EAST_ASIAN_WIDTH);
    if (width == U_EA_WIDE || width == U_EA_FULLWIDTH) {
        return 2;
    }
    return character.combiningClass() == 0 ? 1 : 0;
}

} // namespace core
