#include "core/insight/numberfixes.h"

#include "core/base/text.h"
#include "core/insight/names.h"
#include "core/insight/structure.h"
#include "core/insight/words.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

using namespace logic;

/// How many words before a limit may name the quantity that it limits.
constexpr int wordsOfSubject = 7;

/// "2s" for "2 seconds".
QString briefly(Quantity quantity)
{
    for (const QString& symbol : u"ms s min h mm cm m km cm/s m/s km/h"_s.split(u' ')) {
        quantity.unit = findUnit(symbol) == findUnit(quantity.unit) ? symbol : quantity.unit;
    }
    return quantity.toString();
}

std::vector<Formula> nodesOf(const Formula& formula, const std::function<bool(const Formula&)>& wanted)
{
    std::vector<Formula> nodes;
    forEachNode(formula, [&](const Formula& node) {
        if (wanted(node)) {
            nodes.push_back(node);
        }
    });
    return nodes;
}

std::optional<Fix> withDeadline(const Inspection& inspection, const QString& time)
{
    const QString title = tr("Add the deadline of %1").arg(time);
    const QString bound = u"[0,%1]"_s.arg(time);
    if (const auto waits = nodesOf(inspection.formula, isPlainEventually); !waits.empty()) {
        const int end = inspection.signOf(waits.front()).end;
        return waits.size() == 1 ? std::optional(inspection.fix(title, {end, end}, bound)) : std::nullopt;
    }
    const Formula& rule = isPlainAlways(inspection.formula) ? inspection.formula.operand() : inspection.formula;
    if (rule.op() != Op::Implies
        || !nodesOf(rule.operand(1), [](const Formula& node) { return isTemporal(node.op()); }).empty()) {
        return std::nullopt;
    }
    const Formula& response = rule.operand(1);
    const QString form = isLiteral(response) ? u"F%1 %2"_s : u"F%1(%2)"_s;
    return inspection.fix(title, response.span(), form.arg(bound, inspection.at(response.span())));
}

/// x ≤ limit becomes x ≤ 30m.
std::optional<Fix> withPlaceholderFilled(const Inspection& inspection, const QString& number)
{
    static const auto vague = wordSet(u"limit threshold max maximum min minimum");
    std::vector<Formula> placeholders;
    for (const Use& use : inspection.uses) {
        const QString& name = use.name.text();
        if (use.role == Use::Role::Number && use.onTheRight && !inspection.card.context.glossary.contains(name)
            && !looksLikeParameter(name)
            && (isLetterName(name)
                || std::ranges::any_of(wordsOf(name), [](const QString& word) { return vague.contains(word); }))) {
            placeholders.push_back(use.name);
        }
    }
    if (placeholders.size() != 1) {
        return std::nullopt;
    }
    return inspection.fix(tr("Write %1 for %2").arg(number, placeholders.front().text()), placeholders.front().span(),
                          number);
}

/// pressure_high becomes pressure > 10kPa. The name must point the same way as the words `before` the number.
std::optional<Fix> withComparison(const Inspection& inspection, const QString& before, const QString& number)
{
    static const QRegularExpression cue(
        uR"(\b(?:(above|over|exceeds?|(?:more|greater|higher) than)|(at least)|(below|under|(?:less|lower) than))\s*$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const auto high = wordSet(u"high above over exceeded exceeds");
    static const auto low = wordSet(u"low below under");
    const auto said = cue.match(before);
    if (!said.hasMatch()) {
        return std::nullopt;
    }
    const bool upwards = !said.hasCaptured(3);
    QStringList subject = wordsOf(before.first(said.capturedStart()));
    subject = subject.mid(std::max<qsizetype>(subject.size() - wordsOfSubject, 0));

    std::vector<Fix> fixes;
    for (const Use& use : inspection.uses) {
        QStringList words = wordsOf(use.name.text());
        const bool pointsThatWay
            = words.removeIf([&](const QString& word) { return (upwards ? high : low).contains(word); }) > 0;
        words.removeIf([&](const QString& word) { return word.size() < 3 || !subject.contains(word); });
        if (use.role == Use::Role::Proposition && pointsThatWay && !words.isEmpty()) {
            const QChar sign = said.hasCaptured(2) ? u'≥' : (upwards ? u'>' : u'<');
            const QString comparison = u"%1 %2 %3"_s.arg(words.join(u'_'), sign, number);
            fixes.push_back(
                inspection.fix(tr("Write %1 for %2").arg(comparison, use.name.text()), use.name.span(), comparison));
        }
    }
    return fixes.size() == 1 ? std::optional(fixes.front()) : std::nullopt;
}

} // namespace

std::optional<Fix> fixForInvented(const Inspection& inspection, Span span, const Quantity& invented,
                                  const std::vector<Mention>& unused)
{
    std::vector<Quantity> fitting;
    for (const Mention& number : unused) {
        if (invented.unit.isEmpty() && !isTime(number.quantity) && !number.inWords) {
            fitting.push_back({number.quantity.value});
        } else if (!invented.unit.isEmpty()
                   && findUnit(invented.unit)->dimension == findUnit(number.quantity.unit)->dimension) {
            fitting.push_back(number.quantity);
        }
    }
    if (fitting.size() == 1) {
        const QString number = briefly(fitting.front());
        return inspection.fix(tr("Write %1 for %2").arg(number, inspection.at(span)), span, number);
    }
    const auto deadlines = nodesOf(inspection.formula, [span](const Formula& node) {
        const Bound* bound = node.bound();
        return node.op() == Op::Eventually && bound && isZero(bound->lower) && bound->upper
            && bound->upper->span() == span;
    });
    // A number whose unit we cannot read may be the deadline.
    const bool doubt = std::ranges::any_of(unused, [](const Mention& each) { return each.quantity.unit.isEmpty(); });
    if (!fitting.empty() || deadlines.empty() || doubt) {
        return std::nullopt;
    }
    const Span bound = deadlines.front().bound()->span;
    const bool apart = inspection.text[bound.end].isSpace() || inspection.text[bound.end] == u'(';
    return inspection.fix(tr("Drop the deadline"), bound, apart ? QString() : u" "_s);
}

std::optional<Fix> fixForLost(const Inspection& inspection, const Mention& lost, const QString& statement)
{
    static const QRegularExpression deadline(uR"(\b(?:within|no later than|in (?:at most|less than|under))\s*$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression minus(uR"((?<=\s)[-−]$)"_s);
    QString before = statement.first(lost.span.begin);
    const QString number = (before.contains(minus) ? u"-"_s : QString()) + briefly(lost.quantity);
    before.remove(minus);
    if (isTime(lost.quantity) && before.contains(deadline)) {
        return isDemanded(before) ? withDeadline(inspection, number) : std::nullopt;
    }
    const auto filled = withPlaceholderFilled(inspection, number);
    return filled ? filled : withComparison(inspection, before, number);
}

} // namespace core::insight
