#include "tests/synthesis/games.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "tests/oracle/bruteforce.h"
#include "tests/support/desk.h"

#include <ranges>

namespace games {
namespace {

using core::logic::Formula;

bool satisfies(const Problem& problem, const std::vector<Letter>& steps, const Formula& formula)
{
    const auto& rows = problem.alphabet.rows();
    const auto value = [&](const Formula& proposition, int step) {
        return bool(
            steps[step][std::ranges::find(rows, proposition, &core::reasoning::Row::proposition) - rows.begin()]);
    };
    return oracle::satisfies({int(steps.size()), std::nullopt, value}, formula);
}

/// `base` with each setting of the signals from `first` up to `end`.
std::vector<Letter> settingsOf(Letter base, int first, int end)
{
    std::vector<Letter> letters;
    for (int bits = 0; bits < 1 << (end - first); ++bits) {
        for (int signal = first; signal < end; ++signal) {
            base[signal] = (bits >> (signal - first) & 1) != 0;
        }
        letters.push_back(base);
    }
    return letters;
}

std::vector<Letter> inputsOf(const Problem& problem)
{
    return settingsOf(Letter(problem.alphabet.size()), 0, problem.alphabet.inputCount());
}

const Letter& letterAt(const Play& play, size_t step)
{
    const size_t start = play.loopStart.value_or(0);
    return play.steps[step < start ? step : start + (step - start) % (play.steps.size() - start)];
}

bool canWinFrom(const Problem& problem, const std::vector<Letter>& played, const std::vector<Play>& sequences,
                int steps)
{
    if (!played.empty() && satisfies(problem, played, problem.formula)) {
        return true;
    }
    const Alphabet& alphabet = problem.alphabet;
    const auto wins = [&](const Letter& inputs, size_t outputs) {
        std::vector<Play> agreeing = sequences;
        std::erase_if(agreeing, [&](const Play& each) { return letterAt(each, played.size()) != inputs; });
        std::vector<Letter> longer = played;
        longer.push_back(settingsOf(inputs, alphabet.inputCount(), alphabet.size())[outputs]);
        return (agreeing.empty() && !sequences.empty()) || canWinFrom(problem, longer, agreeing, steps - 1);
    };
    const std::vector<Letter> inputs = inputsOf(problem);
    const auto outputs = std::views::iota(0, steps > 0 ? 1 << (alphabet.size() - alphabet.inputCount()) : 0);
    if (problem.order == MoveOrder::Moore) {
        return std::ranges::any_of(
            outputs, [&](int o) { return std::ranges::all_of(inputs, [&](const Letter& i) { return wins(i, o); }); });
    }
    return std::ranges::all_of(
        inputs, [&](const Letter& i) { return std::ranges::any_of(outputs, [&](int o) { return wins(i, o); }); });
}

QString oneOf(oracle::RandomFormulas& random, const QString& choices)
{
    const QStringList all = choices.split(u'/');
    return all[random.below(int(all.size()))];
}

} // namespace

Statement statementOf(const QString& formula, const QString& inputs, const QString& admissible, MoveOrder order)
{
    return {formula, {inputs}, admissible, {}, order};
}

std::shared_ptr<const StrategyTask> taskOf(const Statement& statement)
{
    return must(StrategyTask::make(statement));
}

Statement randomStatement(oracle::RandomFormulas& random, oracle::Language language, int sequences)
{
    const auto some
        = [&] { return core::logic::print(random.formula(2 + random.below(5), oracle::letters(4), language)); };
    // Without a delay, most games would be decided at their first step.
    const QString delay = oneOf(random, u"true/X[!] true/X[!] X[!] true/F(c & X[!] d)"_s);
    Statement statement{QStringList{some(), some(), delay}.mid(random.below(2)).join(u'\n'), {u"a b"_s, u"c d"_s}};
    statement.order = random.below(2) == 0 ? MoveOrder::Mealy : MoveOrder::Moore;
    const auto steps = [&](int count) {
        QString text;
        for (int step = 0; step < count; ++step) {
            text += oneOf(random, u"{};/{a};/{b};/{a, b};"_s);
        }
        return text;
    };
    for (int sequence = 0; sequence < sequences; ++sequence) {
        statement.admissible += steps(random.below(3));
        statement.admissible += u"loop(%1)\n"_s.arg(steps(1 + random.below(2)));
    }
    return statement;
}

QString randomTransducer(oracle::RandomFormulas& random, MoveOrder order)
{
    QString text;
    for (const QString& state : {u"p"_s, u"q"_s, u"r"_s}) {
        const QString fixed = oneOf(random, u"/c/d/c, d"_s);
        for (const QString& guards : {u"if a/if !b/if a <-> b/if a & b"_s, u"////////////if a -> b"_s}) {
            const QString outputs
                = order == MoveOrder::Moore ? fixed : oneOf(random, u"/c/d/c, d/c if b/c if !a, d if a | b"_s);
            const QString target = oneOf(random, u"p/q/r"_s);
            text += u"%1 -> %2 %3 {%4}\n"_s.arg(state, target, oneOf(random, guards), outputs);
        }
    }
    return text;
}

bool isWonWithin(const Problem& problem, const Play& play, int steps)
{
    std::vector<Letter> played;
    while (std::ssize(played) < steps && (play.loopStart || played.size() < play.steps.size())) {
        played.push_back(letterAt(play, played.size()));
        if (satisfies(problem, played, problem.formula)) {
            return true;
        }
    }
    return false;
}

Play reactionOf(const Transducer& transducer, const Problem& problem, const Play& inputs, int steps)
{
    Play play;
    for (int state = 0; std::ssize(play.steps) < steps;) {
        Letter letter = letterAt(inputs, play.steps.size());
        std::fill(letter.begin() + problem.alphabet.inputCount(), letter.end(), false);
        const auto& rules = transducer.states[state].rules;
        const auto rule = std::ranges::find_if(
            rules, [&](const auto& each) { return satisfies(problem, {letter}, each.condition); });
        if (rule == rules.end()) {
            break;
        }
        for (const auto& [signal, condition] : rule->outputs) {
            letter[signal] = satisfies(problem, {letter}, condition);
        }
        play.steps.push_back(letter);
        state = rule->target;
    }
    return play;
}

bool canWinWithin(const Problem& problem, int steps)
{
    return canWinFrom(problem, {}, problem.admissible, steps);
}

std::vector<Play> sequencesOf(const Problem& problem)
{
    if (!problem.admissible.empty()) {
        return problem.admissible;
    }
    std::vector<Play> lassos;
    const std::vector<Letter> inputs = inputsOf(problem);
    for (const Letter& first : inputs) {
        for (const Letter& second : inputs) {
            for (const Letter& third : inputs) {
                lassos.push_back({{first, second, third}, lassos.size() % 3});
            }
        }
    }
    return lassos;
}

} // namespace games
