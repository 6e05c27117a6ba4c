#pragma once

#include "core/interchange/adding.h"

class QWidget;

namespace app {

/// Shows the first rows of a table, and asks which column holds the requirements. The suggested one is chosen.
void askColumn(QWidget* parent, const core::NamedDocument& table,
               const std::function<core::Result<>(const QString& column)>& submit);

} // namespace app
