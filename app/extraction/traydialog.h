#pragma once

#include "core/llm/endpoint.h"

class QDialog;
class QWidget;

namespace app {

/// Shows the prompts that wait in an endpoint's tray one by one, and takes their replies from the clipboard. It blocks
/// nothing. Closing it rejects it, which should stop the work; accept it when the work is over. Null if the endpoint
/// has no tray.
QDialog* showTray(QWidget* parent, const core::Endpoint& endpoint);

} // namespace app
