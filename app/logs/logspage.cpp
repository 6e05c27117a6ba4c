#include "app/logs/logspage.h"

namespace app {

LogsPage::LogsPage(const Context& /*context*/) { }

} // namespace app
