#include "core/insight/mentions.h"

#include "core/base/text.h"
#include "core/insight/words.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

using namespace logic;

/// For a text in which something has matched already. Checking its encoding again at each number takes quadratic time.
QRegularExpressionMatch matchAgain(const QRegularExpression& pattern, const QString& text, qsizetype offset)
{
    return pattern.match(text, offset, QRegularExpression::NormalMatch,
                         QRegularExpression::DontCheckSubjectStringMatchOption);
}

const QHash<QString, Rational>& numberWords()
{
    static const auto words = [] {
        QHash<QString, Rational> table{
            {u"half"_s, {1, 2}}, {u"twice"_s, 2}, {u"double"_s, 2}, {u"hundred"_s, 100}, {u"thousand"_s, 1000}};
        for (
            const QString& language :
            {u"zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
             "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"_s,
             u"null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn "
             "sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"_s}) {
            int value = 0;
            for (const QString& word : language.split(u' ')) {
                table.insert(word, value);
                value += value < 20 ? 1 : 10;
            }
        }
        return table;
    }();
    return words;
}

/// 二百五十 is 250.
Rational chineseNumber(const QString& numeral)
{
    if (numeral == u'半') {
        return {1, 2};
    }
    int sum = 0;
    int digit = 0;
    for (const QChar sign : numeral) {
        if (const qsizetype power = QStringView(u"十百千").indexOf(sign); power >= 0) {
            sum += std::max(digit, 1) * std::array{10, 100, 1000}.at(size_t(power));
            digit = 0;
        } else {
            digit = sign == u'两' ? 2 : int(QStringView(u"零一二三四五六七八九").indexOf(sign));
        }
    }
    return sum + digit;
}

/// The value of what numbersIn() has matched.
std::optional<Rational> valueOf(const QRegularExpressionMatch& match)
{
    if (match.hasCaptured(u"word")) {
        return numberWords().value(match.captured().toLower(), 1);
    }
    if (match.hasCaptured(u"chinese")) {
        return chineseNumber(match.captured());
    }
    // This turns full-width digits into plain ones.
    QString digits = match.captured().normalized(QString::NormalizationForm_KC);
    return Rational::fromText(match.hasCaptured(u"comma") ? digits.replace(u',', u'.') : digits.remove(u','));
}

/// The longest unit at `offset`, as findUnit() spells it, and where it ends.
std::pair<QString, qsizetype> unitAt(const QString& text, qsizetype offset)
{
    static const QRegularExpression form(
        uR"(\G(?: an? | |-)?([\p{L}°%]+(?:[2₂]O)?)((?: ?/ ?| per )\p{L}+(?:/s|\^2|²)?)?)"_s);
    static const QRegularExpression per(u" ?/ ?| per "_s);
    const auto match = matchAgain(form, text, offset);
    const QString simple = match.captured(1);
    const QString compound = simple + match.captured(2).replace(per, u"/"_s);
    if (!simple.isEmpty() && findUnit(compound)) {
        return {compound, match.capturedEnd()};
    }
    if (!simple.isEmpty() && findUnit(simple)) {
        return {simple, match.capturedEnd(1)};
    }
    return {{}, offset};
}

/// Whether `bare` is `measured` in that unit or another that people use for the same thing.
bool isInSomeUnit(Rational bare, const Quantity& measured)
{
    static const QStringList usual
        = u"ms s min h mm cm m km cm/s m/s km/h cm/s/s m/s/s deg cdeg deg/s cdeg/s g kg mV V mA A"_s.split(u' ');
    const Dimension dimension = findUnit(measured.unit)->dimension;
    if (bare == measured.value
        || (dimension == Dimension::of(BaseUnit::Percent) && bare.times(100) == measured.value)) {
        return true;
    }
    return std::ranges::any_of(usual, [&](const QString& unit) {
        return findUnit(unit)->dimension == dimension && Quantity{bare, unit}.inBaseUnits() == measured.inBaseUnits();
    });
}

} // namespace

std::vector<Mention> numbersIn(const QString& text)
{
    static const QRegularExpression number(
        // Chinese puts no space before a number. A comma is a decimal mark in "0,5 bar", but not in "1,2 or 3".
        uR"((?<![\d０-９.]|[^\P{L}\p{Han}])(?:\d{1,3}(?:,\d{3})+(?!\d)|)"
        uR"((?<comma>(?<!,)\d+,\d\d?(?= ?[\p{L}%°])(?! (?:and|or)\b))|\d+(?:\.\d+)?|\.\d+|)"
        uR"([０-９]+(?:[.．][０-９]+)?)|(?<chinese>[零一二两三四五六七八九十百千]{1,8}|半)(?=[秒分次米度个毫天]|小时)|)"
        uR"((?<!\p{L})(?<word>%1|an?(?= (?:second|minute|hour|day)\b)|einer?(?= (?:Sekunde|Minute|Stunde)\b))(?!\p{L}))"_s
            .arg(numberWords().keys().join(u'|')),
        QRegularExpression::CaseInsensitiveOption);
    static const auto links = wordSet(u"to and or - – ~");
    std::vector<Mention> mentions;
    for (qsizetype from = 0;;) {
        const auto match = from == 0 ? number.match(text) : matchAgain(number, text, from);
        if (!match.hasMatch()) {
            return mentions;
        }
        const bool inWords = match.hasCaptured(u"word") || match.hasCaptured(u"chinese");
        const auto value = valueOf(match);
        const auto [unit, end] = unitAt(text, match.capturedEnd());
        from = end;
        if (!value) {
            continue;
        }
        const Span span{int(match.capturedStart()), int(end)};
        if (!mentions.empty() && mentions.back().quantity.unit.isEmpty()
            && links.contains(Span{mentions.back().span.end, span.begin}.in(text).trimmed().toString())) {
            mentions.back().quantity.unit = unit;
        }
        mentions.push_back({{*value, unit}, span, inWords});
    }
}

bool isDemanded(const QString& before)
{
    static const QRegularExpression clauseStart(uR"([,;] |\bthen\b|\b(?:shall|must|will|should)\b)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression turn(
        uR"(\b(?:if|when|whenever|unless|until|not|cannot|never|without|fails?|no(?! (?:later|less|more)))\b|n['’]t\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !before.sliced(std::max<qsizetype>(before.lastIndexOf(clauseStart), 0)).contains(turn);
}

QStringList parametersIn(const QString& text)
{
    static const QRegularExpression word(uR"(\b\w+_\w+)"_s);
    QStringList parameters;
    for (const auto& match : word.globalMatch(text)) {
        if (looksLikeParameter(match.captured())) {
            parameters.append(match.captured());
        }
    }
    parameters.removeDuplicates();
    return parameters;
}

bool isTime(const Quantity& quantity)
{
    return findUnit(quantity.unit)->dimension == Dimension::of(BaseUnit::Second);
}

bool mayBeSame(const Quantity& left, const Quantity& right)
{
    if (left.unit.isEmpty()) {
        return isInSomeUnit(left.value, right);
    }
    if (right.unit.isEmpty()) {
        return isInSomeUnit(right.value, left);
    }
    return findUnit(left.unit)->dimension == findUnit(right.unit)->dimension
        && left.inBaseUnits() == right.inBaseUnits();
}

} // namespace core::insight
