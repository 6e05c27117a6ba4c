// Gives a finite verb to a phrase that has none.

#include "core/insight/english.h"

#include "core/base/text.h"
#include "core/insight/words.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

using Completion = std::optional<Statement>;

/// The subject of a phrase that names none. "It" could be taken for the subject of the clause before.
QStringList theSystem()
{
    return {u"the"_s, u"system"_s};
}

Statement having(const QStringList& subject, const QStringList& rest)
{
    Statement statement = withCopula(subject, rest);
    QString& verb = statement.words[statement.verb];
    verb = verb == "is"_L1 ? u"has"_s : u"have"_s;
    statement.plainVerb = u"have"_s;
    return statement;
}

/// "the lid being open", "being in standby", "the drum having water", and names such as is_armed.
Completion fromBeingOrHaving(const QStringList& words)
{
    for (qsizetype i = 0; i + 1 < words.size(); ++i) {
        const QString word = words[i].toLower();
        const qsizetype subjectEnd = i > 0 && words[i - 1] == "not"_L1 ? i - 1 : i;
        const QStringList subject = subjectEnd == 0 ? theSystem() : words.first(subjectEnd);
        if (isPreposition(subject.last())) {
            continue;
        }
        if (word == "being"_L1 || (i == 0 && word == "is"_L1)) {
            return withCopula(subject, words.sliced(subjectEnd, i - subjectEnd) + words.sliced(i + 1));
        }
        if ((word == "having"_L1 || (i == 0 && word == "has"_L1)) && subjectEnd == i) {
            const Statement statement = having(subject, words.sliced(i + 1));
            return isParticiple(words[i + 1]) ? asStatement(statement.words) : statement;
        }
    }
    return std::nullopt;
}

/// "pressing the button" and "the activation of the pump". A person may be the one who acts, so these become passive.
Completion fromAction(const QStringList& words)
{
    static const auto participles = [] {
        QHash<QString, QString> table;
        for (const QString& verbs : wordSet(
                 u"pressing:pressed pulling:pulled pushing:pushed releasing:released raising:raised lowering:lowered "
                 "setting:set enabling:enabled disabling:disabled selecting:selected engaging:engaged arming:armed "
                 "disarming:disarmed centering:centered centring:centred using:used use:used activating:activated "
                 "activation:activated invocation:invoked initiation:initiated calculation:calculated "
                 "adjusting:adjusted detection:detected execution:executed acceptance:accepted availability:available "
                 "presence:present")) {
            table.insert(verbs.section(u':', 0, 0), verbs.section(u':', 1));
        }
        return table;
    }();
    const bool nominal = words.front() == "the"_L1 && words.value(2) == "of"_L1;
    const QString action = words[nominal ? 1 : 0].toLower();
    const QStringList object = words.mid(nominal ? 3 : 1);
    if (!participles.contains(action) || object.isEmpty() || isPreposition(object.front())
        || object.front() == "all"_L1) {
        return std::nullopt;
    }
    // Without an article or a capital, "arming switch" is a thing and not an action.
    if (!nominal && !(action.endsWith("ing"_L1) && (isDeterminer(object.front()) || object.front()[0].isUpper()))) {
        return std::nullopt;
    }
    const qsizetype end
        = std::ranges::find_if(
              object, [](const QString& word) { return word == "all"_L1 || (word != "of"_L1 && isPreposition(word)); })
        - object.begin();
    return withCopula(object.first(end), QStringList{participles[action]} + object.sliced(end));
}

/// Whether the word at `i` acts as a verb, unlike the first word of "landing gear".
bool actsAt(const QStringList& words, qsizetype i)
{
    static const auto transitive = wordSet(u"entering leaving reaching maintaining executing avoiding approaching "
                                           "following receiving sending accepting achieving capturing controlling");
    static const auto adverbs = wordSet(u"home left right forward backward upward downward more less faster slower");
    const QString next = words.value(i + 1);
    return isGerund(words[i]) && next != "of"_L1
        && (next.isEmpty() || isDeterminer(next) || isPreposition(next) || adverbs.contains(next)
            || next.endsWith("ly"_L1) || looksLikeParameter(next) || transitive.contains(words[i].toLower()));
}

/// "returning home", "at the top floor".
Completion fromPredicate(const QStringList& words)
{
    static const auto places = wordSet(u"in at inside outside above below");
    static const auto states = wordSet(u"armed disarmed idle ready airborne stationary");
    const bool state = words.size() == 1 ? states.contains(words.front()) : places.contains(words.front());
    if (!state && !actsAt(words, 0)) {
        return std::nullopt;
    }
    return withCopula(theSystem(), QStringList{words.front().toLower()} + words.sliced(1));
}

/// False for the second word from the end in "a soft landing", "fully open" and "take off".
bool canEndSubject(const QString& word)
{
    static const auto others
        = wordSet(u"not too very almost still already never half soft hard safe smooth final initial "
                  "normal manual automatic autonomous vertical emergency take turn lift go cut");
    return !isDeterminer(word) && !others.contains(word.toLower()) && !isParticiple(word) && !word.contains(u'\'')
        && !word.endsWith("ly"_L1);
}

/// "the pump | running dry", "lid | open", "level | above the mark", "timer | expired".
Completion fromMissingVerb(const QStringList& words)
{
    static const auto states = wordSet(u"active inactive on off open valid invalid available ready full empty low high "
                                       "running moving present healthy complete idle ok stable visible");
    static const auto relations = wordSet(u"above below inside outside within less greater");
    static const auto happenings = wordSet(u"failed ended expired elapsed landed occurred arrived started passed");
    for (qsizetype i = 1; i < words.size() && !isPreposition(words[i - 1]); ++i) {
        if (!canEndSubject(words[i - 1]) || (isGerund(words[i - 1]) && isGerund(words[i]))) {
            continue;
        }
        const QStringList subject = words.first(i);
        const QStringList rest = words.sliced(i);
        const bool last = rest.size() == 1;
        if (last && happenings.contains(words[i])) {
            return Statement{having(subject, rest).words, i};
        }
        const QString word
            = (words[i] == "not"_L1 || words[i] == "too"_L1) && rest.size() == 2 ? rest.last() : words[i];
        const bool alone = last || word != words[i];
        const bool state = (alone && states.contains(word)) || (!last && relations.contains(word))
            || (isParticiple(word) && !happenings.contains(word) && (alone || isPreposition(rest[1])));
        if (state || (isDeterminer(words.front()) && actsAt(words, i))) {
            return withCopula(subject, rest);
        }
    }
    return std::nullopt;
}

/// "eco mode", "a leak", "heavy vibration", "the ability to stop".
Completion fromNoun(const QStringList& words)
{
    static const auto modes = wordSet(u"mode state phase");
    static const QRegularExpression happening(
        u"^(?:input|movement|motion|rotation|vibration|interference|detection|correction|intervention|failure|fault|"
        "error|collision|command|request|activation|execution|deflection|avoidance|leak|loss)s?$"_s);
    const qsizetype head = std::find_if(words.begin() + 1, words.end(), isPreposition) - words.begin() - 1;
    const bool definite = isDeterminer(words.front()) && !words.front().startsWith(u'a');
    if (words.size() > 3 && words.first(3).join(u' ') == "the ability to"_L1) {
        return Statement{theSystem() + QStringList{u"can"_s} + words.sliced(3), 2};
    }
    if (head + 1 == words.size() && head > (definite ? 1 : 0) && modes.contains(words.last().toLower())) {
        return withCopula(words, {u"active"_s});
    }
    if (head > 0 ? !definite && (isDeterminer(words.front()) || words[head].contains(happening))
                 : words.front().contains(happening)) {
        return Statement{QStringList{u"there"_s, withCopula(words, {}).words.last()} + words, 1};
    }
    return std::nullopt;
}

} // namespace

std::optional<Statement> completed(const QStringList& words)
{
    // What is "being below 2 m" is some quantity that the phrase does not name.
    static const QRegularExpression bareLimit(uR"(^(?:being )?(?:above|below|\w+ than|at \w+st|equal to) \d)"_s);
    if (words.join(u' ').contains(bareLimit)) {
        return std::nullopt;
    }
    for (const auto complete : {fromBeingOrHaving, fromAction, fromPredicate, fromMissingVerb, fromNoun}) {
        if (auto statement = complete(words)) {
            return statement;
        }
    }
    return std::nullopt;
}

} // namespace core::insight
