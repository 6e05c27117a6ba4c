#include "core/drafting/draft.h"

#include "core/base/text.h"
#include "core/drafting/forms.h"
#include "core/drafting/propositions.h"
#include "core/insight/structure.h"
#include "core/logic/parser.h"

namespace core::drafting {
namespace {

/// No regular requirement is longer, and the work on a sentence grows faster than its length.
constexpr qsizetype longestSentence = 600;

QString bracketed(const QString& formula)
{
    return u'(' + formula + u')';
}

class Writer {
public:
    /// Empty if the sentence states no rule that a formula would add to.
    QString formulaFor(const Form& form);
    const Vocabulary& vocabulary() const { return m_vocabulary; }

private:
    QString condition(const Condition& given);
    QString circumstance(const Phrase& phrase);
    QString response(const Phrase& phrase);
    QString limited(const Form& form, QStringList& premises);

    Vocabulary m_vocabulary;
    bool m_afterEvent = false; ///< Something that happens sets the response off, so that it may take time.
    bool m_compares = false; ///< The response has a comparison.
};

QString Writer::circumstance(const Phrase& phrase)
{
    const auto timing = timingOf(phrase);
    if (timing && timing->preposition == "for"_L1) {
        return insight::lastingFor(bracketed(m_vocabulary.formulaFor(clauseOf(timing->rest))), timing->amount);
    }
    return m_vocabulary.formulaFor(clauseOf(phrase));
}

QString Writer::condition(const Condition& given)
{
    static const auto alternative = pattern(u",? or (?:if |when )?");
    static const auto addition = pattern(u",? (?:and|but) (?:if |when |while )?");
    const QString& text = given.phrase.text();
    if (given.keyword == "in"_L1) {
        return m_vocabulary.atomFor("the system is in "_L1 + text, text);
    }
    if (given.keyword.endsWith("during"_L1) || given.keyword.endsWith("throughout"_L1)) {
        return m_vocabulary.atomFor(text + " is under way"_L1, text);
    }
    if (given.keyword == "after"_L1 && !isStatement(given.phrase)) {
        return m_vocabulary.atomFor("the time is after "_L1 + text, "after "_L1 + text);
    }
    QStringList alternatives;
    for (const Phrase& choice : statementsIn(given.phrase, alternative)) {
        QStringList parts;
        for (const Phrase& part : statementsIn(choice, addition)) {
            parts.append(circumstance(part));
        }
        alternatives.append(parts.join(u" ∧ "));
    }
    return (given.keyword == "unless"_L1 ? u"¬"_s : QString()) + bracketed(alternatives.join(u" ∨ "));
}

QString Writer::response(const Phrase& phrase)
{
    static const auto atOnce = pattern(uR"(\b(?:immediately|at once|instantly)\b)");
    static const auto inTheEnd = pattern(uR"(\beventually\b)");
    static const auto comparison = pattern(u"[<>=≤≥≠]");
    QStringList parts;
    for (const Phrase& action : actionsIn(phrase)) {
        auto timing = timingOf(action);
        // A time needs something to count from. A period counts from every step, and so suits no event.
        if (timing && (timing->preposition == "every"_L1 ? m_afterEvent || clauseOf(action).denied : !m_afterEvent)) {
            timing.reset();
        }
        const Clause clause = clauseOf(timing ? timing->rest : action);
        const QString formula = bracketed(m_vocabulary.formulaFor(clause));
        const bool holdsNow = clause.isState || formula.contains(comparison);
        m_compares |= formula.contains(comparison);
        if (!timing) {
            const bool takesTime = action.has(inTheEnd) || (m_afterEvent && !holdsNow && !action.has(atOnce));
            parts.append(takesTime ? u'F' + formula : formula);
        } else if (timing->preposition == "every"_L1) {
            // With a closed window, the gap could be one step longer than the period.
            parts.append(u"F[0,%1)%2"_s.arg(timing->amount, formula));
        } else if (timing->preposition == "after"_L1) {
            parts.append(u"F[%1,%1]%2"_s.arg(timing->amount, formula));
        } else {
            const bool lasts = timing->preposition == "for"_L1 || clause.denied;
            parts.append((lasts ? u"G[0,%1]%2"_s : u"F[0,%1]%2"_s).arg(timing->amount, formula));
        }
    }
    return bracketed(parts.join(u" ∧ "));
}

/// The conclusion of a form with a limit, which may add a premise.
QString Writer::limited(const Form& form, QStringList& premises)
{
    const Condition& limit = *form.limit;
    m_afterEvent = false;
    if (limit.keyword == "requires"_L1) {
        const QString need = limit.phrase.text();
        premises.append(
            m_vocabulary.atomFor(uncapitalised(form.response.text()) + " is in use"_L1, form.response.text()));
        return isStatement(limit.phrase) ? condition(limit) : m_vocabulary.atomFor(need + " is available"_L1, need);
    }
    const QString main = response(form.response);
    QString other = condition(limit);
    if (limit.keyword == "without"_L1) {
        premises.append(u'¬' + main);
        return other;
    }
    if (limit.keyword == "before"_L1) {
        const bool isDenied = clauseOf(form.response).denied;
        premises.append(isDenied ? u'¬' + main : other);
        return u'O' + (isDenied ? other : main);
    }
    if (limit.keyword != "until"_L1) {
        premises.append(main);
        return limit.keyword == "only after"_L1 || limit.keyword == "only once"_L1 ? u'O' + other : other;
    }
    if (premises.isEmpty() && clauseOf(form.response).denied) {
        premises.append(u'¬' + main);
        return u'O' + other;
    }
    if (premises.isEmpty()) {
        premises.append(main);
    }
    return bracketed(main + " W "_L1 + other);
}

QString Writer::formulaFor(const Form& form)
{
    static const auto event = pattern(u"^(?:if|when|once|as soon as|after|upon|on|at|in .+ of)$");
    static const auto situation = pattern(uR"((?:^|\b(?:is|are) )in\b)");
    static const auto demand = pattern(uR"(\b(?:shall|must|never|cannot|can['’]t|will not|won['’]t)\b)");
    QStringList premises;
    for (const Condition& given : form.conditions) {
        premises.append(condition(given));
        m_afterEvent |= given.keyword.contains(event) && !given.phrase.has(situation);
    }
    const QString conclusion = form.limit ? limited(form, premises) : response(form.response);
    if (premises.isEmpty()) {
        // A comparison that could not be written would shrink to one name, which looks right and says nothing.
        static const auto comparison = pattern(uR"(\bthan\b(?<!other than|rather than))");
        return m_compares || (form.response.has(demand) && !form.response.has(comparison)) ? u'G' + conclusion
                                                                                           : QString();
    }
    return u"G(%1 → %2)"_s.arg(premises.join(u" ∧ "), conclusion);
}

/// The formula without the double denials that joining its parts may leave.
logic::Formula tidied(const logic::Formula& formula)
{
    if (formula.op() == logic::Op::Not && formula.operand().op() == logic::Op::Not) {
        return tidied(formula.operand().operand());
    }
    std::vector<logic::Formula> operands;
    for (const logic::Formula& operand : formula.operands()) {
        const logic::Formula tidy = tidied(operand);
        const bool joins = formula.op() == logic::Op::And && tidy.op() == logic::Op::And;
        const auto parts = joins ? tidy.operands() : std::vector{tidy};
        operands.insert(operands.end(), parts.begin(), parts.end());
    }
    return operands.empty() ? formula : formula.withOperands(std::move(operands));
}

/// In a sentence that is no formal requirement, a long atom or one with a comma is several statements run together.
bool rambles(const QString& sentence, const std::vector<Atom>& atoms)
{
    static const auto formal = pattern(uR"(\b(?:shall|must)\b)");
    static const auto rambling = pattern(uR"(, |^(?:\S+ ){18})");
    return !sentence.contains(formal)
        && std::ranges::any_of(atoms, [](const Atom& atom) { return Phrase(atom.meaning).has(rambling); });
}

} // namespace

Specification draftOf(const QString& sentence)
{
    const auto form = sentence.size() <= longestSentence ? formOf(sentence) : std::nullopt;
    if (!form) {
        return {};
    }
    Writer writer;
    const auto formula = logic::parse(writer.formulaFor(*form));
    if (!formula || !writer.vocabulary().isComplete() || rambles(sentence, writer.vocabulary().atoms())) {
        return {};
    }
    return {.formulas = {logic::print(tidied(*formula))},
            .atoms = writer.vocabulary().atoms(),
            .explanation = u"Drafted by rule from the sentence's wording, not by a model."_s};
}

} // namespace core::drafting
