#pragma once

#include <QMap>
#include <QStringList>

/// A string's English text, and its disambiguation.
using MessageKey = std::pair<QString, QString>;

struct Message {
    QString context;
    MessageKey key;
    QString translation; ///< Empty unless it is finished.
};

/// The messages of a .ts file.
QList<Message> readCatalogue(const QString& path);

/// What a translation must keep of its source, such as placeholders, in a form that can be compared.
QStringList fixedPartsOf(const QString& text);
