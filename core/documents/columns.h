#pragma once

// Requirement tables and ReqIF files are both records with named fields, of which one holds the text.

#include "core/documents/builder.h"

#include <QSet>

namespace core {

/// Judges from a column's name and values what it holds.
class ColumnSurvey {
public:
    void add(const QString& value);

    /// The higher, the likelier it holds the requirements. 0 if it has no sentences.
    double textScore(const QString& name) const;
    /// The higher, the likelier it holds their ids. 0 if it cannot.
    double idScore(const QString& name) const;

    const QStringList& samples() const { return m_samples; }
    bool demands() const { return m_demanding > 0; }

private:
    QSet<QString> m_distinct;
    QStringList m_samples;
    int m_filled = 0;
    int m_phrases = 0;
    int m_prose = 0;
    int m_demanding = 0;
    int m_short = 0;
    int m_ids = 0;
};

/// Adds a field's text, which may have several lines, a list, or HTML. All of it counts as being on `line`.
void addField(const QString& text, int line, DocumentBuilder& builder);

} // namespace core
