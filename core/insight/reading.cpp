#include "core/insight/reading.h"

#include "core/base/text.h"
#include "core/insight/sentences.h"
#include "core/insight/structure.h"
#include "core/language/language.h"

namespace core::insight {

using namespace logic;

Opening openingOf(const Formula& formula)
{
    using enum Opening::Kind;
    if (formula.op() == Op::Not && isPlainEventually(formula.operand())) {
        return {Never, formula.operand().operand()};
    }
    if (!isPlainAlways(formula)) {
        return {FromTheStart, formula};
    }
    const Formula& body = formula.operand();
    if (body.op() == Op::Not || isPlainEventually(body)) {
        return {body.op() == Op::Not ? Never : AgainAndAgain, body.operand()};
    }
    return {body.op() == Op::Implies ? Whenever : AtAllTimes, body};
}

QString readingOf(const Formula& formula, const Meanings& meanings, const TimeSettings& time)
{
    const Grammar grammar = isTranslated() ? Grammar::Translated : Grammar::English;
    const ValueReader values(meanings, time, grammar);
    const std::vector<Formula> conjuncts = conjunctsOf(formula);
    QString reading;
    for (const Formula& part : std::ranges::any_of(conjuncts, isPlainAlways) ? conjuncts : std::vector{formula}) {
        const QString sentence = (grammar == Grammar::English ? englishSentence : translatedSentence)(part, values);
        reading = reading.isEmpty() ? sentence : tr("%1 %2", "two sentences").arg(reading, sentence);
    }
    return reading;
}

} // namespace core::insight
