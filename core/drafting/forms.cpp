#include "core/drafting/forms.h"

#include "core/base/text.h"
#include "core/drafting/propositions.h"

namespace core::drafting {
namespace {

const QRegularExpression& modal()
{
    static const auto wording = pattern(uR"((?<=\S) (?:shall|must|will|should|cannot|(?:can|won)['’]t) )");
    return wording;
}

/// Parts an opening condition from the rest of the sentence.
std::optional<Cut> endOfCondition(const Phrase& phrase)
{
    // A comma inside a list does not end it.
    static const auto comma = pattern(uR"(,? then |, (?!or |and |but )(?![^ ,]+(?: [^ ,]+)?,? (?:or|and) [^,]*,))");
    // With no comma, the main clause starts at the last article before its verb that follows no preposition.
    static const auto subject = pattern(
        uR"(^.+\K(?<! of| to| in| on| at| for| from| with| by| and| or) (?=(?:the|an?|it|they) (?:\S+ ){0,6}$))");
    const auto verb = phrase.cut(modal());
    auto cut = phrase.cut(comma);
    if (!verb || (cut && cut->match.capturedStart() < verb->match.capturedStart())) {
        return cut;
    }
    static const auto space = pattern(u" ");
    const auto start = Phrase(verb->before.text() + u' ').cut(subject);
    return start ? phrase.cut(space, start->match.capturedStart()) : std::nullopt;
}

/// Takes the conditions from the front. False if one has no clear end.
bool takeOpening(Form& form)
{
    static const auto opening = pattern(
        uR"(^(?:(?:and|but) )?(?|(if|whenever|when|while|once|unless|as soon as|as long as|after|upon|during|throughout) )"
        "|(in case of|in the event of|at(?= the (?:end|start|beginning) of)) |(in) (?=[^,]{1,40} "
        "(?:mode|state|phase)s?\\b)|(on) (?=(?:receipt|reception|entry|arrival|\\w+ing)\\b))");
    while (const auto keyword = form.response.cut(opening)) {
        static const auto endOfMode = pattern(uR"(^[^,]{0,40}? (?:mode|state|phase)s?\K,? (?!of |or |and ))");
        const QString word = keyword->match.captured(1).toLower();
        const auto end = word == "in"_L1 ? keyword->after.cut(endOfMode) : endOfCondition(keyword->after);
        if (!end) {
            return false;
        }
        form.conditions.push_back({word, end->before});
        form.response = end->after;
    }
    // "Pressing Stop halts the belt."
    static const auto deed
        = pattern(uR"(^(?:press|push|hold|releas|select|click|turn|switch|open|clos|mov|pull)ing \S.*?\K)"
                  " (?=(?:shall|will) |\\w+s (?:the|an?) )");
    if (const auto cut = form.response.cut(deed)) {
        form.conditions.push_back({u"on"_s, cut->before});
        form.response = Phrase("the system "_L1 + cut->after.text());
    }
    return true;
}

/// Takes the event that a deadline counts from, as in "within 2 s of a fault".
bool takeStartOfDeadline(Form& form)
{
    static const auto start = pattern(uR"(\bwithin (?:\S+ ){0,2}?\S+\K (?:of|after) (?=(?:an?|the|any|each) [^,]+$))");
    static const auto more = pattern(u" (?:and|or|but|if|when|whenever|while|unless|until|before|after) ");
    const auto cut = form.conditions.empty() ? form.response.cut(start) : std::nullopt;
    if (!cut || !timingOf(cut->before) || cut->after.has(more) || cut->before.has(more)) {
        return false;
    }
    form.conditions.push_back({u"upon"_s, cut->after});
    form.response = cut->before;
    return true;
}

/// Takes the conditions and the limit from the back.
void takeClosing(Form& form)
{
    static const auto closing = pattern(
        uR"((?<! as| even| and| or| check| checks| determine| was in| were in)(?:,? but)? (only )?(if|whenever|when|while|once)"
        "|unless|as soon as|as long as|after|during|throughout|until|before|without|requires?) (?:that )?");
    static const auto only = pattern(uR"( (?:can |may )?only (?=\w))");
    static const auto needsClause = pattern(u"^(?:if|once|after|before)$");
    static const auto limiting = pattern(u"^(?:until|before|without)$");
    qsizetype from = 0;
    while (const auto cut = form.response.cut(closing, from)) {
        Condition condition{cut->match.captured(2).toLower(), cut->after};
        const bool isNeed = condition.keyword.startsWith("require"_L1);
        if ((condition.keyword.contains(needsClause) && !isStatement(cut->after))
            || (isNeed && isStatement(cut->before))
            || (condition.keyword == "without"_L1 && !clauseOf(cut->before).denied)) {
            from = cut->match.capturedEnd();
            continue;
        }
        form.response = cut->before;
        const auto early = cut->before.cut(only);
        if (early) {
            const bool hasModal = early->match.capturedLength() > " only "_L1.size();
            form.response = Phrase(early->before.text() + (hasModal ? " will "_L1 : " "_L1) + early->after.text());
        }
        if (early || cut->match.hasCaptured(1)) {
            form.limit = {"only "_L1 + condition.keyword, condition.phrase};
        } else if (isNeed || condition.keyword.contains(limiting)) {
            form.limit = {isNeed ? u"requires"_s : condition.keyword, condition.phrase};
        } else {
            form.conditions.push_back(condition);
        }
        return;
    }
}

} // namespace

std::optional<Form> formOf(const QString& sentence)
{
    static const auto frame
        = pattern(uR"(^(?:\[?(?-i:[A-Z][A-Z_]*)[-_.]?\d[\w.-]*\]?:? |(?!if |when |while )(?:[\w-]+ ){0,2}[\w-]+: )?)"
                  "(?:(?:then|also|however|in addition|additionally|therefore|so|by default),? )?|[.;!]$");
    // Several statements in one sentence, a choice between cases, or a list that follows.
    static const auto irregular = pattern(
        uR"([;:](?: |$)| [!&|]|\. |\b(?:otherwise|else|because|whereas|so that|means|meaning(?! of| is)|except that|in which case|provided (?:that|it|the)|note|for example)\b)");
    static const auto hedge = pattern(uR"(\b(?:may(?! not)|might|could|would|can(?!not|['’]t| not))\b)");
    static const auto noRule = pattern(uR"(^(?:you|make|ensure|please|this|that|\d+) | that$)");
    static const auto hasSubject = pattern(uR"(^(?:the|an?|it|they|its|all|no|each|every|any|both) \S+)");
    static const auto modeLabel = pattern(uR"(^((?:[\w-]+ ){1,2}(?:mode|state|phase)): )");
    Form form{{}, Phrase(sentence.simplified().replace(modeLabel, u"In \\1, "_s).remove(frame))};
    if (form.response.has(irregular) || !takeOpening(form)) {
        return std::nullopt;
    }
    if (!takeStartOfDeadline(form)) {
        takeClosing(form);
    }
    static const auto permission = pattern(u" (?:can|may) (?!not )");
    if (const auto cut = form.response.cut(permission);
        cut && form.limit && form.limit->keyword.startsWith("only"_L1)) {
        form.response = Phrase(cut->before.text() + " will "_L1 + cut->after.text());
    }
    const bool isNeed = form.limit && form.limit->keyword == "requires"_L1;
    const bool isRule = !form.response.has(noRule) && (form.response.has(hasSubject) || isStatement(form.response));
    if (form.response.has(hedge) || !(isNeed || isRule)) {
        return std::nullopt;
    }
    return form;
}

std::vector<Phrase> statementsIn(Phrase phrase, const QRegularExpression& conjunction)
{
    std::vector<Phrase> parts;
    qsizetype from = 0;
    while (const auto cut = phrase.cut(conjunction, from)) {
        static const auto startsWithVerb = pattern(u"^(?:is|are|has|have|does|shall|must|will|should)\\b");
        static const auto relative = pattern(u" (?:that|which) ");
        from = cut->match.capturedEnd();
        if (isStatement(cut->before) && !cut->before.has(relative) && isStatement(cut->after)
            && !cut->after.has(startsWithVerb)) {
            parts.push_back(cut->before);
            phrase = cut->after;
            from = 0;
        }
    }
    parts.push_back(phrase);
    return parts;
}

std::vector<Phrase> actionsIn(const Phrase& response)
{
    static const auto conjunction = pattern(u",? (?:and|but)(?: then)? ");
    static const auto nextVerb = pattern(
        uR"((?:,? and(?: then)?|, then|,) (?:(?:shall|must|will) |(?=(?!(?:of|in|on|at|to|for|from|with|by|if)"
        "|as|or|and|\\w+ing|\\w+s)\\b)[a-z]+ (?:the|an?|all|its|any)\\b))");
    static const auto presentVerb = pattern(uR"((?<=\S) (?=\w+s (?:the|an?|all|its) ))");
    static const auto nextPresentVerb = pattern(uR"((?:,? and(?: then)?|, then|,) (?=\w{2,}s (?:the|an?|all|its) ))");
    std::vector<Phrase> actions;
    for (const Phrase& statement : statementsIn(response, conjunction)) {
        Phrase rest = statement;
        const bool hasModal = statement.has(modal());
        const auto verb = statement.cut(hasModal ? modal() : presentVerb);
        while (verb && !clauseOf(statement).denied) {
            const auto cut = rest.cut(hasModal ? nextVerb : nextPresentVerb, verb->match.capturedEnd());
            // With a single word before it, the two verbs share their object: "measure and show the level".
            if (!cut || !cut->before.text().mid(verb->match.capturedEnd()).contains(u' ')) {
                break;
            }
            actions.push_back(cut->before);
            rest = Phrase(statement.text().first(verb->match.capturedEnd()) + cut->after.text());
        }
        actions.push_back(rest);
    }
    return actions;
}

} // namespace core::drafting
