#include "tests/translations/catalogue.h"

#include "core/base/text.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

QList<Message> readCatalogue(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(path));
    }
    QList<Message> messages;
    QString context;
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == "name"_L1) {
            context = xml.readElementText();
        } else if (xml.name() == "source"_L1) {
            messages.append({context, {xml.readElementText(), {}}});
        } else if (xml.name() == "comment"_L1) {
            messages.last().key.second = xml.readElementText();
        } else if (xml.name() == "translation"_L1 && !xml.attributes().hasAttribute("type"_L1)) {
            messages.last().translation = xml.readElementText();
        }
    }
    if (xml.hasError()) {
        qFatal("%s: %s", qPrintable(path), qPrintable(xml.errorString()));
    }
    return messages;
}

QStringList fixedPartsOf(const QString& text)
{
    static const QRegularExpression fixed(
        uR"(%L?\d|%n|\*\.?[a-z%][a-z0-9]*|\(\*\)|;;|(?<![a-z-])--[a-z][a-z-]*|\{\{|\}\}|\bF\d\d?\b|\bEsc\b|…$)"_s);
    static const QRegularExpression mnemonic(uR"(&(?![ &]))"_s);
    QStringList parts;
    for (const auto& match : fixed.globalMatch(text)) {
        parts << match.captured();
    }
    parts.removeDuplicates();
    parts.sort();
    return parts << u"%1 mnemonics"_s.arg(text.count(mnemonic));
}
