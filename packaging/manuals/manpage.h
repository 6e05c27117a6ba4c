#pragma once

#include "packaging/manuals/helppage.h"

namespace manuals {

/// The page in the macros of man(7). `closing` holds the sections that --help has not, in the same macros.
QString manPageOf(const HelpPage& page, const QString& closing);

/// The closing of a command's page, which points to its program's.
QString closingOfCommand(const HelpPage& page);

} // namespace manuals
