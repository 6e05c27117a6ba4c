#pragma once

#include "core/base/jsonfwd.h"
#include "core/release/draft.h"
#include "core/release/measuring.h"
#include "tests/support/desk.h"

/// "Rule 0 holds." and so on, a paragraph each.
QString numberedSentences(int count);

/// Sits the reviewer down to approve these, and to finish.
void review(Desk& desk, const QString& reviewer, const std::vector<core::Specification>& approved);

/// Ada and Ben finish the desk's pump document. They agree on sentences 0 (edited from a proposal) and 2, differ on the
/// category of 1 and the formula of 3, and only Ben marks 5. Ada then sits down again.
void reviewPump(Desk& desk);

/// Adds ground truth as an import does.
void importTruth(Desk& desk, const QString& id, int sentence, const QString& formula);

core::FinishedPasses passesOf(Desk& desk);
core::Release draftOf(core::Workspace& workspace);
core::Release freezeAs(core::Workspace& workspace, const QString& name);

/// What a Python script beside this file prints.
core::Json askPeer(const QString& script, const QStringList& arguments, const QByteArray& input = {});
core::Json peerFigures(const std::vector<core::Ratings>& cases);
