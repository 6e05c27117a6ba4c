#pragma once

#include "core/extraction/extraction.h"
#include "core/review/runplan.h"
#include "tests/support/desk.h"
#include "tests/support/replayserver.h"

/// Reads our prompts and answers them by rule. By default it marks every sentence, and gives each a sound formula.
struct ScriptedModel {
    std::function<bool(const QString& sentence, core::Stage stage)> marks = [](auto&&...) { return true; };
    /// `attempts` is how many the prompt shows. A null formula leaves the sentence out of the reply.
    std::function<QString(const QString& sentence, int attempts)> formula
        = [](auto&&...) { return QStringLiteral("G closed"); };
    bool explains = false; ///< Gives the sentence as the meaning of its formula's last word.

    QString answer(const QString& prompt) const;
    ReplayServer::Response operator()(const ReplayServer::Request& request) const;
};

core::Stage stageOf(const QString& prompt);
/// The sentences that a prompt asks about.
QStringList askedIn(const QString& prompt);
/// The prompts of a stage that a server has had.
QStringList promptsTo(const ReplayServer& server, core::Stage stage);

/// Markdown with this many different sentences, none of which holds a number.
QString valves(int count);

/// A run into a desk's project, as the programs make it.
struct Runner {
    Runner(Desk& at, const ReplayServer* server = nullptr);

    core::Result<> run(const QString& name = QStringLiteral("run"), std::stop_token stop = {});
    core::Result<> carryOut(core::Extraction extraction, std::stop_token stop = {});

    /// For each sentence of the first document.
    QList<int> votes() const;
    QStringList formulas(const QString& run = QStringLiteral("run")) const;

    Desk& desk;
    core::ExtractionOptions options;
    std::vector<int> documents{0};
    std::function<core::Result<>()> afterReply = [] { return core::Done{}; };
    core::RunCounts counts;
    core::ExtractionProgress progress;
};
