#include "core/discovery/traces/logsample.h"

#include "core/base/text.h"
#include "core/discovery/traces/logpropositions.h"
#include "core/discovery/traces/tracefile.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"

#include <QFileInfo>

namespace core::traces {
namespace {

using logic::Formula;
using logs::Log;
using Truths = std::vector<std::optional<bool>>;

struct Loaded {
    QString name;
    Log log;
    logs::Vocabulary vocabulary;
    std::vector<Mark> marks; ///< One for each case, or one for the whole.

    Error error(const QString& message) const { return {ErrorCode::BadInput, u"%1: %2"_s.arg(name, message)}; }
    QStringList activities() const
    {
        return log.activity < 0 ? QStringList() : log.columns()[size_t(log.activity)].words;
    }
};

/// One for each case, or one for the whole.
Result<Truths> truthsOn(const Loaded& loaded, const QString& formula)
{
    using logs::Verdict;
    const logs::Outcome outcome = check({formula, loaded.vocabulary}, loaded.log, logs::Ending::Finished);
    if (outcome.verdict == Verdict::NotChecked) {
        return loaded.error(outcome.explanation);
    }
    Truths truths;
    for (const logs::Finding& each : outcome.cases.empty() ? std::vector<logs::Finding>{outcome} : outcome.cases) {
        truths.push_back(each.verdict == Verdict::Unknown ? std::nullopt
                                                          : std::optional(each.verdict != Verdict::Violated));
    }
    return truths;
}

Result<Loaded> load(const MarkedLog& marked, const QStringList& propositions, const logic::Context& context,
                    const std::stop_token& stop)
{
    const Marking& marking = marked.marking;
    logs::Request request{.layout = marked.layout, .stop = stop};
    for (const QString& formula : propositions + QStringList(marking.split)) {
        request.keys += logs::columnKeys({formula});
    }
    auto log = readLog(marked.source, request);
    if (log && log->activity < 0 && propositions.isEmpty()) {
        for (const logs::Column& column : log->columns()) {
            request.keys << logs::keyOf(column.name);
        }
        log = readLog(marked.source, request);
    }
    if (!log) {
        return log.error();
    }
    Loaded loaded{QFileInfo(marked.source.name).fileName(), std::move(*log), {context}};
    loaded.marks.assign(std::max<size_t>(loaded.log.cases.size(), 1), marking.whole);
    if (!marking.split.isEmpty()) {
        const auto truths = truthsOn(loaded, u"F(%1)"_s.arg(marking.split));
        if (!truths) {
            return truths.error();
        }
        std::ranges::transform(*truths, loaded.marks.begin(),
                               [](auto truth) { return truth == true ? Mark::Good : Mark::Bad; });
    }
    for (size_t index = 0; index < loaded.log.cases.size(); ++index) {
        loaded.marks[index] = marking.cases.value(loaded.log.cases[index].name, loaded.marks[index]);
    }
    return loaded;
}

/// Those of all logs. One that a log lacks never happens in it.
QStringList shareActivities(std::vector<Loaded>& logs)
{
    QStringList all;
    for (const Loaded& each : logs) {
        all << each.activities();
    }
    all.removeDuplicates();
    for (Loaded& each : logs) {
        for (const QString& activity : std::as_const(all)) {
            if (logs::findWord(each.activities(), activity) < 0) {
                each.vocabulary.bindings.insert(activity, {u"false"_s});
            }
        }
    }
    return all;
}

QStringList chosenPropositions(const std::vector<Loaded>& logs, QStringList activities, const QSet<QString>& barred)
{
    if (activities.isEmpty()) {
        std::vector<Signals> sides;
        sides.reserve(logs.size());
        for (const Loaded& each : logs) {
            sides.push_back({&each.log, each.marks.front() == Mark::Good});
        }
        return propositionsFor(sides, barred);
    }
    activities.removeIf([&](const QString& each) { return barred.contains(logs::keyOf(each)); });
    std::ranges::transform(activities, activities.begin(), logic::spelledName);
    return activities;
}

Result<std::vector<Formula>> parsePropositions(const QStringList& texts)
{
    if (texts.isEmpty() || texts.size() > maxPropositions) {
        return Error{ErrorCode::BadInput,
                     tr("The logs give %L1 propositions. Name from 1 to %L2, such as height > 30.")
                         .arg(texts.size())
                         .arg(maxPropositions)};
    }
    std::vector<Formula> propositions;
    for (const QString& text : texts) {
        const auto parsed = logic::parse(text);
        if (!parsed || (parsed->op() != logic::Op::Name && !isComparison(parsed->op()))) {
            return Error{ErrorCode::BadInput,
                         tr("A proposition is a name or a comparison, and %1 is neither.").arg(text)};
        }
        propositions.push_back(*parsed);
    }
    return propositions;
}

Result<> addExamples(Sample& sample, const Loaded& loaded, bool namesTheLog)
{
    const Log& log = loaded.log;
    logs::Program program(log, loaded.vocabulary);
    std::vector<logs::Program::Ref> refs;
    std::ranges::transform(sample.propositions, std::back_inserter(refs),
                           [&](const Formula& each) { return program.add(each); });
    if (const QString problem = program.resolver().problem(); !problem.isEmpty()) {
        return loaded.error(problem);
    }
    const logs::Samples samples(log, program.columns());
    logs::Trace trace(program, log, samples);
    std::vector<const logs::Bits*> rows;
    std::ranges::transform(refs, std::back_inserter(rows),
                           [&](auto ref) { return &trace.holds(ref, {.missing = logs::Reading::Missing::Harsh}); });
    const size_t start = std::min(samples.settled(), samples.size() - 1);
    const auto parts = log.cases.empty() ? std::vector{logs::Case{{}, start, samples.size() - start}} : log.cases;
    std::string cells(rows.size(), '0');
    for (size_t index = 0; index < parts.size(); ++index) {
        const logs::Case& part = parts[index];
        if (loaded.marks[index] == Mark::None) {
            continue;
        }
        const QString name
            = namesTheLog ? tr("case %1 of %2").arg(part.name, loaded.name) : tr("case %1").arg(part.name);
        Example example{.good = loaded.marks[index] == Mark::Good,
                        .name = log.cases.empty() ? tr("log %1").arg(loaded.name) : name};
        for (size_t step = part.begin; step < part.begin + part.count; ++step) {
            std::ranges::transform(rows, cells.begin(),
                                   [step](const logs::Bits* row) { return (*row)[step] ? '1' : '0'; });
            // Without X, only changes count.
            if (sample.operators.next || example.steps.empty() || cells != sample.letters()[example.steps.back()]) {
                example.steps.push_back(sample.letterFor(cells));
            }
        }
        sample.examples.push_back(std::move(example));
    }
    return Done{};
}

Result<Truths> judge(const std::vector<Loaded>& logs, const QSet<QString>& barred, const Formula& formula)
{
    for (const QString& name : logic::atomNames(formula)) {
        if (barred.contains(logs::keyOf(name))) {
            return Error{ErrorCode::BadInput,
                         tr("%1 is what the examples were split by, and so explains nothing.").arg(name)};
        }
    }
    Truths all;
    for (const Loaded& each : logs) {
        const auto truths = truthsOn(each, logic::print(formula));
        if (!truths) {
            return truths.error();
        }
        for (size_t index = 0; index < truths->size(); ++index) {
            if (each.marks[index] != Mark::None) {
                all.push_back((*truths)[index]);
            }
        }
    }
    return all;
}

} // namespace

Result<Sample> sampleOf(const std::vector<MarkedLog>& logs, const QStringList& propositions,
                        const logic::Context& context, const std::stop_token& stop)
{
    if (logs.empty()) {
        return Error{ErrorCode::BadInput, tr("Mark some logs or cases as good and some as bad, or split a log.")};
    }
    Sample sample;
    const auto loaded = std::make_shared<std::vector<Loaded>>();
    QSet<QString> barred;
    for (const MarkedLog& marked : logs) {
        auto each = load(marked, propositions, context, stop);
        if (!each) {
            return each.error();
        }
        // How often a signal is sampled is no part of what it does.
        sample.operators.next &= !each->log.timed || !each->log.cases.empty();
        if (const auto split = logic::parse(marked.marking.split)) {
            for (const QString& name : logic::atomNames(*split)) {
                barred << logs::keyOf(name);
            }
            sample.notes << tr("An example is good if %1 holds at some time.").arg(logic::print(*split));
        }
        loaded->push_back(std::move(*each));
    }
    const QStringList activities = shareActivities(*loaded);
    auto parsed
        = parsePropositions(propositions.isEmpty() ? chosenPropositions(*loaded, activities, barred) : propositions);
    if (!parsed) {
        return parsed.error();
    }
    sample.propositions = std::move(*parsed);
    for (const Loaded& each : *loaded) {
        if (const auto added = addExamples(sample, each, logs.size() > 1); !added) {
            return added.error();
        }
    }
    if (logs.size() > 1) {
        QStringList names;
        std::ranges::transform(*loaded, std::back_inserter(names), &Loaded::name);
        sample.notes << tr("The logs are %1.").arg(names.join(", "_L1));
    }
    sample.notes.removeDuplicates();
    sample.source = logs.size() == 1 ? loaded->front().name : tr("%1 logs").arg(logs.size());
    sample.judge = [loaded, barred](const Formula& formula) { return judge(*loaded, barred, formula); };
    return sample;
}

} // namespace core::traces
