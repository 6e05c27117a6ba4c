// Reads the meanings of names out of a model's prose.

#include "core/insight/names.h"

#include "core/base/text.h"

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

/// Takes code marks and quotes off single words, so that `A` and 'A' read as A.
QString withoutMarkup(const QString& explanation)
{
    static const QRegularExpression quotedWord = pattern(uR"((?<!\w)['"‘“]([\w.]+)['"’”](?!\w))"_s);
    return explanation.left(longestExplanation).remove(u'`').remove("**"_L1).replace(quotedWord, u"\\1"_s);
}

void note(Found& found, const QString& name, QString meaning)
{
    static const QRegularExpression edges = pattern(
        uR"(^(?:\s|that |whether |if |when |the (?:fact|event|condition|state) (?:that|where|when) )+|(?:[\s,.]|\b(?:and|while|respectively))+$)"_s);
    static const QRegularExpression quoted = pattern(uR"(^['"‘“]([^'"]*)['"’”]$)"_s);
    // "G represents 'globally'" and "eventually (F)" gloss an operator, even where an atom shares its letter.
    static const QRegularExpression gloss(
        uR"(^(?:the |in the |at the )?(?:globally|always|eventually|finally|until|next(?: \w+)?)$|\boperator\b|\b(?:globally|always|eventually|next (?:state|step|time step))$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    meaning = meaning.remove(edges).replace(quoted, u"\\1"_s).simplified();
    if (!meaning.isEmpty() && meaning.size() <= longestMeaning && meaning != name && !found.contains(name)
        && !meaning.contains(gloss)) {
        found.insert(name, meaning);
    }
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
    // In "the left and right doors" the last part has the noun for all.
    const QString noun = parts.last().startsWith("the "_L1) ? QString() : parts.last().section(u' ', 1);
    for (qsizetype i = 0; i < group.size(); ++i) {
        const bool lacksNoun = !QString(parts[i]).remove("the "_L1).contains(u' ') && !noun.contains("ing "_L1);
        note(found, group[i], lacksNoun && !parts[i].endsWith("ing"_L1) ? parts[i] + u' ' + noun : parts[i]);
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
        uR"((?<![\w¬.'])(?<![<>=≤≥∧∨→] )(?:(?<group>%1(?:, %1)*(?:,? and|,) %1) (?:represent|denote|stand for|indicate|are) |(?<name>%1)(?: \([^()]*\))?(?: %2 |: )|)"
        uR"((?<=^|, |\. |; |[Ww]here |Here |[Ll]et |and )(?<loose>%1) (?:is (?:true (?:when|if) )?|be |for |= (?=[a-z]+ )|(?=the )|(?<!^A |\. A )(?=[a-z]+ing ))))"_s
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
    static const QRegularExpression end
        = pattern(uR"((?<!\be\.g|\bi\.e|\betc|\bvs)\.(?:\s|$)|[;\n]|,? and the formula|, (?:so|which|meaning) |)"
                  uR"((?:,|,? and) (?:[¬!]\w+|[GFX]\(\S+|\w+(?: [<>=≤≥∧∨→] \S+)+) (?:%1|the)\b)"_s.arg(definingVerb()));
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
}

/// "… if the lid is open (L) …" and "L (the lid is open)".
void noteAsides(Found& found, const QString& text, const QStringList& names)
{
    static const QRegularExpression aside = pattern(uR"(\(([^()]+)\))"_s);
    static const QRegularExpression lead(
        uR"(^.*(?:[,;:()]|\.\s|\b(?:if|when|whenever|then|that|either|both|and|or|but|while|until|once|implies|imply|)"
        uR"(eventually|always|globally|requires?|leads? to|results? in|followed by|unless|after|before|during)\b))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    // The prose then tells what the formula says of the atom, and the atom may be either that or its opposite.
    static const QRegularExpression denial(uR"(\b(?:no|not|never|cannot|without)\b|n't\b)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    for (const auto& match : aside.globalMatch(text)) {
        const QString inside = match.captured(1).trimmed();
        const QString before = text.left(match.capturedStart()).right(longestMeaning).remove(lead).trimmed();
        const QString lastWord = before.section(u' ', -1);
        if (names.contains(inside)) {
            if (!before.contains(denial) && before.size() > 2) {
                note(found, inside, before);
            }
        } else if (names.contains(lastWord) && text[match.capturedStart() - 1].isSpace() && inside.front().isLetter()
                   && inside != inside.toUpper()) {
            note(found, lastWord, inside);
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
