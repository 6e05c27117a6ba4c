// Reads the meanings of names out of a model's prose.

#include "core/insight/names.h"

#include "core/base/text.h"
#include "core/insight/english.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

constexpr qsizetype longestExplanation = 8000;
constexpr qsizetype longestMeaning = 200;

using Found = QHash<QString, QString>;

QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
}

const QString& anyName()
{
    static const QString name = uR"(\w[\w.]*(?:\[\w+\]|\([\w, ]+\))?'?)"_s;
    return name;
}

const QString& definingVerb()
{
    static const QString verb
        = u"(?:represents?|representing|denotes?|denoting|stands? for|indicates?|means|signif(?:y|ies)|"
          "refers? to|symboli[sz]es?|corresponds? to)"_s;
    return verb;
}

const QRegularExpression& denial()
{
    static const QRegularExpression words(uR"(\b(?:no|not|never|cannot|without|neither|nor)\b|n['’]t\b)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    return words;
}

/// Takes code marks and quotes off single words, so that `A` and 'A' read as A.
QString withoutMarkup(const QString& explanation)
{
    static const QRegularExpression quotedWord = pattern(uR"((?<!\w)['"‘“]([\w.]+)['"’”](?!\w))"_s);
    return explanation.left(longestExplanation).remove(u'`').remove("**"_L1).replace(quotedWord, u"\\1"_s);
}

void note(Found& found, const QString& name, QString meaning)
{
    static const QRegularExpression edges = pattern(
        uR"(^(?:\s|that |whether |if |when |the (?:fact|event|condition|state) (?:that|where|when|of(?= \w+ing )) )+|(?:[\s,.]|\b(?:and|while|respectively))+$)"_s);
    static const QRegularExpression quoted = pattern(uR"(^['"‘“]([^'"]*)['"’”]$)"_s);
    // "G represents 'globally'" and "eventually (F)" gloss an operator, even where an atom shares its letter.
    static const QRegularExpression gloss(
        uR"(^(?:the |in the |at the )?(?:globally|always|eventually|finally|until|next(?: \w+)?)$|\boperator\b|\b(?:globally|always|eventually|next (?:state|step|time step))$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    meaning = meaning.remove(edges).remove("an eventual "_L1).replace(quoted, u"\\1"_s).simplified();
    if (!meaning.isEmpty() && meaning.size() <= longestMeaning && meaning != name && !found.contains(name)
        && !meaning.contains(gloss)) {
        found.insert(name, meaning);
    }
}

/// "the lid is open", from what is said of ¬A: "the lid is not open". Empty unless one plain denial can be taken out.
QString withoutDenial(const QString& denied)
{
    static const QRegularExpression plain(
        uR"((?<=\bis|\bare|\bbeing|\bbe) not\b|\bnot (?=\w+ing\b)|(?<=\bcan)not\b)"_s);
    const auto match = plain.match(denied);
    const QString rest = QString(denied).remove(match.capturedStart(), match.capturedLength());
    return match.hasMatch() && !rest.contains(denial()) ? rest : QString();
}

/// "A and B represent x and y".
void noteGroup(Found& found, const QStringList& group, const QString& meanings)
{
    static const QRegularExpression gap = pattern(u",? and |, "_s);
    static const QRegularExpression ending = pattern(u",? respectively.*|(?:,|,? and| )+$"_s);
    const QStringList parts = QString(meanings).remove(ending).split(gap);
    if (parts.size() != group.size()) {
        return;
    }
    // In "the left and right doors being shut" the last part has the ending for all.
    const bool oneArticle = parts.first().startsWith("the "_L1) && !parts.last().startsWith("the "_L1);
    const QString shared = parts.last().startsWith("the "_L1) ? QString() : parts.last().section(u' ', 1);
    for (qsizetype i = 0; i < group.size(); ++i) {
        const bool oneWord = !QString(parts[i]).remove("the "_L1).contains(u' ') && !isGerund(parts[i]);
        const bool lacksEnding = oneWord && (oneArticle || !shared.contains("ing "_L1));
        note(found, group[i], lacksEnding ? parts[i] + u' ' + shared : parts[i]);
    }
}

/// The start of "A represents …", "where A is …", "A: …" or ", and A the …".
struct Definition {
    QStringList names;
    qsizetype begin = 0;
    qsizetype meaningBegin = 0;
};

std::vector<Definition> definitionsIn(const QString& text, const QStringList& names)
{
    static const QRegularExpression start = pattern(
        uR"((?<![\w¬.'<>=≤≥])(?<![<>=≤≥∧∨→] )(?:(?<group>%1(?:, %1)*(?:,? and|,) %1) (?:represent|denote|stand for|indicate|are) |(?<name>%1)(?: \([^()]*\))?(?: %2 |: )|)"
        uR"((?<=^|, |\. |; |[Ww]here |Here |[Ll]et |and )(?<loose>%1) (?:is (?:true (?:when|if) )?|be |for |= (?=[a-z]+ )|(?=the |an? |that (?:the|an?) )|(?<!^A |\. A )(?=[a-z]+ing ))))"_s
            .arg(anyName(), definingVerb()));
    static const QRegularExpression gap = pattern(u",? and |, "_s);
    std::vector<Definition> definitions;
    for (qsizetype from = 0; from < text.size();) {
        const auto match = start.match(text, from);
        if (!match.hasMatch()) {
            break;
        }
        const QString group = match.captured(u"group");
        const QStringList defined
            = group.isEmpty() ? QStringList{match.captured(u"name") + match.captured(u"loose")} : group.split(gap);
        const bool ours = std::ranges::all_of(defined, [&](const QString& name) { return names.contains(name); });
        // The definition of some other letter still ends the one before it.
        const bool known = ours || (match.capturedLength(u"name") > 0 && isLetterName(defined.front()));
        if (known) {
            definitions.push_back({ours ? defined : QStringList(), match.capturedStart(), match.capturedEnd()});
        }
        from = known ? match.capturedEnd() : match.capturedStart() + 1;
    }
    return definitions;
}

void noteDefinitions(Found& found, const QString& text, const QStringList& names)
{
    static const QRegularExpression end = pattern(
        uR"((?<!\be\.g|\bi\.e|\betc|\bvs)\.(?:\s|$)|[;\n]|,? and the formula|)"
        uR"(, (?:so|which|meaning|implying|ensuring|indicating|capturing|reflecting|representing) |)"
        uR"((?:,|,? and) (?:[¬!(]+\w|[GFX][(\[]|\w+(?: ?[<>=≤≥∧∨→] ?\S+)+ (?:%1|the)\b)|, and \p{Lu}\d* or )"_s.arg(
            definingVerb()));
    static const QRegularExpression negated = pattern(uR"([¬!](%1) %2 )"_s.arg(anyName(), definingVerb()));
    const std::vector<Definition> definitions = definitionsIn(text, names);
    for (size_t i = 0; i < definitions.size(); ++i) {
        const Definition& definition = definitions[i];
        const qsizetype limit = i + 1 < definitions.size() ? definitions[i + 1].begin : text.size();
        QString meaning = text.sliced(definition.meaningBegin, limit - definition.meaningBegin);
        meaning = meaning.left(meaning.indexOf(end));
        if (definition.names.size() == 1) {
            note(found, definition.names.front(), meaning);
        } else {
            noteGroup(found, definition.names, meaning);
        }
    }
    for (const auto& match : negated.globalMatch(text)) {
        const auto next = std::ranges::upper_bound(definitions, match.capturedEnd(), {}, &Definition::begin);
        const QString denied
            = text.first(next == definitions.end() ? text.size() : next->begin).sliced(match.capturedEnd());
        if (names.contains(match.captured(1))) {
            note(found, match.captured(1), withoutDenial(denied.left(denied.indexOf(end))));
        }
    }
}

/// The phrase that ends at `end`, without the words that tell the formula's logic and time.
QString phraseBefore(const QString& text, qsizetype end)
{
    static const QRegularExpression lead(
        uR"(^.*(?:[,;:()]|\.\s|\b(?:if|when|whenever|then|that|either|both|and|or(?! equal)|but|while|until|once|)"
        uR"(implies|imply|eventually|always|globally|requires?|leads? to|results? in|followed by|unless|after|before|)"
        uR"(during|next (?:time )?(?:state|step|moment)|at all times)\b)\s*)"
        uR"((?:(?:is |are |be )?(?:\w+ than(?: or equal to)?|equal to|equals|exceeds?) (?=the ))?)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    const qsizetype begin = std::max<qsizetype>(0, end - longestMeaning);
    return text.sliced(begin, end - begin).remove(lead).simplified();
}

/// Whether a phrase is a piece of a longer one, as the last is in "the drum will slow (A) and come to rest (B)".
bool isFragment(const QString& phrase, const QString& nextWord)
{
    static const QRegularExpression verb(u"^(?:is|are|be|will|must|should|can|has|have) | (?:is|are|be|will)$"_s);
    const QStringList words = phrase.split(u' ');
    if (words.size() == 1) {
        return !isGerund(phrase) || isDeterminer(nextWord);
    }
    if (isPreposition(words.front().toLower()) || phrase.contains(verb) || isDeterminer(nextWord)) {
        return true;
    }
    const bool startsWithVerb = isDeterminer(words[1]) || isPreposition(words[1]);
    return startsWithVerb && !isGerund(words.front()) && !words.front().startsWith("there"_L1);
}

/// "… if the lid is open (L) …", "the lid is not open (¬L)", "the lid (L) is open," and "L (the lid is open)".
void noteAsides(Found& found, const QString& text, const QStringList& names)
{
    static const QRegularExpression aside = pattern(
        uR"(\((?|(?<timed>[FX]\()(?<not>[¬!]?)(?<inside>[^()]+)\)|(?<timed>)(?<not>[¬!]?)(?<inside>[^()]+))\))"
        uR"((?=(?<predicate> (?:is|are) (?!true|false)[a-z]+(?=[,.]| then | and ))?(?: (?<next>\w+))?))"_s);
    for (const auto& match : aside.globalMatch(text)) {
        const QString inside = match.captured(u"inside").trimmed();
        const QString before = phraseBefore(text, match.capturedStart());
        const bool negated = match.capturedLength(u"not") > 0;
        if (!names.contains(inside)) {
            const QString name = before.section(u' ', -1);
            if (names.contains(name) && text[match.capturedStart() - 1].isSpace()
                && text[match.capturedStart() + 1].isLetter() && inside != inside.toUpper()) {
                note(found, name, inside);
            }
        } else if (!isFragment(before, match.captured(u"next"))) {
            const bool stated = asStatement(before.split(u' ')).has_value();
            const QString said = stated ? before : before + match.captured(u"predicate");
            // Beside a plain name, a denial tells what the formula says of it: the atom may be that or its opposite.
            if (negated) {
                note(found, inside, withoutDenial(said));
            } else if (!said.contains(denial()) && (stated || said != before || match.capturedLength(u"timed") == 0)) {
                note(found, inside, said);
            }
        }
    }
}

} // namespace

QHash<QString, QString> meaningsFromExplanation(const QString& explanation, const QStringList& names)
{
    const QString text = withoutMarkup(explanation);
    Found found;
    noteDefinitions(found, text, names);
    noteAsides(found, text, names);
    return found;
}

} // namespace core::insight
