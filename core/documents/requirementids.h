#pragma once

#include "core/documents/document.h"

namespace core {

/// Whether all of `text` is shaped like "FUN.5.1", "REQ-12" or "cES1000". "CO2" is not.
bool isRequirementId(QStringView text);

/// Labels the blocks that start or end with a requirement's id, and takes the id out of their sentences.
/// Since "RS-232" looks like an id too, only a family that is used as ids are counts.
void findRequirementIds(Document& document);

} // namespace core
