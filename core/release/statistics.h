#pragma once

#include <optional>
#include <vector>

namespace core {

/// The labels that some raters gave to some items. Labels are names, in no order, counted from 0.
struct Ratings {
    static constexpr int missing = -1;

    int raters = 0;
    std::vector<int> labels; ///< Item after item, with one for each rater.
};

/// Why a figure cannot be given.
enum class Undefined {
    No,
    NoItems,
    OneLabel, ///< Chance alone would give full agreement, and the figure would divide by zero.
    ManyRaters, ///< Cohen's kappa is for two.
};

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// How well raters agree on the items that at least two of them rated.
struct Statistics {
    int items = 0;
    int unanimous = 0;
    std::optional<double> observed; ///< The share of an item's pairs of raters that agree, averaged over the items.
    std::optional<double> kappa; ///< Cohen's.
    std::optional<Interval> interval; ///< Of kappa, at 95%. Nothing if its standard error is zero.
    std::optional<double> alpha; ///< Krippendorff's, for nominal data.
    Undefined whyNoKappa = Undefined::NoItems;
    Undefined whyNoAlpha = Undefined::NoItems;

    bool operator==(const Statistics&) const = default;
};

Statistics statisticsOf(const Ratings& ratings);

} // namespace core
