#pragma once

#include "core/base/result.h"
#include "core/documents/document.h"
#include "core/project/event.h"

#include <functional>
#include <memory>

namespace core {

using ContentReader = std::function<Result<QByteArray>(const Id&)>;

/// Puts the document's contents into `change` and their hashes into a version's `body`. Returns that of its text.
Id storeDocument(const Document& document, Change& change, Json& body);

Result<std::shared_ptr<const Document>> readVersionContent(const Event& event, const ContentReader& read);

} // namespace core
