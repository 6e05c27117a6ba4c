#pragma once

#include "packaging/manuals/helppage.h"

namespace manuals {

/// The bash completion of one program: `frame`, which is completion.bash, filled in from the program's pages.
QString completionOf(const std::vector<HelpPage>& pages, QString frame);

} // namespace manuals
