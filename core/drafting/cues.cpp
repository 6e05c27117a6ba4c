#include "core/drafting/cues.h"

#include "core/drafting/phrase.h"

namespace core::drafting {
namespace {

/// A kind of wording. It counts once, however often a sentence has it.
struct Cue {
    int weight;
    QRegularExpression wording;
};

const QRegularExpression& obligation()
{
    static const auto wording = pattern(uR"(\b(?:shall|must|(?-i:SHOULD|MAY|REQUIRED))\b)");
    return wording;
}

const std::vector<Cue>& cues()
{
    static const std::vector<Cue> all = {
        {6, obligation()},
        // A promise.
        {3, pattern(uR"(\b(?:will|won['’]t|cannot|can['’]t|never|always)\b)")},
        // A condition.
        {3,
         pattern(uR"((?<!as )\b(?:if(?! (?:needed|necessary|possible|desired))|when(?:ever)?|once|unless|until)"
                 "|only after|as soon as|as long as|otherwise|upon)\\b")},
        // A need or a denial.
        {2,
         pattern(uR"(\b(?:should|needs? to|ha(?:s|ve) to|requires?|required|requirements?|(?:does|do|may) not)"
                 "|doesn['’]t|ensures?|guarantees?)\\b")},
        // A limit.
        {2,
         pattern(uR"(\b(?:max(?:imum|imal)?|min(?:imum|imal)?|at (?:least|most)|up to|within|exceed\w*|limit(?:s|ed)?)"
                 "|threshold|(?:more|less|greater|higher|lower|longer|fewer) than|time-?out|delay"
                 "|from \\d\\S* to \\d)")},
        // What controllers do.
        {2,
         pattern(uR"(\b(?:automatic\w*|immediately|(?:en|dis)abl|(?:de)?activat|prevent|trigger|ignor|reject|refus)"
                 "|abort|overrid|maintain|remain|stay|keep|hold|wait|paus|resum|reset|restart)(?:e?s|e?d|e|den)?\\b")},
        // An effect, in the present tense.
        {2,
         pattern(uR"(\b(?:control|cause|start|stop|open|close|lock|switche|turn|enter|exit|return|move|send|limit)"
                 "|follow|set|determine|allow|change|use)s\\b|(?<!\\bthe )(?<!\\ba )\\b(?:controls? the"
                 "|(?:is|are|be) (?:\\w+ly )?(?:set|controlled|determined|adjusted|used|passed|sent|treated|changed"
                 "|applied|allowed|permitted))\\b")},
        // Order in time, or an exception.
        {1, pattern(uR"(\b(?:while|during|after|before|then|prior to|throughout|only|without)\b)")},
        // An amount.
        {1, pattern(uR"((?<![\w.])\d[\d.,]*+(?:%| ?[a-z°]+\b)|\bzero\b)")},
        {1, pattern(uR"(\bcan\b)")},
        {1, pattern(uR"(\b(?:modes?|states?|commands?|users?|operators?|inputs?|signals?)\b)")},
        // A hedge, or the start of a list.
        {-1,
         pattern(uR"(\b(?:(?-i:[Mm]ay)(?! not)|might|could|typical(?:ly)?|usually|normally|generally|often|following)"
                 "|designed|intended)\\b|:$")},
        // A fragment.
        {-2, pattern(uR"(^(?:\S+ ){0,2}\S+$)")},
        // Advice, or an example.
        {-3,
         pattern(uR"(\b(?:recommend\w*|useful|tips?|best|better|easy|easier|good|we|our|try)\b)"
                 "|^(?:for (?:example|instance)|e\\.g\\.)")},
        // The document speaks of itself.
        {-4,
         pattern(uR"(\b(?:this (?:page|section|chapter|document|guide|article|topic|manual|specification))"
                 "|(?:shown|listed|described|explained|given) (?:below|above|in)|more (?:information|details)"
                 "|refer to|please|diagram|figure|screenshot)\\b|^(?:see|for (?:details|information))\\b")},
        // It explains its key words, as in RFC 2119: "MUST", "SHALL" and so on.
        {-20,
         pattern(uR"(\bkey ?words,? \W?(?:shall|must)\b|["“'‘](?:shall|must)["”'’,].{0,200})"
                 "\\b(?:interpreted|indicates?|denotes?|means?)\\b")},
        // A question.
        {-20, pattern(uR"(\?$)")},
    };
    return all;
}

/// The weakest cues only add to others.
int scoreOf(const QString& sentence)
{
    int score = 0;
    int strongest = 0;
    for (const Cue& cue : cues()) {
        const int weight = sentence.contains(cue.wording) ? cue.weight : 0;
        score += weight;
        strongest = std::max(strongest, weight);
    }
    return strongest > 1 ? score : 0;
}

/// A writer who uses "shall" or "MUST" throughout means the other sentences as commentary.
bool isNormative(const QStringList& sentences)
{
    constexpr qsizetype fewest = 10;
    constexpr qsizetype oneIn = 10;
    static const auto formal = pattern(uR"(\b(?:shall|(?-i:MUST|SHOULD))\b)");
    const auto count = std::ranges::count_if(sentences, [](const QString& text) { return text.contains(formal); });
    return count >= fewest && count * oneIn >= sentences.size();
}

} // namespace

std::vector<int> markedAmong(const QStringList& sentences)
{
    constexpr int enough = 2;
    constexpr int enoughForCommentary = 6;
    const bool normative = isNormative(sentences);
    std::vector<int> marked;
    for (int i = 0; i < sentences.size(); ++i) {
        const bool isCommentary = normative && !sentences[i].contains(obligation());
        if (scoreOf(sentences[i]) >= (isCommentary ? enoughForCommentary : enough)) {
            marked.push_back(i);
        }
    }
    return marked;
}

Category categoryOf(const QString& sentence)
{
    static const auto precondition = pattern(uR"(\b(?:requires?|only (?:if|when|once|after)|transitions? (?:from|to))"
                                             "|(?:must|needs? to)\\b.{1,200}\\bbefore|can(?:not|['’]t)\\b.{1,200}\\b"
                                             "(?:without|unless|until))\\b");
    static const auto person = pattern(uR"(\b(?:users?|operators?|you|commands?|requests?|buttons?|keys?|)"
                                       "(?:press|push|click|select)(?:es|s|ed|ing)?)\\b");
    static const auto trigger = pattern(uR"(\b(?:if|when(?:ever)?|once|after|upon|as soon as|then)\b|^\w+ing\b)");
    static const auto limit = pattern(uR"(\b(?:never|always|not|cannot|max\w*|min(?:imum)?|at (?:least|most)|up to)"
                                      "|between|than|limit\\w*|while|during|throughout|stays?|remains?)\\b");
    if (sentence.contains(precondition)) {
        return Category::StateTransition;
    }
    if (!sentence.contains(trigger) && sentence.contains(limit)) {
        return Category::SystemConstraint;
    }
    return sentence.contains(person) ? Category::StateChange : Category::PostAction;
}

} // namespace core::drafting
