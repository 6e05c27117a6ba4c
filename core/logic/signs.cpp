#include "core/logic/signs.h"

#include "core/base/text.h"

#include <QHash>

#include <algorithm>

namespace core::logic {

QString usualSpelling(const QString& sign)
{
    static const QHash<QString, QString> spellings{{u"^"_s, u"∧"_s},
                                                   {u"–"_s, u"-"_s},
                                                   {u"≡"_s, u"↔"_s},
                                                   {u"⊃"_s, u"→"_s},
                                                   {u"\\land"_s, u"∧"_s},
                                                   {u"\\wedge"_s, u"∧"_s},
                                                   {u"\\lor"_s, u"∨"_s},
                                                   {u"\\vee"_s, u"∨"_s},
                                                   {u"\\neg"_s, u"¬"_s},
                                                   {u"\\lnot"_s, u"¬"_s},
                                                   {u"\\to"_s, u"→"_s},
                                                   {u"\\rightarrow"_s, u"→"_s},
                                                   {u"\\Rightarrow"_s, u"→"_s},
                                                   {u"\\implies"_s, u"→"_s},
                                                   {u"\\iff"_s, u"↔"_s},
                                                   {u"\\leftrightarrow"_s, u"↔"_s},
                                                   {u"\\Box"_s, u"G"_s},
                                                   {u"\\square"_s, u"G"_s},
                                                   {u"\\Diamond"_s, u"F"_s},
                                                   {u"\\diamond"_s, u"F"_s},
                                                   {u"\\le"_s, u"≤"_s},
                                                   {u"\\leq"_s, u"≤"_s},
                                                   {u"\\ge"_s, u"≥"_s},
                                                   {u"\\geq"_s, u"≥"_s},
                                                   {u"\\neq"_s, u"≠"_s},
                                                   {u"\\in"_s, u"∈"_s},
                                                   {u"\\infty"_s, u"∞"_s}};
    return spellings.value(sign);
}

QString adviceOn(QChar sign)
{
    switch (sign.unicode()) {
    case u'≈': return tr("Say how close the values must be, as in |x - y| ≤ 0.1.");
    case u'∀':
    case u'∃': return tr("There are no quantifiers: give the whole statement a name, or list the cases.");
    case u'^': return tr("Write ∧ for “and”, x * x for a square, and X[3] for a delay.");
    case u'?': return tr("Write each case as an implication: (c → x = a) ∧ (¬c → x = b).");
    case u'↑':
    case u'↓': return tr("Use a name such as speed_rises.");
    case u'.':
    case u'…': return tr("Write everything out, with no full stop at the end.");
    default: return tr("A name may hold any character if it is in double quotes.");
    }
}

QChar halfWidth(QChar character)
{
    if (character >= u'！' && character <= u'～') {
        return QChar(character.unicode() - u'！' + u'!');
    }
    const qsizetype at = QStringView(u"【】。、").indexOf(character);
    return at < 0 ? character : QStringView(u"[].,")[at];
}

QString inHalfWidth(QString text, const Lexemes& lexemes)
{
    for (const Lexeme& lexeme : lexemes) {
        if (!QStringView(u"\"“'‘").contains(lexeme.mark)) {
            const auto first = text.begin() + lexeme.span.begin;
            std::transform(first, first + lexeme.span.length(), first, halfWidth);
        }
    }
    text = text.trimmed();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

} // namespace core::logic
