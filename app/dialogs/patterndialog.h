#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"

#include <functional>

class QWidget;

namespace app {

/// Writes a formula from a pattern, a scope and their blanks. `names` are completed, and give the reading its words.
/// If the card has formulas, the user also says whether the new one replaces them.
void choosePattern(QWidget* parent, const std::vector<core::Atom>& names, const core::logic::TimeSettings& time,
                   bool hasFormulas, const std::function<void(const QString& formula, bool replaces)>& then);

} // namespace app
