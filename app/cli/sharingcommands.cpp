#include "app/cli/commands.h"

namespace cli {

void addSharingCommands(Program& /*program*/) { }

} // namespace cli
