#include "app/cli/commands.h"

namespace cli {

void addEvaluateCommands(Program& /*program*/) { }

} // namespace cli
