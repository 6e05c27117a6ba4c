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

/// What a name of the project comes to in one log.
struct Meaning {
    bool isTruth = false; ///< Otherwise it has values.
    logs::Column values;
    QString renamed; ///< The one column or activity that it stands for, if there is one.
};

/// Nothing if the log cannot say, or the name never changes.
std::optional<Meaning> meaningIn(const ExampleLog& source, const QString& name)
{
    const logic::Formula named = logic::Formula::name(name);
    logs::Program program(source.log, source.vocabulary);
    logs::Resolver& resolver = program.resolver();
    const logic::Formula meant = resolver.bindingOf(name).value_or(named);
    const bool isName = meant.op() == logic::Op::Name;
    const auto& glossary = source.vocabulary.context.glossary;
    Meaning meaning{.renamed = isName ? meant.text() : QString()};
    meaning.isTruth = !isTerm(meant.op())
        && (!isName || !source.log.find(meant.text())
            || (glossary.contains(name) && glossary[name].kind == logic::NameKind::Boolean));
    std::vector<const logs::Column*> columns;
    logs::Term term;
    if (meaning.isTruth) {
        program.add(named);
        columns = program.columns();
    } else {
        term = resolver.measure(named, logs::Scope::Rule).term;
        term.listColumns(columns);
    }
    if (!resolver.problem().isEmpty() || columns.empty()) {
        return std::nullopt;
    }
    if (!meaning.isTruth) {
        meaning.values = term.column ? *term.column : logs::Column{.hasNumbers = true};
        meaning.values.cells = evaluate(term, logs::Samples(source.log, columns));
        meaning.renamed = columns.size() == 1 ? columns.front()->name : QString();
    }
    return meaning;
}

class Chooser {
public:
    explicit Chooser(const ExampleLogs& all)
        : m_all(all)
        , m_activities(activitiesOf(all.logs))
    {
    }

    QStringList choose()
    {
        for (const Atom& atom : m_all.names.atoms) {
            if (!m_all.isBarred(atom.name)) {
                addProjectName(atom.name);
            }
        }
        if (!m_activities.isEmpty()) {
            for (const QString& activity : m_activities) {
                if (isFree(activity)) {
                    m_discrete << logic::spelledName(activity);
                }
            }
            return m_discrete;
        }
        for (const logs::Column& column : m_all.logs.front().log.columns()) {
            if (isFree(column.name)) {
                addColumn(column.name);
            }
        }
        // Noise alone leaves narrow gaps between the extremes of a few logs.
        const double leastMargin = 0.1 / double(m_all.logs.size());
        std::erase_if(m_thresholds, [&](const Threshold& each) { return each.margin < leastMargin; });
        sortStably(m_thresholds, [](const Threshold& each) { return std::pair(-each.accuracy, -each.margin); });
        m_thresholds.resize(std::min(m_thresholds.size(), mostThresholds));
        QStringList propositions = m_discrete.mid(0, mostDiscrete);
        std::ranges::transform(m_thresholds, std::back_inserter(propositions), &Threshold::text);
        return propositions;
    }

private:
    static bool isGood(const ExampleLog& log) { return log.marks.front() == Mark::Good; }

    bool isFree(const QString& name) const { return !m_all.isBarred(name) && !m_taken.contains(logs::keyOf(name)); }

    void addProjectName(const QString& name)
    {
        Survey survey;
        bool isTruth = false;
        QString renamed;
        for (const ExampleLog& log : m_all.logs) {
            const auto meaning = meaningIn(log, name);
            if (!meaning || (!meaning->isTruth && !m_activities.isEmpty())) {
                return;
            }
            isTruth |= meaning->isTruth;
            renamed = meaning->renamed;
            if (!meaning->isTruth) {
                survey.add(meaning->values, isGood(log));
            }
        }
        m_taken << logs::keyOf(name) << logs::keyOf(renamed.isEmpty() ? name : renamed);
        if (isTruth) {
            m_discrete << logic::spelledName(name);
        } else {
            add(logic::spelledName(name), std::move(survey));
        }
    }

    void addColumn(const QString& name)
    {
        Survey survey;
        for (const ExampleLog& log : m_all.logs) {
            const logs::Column* column = log.log.find(name);
            if (!column || !column->cells || !column->sampling) {
                return;
            }
            survey.add(*column, isGood(log));
        }
        add(logic::spelledName(name), std::move(survey));
    }

    void add(const QString& name, Survey survey)
    {
        survey.words.removeDuplicates();
        const std::set<double>& values = survey.values;
        if (!survey.words.isEmpty()) {
            const bool isMode = survey.words.size() > 1 && size_t(survey.words.size()) <= mostValues;
            for (const QString& word : isMode ? survey.words : QStringList()) {
                // A value that the project binds is read through that binding, and is offered under its own name.
                if (!m_all.names.vocabulary.bindings.contains(word)) {
                    m_discrete << name + " = "_L1 + logic::inQuotes(word, u'\'');
                }
            }
        } else if (values == std::set<double>{0, 1}) {
            m_discrete << name;
        } else if (values.size() > 1 && !survey.onlyRises) {
            const double range = std::ranges::max(survey.highest, {}, &Extreme::value).value
                + std::ranges::max(survey.lowest, {}, &Extreme::value).value;
            m_thresholds.push_back(
                thresholdOf(survey.highest, range, [&](double at) { return name + " > "_L1 + numberText(at); }));
            m_thresholds.push_back(
                thresholdOf(survey.lowest, range, [&](double at) { return name + " < "_L1 + numberText(-at); }));
            if (values.size() <= mostValues
                && std::ranges::all_of(values, [](double each) { return each == std::round(each); })) {
                std::ranges::transform(values, std::back_inserter(m_discrete),
                                       [&](double each) { return name + " = "_L1 + numberText(each); });
            }
        }
    }

    const ExampleLogs& m_all;
    const QStringList m_activities;
    QSet<QString> m_taken; ///< The keys of the columns and activities that a name of the project stands for.
    QStringList m_discrete;
    std::vector<Threshold> m_thresholds;
};

} // namespace

QStringList activitiesOf(const std::vector<ExampleLog>& logs)
{
    QStringList all;
    for (const ExampleLog& each : logs) {
        all << each.activities();
    }
    all.removeDuplicates();
    return all;
}

QStringList propositionsFor(const ExampleLogs& all)
{
    return Chooser(all).choose();
}

} // namespace core::traces
