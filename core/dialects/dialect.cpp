#include "core/dialects/dialect.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace core::dialects {

std::map<logic::Op, QString> withUsualOperators(std::map<logic::Op, QString> own)
{
    using enum logic::Op;
    own.insert({{True, u"true"_s},
                {False, u"false"_s},
                {Not, u"!"_s},
                {And, u"&"_s},
                {Or, u"|"_s},
                {Implies, u"->"_s},
                {Iff, u"<->"_s},
                {Next, u"X"_s},
                {StrongNext, u"X"_s},
                {Always, u"G"_s},
                {Eventually, u"F"_s},
                {Until, u"U"_s},
                {Release, u"R"_s}});
    return own;
}

QString asciiIdentifier(const QString& name, QStringView reserved)
{
    static const QRegularExpression accents(uR"(\p{M}|^[^\pL\pN_]+|[^\pL\pN_]+$)"_s);
    static const QRegularExpression others(u"[^A-Za-z0-9_]+"_s);
    QString identifier = name;
    // A comparison that stands for a proposition should still say which it is.
    for (const auto& [symbol, word] : {std::pair(u" <= ", u"_le_"),
                                       {u" >= ", u"_ge_"},
                                       {u" < ", u"_lt_"},
                                       {u" > ", u"_gt_"},
                                       {u" = ", u"_eq_"},
                                       {u" - ", u"_minus_"},
                                       {u" + ", u"_plus_"}}) {
        identifier.replace(QString::fromUtf16(symbol), QString::fromUtf16(word));
    }
    identifier = identifier.normalized(QString::NormalizationForm_KD).remove(accents).replace(others, u"_"_s);
    if (identifier.isEmpty() || !identifier.front().isLetter()) {
        identifier.prepend(identifier.startsWith(u'_') ? u"v"_s : u"v_"_s);
    }
    return reserved.split(u' ').contains(identifier) ? identifier + u'_' : identifier;
}

QString asciiSymbols(QString text)
{
    return text.replace(u'≤', "<="_L1).replace(u'≥', ">="_L1).replace(u'≠', "!="_L1);
}

} // namespace core::dialects
