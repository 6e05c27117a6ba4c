#pragma once

#include "core/evaluation/subset.h"
#include "tests/support/desk.h"

/// The default desk, where Ada and Ben have agreed on sentences 0, 2, 3 and 5, and two runs have made proposals.
///
/// "alpha" has a pair that the solver proves right (0), one that it proves wrong (2), one for a sentence that is no
/// specification (4), and one in letters that needs judges (3). "beta" has that last pair too, and another such (5).
class Contest : public Desk {
public:
    Contest();
};

/// All runs of a workspace against a standard.
core::Result<core::evaluation::Scorecard> scoresOf(core::Workspace& workspace,
                                                   const core::evaluation::Standard& standard = {},
                                                   core::evaluation::Panel panel = core::evaluation::Panel::TwoJudges);
