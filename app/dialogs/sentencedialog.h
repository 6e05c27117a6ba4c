#pragma once

#include "core/documents/document.h"

#include <functional>
#include <memory>

class QWidget;

namespace app {

/// Asks which sentences near a card's own its formula also covers. The first of `sentences` stays first.
void chooseSentences(QWidget* parent, const std::shared_ptr<const core::Document>& document,
                     const std::vector<int>& sentences, const std::function<void(std::vector<int>)>& then);

} // namespace app
