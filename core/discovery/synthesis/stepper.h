#pragma once

#include "core/discovery/synthesis/transducer.h"

namespace core::synthesis {

/// A play in which a person sets the inputs, a step at a time.
class Stepper {
public:
    /// Both must outlive it.
    Stepper(const Transducer& transducer, const Problem& problem)
        : m_transducer(transducer)
        , m_problem(problem)
    {
    }

    struct Step {
        int state = 0;
        int rule = 0;
        bool satisfies = false; ///< The play up to here satisfies the formula.
    };

    int state() const;
    const std::vector<Step>& steps() const { return m_steps; }
    const Play& play() const { return m_play; }
    /// The first step that satisfies the formula.
    std::optional<int> winningStep() const;

    /// `inputs` has no output true. An error says why the step cannot be taken.
    Result<> step(Letter inputs);
    void back();

private:
    const Transducer& m_transducer;
    const Problem& m_problem;
    std::vector<Step> m_steps;
    Play m_play;
};

} // namespace core::synthesis
