#pragma once

#include "core/discovery/discovery.h"
#include "core/discovery/traces/formulatask.h"
#include "tests/oracle/randomformulas.h"
#include "tests/support/replayserver.h"

/// A request is granted later, in three good traces, and in three bad ones it is not.
constexpr const char* grantTraces = "1,0;0,0;0,1\n0,0;0,0\n0,1;1,0;0,1;0,0\n---\n"
                                    "1,0;0,0;0,0\n0,1;1,0\n1,0;0,1;1,0;0,0\n---\nAll Operators\n---\nrequest,grant\n";

/// A model that gives these replies, one after the other.
ReplayServer::Handler inTurn(QStringList replies);

using FormulaTaskPointer = std::shared_ptr<const core::traces::FormulaTask>;

FormulaTaskPointer taskOf(core::traces::Sample sample, const QString& start = {});
FormulaTaskPointer taskOf(const QByteArray& traces, const QString& start = {});
/// With the built-in search and its usual limits.
core::discovery::Report searched(const core::discovery::Task& task);
int sizeOfBest(const core::discovery::Report& report);

struct Drawn {
    int atoms = 2;
    int traces = 20;
    int shortest = 1;
    int longest = 10;
    bool lassos = false;
    int sparseness = 2; ///< One cell in so many is true.
};

/// Over a, b, c and so on. The plain evaluator says which are good.
core::traces::Sample randomSample(oracle::RandomFormulas& random, const core::logic::Formula& rule, const Drawn& drawn);

struct KnownInstance {
    QString name;
    QString path;
    bool lassos = false;
    int knownSize = 0; ///< 0 if no separator is known.
};

/// The published instances in the shared data.
std::vector<KnownInstance> knownInstances();
