#pragma once

#include <QString>

#include <vector>

namespace core {

/// A run of words that two texts share, or that only one has.
struct WordRun {
    enum class In { Both, Before, After };
    In in = In::Both;
    QString text;

    bool operator==(const WordRun&) const = default;
};

/// The runs that are not `After` spell `before`, and those that are not `Before` spell `after`.
std::vector<WordRun> wordDifference(const QString& before, const QString& after);

} // namespace core
