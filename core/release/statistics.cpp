#include "core/release/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <span>

namespace core {
namespace {

constexpr double normalQuantile = 1.959963984540054; // Leaves 2.5% in each tail.
constexpr double roundingError = 1e-15; // For each term of a sum.

double squared(double value)
{
    return value * value;
}

double dotProduct(const std::vector<double>& left, const std::vector<double>& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// The interval uses the large-sample variance of Fleiss, Cohen and Everitt (1969), summed over items and not over
/// the cells of a matrix, since there may be as many labels as items.
void addKappa(Statistics& statistics, const std::vector<std::pair<int, int>>& pairs, size_t labels)
{
    const auto count = double(pairs.size());
    std::vector<double> first(labels);
    std::vector<double> second(labels);
    for (const auto& [a, b] : pairs) {
        ++first[size_t(a)];
        ++second[size_t(b)];
    }
    const double chance = dotProduct(first, second) / squared(count);
    const double kappa = (statistics.unanimous / count - chance) / (1 - chance);
    double spread = -squared(kappa - chance * (1 - kappa));
    for (const auto& [a, b] : pairs) {
        spread += squared((a == b ? 1 : 0) - (1 - kappa) * (second[size_t(a)] + first[size_t(b)]) / count) / count;
    }
    statistics.kappa = kappa;
    if (spread > roundingError * count) {
        const double margin = normalQuantile * std::sqrt(spread / count) / (1 - chance);
        statistics.interval = {std::max(-1.0, kappa - margin), std::min(1.0, kappa + margin)};
    }
}

} // namespace

Statistics statisticsOf(const Ratings& ratings)
{
    Statistics statistics;
    if (ratings.labels.empty()) {
        return statistics;
    }
    std::vector<double> totals(size_t(std::ranges::max(ratings.labels)) + 1);
    std::vector<std::pair<int, int>> pairs;
    std::set<int> raters;
    std::vector<int> given;
    double agreement = 0;
    double disagreement = 0; // The coincidence matrix, off its diagonal.
    for (size_t start = 0; start < ratings.labels.size(); start += size_t(ratings.raters)) {
        const auto item = std::span(ratings.labels).subspan(start, size_t(ratings.raters));
        given.assign(item.begin(), item.end());
        std::erase(given, Ratings::missing);
        const auto count = double(given.size());
        if (given.size() < 2) {
            continue;
        }
        double alike = -count; // Ordered pairs of different raters.
        for (int rater = 0; rater < ratings.raters; ++rater) {
            if (const int label = item[size_t(rater)]; label != Ratings::missing) {
                raters.insert(rater);
                ++totals[size_t(label)];
                alike += double(std::ranges::count(given, label));
            }
        }
        ++statistics.items;
        statistics.unanimous += alike == count * (count - 1) ? 1 : 0;
        agreement += alike / (count * (count - 1));
        disagreement += count - alike / (count - 1);
        pairs.emplace_back(given[0], given[1]);
    }
    if (statistics.items == 0) {
        return statistics;
    }

    statistics.observed = agreement / statistics.items;
    const double values = std::accumulate(totals.begin(), totals.end(), 0.0);
    const double expected = squared(values) - dotProduct(totals, totals);
    statistics.whyNoAlpha = expected == 0 ? Undefined::OneLabel : Undefined::No;
    statistics.whyNoKappa = raters.size() > 2 ? Undefined::ManyRaters : statistics.whyNoAlpha;
    if (statistics.whyNoAlpha == Undefined::No) {
        statistics.alpha = 1 - (values - 1) * disagreement / expected;
    }
    if (statistics.whyNoKappa == Undefined::No) {
        addKappa(statistics, pairs, totals.size());
    }
    return statistics;
}

} // namespace core
