#include "core/insight/english.h"

#include "core/base/text.h"
#include "core/insight/words.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

/// The plain form of the word at `i`, if it is a verb such as "opens" or "has".
QString plainVerbAt(const QStringList& words, qsizetype i)
{
    // The second kind are often nouns too ("limit switches"), so they need a subject that is plainly one.
    static const auto verbs
        = wordSet(u"have open close start restart begin end enter exceed fail expire occur descend "
                  "remain maintain receive detect arrive finish unlock activate deactivate reboot respond resume");
    static const auto verbsOrNouns
        = wordSet(u"stop run move rise fall drop dip land hold exit reach return press send "
                  "sound flash turn switch climb stay release blink beep show wear glow power shut");
    const QString& word = words[i];
    if (!word.endsWith(u's') || isDeterminer(words[i - 1]) || isPreposition(words[i - 1])) {
        return {};
    }
    static const QRegularExpression ending(u"(?:(?<=ss|sh|ch|x|o)e)?s$"_s);
    QString plain = word == "has"_L1 ? u"have"_s : QString(word).remove(ending);
    const bool plainSubject = isDeterminer(words.front()) || words.front() == "it"_L1;
    const bool takesObject = isDeterminer(words.value(i + 1)) && !word.endsWith("ss"_L1) && !word.endsWith("ies"_L1)
        && !word.endsWith("'s"_L1) && std::none_of(words.begin(), words.begin() + i, isPreposition);
    return verbs.contains(plain) || (plainSubject && (takesObject || verbsOrNouns.contains(plain))) ? plain : QString();
}

} // namespace

bool isDeterminer(const QString& word)
{
    static const auto determiners = wordSet(u"the a an any its their this");
    return determiners.contains(word);
}

bool isPreposition(const QString& word)
{
    static const auto prepositions = wordSet(u"of to in at on from into onto out up down off back over under above "
                                             "below with without for by inside outside within towards through during");
    return prepositions.contains(word);
}

bool isGerund(const QString& word)
{
    static const auto nouns = wordSet(u"heading setting warning reading timing spacing bearing housing rating string "
                                      "ceiling during spring morning evening nothing something anything building");
    return word.size() > 4 && word.endsWith("ing"_L1) && !nouns.contains(word.toLower());
}

bool isParticiple(const QString& word)
{
    static const auto irregular = wordSet(u"been lost taken begun left run risen fallen gone set shut held known sent "
                                          "shown found met made given written worn");
    return irregular.contains(word) || (word.size() > 3 && word.endsWith("ed"_L1) && !word.endsWith("eed"_L1));
}

Statement withCopula(const QStringList& subject, const QStringList& rest)
{
    static const QRegularExpression plural(u"(?:[aeiouyAEIOU].*[a-z](?<![suia])|[A-Z]{2})s$"_s);
    const auto afterHead = std::find_if(subject.begin() + 1, subject.end(), isPreposition);
    return {subject + QStringList{std::prev(afterHead)->contains(plural) ? u"are"_s : u"is"_s} + rest, subject.size()};
}

std::optional<Statement> asStatement(const QStringList& words)
{
    static const auto auxiliaries = wordSet(u"is are was were will can does do must may should cannot");
    for (qsizetype i = 1; i + 1 < words.size(); ++i) {
        const bool perfect = (words[i] == "has"_L1 || words[i] == "have"_L1) && isParticiple(words[i + 1]);
        if (perfect || auxiliaries.contains(words[i])) {
            return Statement{words, i};
        }
    }
    for (qsizetype i = 1; i < words.size() && !words.contains("being"_L1); ++i) {
        if (const QString plain = plainVerbAt(words, i); !plain.isEmpty()) {
            return Statement{words, i, plain};
        }
    }
    return std::nullopt;
}

} // namespace core::insight
