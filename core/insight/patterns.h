#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <vector>

namespace core::insight {

enum class Pattern { Response, Deadline, Invariant, Precedence, Absence };
enum class Scope { Globally, While, After, Before, Between };

/// A blank for a person to fill with a formula, or with a time such as "5s".
struct Slot {
    QString label;
    QString example;
};

/// A line of the menu, translated.
template <typename Kind>
struct MenuItem {
    Kind kind{};
    QString label;
    QString description;
    std::vector<Slot> blanks;
};

/// In the order of their enums.
std::vector<MenuItem<Pattern>> patternMenu();
std::vector<MenuItem<Scope>> scopeMenu();

/// The formula for one text in each blank of the pattern and of the scope. An error names the blank at fault.
Result<QString> writePattern(Pattern pattern, const QStringList& patternTexts, Scope scope = Scope::Globally,
                             const QStringList& scopeTexts = {});

/// Makes a formula apply only at steps where `condition` holds: G(a → b) becomes G(condition ∧ a → b), in canonical
/// symbols. A missing outer G is added. A formula that has the condition already comes back untouched.
Result<QString> withScope(const QString& formula, const QString& condition);

} // namespace core::insight
