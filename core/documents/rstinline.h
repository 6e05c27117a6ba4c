#pragma once

#include "core/documents/builder.h"

#include <QHash>

namespace core::rst {

/// Reduces reStructuredText's inline markup to its text, in time linear in its length.
class InlineReader {
public:
    /// Learns the substitutions that the whole `document` defines.
    InlineReader(const QString& document, DocumentBuilder& builder);

    /// Adds `text`, which starts on source line `line`, to the builder's current block.
    void read(QStringView text, int line);

    /// Whether substitutions grew beyond reason, so that some were left out.
    bool overflowed() const { return m_budget < 0; }

private:
    class Scanner;

    DocumentBuilder& m_builder;
    QHash<QString, QString> m_substitutions; ///< By their names in lower case.
    qsizetype m_budget; ///< How many more characters substitutions may add.
    int m_depth = 0;
};

} // namespace core::rst
