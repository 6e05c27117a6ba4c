#pragma once

#include "core/tables/sheet.h"

#include <QMap>

namespace core {

/// Which column of a sheet holds which field of a record.
struct SheetColumns {
    QStringList header; ///< Empty if the sheet has none.
    size_t firstRow = 0; ///< The index of the first row below it.
    qsizetype width = 0;
    QMap<QString, qsizetype> byField;

    /// -1 for none.
    qsizetype of(const QString& field) const { return byField.value(field, -1); }
    /// Such as "D (text)".
    QString label(qsizetype column) const;
};

/// Whether a header cell is one that people put above sentences, such as "Text".
bool namesSentences(const QString& header);

/// Goes by the header, however it is spelt, and finds the sentences, formulas and categories by their looks where that
/// does not name them. Each of `choices` overrules that: "sentence=D", "formula=LTL", or "category=" for none.
Result<SheetColumns> findColumns(const Sheet& sheet, const QStringList& choices = {});

} // namespace core
