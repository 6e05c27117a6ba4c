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

QSet<QString> wordsOf(const QString& list)
{
    const QStringList words = list.split(u' ');
    return {words.begin(), words.end()};
}

/// The last word of `text`, in lower case and with any full stops inside it. Empty if it is too long to matter.
QString lastWord(QStringView text)
{
    constexpr qsizetype longest = 9;
    qsizetype begin = text.size();
    while (begin > 0 && (text[begin - 1].isLetterOrNumber() || text[begin - 1] == u'.')
           && !isUnspaced(text[begin - 1])) {
        if (text.size() - --begin > longest) {
            return {};
        }
    }
    return text.sliced(begin).toString().toLower();
}

bool endsInAbbreviation(QStringView before, QStringView after)
{
    static const QSet<QString> leading = wordsOf(
        u"e.g eg i.e ie cf vs viz approx incl excl esp resp dr mr mrs prof u.s z.b d.h u.a u.u z.t o.g v.a i.d i.d.r "
        "bzw vgl ggf inkl exkl evtl bzgl bspw gem sog zzgl insb mind lt einschl entspr zul elektr techn"_s);
    static const QSet<QString> beforeNumbers = wordsOf(
        u"no nr fig figs eq sec sect ch tab p pp ref rev ver ca max min vol art para req abs abb kap ziff pos anh"_s);
    static const QSet<QString> beforeOrdinals = wordsOf(
        u"der die das dem den des am im vom zum zur beim jede jeder jedem jeden jedes ein eine einem einen einer"_s);
    static const QSet<QString> months
        = wordsOf(u"januar februar märz april mai juni juli august september oktober november dezember"_s);
    if (!before.endsWith(u'.')) {
        return false;
    }
    const QString word = lastWord(before.chopped(1));
    if (word.isEmpty()) {
        return false;
    }
    if (leading.contains(word) || (after.front().isDigit() && beforeNumbers.contains(word))) {
        return true;
    }
    const QString earlier = word.size() > 3 ? QString() : lastWord(before.chopped(word.size() + 1).trimmed());
    if (word.size() <= 3 && word.front().isDigit() && word.back().isDigit()) {
        const QStringView next = after.left(10);
        return beforeOrdinals.contains(earlier)
            || (word.size() <= 2 && months.contains(next.left(next.indexOf(u' ')).toString().toLower())
                && earlier != "is"_L1);
    }
    // German spaces its abbreviations, as in "z. B.", and puts "max." before nouns.
    return (word.size() == 1
            && (leading.contains(earlier + word) || (earlier == "d."_L1 && word == "r"_L1)
                || (word == "s"_L1 && before.endsWith(u" S.") && after.front().isDigit())
                || (after.size() > 1 && after[1] == u'.' && leading.contains(word + u'.' + after.front().toLower()))))
        || ((word == "max"_L1 || word == "min"_L1) && beforeOrdinals.contains(earlier));
}

/// "3.", "b." or "REQ-4.2.", which belong to the statement that follows.
bool isLabel(QStringView text)
{
    static const QRegularExpression label(uR"(^(?:[A-Za-z]|[A-Z_.-]*\d[\d.]*)\.$)"_s);
    constexpr qsizetype longest = 20;
    return text.size() <= longest && label.match(text).hasMatch();
}

/// A name such as "cFE" or "idle_time" may start a sentence, though its first letter is small.
bool startsWithName(QStringView text)
{
    const auto* end = std::ranges::find_if_not(text, [](QChar c) { return c.isLower(); });
    return end > text.begin() && text.end() - end > 1 && end[1].isLetter()
        && (*end == u'_' || (end == text.begin() + 1 && end->isUpper()));
}

/// Whether the sentence that began at `begin` really ends where Unicode's rules break, at `at`.
bool isBoundary(QStringView text, int begin, int at)
{
    const QStringView before = text.sliced(begin, at - begin).trimmed();
    const QChar next = text[at];
    if (!before.isEmpty() && isUnspaced(before.back())) {
        return next != u'|';
    }
    const bool spaced = text[at - 1].isSpace() || isUnspaced(text[at - 1]) || isUnspaced(next);
    return spaced && !next.isLower() && next != u'|' && !endsInAbbreviation(before, text.sliced(at)) && !isLabel(before)
        && !before.endsWith(u".....");
}

} // namespace

SentenceSplitter::SentenceSplitter()
    : m_breaks(openSentenceBreaks(), ubrk_close)
{
}

std::vector<Span> SentenceSplitter::split(QStringView block, const std::vector<Span>& code,
                                          const std::vector<Span>& passages)
{
    // Code reads as a word in capitals: it may start a sentence, and its punctuation ends none.
    QString masked = block.toString();
    for (const Span& span : code) {
        std::fill(masked.begin() + span.begin, masked.begin() + span.end, u'X');
    }
    for (qsizetype at = masked.indexOf(u'.'); at >= 0 && at + 3 < masked.size(); at = masked.indexOf(u'.', at + 1)) {
        if (block[at + 1] == u' ' && startsWithName(block.sliced(at + 2))) {
            masked[at + 2] = u'X';
        }
    }
    std::vector<Span> sentences;
    for (const Span passage : passages) {
        splitPassage(block, masked, passage, sentences);
    }
    return sentences;
}

void SentenceSplitter::splitPassage(QStringView block, QStringView masked, Span passage, std::vector<Span>& sentences)
{
    const QStringView text = passage.in(masked);
    UErrorCode status = U_ZERO_ERROR;
    ubrk_setText(m_breaks.get(), text.utf16(), int(text.size()), &status);
    Q_ASSERT(U_SUCCESS(status));

    int begin = 0;
    for (int at = ubrk_next(m_breaks.get()); at != UBRK_DONE; at = ubrk_next(m_breaks.get())) {
        // Unicode's rules give an opening quotation mark to the sentence before, if no space parts them.
        const int end = at < text.size() && at > begin + 1 && QStringView(u"“‘「『（《【").contains(text[at - 1])
                && isUnspaced(text[at - 2])
            ? at - 1
            : at;
        if (end < text.size() && !isBoundary(text, begin, end)) {
            continue;
        }
        const QStringView sentence = block.sliced(passage.begin + begin, end - begin).trimmed();
        if (std::ranges::any_of(sentence, [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); })) {
            const int first = int(sentence.data() - block.data());
            sentences.push_back({first, first + int(sentence.size())});
        }
        begin = end;
    }
}

bool endsSentence(QStringView line)
{
    constexpr QStringView closers = u" \"')]”“’»«」』）";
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
