#include "app/cli/commands.h"

namespace cli {

void addReleaseCommands(Program& /*program*/) { }

} // namespace cli
