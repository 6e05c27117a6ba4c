#include "core/documents/hyphenation.h"

#include "core/base/text.h"

namespace core {
namespace {

QStringView lettersAt(QStringView text, qsizetype begin)
{
    qsizetype end = begin;
    while (end < text.size() && text[end].isLetter()) {
        ++end;
    }
    return text.sliced(begin, end - begin);
}

} // namespace

void Hyphenation::learn(QStringView line, bool followsHyphen)
{
    const QString text = line.toString().toLower();
    for (qsizetype at = followsHyphen ? lettersAt(text, 0).size() : 0; at < text.size(); ++at) {
        const QStringView word = lettersAt(text, at);
        const qsizetype end = at + word.size();
        if (!word.isEmpty() && end < text.size() && text[end] == u'-') {
            ++m_words[text.sliced(at, word.size() + 1 + lettersAt(text, end + 1).size())];
            m_words[word.toString() + u"-*"_s] += end + 1 < text.size() ? 1 : 0;
        } else if (!word.isEmpty()) {
            ++m_words[word.toString()];
        }
        at = end;
    }
}

bool Hyphenation::isSoft(QStringView line, QStringView next) const
{
    static const QStringList prefixes = {u"self"_s, u"non"_s, u"real"_s, u"high"_s, u"low"_s, u"fail"_s, u"well"_s};
    qsizetype begin = line.size() - 1;
    while (begin > 0 && line[begin - 1].isLetter()) {
        --begin;
    }
    const QString head = lettersAt(line, begin).toString().toLower();
    const QString tail = lettersAt(next, 0).toString().toLower();
    if (line.back() == u'\u00AD' || head.size() < 2 || tail.size() < 2) {
        return line.back() == u'\u00AD';
    }
    const int whole = m_words.value(head + tail) + m_words.value(head + tail + u"-*"_s);
    const int compound = m_words.value(head + u'-' + tail);
    if (whole > 0 || compound > 0) {
        return whole > compound;
    }
    const auto isWord = [&](const QString& word) {
        return word.size() > 3 && m_words.value(word) + m_words.value(word + u"-*"_s) > 0;
    };
    return next.front().isLower() && line[line.size() - 2].isLower() && !prefixes.contains(head)
        && !(isWord(head) && isWord(tail));
}

} // namespace core
