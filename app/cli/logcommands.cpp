#include "app/cli/commands.h"

namespace cli {

void addLogCommands(Program& /*program*/) { }

} // namespace cli
