#pragma once

#include "core/logic/formula.h"
#include "core/logs/bits.h"
#include "core/logs/samples.h"

namespace core::logs {

/// Arithmetic over a log's columns, with names and units resolved.
struct Term {
    logic::Op op = logic::Op::Number; ///< Number, Name for a column, or an operator of arithmetic.
    double value = 0;
    const Column* column = nullptr;
    /// The number that stands for each of the column's words. If empty, a word is a missing number.
    std::vector<double> wordValues;
    std::vector<Term> operands;

    static Term constant(double value) { return {.value = value}; }
    static Term of(const Column& column);
    /// Works out what is constant.
    static Term make(logic::Op op, std::vector<Term> operands);

    bool operator==(const Term&) const = default;
    bool isConstant() const { return op == logic::Op::Number; }
    /// Adds those that are not yet listed.
    void listColumns(std::vector<const Column*>& columns) const;
};

struct Comparison {
    logic::Op op = logic::Op::Equal; ///< One of the six relations.
    Term left;
    Term right;
};

/// A proposition's value at each sample.
struct Truth {
    Bits sure;
    std::optional<Bits> unknown; ///< Where a value is missing. Nothing if none is.
};

/// Values that differ only by the rounding of arithmetic, or of single precision, are equal.
Truth evaluate(const Comparison& comparison, const Samples& samples);

/// The term's value at each sample. The words of a bare column stay words.
std::shared_ptr<const Series> evaluate(const Term& term, const Samples& samples);

} // namespace core::logs
