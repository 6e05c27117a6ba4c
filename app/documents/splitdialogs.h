#pragma once

#include "core/base/result.h"
#include "core/documents/document.h"

#include <functional>
#include <memory>

class QWidget;

namespace app {

/// Asks where in a sentence the second is to start, and submits that offset.
void askSplit(QWidget* parent, const QString& sentence, const std::function<core::Result<>(int offset)>& submit);

/// Lists all sentences with the excluded ones ticked, and `sentence` too. Submits a flag for each of allSentences().
void askExclusions(QWidget* parent, const std::shared_ptr<const core::Document>& document, int sentence,
                   const std::function<core::Result<>(const std::vector<bool>&)>& submit);

} // namespace app
