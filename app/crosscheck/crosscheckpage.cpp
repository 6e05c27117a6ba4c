#include "app/crosscheck/crosscheckpage.h"

namespace app {

CrossCheckPage::CrossCheckPage(const Context& /*context*/) { }

} // namespace app
