#include "core/discovery/synthesis/strategytask.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/solver.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/discovery/synthesis/verifier.h"
#include "core/logic/parser.h"

namespace core::synthesis {
namespace {

using namespace discovery;

constexpr size_t mostListed = 50;
constexpr int longestListed = 400;
constexpr int longestPlay = 8000;
constexpr int longestGround = 2000;

constexpr auto rulesOfTheGame
    = "Design a controller for a game that is played in steps. At each step the environment sets the inputs, and the "
      "controller sets the outputs. The controller wins a play if at least one finite, non-empty prefix of the play "
      "satisfies the formula. What happens after that prefix does not matter.\n"
      "The formula is linear temporal logic on finite traces. G, F, U, W and R look only as far as the prefix goes. "
      "X is true at its last step, and X[!] is false there. Y, Z, O, H, S and T look back."_L1;

constexpr auto formOfRules
    = "A candidate is a finite-state transducer, written as one rule a line:\n"
      "STATE -> NEXT_STATE if CONDITION {OUTPUTS}\n"
      "It starts in the state of the first line. At each step it follows the first rule of its state whose condition "
      "holds, and until the play is won some rule must fit. A condition is made of inputs, !, &, | and brackets. Leave "
      "out \"if CONDITION\" for a rule that always fits. The braces list the outputs that are true, with commas "
      "between them, and all others are false."_L1;

constexpr auto mealyExample
    = "The controller sees a step's inputs before it sets that step's outputs, and an output may have a condition of "
      "its own. An example over other names:\n"
      "shut -> ajar if knock & !locked {motor, lamp if dark}\nshut -> shut {}\najar -> ajar {lamp}"_L1;

constexpr auto mooreExample
    = "The controller sets a step's outputs before it sees that step's inputs, so all rules of one state must list "
      "the same outputs. An example over other names:\n"
      "shut -> ajar if knock & !locked {}\nshut -> shut {}\najar -> ajar {motor, lamp}"_L1;

class Search final : public Proposer {
public:
    explicit Search(const Problem& problem)
        : m_problem(problem)
    {
    }

    Result<Offer> propose(const std::vector<Round>& /*rounds*/, const Budget& budget) override
    {
        if (std::exchange(m_hasAnswered, true)) {
            return Offer{Offer::Kind::Spent, tr("The verifier could not confirm the solver's strategy.")};
        }
        const Solution solution = solve(m_problem, budget);
        if (solution.strategy) {
            return Offer{.text = toText(*solution.strategy, m_problem.alphabet)};
        }
        return Offer{solution.isRealizable == reasoning::Answer::No ? Offer::Kind::Proof : Offer::Kind::Spent,
                     solution.explanation};
    }

private:
    const Problem& m_problem;
    bool m_hasAnswered = false;
};

QStringList textsOf(const std::vector<Play>& plays, const Alphabet& alphabet)
{
    QStringList texts;
    std::ranges::transform(plays, std::back_inserter(texts), [&](const Play& play) { return toText(play, alphabet); });
    return texts;
}

QString listOf(const Alphabet& alphabet, Side side)
{
    const QStringList labels = alphabet.labels(side);
    return labels.isEmpty() ? u"–"_s : labels.join(", "_L1);
}

QString reachOf(const Problem& problem)
{
    return problem.admissible.empty()
        ? tr("It wins against every sequence of inputs.")
        : counted(std::ssize(problem.admissible), tr("It wins on the one admissible sequence."),
                  tr("It wins on all %1 admissible sequences."));
}

QString whatWentWrong(const Failure& failure, const Transducer& transducer)
{
    const QString& state = transducer.states[size_t(failure.state)].name;
    switch (failure.kind) {
    case Failure::Kind::Endless: return tr("No prefix of this play satisfies the formula:");
    case Failure::Kind::Hopeless: return tr("No prefix of this play satisfies the formula, however it goes on:");
    case Failure::Kind::NoRule:
        return tr("This play is not yet won, and the state %1 has no rule for the inputs of its last step:").arg(state);
    case Failure::Kind::Impossible: break;
    }
    return tr("No numbers give the outputs that the state %1 sets at the last step of this play:").arg(state);
}

} // namespace

Result<std::shared_ptr<const StrategyTask>> StrategyTask::make(const Statement& statement, const std::stop_token& stop)
{
    auto problem = pose(statement, stop);
    if (!problem) {
        return problem.error();
    }
    return std::make_shared<const StrategyTask>(std::move(*problem), statement.documents);
}

StrategyTask::StrategyTask(Problem problem, std::vector<Id> documents)
    : m_problem(std::move(problem))
    , m_documents(std::move(documents))
{
}

QString StrategyTask::prompt() const
{
    const Alphabet& alphabet = m_problem.alphabet;
    QStringList parts{rulesOfTheGame,
                      u"Formula: %1\nInputs: %2\nOutputs: %3"_s.arg(logic::print(m_problem.formula),
                                                                    listOf(alphabet, Side::Inputs),
                                                                    listOf(alphabet, Side::Outputs))};
    bool hasBounds = false;
    logic::forEachNode(m_problem.formula, [&](const logic::Formula& node) { hasBounds = hasBounds || node.bound(); });
    if (hasBounds) {
        parts << u"A step lasts %1, and a bound without a unit is in %2."_s.arg(m_problem.context.time.step,
                                                                                m_problem.context.time.bareUnit);
    }
    for (const QString& name : logic::atomNames(m_problem.formula)) {
        if (const logic::Entry entry = m_problem.context.glossary.value(name); !entry.value.isEmpty()) {
            parts << u"%1 is %2 %3"_s.arg(name, entry.value, entry.unit).trimmed();
        }
    }
    parts << u"In a sequence or play, each step lists in braces what is true, ×3 makes three such steps, and the "
             "steps in loop(...) repeat for ever."_s;
    parts << (m_problem.admissible.empty()
                  ? u"The controller must win against every sequence of inputs."_s
                  : "The environment follows one of these sequences, and the controller, which is not told which, must "
                    "win on each:\n"_L1
                      + textsOf(m_problem.admissible, alphabet).join(u'\n'));
    if (!m_problem.failing.empty()) {
        parts << "These plays are known to fail:\n"_L1 + textsOf(m_problem.failing, alphabet).join(u'\n');
    }
    parts << formOfRules << (m_problem.order == MoveOrder::Mealy ? mealyExample : mooreExample);
    return parts.join("\n\n"_L1);
}

QString StrategyTask::tidied(const QString& candidate) const
{
    const auto transducer = readTransducer(candidate, m_problem);
    return transducer ? toText(*transducer, m_problem.alphabet) : candidate;
}

Result<Check> StrategyTask::verify(const QString& candidate, const Budget& budget) const
{
    const auto transducer = readTransducer(candidate, m_problem);
    if (!transducer) {
        return Check::malformed(transducer.error().message);
    }
    const auto failures = failuresOf(*transducer, m_problem, budget);
    if (!failures) {
        return Check::undecided(failures.error().message);
    }
    if (failures->empty()) {
        return Check{0, reachOf(m_problem)};
    }
    Check check{int(failures->size())};
    const Failure& shortest = failures->front();
    if (shortest.sequence) {
        check.feedback = tr("It loses on admissible sequence %1.").arg(*shortest.sequence + 1) + u' ';
    }
    check.feedback += whatWentWrong(shortest, *transducer) + u'\n'
        + excerpt(toText(shortest.play, m_problem.alphabet), longestPlay);
    for (const Failure& failure : std::span(*failures).first(std::min(failures->size(), mostListed))) {
        const QString play = excerpt(toText(failure.play, m_problem.alphabet), longestListed);
        check.wrong << (failure.sequence ? tr("Sequence %1: %2").arg(QString::number(*failure.sequence + 1), play)
                                         : play);
    }
    return check;
}

std::unique_ptr<Proposer> StrategyTask::search() const
{
    return std::make_unique<Search>(m_problem);
}

Account StrategyTask::account(const QString& verified) const
{
    const Alphabet& alphabet = m_problem.alphabet;
    const QString formula = logic::print(m_problem.formula);
    const QStringList admissible = textsOf(m_problem.admissible, alphabet);
    const bool isMealy = m_problem.order == MoveOrder::Mealy;
    const Json inputs = {{"formula", formula},
                         {"inputs", alphabet.labels(Side::Inputs)},
                         {"outputs", alphabet.labels(Side::Outputs)},
                         {"order", isMealy ? "mealy" : "moore"},
                         {"admissible", admissible},
                         {"failing", textsOf(m_problem.failing, alphabet)},
                         {"step", m_problem.context.time.step},
                         {"unit", m_problem.context.time.bareUnit}};
    Account account{.name = u"Strategy for %1"_s.arg(alphabet.labels(Side::Outputs).mid(0, 3).join(", "_L1)),
                    .claim = u"Under this controller, some prefix of every admissible play satisfies %1"_s.arg(
                        excerpt(formula, longestGround)),
                    .specification = {.kind = kind(), .text = verified},
                    .inputs = dumpJson(inputs),
                    .documents = m_documents};
    account.grounds << u"The environment sets %1. The controller sets %2."_s.arg(listOf(alphabet, Side::Inputs),
                                                                                 listOf(alphabet, Side::Outputs))
                    << (isMealy ? u"The controller sees each step's inputs before it sets the outputs."_s
                                : u"The controller sets each step's outputs before it sees the inputs."_s)
                    << reachOf(m_problem);
    if (!admissible.isEmpty()) {
        account.grounds << u"It may lose on any sequence but: %1"_s.arg(
            excerpt(admissible.join(" | "_L1), longestGround));
    }
    account.grounds << u"Nothing is promised about the steps after that prefix."_s;
    return account;
}

} // namespace core::synthesis
