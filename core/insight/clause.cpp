// The grammar here is that of English, so the words that it adds are not translated.

#include "core/insight/clause.h"

#include "core/base/text.h"
#include "core/insight/words.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

bool isDeterminer(const QString& word)
{
    static const auto determiners = wordSet(u"the a an its their this");
    return determiners.contains(word);
}

QString tidied(const QString& meaning)
{
    QString text = meaning.simplified();
    if (text.endsWith(u'.')) {
        text.chop(1);
    }
    const QString first = text.section(u' ', 0, 0).toLower();
    if (text.contains(u' ') && (isDeterminer(first) || first == "it"_L1 || first == "there"_L1)) {
        text[0] = text[0].toLower();
    }
    return text;
}

bool hasLogicOfItsOwn(const QString& text)
{
    static const QRegularExpression logic(
        uR"([,;:()]|\b(and|or|nor|but|if|when|whenever|while|unless|until|since|then|either|both|eventually|always|within|)"
        uR"(after|before|once|that|which|where|step)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(logic);
}

/// With these words, a "not" at the verb would not deny the whole statement.
bool resistsNot(const QString& text)
{
    static const QRegularExpression words(
        uR"(n['’]t\b|\b(no|not|never|cannot|all|any|some|each|every|only|least|most|one|more|still|already|also|must|may|should)\b|^an? )"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(words);
}

/// "is" or "are", for the subject that the first `count` words make.
QString copulaFor(const QStringList& words, qsizetype count)
{
    static const auto prepositions = wordSet(u"of in on for from to with at");
    static const QRegularExpression plural(u"[a-z](?<![suia])s$"_s);
    qsizetype head = 0;
    while (head + 1 < count && !prepositions.contains(words[head + 1])) {
        ++head;
    }
    return words[head].contains(plural) ? u"are"_s : u"is"_s;
}

/// Where "is" is missing: "the pump | running dry", "lid | open".
qsizetype placeOfMissingCopula(const QStringList& words)
{
    static const auto nouns
        = wordSet(u"heading setting warning reading timing spacing bearing housing rating string ceiling");
    static const auto followers = wordSet(u"to in at on from into out up down off back over above below with for");
    static const auto states = wordSet(
        u"active inactive on off open closed locked unlocked enabled disabled armed disarmed valid invalid available "
        "ready full empty low high lost pressed released set selected detected engaged connected running moving "
        "present "
        "healthy complete centered centred reached stopped");
    for (qsizetype i = 2; isDeterminer(words.front()) && i < words.size(); ++i) {
        const QString next = words.value(i + 1);
        const bool isVerb = words[i].endsWith("ing"_L1) && !nouns.contains(words[i]) && words[i] != "during"_L1;
        if (followers.contains(words[i - 1]) || words[i - 1] == "of"_L1 || words[i - 1].contains(u'\'')) {
            return -1;
        }
        if (isVerb && (next.isEmpty() || isDeterminer(next) || followers.contains(next))) {
            return i;
        }
    }
    const bool shortSubject = words.size() == 2 || (words.size() == 3 && !words[1].endsWith("ly"_L1));
    return shortSubject && states.contains(words.back()) && !words[words.size() - 2].endsWith("ing"_L1)
            && !isDeterminer(words[words.size() - 2]) && !followers.contains(words[words.size() - 2])
            && !followers.contains(words.front())
        ? words.size() - 1
        : -1;
}

/// The place of a verb that takes "not" after it, or -1.
qsizetype placeOfAuxiliary(const QStringList& words)
{
    static const auto auxiliaries = wordSet(u"is are was were will can does do must may should cannot");
    static const auto participles = wordSet(u"been lost taken begun left run risen fallen gone set shut");
    for (qsizetype i = 1; i + 1 < words.size(); ++i) {
        const bool perfect = (words[i] == "has"_L1 || words[i] == "have"_L1)
            && (words[i + 1].endsWith("ed"_L1) || participles.contains(words[i + 1]));
        if (perfect || auxiliaries.contains(words[i])) {
            return i;
        }
    }
    return -1;
}

/// The plain form of the verb at `i`, if it is one such as "opens" or "has".
QString plainVerb(const QStringList& words, qsizetype i)
{
    static const auto verbs = wordSet(
        u"open close start stop run move rise fall land hold enter exit reach return press receive send sound flash "
        u"turn "
        "switch detect exceed fail expire occur descend climb remain stay begin end maintain release blink beep show");
    const QString& word = words[i];
    if (word == "has"_L1) {
        return u"have"_s;
    }
    for (const int ending : {1, 2}) {
        if (word.endsWith(u's') && verbs.contains(word.chopped(std::min<qsizetype>(ending, word.size())))) {
            return word.chopped(ending);
        }
    }
    return {};
}

} // namespace

Clause clauseOf(const QString& meaning)
{
    const QString text = tidied(meaning);
    Clause quoted{u"“%1” holds"_s.arg(text), u"“%1” does not hold"_s.arg(text)};
    if (hasLogicOfItsOwn(text) || resistsNot(text)) {
        return quoted;
    }
    QStringList words = text.split(u' ');
    qsizetype verb = placeOfAuxiliary(words);
    if (const qsizetype being = words.indexOf("being"_L1); verb < 0 && being > 0) {
        words[being] = copulaFor(words, being);
        verb = being;
    }
    const qsizetype firstVerbPlace = words.front() == "it"_L1 ? 1 : isDeterminer(words.front()) ? 2 : words.size();
    for (qsizetype i = firstVerbPlace; verb < 0 && i < words.size(); ++i) {
        if (const QString plain = plainVerb(words, i); !plain.isEmpty()) {
            words[i] = u"does not "_s + plain;
            return {text, words.join(u' ')};
        }
    }
    if (verb < 0) {
        verb = placeOfMissingCopula(words);
        if (verb < 0) {
            return quoted;
        }
        words.insert(verb, copulaFor(words, verb));
    }
    const QString affirmed = words.join(u' ');
    words[verb] += words[verb] == "can"_L1 ? u"not"_s : u" not"_s;
    return {affirmed, words.join(u' ')};
}

QString nounOf(const QString& meaning)
{
    const QString text = tidied(meaning);
    const bool isClause = placeOfAuxiliary(text.split(u' ')) >= 0;
    return isClause || hasLogicOfItsOwn(text) ? u"“%1”"_s.arg(text) : text;
}

} // namespace core::insight
