#pragma once

#include "core/interchange/adding.h"

class QWidget;

namespace app {

/// Offers the clipboard's text as a document, to be named and corrected.
void askPastedText(QWidget* parent, const QString& name, const std::function<void(core::LoadedDocuments)>& then);

} // namespace app
