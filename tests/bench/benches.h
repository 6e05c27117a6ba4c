#pragma once

#include "tests/bench/bench.h"

#include <QElapsedTimer>
#include <QStringList>

#include <functional>

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

/// The sizes that are compared, in sentences.
constexpr int smallProject = 1000;
constexpr int largeProject = 50'000;

/// A manual of this many sentences, every other one a requirement.
QString generatedManual(int sentences);

/// Makes a project of that manual as one document. Each requirement has three marks and proposals from two runs, and
/// the reviewer "Ada" has decided the second half of them.
void generateProject(const QString& path, int sentences);
