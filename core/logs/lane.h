#pragma once

#include "core/logs/series.h"

#include <QStringList>

#include <limits>
#include <memory>

namespace core::logs {

/// What some values span. A word counts as its index.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    bool hasMissing = false;

    bool isEmpty() const { return low > high; }
    void include(const Extent& other);
    bool operator==(const Extent&) const = default;
};

/// One signal of a plot, with a value for each sample.
class Lane {
public:
    enum class Kind { Truth, Number, Words };

    Lane(QString name, Kind laneKind, std::shared_ptr<const Series> values);

    QString label;
    Kind kind;
    QString unit;
    QStringList words;
    std::vector<double> thresholds; ///< What the formula compares it with.

    /// Of the samples from `begin` up to `end`. It looks at no more than a hundredth of a long stretch.
    Extent extent(size_t begin, size_t end) const;
    QString textAt(size_t sample) const;

private:
    Extent scan(size_t begin, size_t end) const;

    std::shared_ptr<const Series> m_values;
    std::vector<Extent> m_blocks;
};

} // namespace core::logs
