#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/release/columnwidth.h"
#include "core/release/comparison.h"
#include "core/release/draft.h"
#include "core/release/measuring.h"
#include "core/release/releasefile.h"
#include "core/release/releasewording.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QStringList names;
    QStringList documents;
    std::optional<QString> name;
    std::optional<QString> other;
    QString text;
    bool withdraw = false;
};

Result<Workspace> open(const Options& options, Access access)
{
    return Workspace::open(options.project, access, options.reviewer.value_or(QString()));
}

/// The first column is set to the left, and the others to the right.
void printColumns(const QList<QStringList>& rows)
{
    QHash<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], cellsOf(row[column]));
        }
    }
    for (const QStringList& row : rows) {
        QString line = row.front() + paddingFor(row.front(), widths[0]);
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += paddingFor(row[column], widths[column] + 2) + row[column];
        }
        print(line);
    }
}

void printScores(const QString& title, const Scores& scores)
{
    QList<QStringList> rows = {QStringList(QString()) + figureHeadings()};
    for (const Aspect aspect : allAspects) {
        rows << QStringList(aspectLabel(aspect)) + figureTexts(scores.figures.of(aspect));
    }
    print(title);
    printColumns(rows);
    for (const Aspect aspect : allAspects) {
        if (!remarkOn(aspect, scores.figures.of(aspect)).isEmpty()) {
            print(tr("%1: %2").arg(aspectLabel(aspect), summaryOf(aspect, scores.figures.of(aspect))));
        }
    }
}

void printAgreement(const AgreementFigures& figures, const std::vector<Standing>& standings)
{
    const auto title = [](const QString& subject, const Scores& scores, const Standing& standing) {
        return tr("%1, reviewed by %2. Now %3.").arg(subject, listOfNames(scores.reviewers), standing.summary());
    };
    const auto count = std::ssize(figures.documents);
    const QString all = count == 1 ? figures.documents.front().document : tr("%1 documents").arg(count);
    printScores(title(all, figures.overall, sumOf(standings)), figures.overall);
    for (const Aspect aspect : allAspects) {
        if (const auto rows = matrixTexts(aspect, figures.overall); !rows.isEmpty()) {
            print({});
            print(matrixCaption(aspect, figures.overall.reviewers));
            printColumns(rows);
        }
    }
    for (const Scores& pair : figures.pairs) {
        print({});
        printScores(listOfNames(pair.reviewers), pair);
    }
    for (size_t index = 0; index < standings.size() && count > 1; ++index) {
        const Scores& scores = figures.documents[index];
        print({});
        printScores(title(scores.document, scores, standings[index]), scores);
    }
}

Result<QStringList> knownReviewers(const Workspace& workspace, const QStringList& typed)
{
    const QStringList& known = workspace.view().reviewers();
    QStringList names;
    for (const QString& name : typed) {
        if (names << workspace.reviewerNamed(name); !known.contains(names.back())) {
            return unknownName(tr("The project has no reviewer \"%1\".").arg(name), known);
        }
    }
    if (names.removeDuplicates() > 0 || names.size() == 1) {
        return Error{ErrorCode::BadInput, tr("Name at least two different reviewers, or none for all.")};
    }
    return names;
}

Outcome showAgreement(const Options& options)
{
    auto workspace = open(options, Access::Read);
    const auto reviewers = workspace ? knownReviewers(*workspace, options.names) : workspace.error();
    const auto documents = reviewers ? findDocuments(workspace->view(), options.documents) : reviewers.error();
    const auto finished = documents ? finishedPasses(*workspace, workspace->view(), *documents) : documents.error();
    if (!finished) {
        return finished.error();
    }
    const FinishedPasses& passes = *finished;
    const Measurement measurement = measureAgreement(passes, *reviewers);
    const std::vector<Standing> standings = standingOf(passes, measurement);
    for (const int index : *documents) {
        const DocumentRecord& document = passes.view.documents()[index];
        if (std::ranges::count(measurement.figures.documents, document.name(), &Scores::document) == 0) {
            warn(tr("No figures for %1. %2").arg(document.name(), whyUnmeasured(passes.view, document)));
        }
    }
    if (!options.json) {
        printAgreement(measurement.figures, standings);
        return Exit::Done;
    }
    const auto add = [](Json& json, const Standing& standing) {
        json["agreed"] = standing.agreed;
        json["disputed"] = standing.disputed;
    };
    Json json = toJson(measurement.figures);
    add(json, sumOf(standings));
    for (size_t index = 0; index < standings.size(); ++index) {
        add(json["documents"][index], standings[index]);
    }
    printJson(json);
    return Exit::Done;
}

Result<Release> readDraft(const Workspace& workspace, const QStringList& names)
{
    const auto documents = findDocuments(workspace.view(), names);
    return documents ? draftOf(workspace, *documents) : documents.error();
}

void printInfo(const ReleaseInfo& info)
{
    print(tr("%1: %2 (%3). %4.")
              .arg(info.title, specificationCount(info.specifications), info.standing(), originOf(info)));
    for (const QString& line : {info.note, info.hash}) {
        if (!line.isEmpty()) {
            print("  "_L1 + line);
        }
    }
}

QStringList linesOf(const ReleaseItem& item)
{
    const Record& record = item.record;
    QStringList lines = {u"%1  %2  %3"_s.arg(record.id, record.document, categoryLabel(record.specification.category))};
    for (const QString& line : QStringList(record.text()) + record.specification.statements() + namesOf(record)
             + QStringList(faultText(item))) {
        if (!line.isEmpty()) {
            lines << "  "_L1 + line;
        }
    }
    return lines;
}

Outcome makeRelease(const Options& options)
{
    auto workspace = open(options, Access::Write);
    const auto draft = workspace ? readDraft(*workspace, options.documents) : workspace.error();
    if (!draft) {
        return draft.error();
    }
    if (const QString blocked = blockersOf(*draft); !blocked.isEmpty()) {
        Json blockers = Json::array();
        for (const ReleaseItem& item : draft->items | std::views::filter(&ReleaseItem::blocks)) {
            options.json ? blockers.push_back(toJson(item)) : void(std::ranges::for_each(linesOf(item), print));
        }
        if (options.json) {
            printJson({{"blockers", std::move(blockers)}});
        }
        warn(blocked);
        warn(tr("To waive one: countersign-cli waive PROJECT ID --reason TEXT --reviewer NAME"));
        return Exit::Violation;
    }
    const auto committed = workspace->commit(freeze(workspace->view(), *draft, *options.name, options.text));
    const auto info = committed ? findRelease(workspace->view(), *options.name) : committed.error();
    if (!info) {
        return info.error();
    }
    options.json ? printJson(toJson(*info)) : printInfo(*info);
    return Exit::Done;
}

Outcome listReleases(const View& view, const Options& options)
{
    Json list = Json::array();
    const std::vector<ReleaseInfo> releases = releasesOf(view);
    for (const ReleaseInfo& info : releases) {
        options.json ? list.push_back(toJson(info)) : printInfo(info);
    }
    if (options.json) {
        printJson({{"releases", std::move(list)}});
    } else if (releases.empty()) {
        print(tr("There are no releases. Make one with: countersign-cli release PROJECT NAME"));
    }
    return Exit::Done;
}

Outcome showReleases(const Options& options)
{
    auto workspace = open(options, Access::Read);
    if (workspace && !options.name) {
        return listReleases(workspace->view(), options);
    }
    const auto release = workspace ? readRelease(*workspace, *options.name) : workspace.error();
    if (!release) {
        return release.error();
    }
    if (options.json) {
        Json json = toJson(release->info);
        json["agreement"] = toJson(release->agreement);
        Json& items = json["items"] = Json::array();
        for (const ReleaseItem& item : release->items) {
            items.push_back(toJson(item));
        }
        printJson(json);
        return Exit::Done;
    }
    printInfo(release->info);
    for (const ReleaseItem& item : release->items) {
        print({});
        std::ranges::for_each(linesOf(item), print);
        for (const HistoryStep& step : item.history) {
            print(u"  - %1, %2  %3"_s.arg(describe(step), timeText(step.time), step.formulas.join("; "_L1)));
        }
    }
    return Exit::Done;
}

Outcome showChanges(const Options& options)
{
    auto workspace = open(options, Access::Read);
    const auto before = workspace ? readRelease(*workspace, *options.name) : workspace.error();
    if (!before) {
        return before.error();
    }
    const auto after = options.other ? readRelease(*workspace, *options.other) : readDraft(*workspace, {});
    if (!after) {
        return after.error();
    }
    const ReleaseComparison comparison = compareReleases(*before, *after);
    if (options.json) {
        printJson(toJson(comparison, *before, *after));
        return Exit::Done;
    }
    for (const ItemChange& change : comparison.changes) {
        print(change.summary());
        for (const auto& [sign, release, index] :
             {std::tuple(u"- "_s, &*before, change.before), {u"+ "_s, &*after, change.after}}) {
            for (const QString& line : index ? linesOf(release->items[*index]) : QStringList()) {
                print(sign + line);
            }
        }
        print({});
    }
    print(comparison.summary());
    return Exit::Done;
}

Outcome waiveFaults(const Options& options)
{
    auto workspace = open(options, Access::Write);
    const auto draft = workspace ? readDraft(*workspace, options.documents) : workspace.error();
    if (!draft) {
        return draft.error();
    }
    Change change;
    for (const QString& id : options.names) {
        const auto item = std::ranges::find_if(
            draft->items, [&](const ReleaseItem& each) { return each.record.id == id && each.needsWaiver(); });
        if (item == draft->items.end()) {
            return Error{ErrorCode::NotFound,
                         tr("The ground truth has no specification \"%1\" that needs a waiver.").arg(id)};
        }
        const View& view = workspace->view();
        auto one = options.withdraw ? withdrawWaiver(view, *item) : waive(view, *item, options.text);
        if (!one) {
            return one.error();
        }
        change.append(std::move(*one));
    }
    const auto count = std::ssize(change.events);
    if (const auto committed = workspace->commit(std::move(change)); !committed) {
        return committed.error();
    }
    if (options.json) {
        printJson({{options.withdraw ? "withdrawn" : "waived", count}});
    } else {
        print((options.withdraw ? tr("No longer waived: %1.") : tr("Waived: %1.")).arg(specificationCount(count)));
    }
    return Exit::Done;
}

} // namespace

void addReleaseCommands(Program& program)
{
    const auto add = [&](const char* name, Outcome (*handler)(const Options&), const QString& help) {
        const auto added = program.add(name, handler, help);
        added.first.onProject();
        return added;
    };
    const auto onDocuments = [](const Command& command, Options& options) {
        command.texts("--document", options.documents, tr("Only this document; may be repeated")).repeated();
    };

    const auto [agreement, measured] = add("agreement", showAgreement, tr("Measure how well blind passes agree"));
    agreement.texts("REVIEWER", measured.names, tr("Two or more reviewers; by default all"));
    onDocuments(agreement, measured);

    const auto [release, frozen] = add("release", makeRelease, tr("Freeze the ground truth under a name"));
    release.text("NAME", frozen.name, tr("The release's name")).required();
    release.text("--note", frozen.text, tr("What it is for"));
    onDocuments(release, frozen);

    const auto [releases, listed]
        = add("releases", showReleases, tr("List the releases, or show one with its history"));
    releases.text("NAME", listed.name, tr("A release's name, or the start of its hash"));

    const auto [diff, compared] = add("diff", showChanges, tr("Compare two releases"));
    diff.text("OLD", compared.name, tr("The earlier release")).required();
    diff.text("NEW", compared.other, tr("The later release; by default the ground truth now"));

    const auto [waiving, waived] = add("waive", waiveFaults, tr("Let an always or never true formula into releases"));
    waiving.texts("ID", waived.names, tr("The specification's id, as `release` lists it")).required();
    waiving.text("--reason", waived.text, tr("Why it belongs there"));
    waiving.flag("--withdraw", waived.withdraw, tr("Take the waiver back"));
    onDocuments(waiving, waived);
}

} // namespace cli
