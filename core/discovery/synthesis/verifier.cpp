#include "core/discovery/synthesis/verifier.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/environment.h"

namespace core::synthesis {
namespace {

/// The transducer's rules as sets of letters.
class Behaviour {
public:
    struct State {
        std::vector<Bdd> letters; ///< For each rule, the inputs on which it is followed, with its outputs.
        Bdd unanswered = Bdd::True; ///< The inputs that fit no rule.
    };

    Behaviour(const Transducer& transducer, Automaton& automaton)
        : m_transducer(transducer)
        , m_automaton(automaton)
        , m_states(transducer.states.size())
    {
    }

    const State& of(int index)
    {
        std::optional<State>& state = m_states[size_t(index)];
        if (!state) {
            Bdds& bdds = m_automaton.bdds();
            state.emplace();
            for (const Transducer::Rule& rule : m_transducer.states[size_t(index)].rules) {
                const Bdd condition = m_automaton.lettersOf(rule.condition);
                state->letters.push_back(bdds.both(bdds.both(state->unanswered, condition), outputsOf(rule)));
                state->unanswered = bdds.both(state->unanswered, !condition);
            }
        }
        return *state;
    }

    int targetOf(int state, size_t rule) const { return m_transducer.states[size_t(state)].rules[rule].target; }

private:
    Bdd outputsOf(const Transducer::Rule& rule)
    {
        Bdds& bdds = m_automaton.bdds();
        Letter letter(size_t(m_automaton.problem().alphabet.size()));
        for (const Transducer::Output& output : rule.outputs) {
            letter[size_t(output.signal)] = true;
        }
        Bdd letters = m_automaton.valuesOf(letter, outputKind);
        for (const auto& [signal, condition] : rule.outputs) {
            if (condition.op() != logic::Op::True) {
                const Bdd output = m_automaton.signal(signal);
                letters
                    = bdds.both(bdds.simplified(letters, output), bdds.same(output, m_automaton.lettersOf(condition)));
            }
        }
        return letters;
    }

    const Transducer& m_transducer;
    Automaton& m_automaton;
    std::vector<std::optional<State>> m_states;
};

/// Searches the product of transducer, automaton and environment, depth first, for a play that is never accepted.
/// Of letters that follow one rule it skips those that lead to an easier state than one that it tries.
class Hunt {
public:
    Hunt(Behaviour& behaviour, Automaton& automaton, std::span<const Play> sequences)
        : m_behaviour(behaviour)
        , m_automaton(automaton)
        , m_bdds(automaton.bdds())
        , m_environment(automaton, sequences)
    {
    }

    std::optional<Failure> run()
    {
        std::optional<Failure> failure = enter(0, m_automaton.start(m_automaton.problem().goal), 0);
        while (!failure && !m_path.empty()) {
            m_bdds.work();
            failure = advance();
        }
        return failure;
    }

private:
    static constexpr int cleared = -1;

    struct Visit {
        int number;
        int state;
        Bdd duty;
        int position;
        Bdd unaccepted; ///< With inputs that can occur.
        size_t rulesTaken = 0;
        Bdd untried = Bdd::False; ///< Of the last rule taken.
        Bdd moves = Bdd::False;
        Bdd letter = Bdd::False;
    };

    std::optional<Failure> enter(int state, Bdd duty, int position)
    {
        if (duty == Bdd::False && !m_path.empty()) {
            return failure(Failure::Kind::Hopeless);
        }
        const int number = m_numbers.intern(std::array{state, int(duty), position});
        if (number < std::ssize(m_depths)) {
            const int depth = m_depths[size_t(number)];
            return depth == cleared ? std::nullopt : std::optional(failure(Failure::Kind::Endless, size_t(depth)));
        }
        m_depths.push_back(int(m_path.size()));
        const Bdd inputs = m_environment.inputsAt(position);
        Visit& visit
            = m_path.emplace_back(number, state, duty, position, m_bdds.both(inputs, !m_automaton.accepted(duty)));
        visit.letter = m_bdds.both(inputs, m_behaviour.of(state).unanswered);
        return visit.letter == Bdd::False ? std::nullopt : std::optional(failure(Failure::Kind::NoRule));
    }

    std::optional<Failure> advance()
    {
        Visit& visit = m_path.back();
        if (visit.untried == Bdd::False) {
            return takeNextRule(visit);
        }
        const auto move = m_automaton.extreme(visit.moves, visit.untried, letterKinds, Automaton::Wish::Hard);
        const Environment::Branch branch = m_environment.follow(visit.position, move.values);
        visit.letter = move.values;
        visit.untried
            = m_bdds.both(visit.untried, !m_bdds.both(m_automaton.noHarder(visit.moves, move.state), branch.inputs));
        return enter(m_behaviour.targetOf(visit.state, visit.rulesTaken - 1), move.state, branch.position);
    }

    std::optional<Failure> takeNextRule(Visit& visit)
    {
        const std::vector<Bdd>& rules = m_behaviour.of(visit.state).letters;
        if (visit.rulesTaken == rules.size()) {
            m_depths[size_t(visit.number)] = cleared;
            m_path.pop_back();
            return std::nullopt;
        }
        visit.untried = m_bdds.both(rules[visit.rulesTaken++], visit.unaccepted);
        if (visit.untried != Bdd::False) {
            visit.moves = m_bdds.both(m_automaton.moves(visit.duty), visit.untried);
        }
        visit.letter = m_bdds.both(visit.untried, !m_automaton.possible(Side::Outputs));
        return visit.letter == Bdd::False ? std::nullopt : std::optional(failure(Failure::Kind::Impossible));
    }

    Failure failure(Failure::Kind kind, std::optional<size_t> loopStart = {}) const
    {
        Play play{{}, loopStart};
        for (const Visit& visit : m_path) {
            play.steps.push_back(m_automaton.oneOf(visit.letter));
        }
        // The same play, with its loop as early as it can be.
        while (play.loopStart.value_or(0) > 0 && play.steps[*play.loopStart - 1] == play.steps.back()) {
            play.steps.pop_back();
            --*play.loopStart;
        }
        return {kind, std::move(play), m_path.back().state};
    }

    Behaviour& m_behaviour;
    Automaton& m_automaton;
    Bdds& m_bdds;
    Environment m_environment;
    reasoning::Interner<int> m_numbers;
    std::vector<int> m_depths; ///< For each number, its place on the path.
    std::vector<Visit> m_path;
};

} // namespace

Result<std::vector<Failure>> failuresOf(const Transducer& transducer, const Problem& problem,
                                        const reasoning::Budget& budget)
{
    try {
        Automaton automaton(problem, reasoning::Deadline(budget));
        Behaviour behaviour(transducer, automaton);
        const std::span sequences(problem.admissible);
        std::vector<Failure> failures;
        for (size_t index = 0; index < std::max<size_t>(sequences.size(), 1); ++index) {
            if (auto failure
                = Hunt(behaviour, automaton, sequences.empty() ? sequences : sequences.subspan(index, 1)).run()) {
                failure->sequence = sequences.empty() ? std::nullopt : std::optional(int(index));
                failures.push_back(std::move(*failure));
            }
        }
        sortStably(failures, [](const Failure& each) { return each.play.steps.size(); });
        return failures;
    } catch (const Interruption& interruption) {
        return interruption.cause == Interruption::Cause::Size
            ? Error{ErrorCode::TooLarge, tr("The transducer and the formula together are too large to verify.")}
            : Error{ErrorCode::Cancelled, tr("The time ran out before the transducer was verified.")};
    }
}

} // namespace core::synthesis
