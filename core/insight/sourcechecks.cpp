// What the formulas have that the document has not, and the reverse.

#include "core/insight/inspection.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/insight/mentions.h"
#include "core/insight/names.h"
#include "core/insight/numberfixes.h"
#include "core/insight/structure.h"
#include "core/insight/words.h"
#include "core/logic/bounds.h"

#include <QRegularExpression>

#include <ranges>

namespace core::insight {
namespace {

using namespace logic;

bool mentions(const std::vector<Mention>& numbers, const Quantity& quantity)
{
    return std::ranges::any_of(numbers, [&](const Mention& m) { return mayBeSame(m.quantity, quantity); });
}

bool hasWord(const QString& text, const QString& word)
{
    const auto joins = [&text](qsizetype i) {
        const QChar next = i >= 0 && i < text.size() ? text[i] : u' ';
        return next == u'_' || (next.isLetterOrNumber() && next.script() != QChar::Script_Han);
    };
    for (qsizetype i = text.indexOf(word, 0, Qt::CaseInsensitive); i >= 0;
         i = text.indexOf(word, i + 1, Qt::CaseInsensitive)) {
        if (!joins(i - 1) && !joins(i + word.size())) {
            return true;
        }
    }
    return false;
}

struct Number {
    Quantity quantity;
    Span span;
    bool needsSource = true;
};

/// The numbers of a formula, with the unit that a bound or the glossary gives to a bare one.
std::vector<Number> numbersOf(const Formula& formula, const Context& context)
{
    std::vector<Number> numbers;
    forEachNode(formula, [&numbers](const Formula& node) {
        // Zero and one stand for "none", "off" and "on", which prose seldom puts in digits.
        if (const Quantity& quantity = node.quantity(); node.op() == Op::Number) {
            numbers.push_back({quantity, node.span(), quantity.value != 0 && quantity != Quantity{1}});
        }
    });
    QHash<int, Number*> byPlace;
    for (Number& number : std::views::reverse(numbers)) {
        byPlace.insert(number.span.begin, &number);
    }
    const auto refine = [&byPlace](const Formula& term, const QString& unit, bool needsSource) {
        Number* number = byPlace.value(term.span().begin);
        if (number && number->span == term.span() && number->quantity.unit.isEmpty()) {
            number->quantity.unit = findUnit(unit) ? unit : QString();
            number->needsSource |= needsSource;
        }
    };
    forEachNode(formula, [&](const Formula& node) {
        if (const Bound* bound = node.bound()) {
            for (const Formula& end : {bound->lower, bound->upper.value_or(bound->lower)}) {
                refine(end, context.time.bareUnit, !isZero(end));
            }
        } else if (node.op() == Op::Equal && looksLikeParameter(node.operand().text())) {
            refine(node.operand(1), {}, !isZero(node.operand(1)));
        }
    });
    for (const Use& use : usesIn(formula)) {
        refine(use.other, context.glossary.value(use.name.text()).unit, false);
    }
    return numbers;
}

/// The sentence without what it says in passing: brackets, link targets, examples and defaults.
QString mainStatement(QString sentence)
{
    static const QRegularExpression aside(
        uR"((\((?:[^()]++|(?1))*\))|<[\w-]+>|\b(?:e\.?g|i\.?e|for example|such as|like|see)\b.*|,? (?:which |and )?(?:by )?defaults? .*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return sentence.replace(aside, u" "_s);
}

/// What a name, its meaning and its value carry.
QString saidBy(const Card& card, const QString& name)
{
    const auto value = constantValue(card.context.glossary.value(name));
    return u"%1; %2; %3; "_s.arg(name, card.meaningOf(name), value ? value->toString() : QString());
}

QString saidByNames(const Card& card)
{
    QString said;
    for (const QString& name : atomNames(Formula::make(Op::And, card.formulas))) {
        said += saidBy(card, name);
    }
    return said;
}

std::vector<Mention> numbersInNames(QString said)
{
    static const QRegularExpression digitAfterLetter(uR"((?<=[\p{L}_])(?=\d))"_s);
    return numbersIn(said.replace(digitAfterLetter, u" "_s).replace(u'_', u' '));
}

/// The numbers of `statement` that are neither in the card's formulas nor in `said`.
std::vector<Mention> unusedNumbers(const Card& card, const QString& statement, const QString& said)
{
    std::vector<Mention> kept = numbersInNames(said);
    for (const Formula& formula : card.formulas) {
        for (const Number& number : numbersOf(formula, card.context)) {
            kept.push_back({number.quantity});
        }
    }
    std::vector<Mention> unused = numbersIn(statement);
    std::erase_if(unused, [&kept](const Mention& number) { return mentions(kept, number.quantity); });
    return unused;
}

void checkInventedNumbers(Inspection& inspection, const QString& source)
{
    std::optional<std::vector<Mention>> given; // Most formulas have no number, and the source may be long.
    for (const Number& number : numbersOf(inspection.formula, inspection.card.context)) {
        if (inspection.hasEnough(Code::Fabricated)) {
            break;
        }
        if (number.needsSource && !given) {
            given = numbersIn(source);
        }
        if (number.needsSource && !mentions(*given, number.quantity)) {
            const Card& card = inspection.card;
            const auto unused = unusedNumbers(card, mainStatement(card.subject.sentence), saidByNames(card));
            const QString message = tr("The document does not give %1 here.").arg(number.quantity.toString());
            inspection.report(Code::Fabricated, number.span, message).fix
                = fixForInvented(inspection, number.span, number.quantity, unused);
        }
    }
}

void checkInventedParameters(Inspection& inspection, const QString& source)
{
    static const QRegularExpression aboutTime(
        uR"(time|delay|period|duration|within|wait|second|minute|hour|\d ?m?s\b|\bwhile\b[.,]|)"
        uR"(zeit|dauer|frist|innerhalb|verzöger|sekunde|stunde|秒|分钟|小时|时间|延时|延迟|超时|之内|以内)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const Card& card = inspection.card;
    for (const Use& use : inspection.uses) {
        const QString& name = use.name.text();
        if (use.role == Use::Role::Proposition || card.context.glossary.contains(name)) {
            continue;
        }
        // A formula may spell its own variables in capitals, so only the limit of a comparison counts.
        const bool isLimit = use.role == Use::Role::Time || (use.onTheRight && use.role == Use::Role::Number);
        if (isLimit && looksLikeParameter(name) && !hasWord(source, name)) {
            inspection.report(Code::Fabricated, use.name.span(),
                              tr("The document has no parameter %1 here.").arg(name));
        } else if (use.role == Use::Role::Time && !card.subject.sentence.contains(aboutTime)
                   && (name.size() == 1 || !hasWord(source, name))) {
            inspection.report(Code::Fabricated, use.name.span(),
                              tr("The sentence speaks of no time limit, but the formula has %1.").arg(name));
        }
    }
}

/// Whether a number limits something, as against counting or labelling it ("step 2", "both 2 doors").
bool isLimit(const Mention& number, const QString& statement)
{
    static const QRegularExpression cue(
        uR"((?:\b(?:than|above|below|over|under|exceeds?|least|most|within|up to|set to|between)|[<>=≤≥]) ?["“+-]?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (number.quantity.value == 0 || statement.mid(number.span.begin, 2).compare("a "_L1, Qt::CaseInsensitive) == 0) {
        return false;
    }
    return !number.quantity.unit.isEmpty() || (!number.inWords && statement.first(number.span.begin).contains(cue));
}

/// Whether a parameter may be there under another name: as the t of a bound, or as "the limit" in a meaning.
bool standsForParameter(const Card& card, const QString& said)
{
    static const QRegularExpression paraphrase(
        uR"(\b(?:parameter|maximum|minimum|threshold|limit(?:ed)?|specified|configured)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return said.contains(paraphrase) || std::ranges::any_of(card.uses, [](const Use& use) {
               return (use.role == Use::Role::Time || use.onTheRight) && isLetterName(use.name.text());
           });
}

/// A limit that only a proposition speaks of is in the reading, but no solver or monitor sees it.
void checkHiddenLimits(Inspection& inspection, const QString& statement)
{
    const Card& card = inspection.card;
    QString saidByTerms;
    for (const auto [name, uses] : card.usesByName.asKeyValueRange()) {
        saidByTerms += uses.front().role == Use::Role::Proposition ? QString() : saidBy(card, name);
    }
    std::vector<Mention> limits = unusedNumbers(card, statement, saidByTerms);
    std::erase_if(limits, [&statement](const Mention& number) {
        // In "the 60 s timer expires", the number only says which timer.
        return !isLimit(number, statement) || QStringView(statement).sliced(number.span.end).startsWith(u" timer");
    });
    for (const Use& use : inspection.uses) {
        if (limits.empty() || inspection.hasEnough(Code::HiddenLimit)) {
            break;
        }
        const std::vector<Mention> carried = numbersInNames(saidBy(card, use.name.text()));
        QStringList hidden;
        bool aboutTime = false;
        for (const Mention& limit : limits) {
            if (mentions(carried, limit.quantity)) {
                hidden.append(limit.span.in(statement).toString());
                aboutTime |= isTime(limit.quantity);
            }
        }
        if (!hidden.isEmpty()) {
            hidden.removeDuplicates();
            const QString message = tr("Only the name or meaning of %1 has “%2”. The formula itself does not check it.")
                                        .arg(use.name.text(), commaList(hidden));
            // A name for a threshold is a common choice. One for a deadline leaves out what the logic is for.
            inspection.report(Code::HiddenLimit, use.name.span(), message).severity
                = aboutTime ? Severity::Warning : Severity::Hint;
        }
    }
}

void checkLosses(Inspection& inspection, const QString& statement)
{
    const Card& card = inspection.card;
    const QString said = saidByNames(card);
    QStringList lost;
    std::optional<Fix> fix;
    for (const Mention& number : unusedNumbers(card, statement, said)) {
        if (isLimit(number, statement)) {
            lost.append(number.span.in(statement).toString());
            fix = fix || card.formulas.size() > 1 ? fix : fixForLost(inspection, number, statement);
        }
    }
    const bool paraphrased = standsForParameter(card, said);
    for (const QString& parameter : parametersIn(statement)) {
        if (!paraphrased && !said.contains(parameter, Qt::CaseInsensitive)) {
            lost.append(parameter);
        }
    }
    lost.removeDuplicates();
    if (!lost.isEmpty()) {
        const QString message
            = tr("The sentence has %1, but neither the formula nor the meanings of its names do.").arg(commaList(lost));
        inspection.report(Code::Oversimplified, {}, message).fix = fix;
    }
}

/// The comparison, if the formula is no more than G(x ≤ c) or G(a → x ≤ c).
std::optional<Formula> trivialBound(const Formula& formula)
{
    if (formula.op() == Op::Always || (formula.op() == Op::Implies && formula.operand().op() == Op::Name)) {
        return trivialBound(formula.operands().back());
    }
    return formula.op() >= Op::Less && formula.op() <= Op::GreaterEqual ? std::optional(formula) : std::nullopt;
}

void checkCutting(Inspection& inspection)
{
    const std::vector<Formula>& formulas = inspection.card.formulas;
    const auto first = trivialBound(formulas.front());
    const auto repeatsFirst = [&first](const Formula& formula) {
        const auto bound = trivialBound(formula);
        return bound && (bound->operand() == first->operand() || bound->operand(1) == first->operand(1));
    };
    if (first && formulas.size() > 1 && std::ranges::all_of(formulas, repeatsFirst)) {
        inspection.report(Code::Oversimplified, inspection.formula.span(),
                          tr("The sentence is cut into %1 simple bounds that share a quantity or a limit. One formula "
                             "may say it better.")
                              .arg(formulas.size()));
    }
}

} // namespace

void checkAgainstSource(Inspection& inspection)
{
    const Subject& subject = inspection.card.subject;
    if (subject.sentence.trimmed().isEmpty()) {
        return;
    }
    const QString source = subject.sentence + u'\n' + subject.surroundings;
    checkInventedNumbers(inspection, source);
    checkInventedParameters(inspection, source);
    const QString statement = mainStatement(subject.sentence);
    checkWording(inspection, statement);
    // What seems lost may be in a formula that does not parse yet.
    if (inspection.card.formulas.size() != inspection.card.parsed.size()) {
        return;
    }
    if (!numbersIn(statement).empty()) {
        checkHiddenLimits(inspection, statement);
    }
    if (inspection.isFirst) {
        checkLosses(inspection, statement);
        checkCutting(inspection);
    }
}

} // namespace core::insight
