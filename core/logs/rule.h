#pragma once

#include "core/base/result.h"
#include "core/logic/formula.h"
#include "core/logic/glossary.h"

#include <QSet>

namespace core::logs {

/// What a name stands for in logs.
struct Binding {
    QString expression; ///< A formula or a term over a log's own names.
    QString unit; ///< Of its value, if the log does not say.

    bool operator==(const Binding&) const = default;
};

/// The expression's tree, which may be a term. The unit is checked too.
Result<logic::Formula> parseBinding(const Binding& binding);

/// What the names of a formula mean.
struct Vocabulary {
    logic::Context context; ///< Units, constants and the time settings.
    QHash<QString, Binding> bindings;
};

/// One formula to check logs against.
struct Rule {
    QString formula;
    Vocabulary vocabulary;
};

/// The keys of all columns that the rule may need.
QSet<QString> columnKeys(const Rule& rule);

} // namespace core::logs
