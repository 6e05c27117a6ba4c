#pragma once

#include "tests/support/desk.h"

#include <QRandomGenerator>

/// All that a view says about the sentences, without the events' own ids.
QStringList contentOf(const core::View& view);

/// Something that the reviewer at the desk might do to its document.
core::Result<core::Change> randomChange(Desk& desk, QRandomGenerator& random);
