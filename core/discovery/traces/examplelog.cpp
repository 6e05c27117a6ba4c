#include "core/discovery/traces/examplelog.h"

#include "core/base/text.h"
#include "core/discovery/messages.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"

#include <QFileInfo>

namespace core::traces {
namespace {

using discovery::refusal;
using logic::Formula;
using logs::Verdict;

/// The truth of some propositions at each sample of a log. What is missing is false.
class Cells {
public:
    Cells(const ExampleLog& source, const std::vector<Formula>& propositions)
        : m_program(source.log, source.vocabulary)
    {
        std::vector<logs::Program::Ref> refs;
        std::ranges::transform(propositions, std::back_inserter(refs),
                               [this](const Formula& each) { return m_program.add(each); });
        problem = m_program.resolver().problem();
        if (problem.isEmpty()) {
            m_trace.emplace(m_program, source.log, m_samples.emplace(source.log, m_program.columns()));
            std::ranges::transform(refs, std::back_inserter(m_rows), [this](auto ref) {
                return &m_trace->holds(ref, {.missing = logs::Reading::Missing::Harsh});
            });
            m_cells.resize(m_rows.size());
        }
    }
    Q_DISABLE_COPY_MOVE(Cells)
    ~Cells() = default;

    const logs::Samples& samples() const { return *m_samples; }

    /// A log of signals, from where they have all begun.
    logs::Case whole() const
    {
        const size_t start = std::min(samples().settled(), samples().size() - 1);
        return {{}, start, samples().size() - start};
    }

    /// A '0' or '1' for each proposition. It lasts until the next call.
    const std::string& at(size_t sample)
    {
        std::ranges::transform(m_rows, m_cells.begin(),
                               [sample](const logs::Bits* row) { return (*row)[sample] ? '1' : '0'; });
        return m_cells;
    }

    QString problem; ///< Nothing else may be used unless it is empty.

private:
    logs::Program m_program;
    std::optional<logs::Samples> m_samples;
    std::optional<logs::Trace> m_trace;
    std::vector<const logs::Bits*> m_rows;
    std::string m_cells;
};

Error errorIn(const QString& name, const QString& message)
{
    return refusal(u"%1: %2"_s.arg(name, message));
}

logs::Outcome outcomeOn(const ExampleLog& source, const Formula& formula)
{
    return check({logic::print(formula), source.vocabulary}, source.log, logs::Ending::Finished);
}

Result<logs::Log> columnsFor(const MarkedLog& marked, const QStringList& propositions,
                             const logs::Vocabulary& vocabulary, const std::stop_token& stop)
{
    QStringList formulas = propositions;
    if (formulas.isEmpty()) {
        std::ranges::transform(vocabulary.bindings.keys(), std::back_inserter(formulas), logic::spelledName);
    }
    logs::Request request{.layout = marked.layout, .stop = stop};
    for (const QString& formula : formulas << marked.marking.split) {
        request.keys += logs::columnKeys({formula, vocabulary});
    }
    auto log = readLog(marked.source, request);
    if (!log || log->activity >= 0 || !propositions.isEmpty()) {
        return log;
    }
    for (const logs::Column& column : log->columns()) {
        request.keys << logs::keyOf(column.name);
    }
    return readLog(marked.source, request);
}

} // namespace

Result<ExampleLog> ExampleLog::read(const MarkedLog& marked, const QStringList& propositions,
                                    const logs::Vocabulary& vocabulary, const std::stop_token& stop)
{
    auto log = columnsFor(marked, propositions, vocabulary, stop);
    if (!log) {
        return log.error();
    }
    const Marking& marking = marked.marking;
    ExampleLog read{QFileInfo(marked.source.name).fileName(), std::move(*log), vocabulary};
    read.marks.assign(std::max<size_t>(read.log.cases.size(), 1), marking.whole);
    if (!marking.split.isEmpty()) {
        const auto split = logic::parse(marking.split);
        const auto truths = split
            ? read.truthsOf(Formula::make(logic::Op::Eventually, {*split}))
            : refusal(tr("The condition to split by does not parse. %1").arg(split.error().message));
        if (!truths) {
            return truths.error();
        }
        std::ranges::transform(*truths, read.marks.begin(),
                               [](auto truth) { return truth == true ? Mark::Good : Mark::Bad; });
    }
    for (size_t index = 0; index < read.log.cases.size(); ++index) {
        read.marks[index] = marking.cases.value(read.log.cases[index].name, read.marks[index]);
    }
    return read;
}

QStringList ExampleLog::activities() const
{
    return log.activity < 0 ? QStringList() : log.columns()[size_t(log.activity)].words;
}

Result<> ExampleLog::addExamples(Sample& sample, const Example& shape) const
{
    Cells cells(*this, sample.propositions);
    if (!cells.problem.isEmpty()) {
        return errorIn(name, cells.problem);
    }
    for (size_t index = 0; index < marks.size(); ++index) {
        if (marks[index] == Mark::None) {
            continue;
        }
        const logs::Case part = log.cases.empty() ? cells.whole() : log.cases[index];
        Example& example = sample.examples.emplace_back(shape);
        example.good = marks[index] == Mark::Good;
        example.caseName = log.cases.empty() ? std::nullopt : std::optional(part.name);
        for (size_t step = part.begin; step < part.begin + part.count; ++step) {
            // Without X, only changes count.
            if (const std::string& letter = cells.at(step);
                sample.operators.next || example.steps.empty() || letter != sample.letters()[example.steps.back()]) {
                example.steps.push_back(sample.letterFor(letter));
            }
        }
    }
    return Done{};
}

Result<Truths> ExampleLog::truthsOf(const Formula& formula) const
{
    const logs::Outcome outcome = outcomeOn(*this, formula);
    if (outcome.verdict == Verdict::NotChecked) {
        return errorIn(name, outcome.explanation);
    }
    Truths truths;
    for (const logs::Finding& each : outcome.cases.empty() ? std::vector<logs::Finding>{outcome} : outcome.cases) {
        truths.push_back(each.verdict == Verdict::Unknown ? std::nullopt
                                                          : std::optional(each.verdict != Verdict::Violated));
    }
    return truths;
}

QString ExampleLog::courseOf(const Formula& formula, qsizetype longest) const
{
    const std::vector<Formula> propositions = reasoning::propositionsOf(formula);
    Cells cells(*this, propositions);
    if (!cells.problem.isEmpty()) {
        return cells.problem;
    }
    QString text;
    std::optional<std::string> last;
    for (size_t sample = cells.whole().begin; sample < cells.samples().size() && text.size() <= longest; ++sample) {
        if (cells.at(sample) == last) {
            continue;
        }
        last = cells.at(sample);
        QStringList holding;
        for (size_t row = 0; row < propositions.size(); ++row) {
            if ((*last)[row] == '1') {
                holding << logic::print(propositions[row]);
            }
        }
        const QString when = log.timed ? logs::durationText((*cells.samples().times())[sample] - log.start)
                                       : tr("row %1").arg(cells.samples().rowOf(sample));
        text += (text.isEmpty() ? u"%1 {%2}"_s : u"; %1 {%2}"_s).arg(when, holding.join(", "_L1));
    }
    return u"%1. %2"_s.arg(discovery::excerpt(text, longest), outcomeOn(*this, formula).explanation);
}

logs::Picture ExampleLog::pictureOf(const Formula& formula, size_t part) const
{
    return logs::pictureOf({logic::print(formula), vocabulary}, log, logs::Ending::Finished, part);
}

} // namespace core::traces
