#include "app/release/releasespage.h"

namespace app {

ReleasesPage::ReleasesPage(const Context& /*context*/) { }

} // namespace app
