#pragma once

#include "app/cli/modeloptions.h"
#include "core/discovery/discovery.h"
#include "core/discovery/proposers.h"

namespace cli {

/// What the three loops' commands share. Their own options derive from it.
struct LoopOptions : Common {
    ModelOptions model;
    QStringList candidates;
    bool ask = false;
    // 0 stands for the proposer's usual limit.
    double timeout = 0;
    int rounds = 0;
    int tokens = 0;
    QString save;
    QString name;
};

void addLoopOptions(const Command& command, LoopOptions& options);

/// Runs the loop with the proposer that the options name, shows its rounds on standard error, and saves what it finds
/// if they ask for that.
core::Result<core::discovery::Report> runLoop(const LoopOptions& options, const core::discovery::Task& task);

/// Prints the result for people, or `fields` and then found, ending, explanation, best, wrong, tokens and rounds.
Outcome printReport(const LoopOptions& options, const core::discovery::Report& report, core::Json fields);

} // namespace cli
