#include "core/insight/words.h"

#include "core/base/text.h"
#include "core/logic/units.h"

#include <QRegularExpression>

namespace core::insight {

QSet<QString> wordSet(QStringView words)
{
    const QStringList list = words.toString().split(u' ');
    return {list.begin(), list.end()};
}

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}\p{L}))"_s);
    QStringList words = text.split(gap, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    return words;
}

bool looksLikeParameter(const QString& name)
{
    static const QRegularExpression form(u"^(?=.{4})[A-Z][A-Z0-9]*(_[A-Z0-9]+)+$"_s);
    return form.match(name).hasMatch();
}

Measured splitUnit(const QString& meaning)
{
    static const QRegularExpression ending(
        uR"((?|, (?:measured )?in ([^,()]+?)| \((?:measured )?in ([^,()]+)\)|（([^（）]+)）|，单位[为是：]? ?([^，]+?))[.。]?$)"_s);
    static const QRegularExpression scale(u"^degrees ([CF])(?:elsius|ahrenheit)?$"_s);
    const auto match = ending.match(meaning);
    const QString unit = match.captured(1).replace(" per "_L1, "/"_L1).replace(scale, u"°\\1"_s);
    if (match.capturedStart() <= 0 || !logic::findUnit(unit)) {
        return {meaning};
    }
    return {meaning.first(match.capturedStart()), unit};
}

} // namespace core::insight
