#include "tests/reliability/hostile.h"

#include "core/base/text.h"

#include <QRegularExpression>

QString hostile(Voice voice, const QString& text)
{
    const QString dressed
        = u"=+-@"_s.at(int(voice) % 4) + text + " zq"_L1 + QString::number(int(voice)) + markup.toString() + u'"';
    // Only these may have a second line.
    return voice == Voice::Reply || voice == Voice::Comment ? dressed + "\nzqline"_L1 : dressed;
}

void Onlooker::read(const QString& place, const QString& text)
{
    static const QRegularExpression sign(uR"((?<!_)zq(\d))"_s); // Other tools get names of letters and underscores.
    for (const QRegularExpressionMatch& match : sign.globalMatch(text)) {
        const QString rest = text.mid(match.capturedEnd(), markup.size());
        if (rest == markup) {
            m_seen << match.captured(1).toInt();
        } else if (!markup.startsWith(rest.section(u'…', 0, 0))) {
            object(place, text.mid(std::max<qsizetype>(0, match.capturedStart() - 40), 90));
        }
    }
}

QString Onlooker::faults() const
{
    QStringList faults = m_faults.values();
    faults.sort();
    return faults.join(u'\n');
}
