#pragma once

#include "core/base/result.h"

#include <QDir>
#include <QRandomGenerator>

#include <memory>

/// How a program ended.
struct Ending {
    bool killed = false;
    int status = 0;
    QByteArray out;
    QByteArray err;
};

/// Some work that a real program does on the project in a folder, and what must hold however that program ends.
class Trial {
public:
    struct Command {
        QString program;
        QStringList arguments;
    };

    static constexpr QLatin1String project{"project.countersign"};

    virtual ~Trial() = default;

    /// Fills an empty folder.
    virtual Command prepare(const QDir& folder, QRandomGenerator& random) = 0;
    /// How many pieces of work were kept: shown decisions, replies, or 1 for a whole command. An error is a loss.
    virtual core::Result<int> judge(const QDir& folder, const Ending& ending) = 0;
};

/// Random decisions and undos, by key presses in the real window.
std::unique_ptr<Trial> reviewTrial();
/// The program that it runs.
QString reviewerPath();

/// Those that change the project: "review", "extraction", "import" and "merge".
QStringList changingTrials();
/// Those that write another file, or replace the project.
QStringList writingTrials();
std::unique_ptr<Trial> trialNamed(const QString& name);

core::Error loss(const QString& what);
/// Opens the folder's project for writing, as the next start of the program would, and has SQLite check it.
core::Result<> reopen(const QDir& folder);
