#include "core/discovery/traces/logpropositions.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/logic/edit.h"

#include <set>

namespace core::traces {
namespace {

constexpr size_t mostValues = 12;
constexpr qsizetype mostDiscrete = 48;
constexpr size_t mostThresholds = 16;

struct Extreme {
    double value = 0;
    bool good = true;
};

/// What one column holds in all logs.
struct Survey {
    std::set<double> values; ///< Up to one more than mostValues.
    QStringList words;
    std::vector<Extreme> highest;
    std::vector<Extreme> lowest; ///< Negated.
    bool onlyRises = true; ///< As clocks and counters do.

    void add(const logs::Column& column, bool good)
    {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (size_t index = 0; index < column.cells->size(); ++index) {
            if (const double cell = (*column.cells)[index]; std::isfinite(cell)) {
                onlyRises &= cell > high;
                low = std::min(low, cell);
                high = std::max(high, cell);
                if (values.size() <= mostValues) {
                    values.insert(cell);
                }
            }
        }
        if (low <= high) {
            highest.push_back({high, good});
            lowest.push_back({-low, good});
        }
        words << (column.hasNumbers ? QStringList() : column.words);
    }
};

struct Threshold {
    QString text;
    double accuracy = 0;
    double margin = 0; ///< The gap that it lies in, as a share of the column's range.
};

/// The number with the fewest digits in [low, high).
double roundestBetween(double low, double high)
{
    for (int power = 15; power >= -9; --power) {
        const double unit = std::pow(10.0, power);
        if (const double value = std::round((low + high) / 2 / unit) * unit; value >= low && value < high) {
            return value;
        }
    }
    return low;
}

/// Where "the extreme is above it" tells most about which side a log is on.
Threshold thresholdOf(std::vector<Extreme> extremes, double range, const std::function<QString(double)>& spell)
{
    std::ranges::sort(extremes, {}, &Extreme::value);
    const auto good = double(std::ranges::count(extremes, true, &Extreme::good));
    const double bad = double(extremes.size()) - good;
    Threshold best;
    double lead = 0;
    for (size_t index = 0; index + 1 < extremes.size(); ++index) {
        lead += extremes[index].good ? 1 / good : -1 / bad;
        const double low = extremes[index].value;
        const double high = extremes[index + 1].value;
        const double accuracy = std::round(std::abs(lead) * 1000);
        if (low < high && std::pair(accuracy, (high - low) / range) > std::pair(best.accuracy, best.margin)) {
            best = {spell(roundestBetween(low, high)), accuracy, (high - low) / range};
        }
    }
    return best;
}

QString numberText(double value)
{
    return QString::number(value == 0 ? 0 : value, 'g', 15);
}

std::optional<Survey> surveyOf(const std::vector<Signals>& logs, const QString& name)
{
    Survey survey;
    for (const auto& [log, good] : logs) {
        const logs::Column* column = log->find(name);
        if (!column || !column->cells || !column->sampling) {
            return std::nullopt;
        }
        survey.add(*column, good);
    }
    survey.words.removeDuplicates();
    return survey;
}

} // namespace

QStringList propositionsFor(const std::vector<Signals>& logs, const QSet<QString>& barredKeys)
{
    QStringList discrete;
    std::vector<Threshold> thresholds;
    for (const logs::Column& column : logs.front().log->columns()) {
        const auto survey = barredKeys.contains(logs::keyOf(column.name)) ? std::nullopt : surveyOf(logs, column.name);
        const QString name = logic::spelledName(column.name);
        if (!survey) {
            continue;
        }
        const std::set<double>& values = survey->values;
        if (!survey->words.isEmpty()) {
            const bool isMode = survey->words.size() > 1 && size_t(survey->words.size()) <= mostValues;
            for (const QString& word : isMode ? survey->words : QStringList()) {
                discrete << name + " = "_L1 + logic::inQuotes(word, u'\'');
            }
        } else if (values == std::set<double>{0, 1}) {
            discrete << name;
        } else if (values.size() > 1 && !survey->onlyRises) {
            const double range = std::ranges::max(survey->highest, {}, &Extreme::value).value
                + std::ranges::max(survey->lowest, {}, &Extreme::value).value;
            thresholds.push_back(
                thresholdOf(survey->highest, range, [&](double at) { return name + " > "_L1 + numberText(at); }));
            thresholds.push_back(
                thresholdOf(survey->lowest, range, [&](double at) { return name + " < "_L1 + numberText(-at); }));
            if (values.size() <= mostValues
                && std::ranges::all_of(values, [](double each) { return each == std::round(each); })) {
                std::ranges::transform(values, std::back_inserter(discrete),
                                       [&](double each) { return name + " = "_L1 + numberText(each); });
            }
        }
    }
    QStringList propositions = discrete.mid(0, mostDiscrete);
    // Noise alone leaves narrow gaps between the extremes of a few logs.
    const double leastMargin = 0.1 / double(logs.size());
    std::erase_if(thresholds, [&](const Threshold& each) { return each.margin < leastMargin; });
    sortStably(thresholds, [](const Threshold& each) { return std::pair(-each.accuracy, -each.margin); });
    thresholds.resize(std::min(thresholds.size(), mostThresholds));
    std::ranges::transform(thresholds, std::back_inserter(propositions), &Threshold::text);
    return propositions;
}

} // namespace core::traces
