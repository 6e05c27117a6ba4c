#include "app/cli/commands.h"

#include "app/cli/discovercommands.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/discovery/concepts/concepttask.h"

namespace cli {
namespace {

using namespace core;
using namespace core::concepts;

constexpr qsizetype mostOmittedShown = 20;

struct ConceptOptions : LoopOptions {
    QString ontology;
    QString positive;
    QString negative;
    bool closedWorld = false;
    bool strong = false;
};

Result<std::shared_ptr<const ConceptTask>> taskOf(const ConceptOptions& options)
{
    if (options.closedWorld && options.strong) {
        return Error{ErrorCode::BadInput, tr("Choose --closed-world or --strong, not both.")};
    }
    const Result<QString> positives = readTextFile(options.positive);
    const Result<QString> negatives = positives ? readTextFile(options.negative) : positives;
    if (!negatives) {
        return negatives.error();
    }
    const Separation open = options.strong ? Separation::Strong : Separation::Entailment;
    const auto time = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(options.timeout));
    return ConceptTask::make({options.ontology,
                              {options.positive, *positives},
                              {options.negative, *negatives},
                              options.closedWorld ? Separation::ClosedWorld : open},
                             {options.timeout > 0 ? time : usualReadingTime});
}

Outcome learnConcept(const ConceptOptions& options)
{
    const auto task = taskOf(options);
    if (!task) {
        return task.error();
    }
    const Problem& problem = (*task)->problem();
    const QStringList& omitted = problem.ontology.omitted;
    if (problem.separation == Separation::ClosedWorld) {
        warn(describe(problem.separation));
    }
    if (!omitted.isEmpty()) {
        warn((*task)->caveat());
        for (const QString& axiom : omitted.mid(0, mostOmittedShown)) {
            warn("  "_L1 + axiom);
        }
        if (omitted.size() > mostOmittedShown) {
            warn(tr("  --json lists them all."));
        }
    }
    const auto report = runLoop(options, **task);
    if (!report) {
        return report.error();
    }
    return printReport(options, *report,
                       {{"concept", report->isFound() ? Json(report->best()->candidate) : Json()},
                        {"separation", separationName(problem.separation)},
                        {"partial", !omitted.isEmpty()},
                        {"omitted", omitted}});
}

} // namespace

void addConceptCommand(Program& program)
{
    auto [command, options]
        = program.add("learn-concept", learnConcept,
                      tr("Find a concept that separates an ontology's positive and negative individuals"));
    command.text("ontology", options.ontology, tr("An OWL file in RDF/XML or Turtle")).required();
    command.text("--positive", options.positive, tr("A file of individuals that the concept must take in")).required();
    command.text("--negative", options.negative, tr("A file of individuals that it must leave out")).required();
    command.flag("--strong", options.strong, tr("Its negation must be entailed for each negative"));
    command.flag("--closed-world", options.closedWorld,
                 tr("Take what is not known to be false, in place of entailment"));
    addLoopOptions(command, options);
}

} // namespace cli
