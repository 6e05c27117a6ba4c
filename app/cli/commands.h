#pragma once

#include "app/cli/program.h"

namespace cli {

void addDocumentCommands(Program& program);
void addExtractCommands(Program& program);
void addRecordCommands(Program& program);
void addSharingCommands(Program& program);
void addProtocolCommands(Program& program);
void addReleaseCommands(Program& program);
void addEvaluateCommands(Program& program);
void addSolverCommands(Program& program);
void addLogCommands(Program& program);
void addFormulaCommand(Program& program);
void addConceptCommand(Program& program);
void addSynthesisCommand(Program& program);

} // namespace cli
