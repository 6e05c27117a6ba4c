#include "packaging/manuals/manpage.h"

#include "core/base/text.h"

#include <QDateTime>

namespace manuals {
namespace {

QString escaped(QString text)
{
    text.replace(u'\\', "\\e"_L1).replace(u'-', "\\-"_L1).replace(u'`', "\\(ga"_L1).replace(u'\'', "\\(aq"_L1);
    return text.startsWith(u'.') ? "\\&"_L1 + text : text;
}

QString bold(const QString& text)
{
    return u"\\fB%1\\fR"_s.arg(escaped(text));
}

QString termOf(const HelpPage::Entry& entry)
{
    QStringList names;
    std::ranges::transform(entry.names, std::back_inserter(names), bold);
    // A long list of choices may be broken after any of them.
    const QString value = escaped(entry.value).replace(u'|', "|\\:"_L1);
    return names.join(", "_L1) + (value.isEmpty() ? value : u" \\fI%1\\fR"_s.arg(value))
        + (entry.several ? "..."_L1 : ""_L1);
}

/// SOURCE_DATE_EPOCH is how a reproducible build names its day.
QString today()
{
    bool isSet = false;
    const qint64 seconds = qEnvironmentVariable("SOURCE_DATE_EPOCH").toLongLong(&isSet);
    return QDateTime::fromSecsSinceEpoch(isSet ? seconds : QDateTime::currentSecsSinceEpoch())
        .toUTC()
        .date()
        .toString(Qt::ISODate);
}

} // namespace

QString manPageOf(const HelpPage& page, const QString& closing)
{
    const QString name = page.words.join(u'-');
    QStringList lines{uR"(.TH %1 1 %2 "Countersign %3" "Countersign Manual")"_s.arg(
                          name.toUpper(), today(), QStringLiteral(COUNTERSIGN_VERSION)),
                      u".nh\n.ad l"_s, // A hyphen of the formatter's would pass for part of an option.
                      u".SH NAME\n%1 \\- %2"_s.arg(escaped(name), escaped(page.summary)),
                      u".SH SYNOPSIS\n%1 %2"_s.arg(bold(page.words.join(u' ')), escaped(page.usage))};
    QString heading = u".SH DESCRIPTION"_s;
    for (const QString& note : page.notes) {
        lines << std::exchange(heading, u".PP"_s) << escaped(note);
    }
    for (const HelpPage::Section& section : page.sections) {
        lines << ".SH "_L1 + section.title.toUpper();
        for (const HelpPage::Entry& entry : section.entries) {
            lines << u".TP"_s << termOf(entry) << escaped(entry.meaning);
        }
    }
    return lines.join(u'\n') + u'\n' + closing;
}

QString closingOfCommand(const HelpPage& page)
{
    return u".SH SEE ALSO\n.BR %1 (1)\n"_s.arg(escaped(page.words.front()));
}

} // namespace manuals
