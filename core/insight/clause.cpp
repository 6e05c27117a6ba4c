// The grammar here is that of English, so the words that it adds are not translated.

#include "core/insight/clause.h"

#include "core/base/text.h"
#include "core/insight/english.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

QString tidied(const QString& meaning)
{
    static const QRegularExpression thereIs(u"^[Tt]here['’]s "_s);
    QString text = meaning.simplified().replace(thereIs, u"there is "_s);
    if (text.endsWith(u'.')) {
        text.chop(1);
    }
    const QString first = text.section(u' ', 0, 0).toLower();
    // The A of "A active" is a name.
    if (text.count(u' ') > (first == u'a' ? 1 : 0)
        && (isDeterminer(first) || first == "it"_L1 || first == "there"_L1)) {
        text[0] = text[0].toLower();
    }
    return text;
}

bool hasLogicOfItsOwn(const QString& text)
{
    static const QRegularExpression logic(
        uR"([,;:()]|\b(and|or|nor|but|if|when|whenever|while|unless|until|since|then|either|both|eventually|always|)"
        uR"((?<!is |are |being )within|after|before|once|that(?! of)|which|where|step)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(logic);
}

/// With these words, a "not" at the verb would not deny the whole statement.
bool resistsNot(const QString& text)
{
    static const QRegularExpression words(
        uR"(n['’]t\b|\b(no|not|never|cannot|all|(?<!^)any|some|each|every|only|least|most|one|more(?! than)|still|)"
        uR"(already|also|must|may|should)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(words);
}

QString denialOf(Statement statement)
{
    QStringList& words = statement.words;
    QString& verb = words[statement.verb];
    const auto indefinite = [](const QString& word) { return isDeterminer(word) && word.startsWith(u'a'); };
    if (indefinite(words.front())) {
        words.front() = u"no"_s;
    } else if (words.front() == "there"_L1 && indefinite(words.value(2))) {
        words[2] = u"no"_s;
    } else if (!statement.plainVerb.isEmpty()) {
        verb = (verb == statement.plainVerb ? u"do not "_s : u"does not "_s) + statement.plainVerb;
    } else if (words.front() == "there"_L1 && (verb == "is"_L1 || verb == "are"_L1) && !isDeterminer(words.value(2))) {
        verb += " no"_L1;
    } else {
        verb += verb == "can"_L1 ? "not"_L1 : " not"_L1;
    }
    return words.join(u' ');
}

} // namespace

QString Clause::with(const QString& adverb) const
{
    return adverbPlace < 0 ? QString() : QString(affirmed).insert(adverbPlace, adverb + u' ');
}

Clause clauseOf(const QString& meaning)
{
    const QString text = tidied(meaning);
    const QString quote = u"“%1” "_s.arg(text);
    Clause quoted{quote + "holds"_L1, quote + "does not hold"_L1, quote.size()};
    if (text.isEmpty() || hasLogicOfItsOwn(text)) {
        return quoted;
    }
    const QStringList words = text.split(u' ');
    auto statement = asStatement(words);
    if (!statement) {
        statement = completed(words);
    }
    if (!statement) {
        return quoted;
    }
    const QString affirmed = statement->words.join(u' ');
    if (resistsNot(text)) {
        return {affirmed, u"“%1” does not hold"_s.arg(affirmed)};
    }
    const QStringList head = statement->words.first(statement->verb + (statement->plainVerb.isEmpty() ? 1 : 0));
    // "Any key is eventually pressed" would speak of every key.
    return {affirmed, denialOf(*statement), head.front() == "any"_L1 ? -1 : head.join(u' ').size() + 1};
}

QString nounOf(const QString& meaning)
{
    const QString text = tidied(meaning);
    const auto statement = asStatement(text.split(u' '));
    const bool isClause = statement && statement->plainVerb.isEmpty();
    return isClause || hasLogicOfItsOwn(text) ? u"“%1”"_s.arg(text) : text;
}

} // namespace core::insight
