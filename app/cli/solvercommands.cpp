#include "app/cli/commands.h"

#include "core/base/codepoints.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/insight/findings.h"
#include "core/insight/names.h"
#include "core/reasoning/solver.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QString file;
    bool finite = false;
    bool strict = false;
    double timeout = 10;
    QString step;
};

/// The lines to solve, and what for.
struct Batch {
    QStringList lines;
    logic::Context context;
    reasoning::Budget budget;
};

Result<Batch> batchOf(const Options& options)
{
    Batch batch{.context = {.finite = options.finite},
                .budget = {std::chrono::milliseconds(qint64(options.timeout * 1000))}};
    if (!options.step.isEmpty()) {
        bool isBare = false;
        options.step.toDouble(&isBare);
        batch.context.time.step = isBare ? options.step + batch.context.time.bareUnit : options.step;
    }
    const auto valid = insight::validate(batch.context.time);
    const auto text = valid ? readTextFile(options.file) : valid.error();
    if (!text) {
        return text.error();
    }
    batch.lines = text->split(u'\n');
    batch.lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return batch;
}

Json checkJson(const QString& formula, const insight::Check& check)
{
    const CodePoints codePoints(formula);
    Json findings = Json::array();
    for (const insight::Finding& finding : check.findings) {
        findings.push_back({{"code", codeName(finding.code)},
                            {"message", finding.message},
                            {"severity", severityName(finding.severity)},
                            {"start", codePoints.fromUnits(finding.span.begin)},
                            {"end", codePoints.fromUnits(finding.span.end)},
                            {"fix", finding.fix ? Json(finding.fix->formula) : Json()}});
    }
    return {{"formula", formula},
            {"verdict", verdictName(check.verdict)},
            {"findings", findings},
            {"reason", check.reason.isEmpty() ? Json() : Json(check.reason)}};
}

void printCheck(const QString& formula, const insight::Check& check)
{
    print(u"%1\t%2"_s.arg(verdictName(check.verdict), formula));
    if (!check.reason.isEmpty()) {
        print("  "_L1 + check.reason);
    }
    for (const insight::Finding& finding : check.findings) {
        print(u"  %1: %2"_s.arg(codeName(finding.code), finding.message));
        if (finding.fix) {
            print(u"    %1: %2"_s.arg(finding.fix->title, finding.fix->formula));
        }
    }
}

struct Compared {
    QString relation = u"syntax-error"_s;
    QString reason;
    std::optional<reasoning::Trace> witness;
    bool leftAllows = false;
};

Compared compareLine(const QString& line, const Batch& batch)
{
    const QStringList sides = line.trimmed().split(u'\t', Qt::SkipEmptyParts);
    if (sides.size() != 2) {
        return {.reason = tr("A line needs two formulas with a tab between them.")};
    }
    const auto left = logic::parse(sides[0]);
    const auto right = logic::parse(sides[1]);
    if (!left || !right) {
        return {.reason
                = (left ? tr("On the right: %1") : tr("On the left: %1")).arg((left ? right : left).error().message)};
    }
    const reasoning::Comparison found = reasoning::compare(*left, *right, batch.context, batch.budget);
    return {relationName(found.relation), found.reason ? found.reason->message : QString(),
            found.onlyLeft ? found.onlyLeft : found.onlyRight, found.onlyLeft.has_value()};
}

Outcome check(const Options& options)
{
    const auto batch = batchOf(options);
    if (!batch) {
        return batch.error();
    }
    bool faulty = false;
    for (const QString& line : batch->lines) {
        const QString formula = line.trimmed();
        const insight::Check checked
            = insight::checkFormulas({.formulas = {formula}}, batch->context, batch->budget).front();
        options.json ? printJson(checkJson(formula, checked)) : printCheck(formula, checked);
        faulty |= std::ranges::any_of(checked.findings,
                                      [](const auto& f) { return f.severity != insight::Severity::Hint; });
    }
    return options.strict && faulty ? Exit::Violation : Exit::Done;
}

Outcome compare(const Options& options)
{
    const auto batch = batchOf(options);
    if (!batch) {
        return batch.error();
    }
    for (const QString& line : batch->lines) {
        const Compared compared = compareLine(line, *batch);
        if (options.json) {
            printJson({{"relation", compared.relation},
                       {"witness", compared.witness ? toJson(*compared.witness) : Json()},
                       {"allowed_by", compared.witness ? Json(compared.leftAllows ? "left" : "right") : Json()},
                       {"reason", compared.reason.isEmpty() ? Json() : Json(compared.reason)}});
        } else if (compared.witness) {
            const QString allows = compared.leftAllows ? tr("only the left allows %1") : tr("only the right allows %1");
            print(compared.relation + u'\t' + allows.arg(toText(*compared.witness)));
        } else {
            print(QString(compared.relation + u'\t' + compared.reason).trimmed());
        }
    }
    return Exit::Done;
}

} // namespace

void addSolverCommands(Program& program)
{
    const auto checking = program.add("check", check, tr("Check formulas, one a line"));
    checking.first.flag("--strict", checking.second.strict, tr("Exit with 1 if a formula has an error or a warning"));
    const auto comparing = program.add("compare", compare, tr("Compare two formulas a line, with a tab between them"));
    for (const auto& [command, options] : {checking, comparing}) {
        command.text("FILE", options.file, tr("The file, or - for standard input")).required();
        command.flag("--finite", options.finite, tr("Reason over traces that end"));
        command.number("--timeout", options.timeout, 0.001, 1e6, tr("Seconds for each line"));
        command.text("--step", options.step, tr("The length of a step, such as 100ms; 1s by default"));
    }
}

} // namespace cli
