#include "core/drafting/propositions.h"

#include "core/base/text.h"
#include "core/insight/english.h"
#include "core/insight/mentions.h"
#include "core/insight/names.h"
#include "core/insight/words.h"

namespace core::drafting {
namespace {

bool isPlural(const QString& subject)
{
    static const auto plainly = pattern(uR"(^(?:you|they|we|both)\b|^(?:(?! of | in | for | to ).)+ and )");
    const QStringList words = subject.split(u' ');
    return subject.contains(plainly) || insight::withCopula(words, {}).words.back() == "are"_L1;
}

/// "the pump" and "then stop it" give "the pump stops it".
QString inThePresent(const QString& subject, const QString& predicate)
{
    static const auto form
        = pattern(uR"(^(?:(?:then|also|always|still|just|first|now|therefore|instead|by default) )*)"
                  "((?:(?:either|(?!apply|supply|reply|rely|comply|multiply)\\w{2,}ly) )*)([\\w-]*)(.*)$");
    static const auto hissing = pattern(u"(?:s|sh|ch|x|z|o)$");
    static const auto consonantAndY = pattern(u"[^aeiou]y$");
    const auto match = form.match(predicate);
    QString verb = match.captured(2);
    if (isPlural(subject)) {
        verb = verb == "be"_L1 ? u"are"_s : verb;
    } else if (verb == "be"_L1 || verb == "have"_L1) {
        verb = verb == "be"_L1 ? u"is"_s : u"has"_s;
    } else if (verb.contains(consonantAndY)) {
        verb = verb.chopped(1) + "ies"_L1;
    } else if (!verb.isEmpty()) {
        verb += verb.contains(hissing) ? "es"_L1 : "s"_L1;
    }
    return subject + u' ' + match.captured(1) + verb + match.captured(3);
}

/// "2s" for "two seconds".
QString spelt(logic::Quantity quantity)
{
    static const QStringList symbols = u"ms s min h mm cm m km m/s L V A W g kg ° %"_s.split(u' ');
    const auto unit = logic::findUnit(quantity.unit);
    const auto symbol = std::ranges::find(symbols, unit, &logic::findUnit);
    quantity.unit = symbol == symbols.end() ? quantity.unit : *symbol;
    return quantity.toString();
}

/// Such as "2.5m" or "SPIN_MAX", if that is all of the text.
QString termFor(const QString& text, const QString& impliedUnit = {})
{
    static const auto padding = pattern(uR"(^the | \(.*\)$| (?:parameter|value)$|(?<=%) percent)");
    static const auto sign = pattern(u"^[-−]");
    QString bare = QString(text).remove(padding);
    if (insight::looksLikeParameter(bare)) {
        return bare;
    }
    const QString minus = bare.contains(sign) ? u"-"_s : QString();
    bare.remove(sign);
    const auto numbers = insight::numbersIn(bare);
    if (numbers.size() != 1 || numbers[0].span.length() != bare.size()) {
        return {};
    }
    const logic::Quantity& quantity = numbers[0].quantity;
    return minus + spelt({quantity.value, quantity.unit.isEmpty() ? impliedUnit : quantity.unit});
}

/// The quantity that is left of "the speed stays" without its verb. Empty if there is no such verb.
QString quantityIn(const Phrase& phrase)
{
    static const auto verb
        = pattern(uR"( (?:(?:is|are) (?:raised|lowered|increased|reduced|kept|held)|(?:ha(?:s|ve) )?)"
                  "(?:is|are|stays?|remains?|becomes?|gets?|falls?|fallen|drops?|dropped|rises?|risen|goes|go))$");
    const auto cut = phrase.cut(verb);
    return cut ? cut->before.text() : QString();
}

} // namespace

bool isStatement(const Phrase& phrase)
{
    static const auto verb = pattern(uR"(\S (?:shall|must|will|should|can|cannot|is|are|was|were|has|have|does|do)"
                                     "|\\w+n['’]t|exceeds?|fails?|never \\w+)\\b|^(?:you|it|they) \\w| [<>=≤≥]=? ");
    static const auto aside = pattern(uR"( \(.*\))");
    return phrase.has(verb) || insight::asStatement(uncapitalised(phrase.text()).remove(aside).split(u' '));
}

Clause clauseOf(const Phrase& phrase)
{
    static const auto modal = pattern(uR"((?<=\S) (?:(?:shall|must|will|should|can|may|does|do)( not| never))"
                                      "|(cannot|(?:can|won|shan|mustn|shouldn|doesn|don)['’]t)"
                                      "|shall|must|will|should|can(?= be )|(?:needs?|has|have) to) ");
    static const auto denial
        = pattern(uR"((?:(?<= is| are| was| were| has| have| be)(?: not|n['’]t| no longer)| never) )");
    static const auto none = pattern(u"^no (?!more |less |longer )");
    static const auto state
        = pattern(uR"(\b(?:stays?|remains?|keeps?|maintains?|has an?|have an?)\b)"
                  "|\\b(?:is|are) (?!(?:\\w+ly )?(?:\\w{2,}ed|set|sent|shown|given|taken|made|written|lost)\\b)");
    Clause clause{uncapitalised(phrase.text())};
    if (const auto cut = phrase.cut(modal)) {
        clause.denied = cut->match.lastCapturedIndex() > 0;
        clause.statement = inThePresent(uncapitalised(cut->before.text()), cut->after.text());
    }
    if (const auto cut = Phrase(clause.statement).cut(denial); cut && !clause.denied) {
        clause = {cut->before.text() + u' ' + cut->after.text(), true};
    } else if (!clause.denied && clause.statement.contains(none)) {
        clause = {clause.statement.replace(none, u"any "_s), true};
    }
    static const auto subordinate = pattern(u" (?:that|which|where|whether) .*");
    clause.isState = clause.denied || Phrase(QString(clause.statement).remove(subordinate)).has(state);
    return clause;
}

std::optional<Timing> timingOf(const Phrase& phrase)
{
    static const auto opening = pattern(uR"((?:^|,? )(?:(within(?: at most)?|in (?:less than|under|at most))"
                                        "|no later than)|(for(?: at least| more than| longer than| a further)?)|(after)"
                                        "|(at least (?:once )?every)) ");
    static const auto follower = pattern(uR"(^(?:$|,| (?!of |after |from |before |or )))");
    for (auto cut = phrase.cut(opening); cut; cut = phrase.cut(opening, cut->match.capturedEnd())) {
        const QString& rest = cut->after.text();
        const auto numbers = insight::numbersIn(rest);
        if (numbers.empty() || numbers[0].span.begin != 0 || !rest.sliced(numbers[0].span.end).contains(follower)) {
            continue;
        }
        const logic::Quantity& time = numbers[0].quantity;
        if (!insight::isTime(time)) {
            continue;
        }
        const QStringList prepositions = {u"within"_s, u"for"_s, u"after"_s, u"every"_s};
        return Timing{Phrase(cut->before.text() + rest.sliced(numbers[0].span.end)),
                      prepositions[cut->match.lastCapturedIndex() - 1], spelt(time)};
    }
    return std::nullopt;
}

QString Vocabulary::atomFor(const QString& meaning, const QString& gist)
{
    if (const auto known = std::ranges::find(m_atoms, meaning, &Atom::meaning); known != m_atoms.end()) {
        return known->name;
    }
    QStringList taken;
    for (const Atom& atom : m_atoms) {
        taken.append(atom.name);
    }
    m_atoms.push_back({insight::nameForMeaning(gist, taken), meaning});
    static const auto hiddenCondition = pattern(uR"(\b(?:if|when|whenever|unless|until)\b)");
    m_complete &= !m_atoms.back().name.isEmpty() && !Phrase(meaning).has(hiddenCondition);
    return m_atoms.back().name;
}

std::optional<QString> Vocabulary::comparisonFor(const Clause& clause)
{
    // Each group is the relation of the same number below.
    static const auto relation = pattern(
        uR"( (?:(at least|no less than|(?:greater|more|higher) than or equal to|at or above|≥|>=))"
        "|(at most|no (?:more|greater|higher) than|(?:less|lower) than or equal to|at or below|≤|<=)"
        "|(exceeds?|above|over|(?:greater|more|higher|larger) than|>)|(below|under|(?:less|lower|fewer|smaller) than|<)"
        "|(equals?(?: to)?|=)|(between)) ");
    static const auto isOwnVerb = pattern(u"^ (?:exceeds?|equals|[<>=≤≥]+) $");
    static const auto both = pattern(u" and ");
    static const QString signs = u"≥≤><="_s;
    static const QString opposites = u"<>≤≥≠"_s;
    static const auto twoLimits = pattern(u" (?:at least|no less than) (.+) and (?:at most|no more than) ");
    const auto cut = Phrase(QString(clause.statement).replace(twoLimits, u" between \\1 and "_s)).cut(relation);
    if (!cut) {
        return std::nullopt;
    }
    const QString quantity = cut->match.captured().contains(isOwnVerb) ? cut->before.text() : quantityIn(cut->before);
    const int index = cut->match.lastCapturedIndex() - 1;
    const auto range = index == signs.size() ? cut->after.cut(both) : std::nullopt;
    const QString limit = termFor(range ? range->after.text() : cut->after.text());
    const QString lower
        = range ? termFor(range->before.text(), logic::parseQuantity(limit).value_or(logic::Quantity()).unit) : limit;
    if (limit.isEmpty() || lower.isEmpty() || (index == signs.size() && !range)
        || insight::nameForMeaning(quantity).isEmpty()) {
        return std::nullopt;
    }
    const QString name = atomFor(quantity, quantity);
    for (const QString& term : {lower, limit}) {
        if (insight::looksLikeParameter(term)) {
            atomFor("the parameter "_L1 + term, term);
        }
    }
    if (range) {
        return (clause.denied ? u"¬(%1 ≤ %2 ≤ %3)"_s : u"%1 ≤ %2 ≤ %3"_s).arg(lower, name, limit);
    }
    return u"%1 %2 %3"_s.arg(name, (clause.denied ? opposites : signs).at(index), limit);
}

QString Vocabulary::formulaFor(const Clause& clause)
{
    if (const auto comparison = comparisonFor(clause)) {
        return *comparison;
    }
    // A name has room for few words, and the first ones say most.
    static const auto detail
        = pattern(uR"(^(?:\S+ ){3,}?(?!is |are )\S+\K (?:by|at|in|for|with|and|or|that|which|as) )");
    const auto gist = Phrase(clause.statement).cut(detail);
    return (clause.denied ? u"¬"_s : QString())
        + atomFor(clause.statement, gist ? gist->before.text() : clause.statement);
}

} // namespace core::drafting
