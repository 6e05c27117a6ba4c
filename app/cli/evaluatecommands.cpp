#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/evaluation/report.h"
#include "core/interchange/exporting.h"

namespace cli {
namespace {

using namespace core;
using namespace core::evaluation;

struct Options : Common {
    QStringList runs;
    QStringList documents;
    std::optional<QString> release;
    bool ownWork = false;
    bool oneJudge = false;
    double timeout = 1;

    QString format;
    QString table;
    QString output;

    bool all = false;
    std::optional<QString> pair;
    std::optional<QString> right;
    bool wrong = false;
};

/// In the order of ReportPart.
QStringList partNames()
{
    return {u"all"_s, u"sentences"_s, u"formulas"_s, u"documents"_s};
}

Result<Scorecard> scoresFor(Workspace& workspace, const Options& options)
{
    if (options.ownWork && options.release) {
        return Error{ErrorCode::BadInput, tr("Give only one of --release and --own-work.")};
    }
    if ((options.ownWork || options.oneJudge) && workspace.reviewer().isEmpty()) {
        return Error{ErrorCode::BadInput, tr("--own-work and --one-judge need --reviewer NAME.")};
    }
    const Standard standard = options.release
        ? Standard{Standard::Kind::Release, *options.release}
        : Standard{options.ownWork ? Standard::Kind::OwnWork : Standard::Kind::GroundTruth};
    const View& view = workspace.view();
    const auto runs = findRuns(view, options.runs);
    const auto documents = runs ? findDocuments(view, options.documents) : runs.error();
    auto reference = documents ? referenceOf(workspace, standard, *documents) : documents.error();
    if (!reference) {
        return reference.error();
    }
    const reasoning::Budget budget{std::chrono::milliseconds(qRound64(options.timeout * 1000))};
    const auto comparison
        = std::make_shared<const Comparison>(compare(workspace, std::move(*reference), *runs, budget));
    if (const auto scorable = checkScorable(*comparison); !scorable) {
        return scorable.error();
    }
    return score(comparison, view, options.oneJudge ? Panel::ViewerAlone : Panel::TwoJudges);
}

Outcome evaluate(const Options& options)
{
    const bool toFile = !options.output.isEmpty() && options.output != "-"_L1;
    if (options.json && !options.format.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("Give only one of --json and --format.")};
    }
    const auto format = toFile && !options.json && options.format.isEmpty()
        ? reportFormatOf(options.output)
        : ReportFormat(std::max<qsizetype>(0, reportFormatNames().indexOf(options.format)));
    const auto checked = format ? checkExportPath(options.output) : format.error();
    auto workspace = checked ? Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()))
                             : checked.error();
    const auto scores = workspace ? scoresFor(*workspace, options) : workspace.error();
    if (!scores) {
        return scores.error();
    }
    const auto part = ReportPart(std::max<qsizetype>(0, partNames().indexOf(options.table)));
    const QByteArray bytes = options.json ? dumpJson(toJson(*scores)) + '\n' : writeReport(*scores, *format, part);
    if (!toFile) {
        write(bytes);
    } else if (const auto written = writeFile(options.output, bytes); !written) {
        return written.error();
    }
    if (!options.json && (*format == ReportFormat::Csv || *format == ReportFormat::Svg)) {
        std::ranges::for_each(notesOn(*scores), warn);
    }
    return Exit::Done;
}

QString idOf(const Item& item)
{
    return shortName(Id::named({item.pair->key.toString(), item.pair->choicesKey.toString()}));
}

Json toJson(const Comparison& comparison, int document, const Specification& specification)
{
    Json atoms = Json::object();
    for (const Atom& atom : specification.atoms) {
        atoms[atom.name.toStdString()] = atom.meaning;
    }
    return {{"sentence", comparison.textOf(document, specification.sentences)},
            {"formulas", specification.formulas},
            {"atoms", std::move(atoms)}};
}

void printSpecification(const Specification& specification, const QString& indent)
{
    for (const QString& formula : specification.formulas) {
        print(indent + formula);
    }
    for (const Atom& atom : specification.atoms) {
        if (!atom.meaning.isEmpty()) {
            print(u"%1  %2: %3"_s.arg(indent, atom.name, atom.meaning));
        }
    }
}

void printPair(const Comparison& comparison, const Item& item, bool json)
{
    const QString name = comparison.view.documents()[item.document].name();
    const std::vector<int> choices = rankedChoices(comparison, item.document, *item.pair);
    const auto& entries = comparison.entries(item.document);
    if (json) {
        Json line = {{"id", idOf(item)}, {"document", name}, {"status", statusName(item.ruling->status)}};
        line.update(toJson(comparison, item.document, item.pair->specification));
        line["note"] = explain(comparison, item);
        line["entries"] = Json::array();
        for (const int entry : choices) {
            line["entries"].push_back(toJson(comparison, item.document, entries[entry].specification));
        }
        printJson(line);
        return;
    }
    print(u"%1  %2  %3: %4"_s.arg(idOf(item), stateOf(item), name, comparison.textOf(item.document, item.sentences)));
    printSpecification(item.pair->specification, u"  "_s);
    int number = 0;
    for (const int entry : choices) {
        const Specification& specification = entries[entry].specification;
        print(u"  %1. %2"_s.arg(QString::number(++number), comparison.textOf(item.document, specification.sentences)));
        printSpecification(specification, u"     "_s);
    }
    if (const QString note = explain(comparison, item); !note.isEmpty()) {
        print("  "_L1 + note);
    }
}

Result<Change> judgementOf(const Scorecard& scores, const Options& options)
{
    const std::vector<Item> items = select(scores, {Subset::What::Pairs});
    const auto item = std::ranges::find_if(
        items, [&](const Item& each) { return each.pair->proof != Proof::Repeat && idOf(each) == *options.pair; });
    if (item == items.end()) {
        return Error{ErrorCode::NotFound, tr("There is no pair %1. Leave out --pair to list them.").arg(*options.pair)};
    }
    const std::vector<int> choices = rankedChoices(*scores.comparison, item->document, *item->pair);
    const int number = options.right.value_or(QString()).toInt();
    if (options.right && (number < 1 || number > std::ssize(choices))) {
        return Error{ErrorCode::BadInput,
                     tr("The pair has no entry %1. It has %2 to choose from.")
                         .arg(*options.right, QString::number(choices.size()))};
    }
    return judge(*scores.comparison, item->document, *item->pair,
                 options.right ? std::optional(choices[number - 1]) : std::nullopt);
}

Outcome judgePairs(const Options& options)
{
    if (int(options.right.has_value()) + int(options.wrong) != int(options.pair.has_value())) {
        return Error{ErrorCode::BadInput, tr("Give --pair ID together with one of --right N and --wrong.")};
    }
    auto workspace = Workspace::open(options.project, options.pair ? Access::Write : Access::Read,
                                     options.reviewer.value_or(QString()));
    const auto scores = workspace ? scoresFor(*workspace, options) : workspace.error();
    if (!scores) {
        return scores.error();
    }
    if (options.pair) {
        if (const auto committed = workspace->commit(judgementOf(*scores, options)); !committed) {
            return committed.error();
        }
        options.json ? printJson({{"judged", *options.pair}}) : print(tr("Judged %1.").arg(*options.pair));
        return Exit::Done;
    }
    const auto items = select(*scores, {options.all ? Subset::What::Pairs : Subset::What::Queue});
    for (const Item& item : items) {
        printPair(*scores->comparison, item, options.json);
    }
    warn(progressOf(items));
    return Exit::Done;
}

void addScope(const Command& command, Options& options)
{
    constexpr double day = 86'400;
    command.onProject();
    command.texts("--run", options.runs, tr("The runs to score; by default all"));
    command.texts("--document", options.documents, tr("Only this document; may be repeated")).repeated();
    command.text("--release", options.release, tr("Score against this release, not the present ground truth"));
    command.flag("--own-work", options.ownWork, tr("Score against the documents that --reviewer has finished"));
    command.flag("--one-judge", options.oneJudge, tr("Let the judgements of --reviewer alone settle pairs"));
    command.number("--timeout", options.timeout, 0.001, day, tr("Seconds for each question to the solver"));
}

} // namespace

void addEvaluateCommands(Program& program)
{
    const auto [evaluating, report] = program.add("evaluate", evaluate, tr("Score runs against the ground truth"));
    addScope(evaluating, report);
    evaluating.text("--format", report.format, tr("By default what the ending of --output names, or text"))
        .oneOf(reportFormatNames());
    evaluating.text("--table", report.table, tr("Only this table. For csv the default is documents"))
        .oneOf(partNames());
    evaluating.text("-o,--output", report.output, tr("Write to this file"));

    const auto [judging, verdict]
        = program.add("judge", judgePairs, tr("List the pairs that wait for judges, or judge one"));
    addScope(judging, verdict);
    judging.flag("--all", verdict.all, tr("List settled pairs too"));
    judging.text("--pair", verdict.pair, tr("The id of the pair to judge"));
    judging.text("--right", verdict.right, tr("It matches the entry of this number"));
    judging.flag("--wrong", verdict.wrong, tr("It matches no entry"));
}

} // namespace cli
