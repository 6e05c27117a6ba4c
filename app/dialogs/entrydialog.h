#pragma once

#include "core/base/result.h"
#include "core/logic/glossary.h"

#include <functional>

class QWidget;

namespace app {

/// Edits a glossary entry, which is new if it has no id.
void editEntry(QWidget* parent, const core::logic::Entry& entry,
               const std::function<core::Result<>(const core::logic::Entry&)>& submit);

} // namespace app
