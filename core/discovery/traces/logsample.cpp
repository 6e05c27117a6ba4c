#include "core/discovery/traces/logsample.h"

#include "core/base/text.h"
#include "core/discovery/messages.h"
#include "core/discovery/traces/logpropositions.h"
#include "core/discovery/traces/tracefile.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"

namespace core::traces {
namespace {

using discovery::refusal;
using logic::Formula;

/// An activity that a log lacks never happens in it.
void shareActivities(std::vector<ExampleLog>& logs)
{
    const QStringList all = activitiesOf(logs);
    for (ExampleLog& each : logs) {
        for (const QString& activity : all) {
            if (logs::findWord(each.activities(), activity) < 0 && !each.vocabulary.bindings.contains(activity)) {
                each.vocabulary.bindings.insert(activity, {u"false"_s});
            }
        }
    }
}

Result<std::vector<Formula>> parsePropositions(const QStringList& texts)
{
    if (texts.isEmpty() || texts.size() > maxPropositions) {
        return refusal(tr("The logs give %L1 propositions. Name from 1 to %L2, such as height > 30.")
                           .arg(texts.size())
                           .arg(maxPropositions));
    }
    std::vector<Formula> propositions;
    for (const QString& text : texts) {
        const auto parsed = logic::parse(text);
        if (!parsed || (parsed->op() != logic::Op::Name && !isComparison(parsed->op()))) {
            return refusal(tr("A proposition is a name or a comparison, and %1 is neither.").arg(text));
        }
        propositions.push_back(*parsed);
    }
    return propositions;
}

Result<> addExamples(Sample& sample, ExampleLogs& all)
{
    for (size_t place = 0; place < all.logs.size(); ++place) {
        const ExampleLog& each = all.logs[place];
        const bool namesTheLog = all.logs.size() > 1 || each.log.cases.empty();
        if (auto added = each.addExamples(sample, {.logName = namesTheLog ? each.name : QString()}); !added) {
            return added;
        }
        for (size_t index = 0; index < each.marks.size(); ++index) {
            if (each.marks[index] != Mark::None) {
                all.parts.push_back({place, index});
            }
        }
    }
    sample.source = all.logs.size() == 1 ? all.logs.front().name : u"%1 logs"_s.arg(all.logs.size());
    return Done{};
}

} // namespace

QStringList ExampleLogs::notes() const
{
    QStringList sentences;
    for (const QString& split : splits) {
        sentences << tr("An example is good if %1 holds at some time.").arg(split);
    }
    if (logs.size() > 1) {
        QStringList files;
        std::ranges::transform(logs, std::back_inserter(files), &ExampleLog::name);
        sentences << tr("The logs are %1.").arg(files.join(", "_L1));
    }
    return sentences;
}

bool ExampleLogs::isBarred(const QString& name) const
{
    return !barred.isEmpty() && barred.intersects(logs::columnKeys({logic::spelledName(name), names.vocabulary}));
}

Result<Truths> ExampleLogs::truthsOf(const Formula& formula) const
{
    for (const QString& name : logic::atomNames(formula)) {
        if (isBarred(name)) {
            return refusal(tr("%1 is what the examples were split by, and so explains nothing.").arg(name));
        }
    }
    std::vector<Truths> byLog;
    for (const ExampleLog& each : logs) {
        auto truths = each.truthsOf(formula);
        if (!truths) {
            return truths;
        }
        byLog.push_back(std::move(*truths));
    }
    Truths all;
    std::ranges::transform(parts, std::back_inserter(all), [&](Part part) { return byLog[part.log][part.index]; });
    return all;
}

logs::Picture ExampleLogs::pictureOf(const Formula& formula, int example) const
{
    return logOf(example).pictureOf(formula, parts[size_t(example)].index);
}

Result<Sample> sampleOf(const std::vector<MarkedLog>& logs, const QStringList& propositions, const ProjectNames& names,
                        const std::stop_token& stop)
{
    if (logs.empty()) {
        return refusal(tr("Mark some logs or cases as good and some as bad, or split a log."));
    }
    Sample sample;
    const auto all = std::make_shared<ExampleLogs>(ExampleLogs{.names = names});
    for (const MarkedLog& marked : logs) {
        auto each = ExampleLog::read(marked, propositions, names.vocabulary, stop);
        if (!each) {
            return each.error();
        }
        // How often a signal is sampled is no part of what it does.
        sample.operators.next &= !each->log.timed || !each->log.cases.empty();
        if (const auto split = logic::parse(marked.marking.split)) {
            for (const QString& name : logic::atomNames(*split)) {
                all->barred += logs::columnKeys({logic::spelledName(name), names.vocabulary});
            }
            all->splits << logic::print(*split);
        }
        all->logs.push_back(std::move(*each));
    }
    all->splits.removeDuplicates();
    shareActivities(all->logs);
    auto parsed = parsePropositions(propositions.isEmpty() ? propositionsFor(*all) : propositions);
    if (!parsed) {
        return parsed.error();
    }
    sample.propositions = std::move(*parsed);
    if (const auto added = addExamples(sample, *all); !added) {
        return added.error();
    }
    sample.logs = all;
    return sample;
}

Result<Sample> sampleOf(const View& view, const Glossary& glossary, const QString& project,
                        const QStringList& propositions, const std::stop_token& stop)
{
    const QHash<Id, Marking> markings = markingsOf(view);
    std::vector<MarkedLog> marked;
    for (const logs::StoredLog& log : logs::logsOf(view)) {
        if (markings.contains(log.subject)) {
            auto source = sourceOf(log, project);
            if (!source) {
                return source.error();
            }
            marked.push_back({std::move(*source), log.layout, markings[log.subject]});
        }
    }
    return sampleOf(marked, propositions, projectNamesOf(view, glossary, stop), stop);
}

} // namespace core::traces
