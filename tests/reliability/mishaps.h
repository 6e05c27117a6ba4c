#pragma once

#include "tests/reliability/trial.h"

enum class Mishap {
    Kill, ///< SIGKILL, at a random moment after the program has locked the project.
    KillInTransaction, ///< The same, but put off until a transaction has begun, and then by up to 2 ms.
    SizeLimit, ///< No file may grow past a random size.
    FullDisk, ///< The disk has a random amount of room.
};

struct Toll {
    int rounds = 0;
    int struck = 0; ///< The rounds in which the program was killed, or ran out of room, before it was done.
    int whileOpen = 0; ///< Kills that left the project's lock behind.
    int inTransaction = 0; ///< Kills that left a journal behind.
    int inBackup = 0; ///< Kills that left a backup unfinished.
    int kept = 0; ///< The sum of Trial::judge() over the rounds that were struck.
    QStringList losses;
};

/// Runs the trial, judging every round, until the mishap has struck so many times. It works in new folders below
/// `disk`, which for FullDisk must be a small file system of the caller's own.
Toll inflict(Trial& trial, Mishap mishap, int times, const QString& disk, quint32 seed);
