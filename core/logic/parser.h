#pragma once

#include "core/base/result.h"
#include "core/logic/formula.h"

#include <QStringList>

namespace core::logic {

constexpr int maxFormulaLength = 20'000; ///< In UTF-16 units.
/// Limits Formula::depth(), so that code may recurse over a parsed formula. Brackets may nest twice as deep.
constexpr int maxFormulaDepth = 1000;

struct Fix {
    QString title;
    QString formula; ///< The whole text after the fix.

    bool operator==(const Fix&) const = default;
};

struct SyntaxError {
    Span span; ///< Empty only where the text is.
    QString message;
    std::optional<Fix> fix; ///< Its text parses, or fails at a later place.
    bool unbalanced = false; ///< A bracket has no partner.
};

Result<Formula, SyntaxError> parse(const QString& text);

/// Every name that a person should give a meaning to, parameters of bounds too, in order of first use.
QStringList atomNames(const Formula& formula);

/// The formula in canonical symbols. Parsing the text gives the formula back.
QString print(const Formula& formula);

} // namespace core::logic
