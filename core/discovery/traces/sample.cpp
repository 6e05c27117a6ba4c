#include "core/discovery/traces/sample.h"

#include "core/base/text.h"
#include "core/logic/parser.h"

#include <numeric>
#include <span>

namespace core::traces {
namespace {

/// The shortest way to write a trace.
struct Shape {
    std::span<const Letter> steps;
    int loopStart = -1;

    bool operator==(const Shape& other) const
    {
        return loopStart == other.loopStart && std::ranges::equal(steps, other.steps);
    }
    friend size_t qHash(const Shape& shape, size_t seed)
    {
        return qHashBits(shape.steps.data(), shape.steps.size_bytes(), seed + size_t(shape.loopStart));
    }
};

Shape shapeOf(const Example& example)
{
    const std::span steps(example.steps);
    if (!example.loopStart) {
        return {steps};
    }
    auto start = size_t(*example.loopStart);
    const std::span loop = steps.subspan(start);
    size_t period = 1;
    while (loop.size() % period != 0 || !std::ranges::equal(loop.subspan(period), loop.first(loop.size() - period))) {
        ++period;
    }
    while (start > 0 && steps[start - 1] == steps[start - 1 + period]) {
        --start;
    }
    return {steps.first(start + period), int(start)};
}

} // namespace

std::optional<size_t> Example::indexAt(qint64 step) const
{
    const qint64 length = std::ssize(steps);
    if (step >= length && !loopStart) {
        return std::nullopt;
    }
    return size_t(step < length ? step : *loopStart + (step - length) % (length - *loopStart));
}

QString Example::label() const
{
    if (caseName && !logName.isEmpty()) {
        return (good ? tr("good case %1 of %2") : tr("bad case %1 of %2")).arg(*caseName, logName);
    }
    if (caseName) {
        return (good ? tr("good case %1") : tr("bad case %1")).arg(*caseName);
    }
    if (!logName.isEmpty()) {
        return (good ? tr("good log %1") : tr("bad log %1")).arg(logName);
    }
    if (line > 0) {
        return (good ? tr("good trace on line %1") : tr("bad trace on line %1")).arg(line);
    }
    return (good ? tr("good trace %1") : tr("bad trace %1")).arg(number);
}

Letter Sample::letterFor(const std::string& cells)
{
    const auto [entry, isNew] = m_letterOf.try_emplace(cells, Letter(m_letters.size()));
    if (isNew) {
        m_letters.push_back(cells);
    }
    return entry->second;
}

void Sample::add(const reasoning::Trace& trace, bool good)
{
    Example example{.good = good, .number = int(examples.size()) + 1};
    for (const reasoning::Column& column : trace.columns) {
        std::string cells;
        for (const bool cell : column.cells) {
            cells += cell ? '1' : '0';
        }
        example.steps.insert(example.steps.end(), size_t(column.length), letterFor(cells));
    }
    if (trace.loopStart) {
        example.loopStart = int(trace.firstStep(*trace.loopStart));
    }
    examples.push_back(std::move(example));
}

reasoning::Trace Sample::traceOf(const Example& example, size_t mostColumns) const
{
    reasoning::Trace trace;
    for (const logic::Formula& proposition : propositions) {
        trace.rows.push_back({logic::print(proposition), proposition});
    }
    std::vector<int> rows(propositions.size());
    std::iota(rows.begin(), rows.end(), 0);
    fillColumns(trace, *this, example, rows, mostColumns);
    return trace;
}

int Sample::count(bool good) const
{
    return int(std::ranges::count(examples, good, &Example::good));
}

void fillColumns(reasoning::Trace& trace, const Sample& sample, const Example& example, const std::vector<int>& rows,
                 size_t mostColumns)
{
    // Columns that the trace has are written over, which spares allocating their cells.
    size_t count = 0;
    trace.loopStart.reset();
    for (size_t step = 0; step < example.steps.size() && count < mostColumns; ++step) {
        if (int(step) == example.loopStart) {
            trace.loopStart = int(count);
        } else if (step > 0 && example.steps[step] == example.steps[step - 1]) {
            ++trace.columns[count - 1].length;
            continue;
        }
        trace.columns.resize(std::max(trace.columns.size(), count + 1));
        reasoning::Column& column = trace.columns[count++];
        const std::string& letter = sample.letters()[example.steps[step]];
        column.length = 1;
        column.cells.resize(rows.size());
        for (size_t row = 0; row < rows.size(); ++row) {
            column.cells[row] = letter[size_t(rows[row])] == '1';
        }
    }
    trace.columns.resize(count);
}

std::vector<int> firstOccurrences(const Sample& sample)
{
    QHash<Shape, int> seen;
    seen.reserve(std::ssize(sample.examples));
    std::vector<int> firsts;
    firsts.reserve(sample.examples.size());
    for (const Example& example : sample.examples) {
        int& number = seen[shapeOf(example)];
        number = number == 0 ? int(firsts.size()) + 1 : number;
        firsts.push_back(number - 1);
    }
    return firsts;
}

QString countsOf(const Sample& sample)
{
    return tr("%L1 good and %L2 bad traces").arg(sample.count(true)).arg(sample.count(false));
}

} // namespace core::traces
