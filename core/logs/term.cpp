#include "core/logs/term.h"

#include <algorithm>
#include <array>
#include <functional>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace core::logs {
namespace {

using logic::Op;

constexpr size_t wordSize = Bits::wordSize;
/// Few enough samples that the values of a whole term stay in the processor's nearest cache.
constexpr size_t blockSize = 8 * wordSize;

/// Calls `use` with the function of two numbers that the operator stands for. Each passes a missing value on.
template <typename Use>
void withArithmetic(Op op, Use use)
{
    switch (op) {
    case Op::Add: return use(std::plus());
    case Op::Subtract: return use(std::minus());
    case Op::Multiply: return use(std::multiplies());
    case Op::Divide: return use([](double a, double b) { return b == 0 ? missingCell : a / b; });
    case Op::Min: return use([](double a, double b) { return a < b || std::isnan(a) ? a : b; });
    case Op::Max: return use([](double a, double b) { return a > b || std::isnan(a) ? a : b; });
    case Op::Abs: return use([](double a, double) { return std::abs(a); });
    default: return use([](double a, double) { return -a; });
    }
}

/// Works out a term block by block.
class Values {
public:
    Values(const Term& term, const Samples& samples)
        : m_term(&term)
        , m_block(blockSize, term.value)
    {
        for (const Term& operand : term.operands) {
            m_operands.emplace_back(operand, samples);
            m_mayMiss |= m_operands.back().m_mayMiss;
            m_tolerance = std::max({m_tolerance, m_operands.back().m_tolerance, 1e-12});
        }
        // Even numbers can leave none: 1 / 0, or ∞ - ∞.
        m_mayMiss |= !term.operands.empty() || std::isnan(term.value);
        if (!term.column) {
            return;
        }
        m_cells = samples.cellsOf(*term.column);
        m_mayMiss = term.column->hasOthers || !m_cells.empty();
        m_tolerance = term.column->singlePrecision ? std::numeric_limits<float>::epsilon() / 2 : 0;
        for (size_t byte = 0; !term.column->cells->narrow().empty() && byte < 256; ++byte) {
            m_bytes.push_back(valueOf(Series::cellOfByte(quint8(byte))));
        }
    }

    bool mayMiss() const { return m_mayMiss; }
    double tolerance() const { return m_tolerance; }

    /// A whole block may be read, of which the first `count` values count.
    const double* at(size_t from, size_t count)
    {
        if (m_term->column) {
            return cellsAt(from, count);
        }
        if (!m_operands.empty()) {
            const double* left = m_operands.front().at(from, count);
            const double* right = m_operands.size() > 1 ? m_operands.back().at(from, count) : left;
            withArithmetic(m_term->op,
                           [&](auto apply) { std::transform(left, left + blockSize, right, m_block.data(), apply); });
        }
        return m_block.data();
    }

private:
    double valueOf(double cell) const
    {
        const bool isListed = isWord(cell) && codeOf(cell) - firstWordCode < m_term->wordValues.size();
        return isListed ? m_term->wordValues[codeOf(cell) - firstWordCode] : cell;
    }

    const double* cellsAt(size_t from, size_t count)
    {
        const Series& series = *m_term->column->cells;
        if (!m_cells.empty()) {
            std::ranges::transform(m_cells.subspan(from, count), m_block.data(), [&](quint32 cell) {
                return cell == Samples::noCell ? missingCell : valueOf(series[cell]);
            });
        } else if (!m_bytes.empty()) {
            std::ranges::transform(series.narrow().subspan(from, count), m_block.data(),
                                   [bytes = m_bytes.data()](quint8 byte) { return bytes[byte]; });
        } else if (count == blockSize && m_term->wordValues.empty()) {
            return &series.wide()[from];
        } else {
            std::ranges::transform(series.wide().subspan(from, count), m_block.data(),
                                   [&](double cell) { return valueOf(cell); });
        }
        return m_block.data();
    }

    const Term* m_term;
    std::vector<double> m_block;
    std::vector<Values> m_operands;
    std::span<const quint32> m_cells;
    std::vector<double> m_bytes;
    bool m_mayMiss = false;
    double m_tolerance = 0;
};

/// A bit for each of 64 pairs: whether `left` is at most `right`. Never where one is missing.
quint64 atMost(const double* left, const double* right)
{
    quint64 word = 0;
#ifdef __SSE2__
    // Compilers do not find this, and it is where the time goes.
    const auto pair
        = [&](size_t at) { return _mm_castpd_ps(_mm_cmple_pd(_mm_loadu_pd(left + at), _mm_loadu_pd(right + at))); };
    for (size_t at = 0; at < wordSize; at += 4) {
        word |= quint64(_mm_movemask_ps(_mm_shuffle_ps(pair(at), pair(at + 2), _MM_SHUFFLE(2, 0, 2, 0)))) << at;
    }
#else
    for (size_t at = 0; at < wordSize; ++at) {
        word |= quint64(left[at] <= right[at]) << at;
    }
#endif
    return word;
}

/// Where a value is missing, the answer is arbitrary. From `low` to `high` counts as equal.
quint64 compare(Op op, const double* left, const double* low, const double* high)
{
    switch (op) {
    case Op::LessEqual: return atMost(left, high);
    case Op::Greater: return ~atMost(left, high);
    case Op::GreaterEqual: return atMost(low, left);
    case Op::Less: return ~atMost(low, left);
    case Op::Equal: return atMost(low, left) & atMost(left, high);
    default: return ~(atMost(low, left) & atMost(left, high));
    }
}

} // namespace

Term Term::of(const Column& column)
{
    return column.sampling ? Term{.op = Op::Name, .column = &column} : constant((*column.cells)[0]);
}

Term Term::make(Op op, std::vector<Term> operands)
{
    if (!std::ranges::all_of(operands, &Term::isConstant)) {
        return {.op = op, .operands = std::move(operands)};
    }
    Term folded;
    withArithmetic(op, [&](auto apply) { folded.value = apply(operands.front().value, operands.back().value); });
    // As a person would work it out: 0.1 + 0.2 is 0.3.
    folded.value = QString::number(folded.value, 'g', 15).toDouble();
    return folded;
}

void Term::listColumns(std::vector<const Column*>& columns) const
{
    if (column && std::ranges::count(columns, column) == 0) {
        columns.push_back(column);
    }
    for (const Term& operand : operands) {
        operand.listColumns(columns);
    }
}

Truth evaluate(const Comparison& comparison, const Samples& samples)
{
    Values left(comparison.left, samples);
    Values right(comparison.right, samples);
    const double tolerance = std::max(left.tolerance(), right.tolerance());
    Truth truth{Bits(samples.size())};
    if (left.mayMiss() || right.mayMiss()) {
        truth.unknown = truth.sure;
    }
    std::array<double, blockSize> low{};
    std::array<double, blockSize> high{};
    for (size_t from = 0; from < samples.size(); from += blockSize) {
        const size_t count = std::min(blockSize, samples.size() - from);
        const double* lefts = left.at(from, count);
        const double* rights = right.at(from, count);
        if (from == 0 || !comparison.right.isConstant()) {
            for (size_t at = 0; at < blockSize; ++at) {
                low[at] = std::min(rights[at] * (1 - tolerance), rights[at] * (1 + tolerance));
                high[at] = std::max(rights[at] * (1 - tolerance), rights[at] * (1 + tolerance));
            }
        }
        for (size_t at = 0; at < count; at += wordSize) {
            const size_t word = (from + at) / wordSize;
            quint64 known = ~quint64(0);
            if (truth.unknown) {
                known = atMost(lefts + at, lefts + at) & atMost(rights + at, rights + at);
                truth.unknown->words()[word] = ~known;
            }
            truth.sure.words()[word] = known & compare(comparison.op, lefts + at, &low[at], &high[at]);
        }
    }
    truth.sure.trim();
    if (truth.unknown) {
        truth.unknown->trim();
        if (truth.unknown->next(true) == samples.size()) {
            truth.unknown.reset();
        }
    }
    return truth;
}

std::shared_ptr<const Series> evaluate(const Term& term, const Samples& samples)
{
    if (term.column && samples.cellsOf(*term.column).empty()) {
        return term.column->cells;
    }
    Values values(term, samples);
    const double* block = nullptr;
    return std::make_shared<const Series>(Series::of(samples.size(), [&](size_t sample) {
        if (sample % blockSize == 0) {
            block = values.at(sample, std::min(blockSize, samples.size() - sample));
        }
        const double value = block[sample % blockSize];
        return std::isnan(value) && !term.column ? missingCell : value;
    }));
}

} // namespace core::logs
