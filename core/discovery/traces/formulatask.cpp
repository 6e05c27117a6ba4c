#include "core/discovery/traces/formulatask.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/discovery/traces/logsample.h"
#include "core/discovery/traces/mending.h"
#include "core/discovery/traces/tracefile.h"
#include "core/discovery/traces/tree.h"
#include "core/extraction/prompts.h"
#include "core/logic/parser.h"
#include "core/reasoning/evaluator.h"

#include <numeric>

#include <QLocale>

#include <span>

namespace core::traces {
namespace {

using namespace discovery;
using logic::Formula;

constexpr qsizetype longestInAList = 160;
constexpr qsizetype longestCounterexample = 2000;
constexpr int largestReadable = 40;
constexpr size_t mostListed = 200;
/// For each side of a prompt. A model meets the other traces as counterexamples.
constexpr qsizetype lettersInAPrompt = 5000;

QString listOf(const std::vector<Formula>& formulas)
{
    QStringList names;
    std::ranges::transform(formulas, std::back_inserter(names), logic::print);
    return names.join(", "_L1);
}

} // namespace

class FormulaTask::Search final : public Proposer {
public:
    explicit Search(const FormulaTask& task)
        : m_task(task)
        , m_atoms(task.m_sample.propositions.size())
    {
        std::iota(m_atoms.begin(), m_atoms.end(), 0);
    }

    Result<Offer> propose(const std::vector<Round>& /*rounds*/, const Budget& budget) override
    {
        const Sample& sample = m_task.m_sample;
        if (m_last) {
            // A log can hold what its trace does not show, such as a missing value. Another proposition may do.
            const std::vector<Formula> used = reasoning::propositionsOf(m_last->formula);
            const auto suspect = std::ranges::find_if(
                m_atoms, [&](int atom) { return std::ranges::count(used, sample.propositions[size_t(atom)]) > 0; });
            if (!m_last->separates || suspect == m_atoms.end()) {
                return Offer{Offer::Kind::Spent,
                             tr("The search met no formula of a readable size that separates the traces. A larger one, "
                                "or one with other propositions or operators, may exist.")};
            }
            m_atoms.erase(suspect);
        }
        const reasoning::Deadline deadline(budget);
        const auto& start = m_task.m_options.start;
        m_last = start ? mend(*start, sample, m_task.m_distinct, m_atoms, deadline)
                       : learn(sample, m_task.m_distinct, m_atoms, deadline);
        return Offer{.text = logic::print(m_last->formula)};
    }

private:
    const FormulaTask& m_task;
    std::vector<int> m_atoms;
    std::optional<Learnt> m_last;
};

Result<std::shared_ptr<const FormulaTask>> FormulaTask::make(Sample sample, Options options)
{
    const auto task = std::make_shared<const FormulaTask>(std::move(sample), std::move(options));
    const Sample& kept = task->m_sample;
    const auto good
        = std::ranges::count_if(task->m_distinct, [&](int each) { return kept.examples[size_t(each)].good; });
    const bool oneSided = good == 0 || good == std::ssize(task->m_distinct);
    if (task->m_contradiction.isEmpty() && (task->m_options.start ? task->m_distinct.empty() : oneSided)) {
        return Error{ErrorCode::BadInput,
                     tr("Learning needs at least one good and one bad trace, and there are %1. %2")
                         .arg(countsOf(kept), task->notes().join(u' '))
                         .trimmed()};
    }
    if (const auto& start = task->m_options.start) {
        if (const auto wrong = task->wrongOn(logic::print(*start), {std::chrono::minutes(1)}); !wrong) {
            return Error{ErrorCode::BadInput, tr("The formula to fix cannot be judged. %1").arg(wrong.error().message)};
        }
    }
    return task;
}

FormulaTask::FormulaTask(Sample sample, Options options)
    : m_sample(std::move(sample))
    , m_options(std::move(options))
    , m_firsts(firstOccurrences(m_sample))
{
    if (m_sample.logs) {
        std::ranges::copy(m_sample.logs->names.atoms, std::back_inserter(m_options.atoms));
    }
    findConflicts();
    for (int index = 0; index < std::ssize(m_firsts); ++index) {
        if (m_firsts[size_t(index)] == index) {
            m_distinct.push_back(index);
        }
    }
}

void FormulaTask::findConflicts()
{
    std::vector<bool> onBothSides(m_firsts.size());
    QString pair;
    for (size_t index = 0; index < m_firsts.size(); ++index) {
        const Example& example = m_sample.examples[index];
        const Example& first = m_sample.examples[size_t(m_firsts[index])];
        if (example.good != first.good) {
            onBothSides[size_t(m_firsts[index])] = true;
            pair = !pair.isEmpty() ? pair
                                   : tr("The %1 and the %2 are the same trace: %3.")
                                         .arg(first.label(), example.label(), textOf(example, longestInAList));
        }
    }
    const auto isConflict = [&](int first) { return onBothSides[size_t(first)]; };
    const auto count = std::ranges::count_if(m_firsts, isConflict);
    if (count > 0 && m_options.dropsConflicts) {
        std::ranges::replace_if(m_firsts, isConflict, -1);
    } else if (count > 0) {
        m_contradiction
            = tr("%1 No formula over these propositions can hold on one and fail on the other. In all, %2 examples "
                 "are on both sides; correct them, or leave them out.")
                  .arg(pair, QLocale().toString(qint64(count)));
    }
}

QStringList FormulaTask::notes() const
{
    QStringList sentences = m_sample.logs ? m_sample.logs->notes() : QStringList();
    if (const auto count = std::ranges::count(m_firsts, -1); count > 0) {
        sentences << tr("%L1 of them are left out, because the same trace is on both sides.").arg(count);
    }
    return sentences;
}

QString FormulaTask::textOf(const Example& example, qsizetype longest) const
{
    // No more columns than letters can be shown.
    const QString text = toText(m_sample.traceOf(example, size_t(longest)));
    return text.size() <= longest ? text : text.left(longest) + tr("… (%L1 steps in all)").arg(example.steps.size());
}

QString FormulaTask::counterexampleOf(const Formula& formula, int example, qsizetype longest) const
{
    const Example& shown = m_sample.examples[size_t(example)];
    // A case has one activity a step. A log of signals has dozens of propositions, and perhaps not the formula's.
    return m_sample.logs && !shown.caseName ? m_sample.logs->logOf(example).courseOf(formula, longest)
                                            : textOf(shown, longest);
}

QString FormulaTask::prompt() const
{
    QString text
        = u"Find a small temporal-logic formula that holds on every good trace and fails on every bad one.\n\n"_s
        + promptText(Prompt::Language) + "\nThe propositions are: "_L1 + listOf(m_sample.propositions) + ".\n"_L1;
    const QStringList names = logic::atomNames(Formula::make(logic::Op::And, m_sample.propositions));
    for (const Atom& atom : m_options.atoms) {
        if (!atom.meaning.isEmpty() && names.contains(atom.name)) {
            text += atom.name + " means: "_L1 + atom.meaning + u'\n';
        }
    }
    text += u"A trace is written as its steps, each with the propositions that are true in it. {a}×3 is three such "
            "steps, and loop(...) repeats for ever. A trace with no loop ends: at its last step `X a` is true and "
            "`X[!] a` is false. The formula is judged at the first step.\n"_s;
    if (m_options.start) {
        text += "Change this formula as little as you can: "_L1 + logic::print(*m_options.start) + u'\n';
    }
    std::vector<int> order = m_distinct;
    sortStably(order, [this](int index) { return m_sample.examples[size_t(index)].steps.size(); });
    for (const bool good : {true, false}) {
        text += good ? "\nGood traces:\n"_L1 : "\nBad traces:\n"_L1;
        const qsizetype end = text.size() + lettersInAPrompt;
        int unlisted = 0;
        for (const int index : order) {
            if (const Example& example = m_sample.examples[size_t(index)]; example.good == good) {
                text.size() < end ? void(text += textOf(example, longestCounterexample) + u'\n') : void(++unlisted);
            }
        }
        text += unlisted > 0 ? u"and %1 more, which are checked too.\n"_s.arg(unlisted) : QString();
    }
    return text.trimmed();
}

QString FormulaTask::tidied(const QString& candidate) const
{
    const auto formula = logic::parse(candidate);
    return formula ? logic::print(*formula) : candidate;
}

Result<Truths> FormulaTask::evaluate(const Formula& formula, const Budget& budget) const
{
    reasoning::Trace trace;
    std::vector<int> rows;
    for (const Formula& proposition : reasoning::propositionsOf(formula)) {
        const auto known = std::ranges::find(m_sample.propositions, proposition);
        if (known == m_sample.propositions.end()) {
            return Error{
                ErrorCode::BadInput,
                tr("%1 is not one of the propositions, which are: %2.")
                    .arg(logic::print(proposition), listOf(m_sample.propositions).left(longestCounterexample))};
        }
        rows.push_back(int(known - m_sample.propositions.begin()));
        trace.rows.push_back({{}, proposition});
    }
    const reasoning::Deadline deadline(budget);
    Truths truths(m_firsts.size());
    for (size_t index = 0; index < m_firsts.size(); ++index) {
        if (const int first = m_firsts[index]; first != int(index)) {
            truths[index] = first < 0 ? std::nullopt : truths[size_t(first)];
            continue;
        }
        fillColumns(trace, m_sample, m_sample.examples[index], rows);
        const auto holds = holdsOn(formula, trace, m_sample.context, deadline);
        if (deadline.expired()) {
            return Error{ErrorCode::Cancelled, reasonFor(deadline.cause()).message};
        }
        if (!holds) {
            return Error{ErrorCode::BadInput, holds.error().message};
        }
        truths[index] = *holds;
    }
    return truths;
}

Result<std::vector<int>> FormulaTask::wrongOn(const QString& candidate, const Budget& budget) const
{
    const auto formula = logic::parse(candidate);
    if (!formula) {
        const logic::SyntaxError& error = formula.error();
        return Error{ErrorCode::BadInput,
                     tr("The formula does not parse at character %1. %2")
                         .arg(QString::number(error.span.begin + 1), error.message)};
    }
    const auto truths = m_sample.logs ? m_sample.logs->truthsOf(*formula) : evaluate(*formula, budget);
    if (!truths) {
        return truths.error();
    }
    std::vector<int> wrong;
    for (size_t index = 0; index < truths->size(); ++index) {
        if (m_firsts[index] >= 0 && (*truths)[index] != m_sample.examples[index].good) {
            wrong.push_back(int(index));
        }
    }
    sortStably(wrong, [this](int index) { return m_sample.examples[size_t(index)].steps.size(); });
    return wrong;
}

Result<Check> FormulaTask::verify(const QString& candidate, const Budget& budget) const
{
    const auto wrong = wrongOn(candidate, budget);
    if (!wrong) {
        return (wrong.error().code == ErrorCode::Cancelled ? Check::undecided
                                                           : Check::malformed)(wrong.error().message);
    }
    const Formula formula = *logic::parse(candidate);
    Check check{int(wrong->size())};
    if (wrong->empty()) {
        const int size = sizeOf(formula);
        QStringList sentences = notes();
        sentences.prepend(tr("It has size %1, and separates %2.").arg(QString::number(size), countsOf(m_sample)));
        if (size > largestReadable) {
            sentences << tr("A formula this large may list the examples more than it explains them.");
        }
        check.feedback = sentences.join(u' ');
        return check;
    }
    const Example& first = m_sample.examples[size_t(wrong->front())];
    check.feedback
        = (first.good ? tr("It does not hold on the %1, and must: %2") : tr("It does not fail on the %1, and must: %2"))
              .arg(first.label(), counterexampleOf(formula, wrong->front(), longestCounterexample));
    for (const int index : std::span(*wrong).first(std::min(wrong->size(), mostListed))) {
        check.wrong << m_sample.examples[size_t(index)].label() + ": "_L1
                + counterexampleOf(formula, index, longestInAList);
    }
    return check;
}

std::unique_ptr<Proposer> FormulaTask::search() const
{
    return std::make_unique<Search>(*this);
}

Account FormulaTask::account(const QString& verified) const
{
    const QString claim = verified.size() > longestInAList
        ? u"This formula holds on the good examples of %1 and fails on the bad ones."_s.arg(m_sample.source)
        : u"The formula %1 holds on the good examples of %2 and fails on the bad ones."_s.arg(verified,
                                                                                              m_sample.source);
    Account account{.name = u"Formula from %1"_s.arg(m_sample.source),
                    .claim = claim,
                    .specification = {.formulas = {verified}},
                    .inputs = writeTraces(m_sample),
                    .documents = m_options.documents};
    const QStringList names = logic::atomNames(*logic::parse(verified));
    std::ranges::copy_if(m_options.atoms, std::back_inserter(account.specification.atoms),
                         [&](const Atom& atom) { return names.contains(atom.name); });
    for (const QString& name : m_sample.logs ? names : QStringList()) {
        std::ranges::copy(m_sample.logs->names.documents.values(name), std::back_inserter(account.documents));
    }
    const QString checked = u"The evaluator checked it on %1."_s.arg(countsOf(m_sample));
    account.grounds << (QStringList(checked) + notes()).join(u' ');
    if (!std::ranges::all_of(m_sample.examples, [](const Example& each) { return each.loopStart.has_value(); })) {
        account.grounds << u"These traces end, while the card reads the formula over traces that go on for ever."_s;
    }
    account.grounds << u"Other formulas separate the same traces, so it need not be the rule that is meant."_s;
    return account;
}

} // namespace core::traces
