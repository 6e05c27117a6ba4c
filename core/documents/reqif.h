#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace core {

struct ReqifValue {
    QString name; ///< The LONG-NAME of its definition, or else that one's IDENTIFIER.
    QString text; ///< Without markup. Values of an enumeration have ", " between them.
    QByteArray xhtml; ///< For an XHTML value, its elements as HTML on one line.
};

struct ReqifObject {
    QString identifier;
    QString name; ///< Its LONG-NAME.
    int line = 0;
    int depth = 0; ///< In the hierarchy, from 0.
    int specification = -1; ///< An index into Reqif::specifications, or -1 if it is in none.
    std::vector<ReqifValue> values;

    /// The text of the attribute with this name, in any case, or nothing.
    QString text(QStringView attribute) const;
};

struct Reqif {
    QString title;
    QStringList specifications; ///< Their names.
    std::vector<ReqifObject> objects; ///< Each once: in the order of the hierarchy, and then the rest.
};

/// Reads a .reqif file, or all those in a .reqifz archive. Only errors about the archive name `path`.
Result<Reqif> parseReqif(const QByteArray& bytes, const QString& path);

} // namespace core
