#pragma once

#include "core/reasoning/deadline.h"

#include <memory>
#include <span>

namespace core::reasoning {

/// An incremental SAT solver. Variables are positive numbers, and a negative literal is the negation.
class Sat {
public:
    explicit Sat(const Deadline& deadline);
    ~Sat();

    int newVariable() { return ++m_variables; }
    void add(std::span<const int> clause);
    void add(std::initializer_list<int> clause) { add(std::span(clause)); }

    /// `constraint` is a clause for this call alone; an empty one is none. Unknown once the deadline has expired.
    Answer solve(std::span<const int> assumptions, std::span<const int> constraint);
    /// After Yes.
    bool isTrue(int literal) const;
    /// After No: whether the proof used this assumption.
    bool wasNeeded(int assumption) const;

private:
    struct Engine;

    std::unique_ptr<Engine> m_engine;
    int m_variables = 0;
    int m_never = newVariable(); ///< Assumed false, but never fixed.
};

} // namespace core::reasoning
