#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/review/agreement.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QStringList documents;
    std::optional<QString> mode;
    std::optional<QString> guidelines;
    QStringList reviewers;
    bool round = false;

    bool changesAnything() const { return mode || guidelines || !reviewers.isEmpty() || round; }
};

Result<Change> changeOf(const Options& options, const Workspace& workspace, const std::vector<int>& documents)
{
    const View& view = workspace.view();
    std::vector<Result<Change>> parts;
    if (options.guidelines) {
        const auto text = readTextFile(*options.guidelines);
        parts.push_back(text ? setGuidelines(view, *text) : text.error());
    }
    if (options.mode && options.documents.isEmpty()) {
        parts.emplace_back(setMode(view, {}, parseMode(*options.mode)));
    }
    for (const int index : documents) {
        const DocumentRecord& document = view.documents()[index];
        if (options.mode && !options.documents.isEmpty()) {
            parts.emplace_back(setMode(view, document.id(), parseMode(*options.mode)));
        }
        if (!options.reviewers.isEmpty()) {
            parts.push_back(setRoster(view, document, reviewersNamed(workspace, options.reviewers)));
        }
        if (options.round) {
            parts.push_back(openRound(document));
        }
    }
    Change change;
    for (Result<Change>& part : parts) {
        if (!part) {
            return part;
        }
        change.append(std::move(*part));
    }
    return change;
}

Outcome protocol(const Options& options)
{
    auto workspace = Workspace::open(options.project, options.changesAnything() ? Access::Write : Access::Read,
                                     options.reviewer.value_or(QString()));
    const auto documents = workspace ? findDocuments(workspace->view(), options.documents) : workspace.error();
    if (const auto committed
        = documents ? workspace->commit(changeOf(options, *workspace, *documents)) : documents.error();
        !committed) {
        return committed.error();
    }
    const View& view = workspace->view();
    Json rows = Json::array();
    for (const int index : *documents) {
        const DocumentRecord& document = view.documents()[index];
        const Roster& roster = document.roster();
        const QString mode = modeName(roster.independent ? ReviewMode::Independent : ReviewMode::Assisted);
        rows.push_back({{"name", document.name()},
                        {"mode", mode},
                        {"round", roster.round},
                        {"reviewers", roster.members()},
                        {"finished", roster.finished}});
        if (!options.json) {
            print(u"%1 (%2): %3"_s.arg(document.name(), mode, roster.summary(view.reviewers())));
        }
    }
    if (options.json) {
        printJson({{"guidelines", guidelinesOf(view)}, {"documents", rows}});
    } else if (const QString guidelines = guidelinesOf(view); !guidelines.isEmpty()) {
        std::ranges::for_each(tr("Guidelines: %1").arg(guidelines).split(u'\n'), print);
    }
    return Exit::Done;
}

void report(const Dispute& dispute, const DocumentRecord& document, bool json)
{
    const QString sentence = document.content().sentenceText(dispute.sentences.front()).toString();
    Json versions = Json::object();
    QStringList lines = {u"%1 (%2): %3"_s.arg(document.name(), groundLabel(dispute.ground), sentence)};
    for (const auto [reviewer, side] : dispute.sides.asKeyValueRange()) {
        const Specification version = versionOf(side).specification;
        versions[reviewer.toStdString()] = isMarked(side) ? toJson(version) : Json();
        lines << u"  %1: %2"_s.arg(
            reviewer,
            isMarked(side) ? u"%1 (%2)"_s.arg(version.statements().join("; "_L1), categoryLabel(version.category))
                           : tr("left out"));
    }
    if (json) {
        printJson({{"document", document.name()},
                   {"sentence", sentence},
                   {"kind", QString(groundName(dispute.ground))},
                   {"versions", versions}});
    } else {
        std::ranges::for_each(lines, print);
    }
}

Outcome listDisputes(const Options& options)
{
    const auto workspace = Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()));
    const auto documents = workspace ? findDocuments(workspace->view(), options.documents) : workspace.error();
    if (!documents) {
        return documents.error();
    }
    const View& view = workspace->view();
    const Glossary glossary(view);
    int count = 0;
    for (const int index : *documents) {
        const DocumentRecord& document = view.documents()[index];
        if (!document.roster().isOpenTo(view.viewer())) {
            warn(document.name() + ": "_L1 + document.roster().summary(view.reviewers()));
        }
        const Agreement agreement = CrossCheck().of(view, glossary, document);
        for (const auto& dispute : agreement.disputes) {
            report(*dispute, document, options.json);
        }
        count += agreement.disputed;
    }
    warn(tr("%1 disputed").arg(count));
    return Exit::Done;
}

} // namespace

void addProtocolCommands(Program& program)
{
    const auto [setting, set]
        = program.add("protocol", protocol, tr("Show or set the reviewers, mode, guidelines and round"));
    setting.onProject();
    setting.texts("--document", set.documents, tr("Only this document; may be repeated")).repeated();
    setting
        .text("--mode", set.mode, tr("Of the project or, with --document, of that alone; default follows the project"))
        .oneOf({u"assisted"_s, u"independent"_s, u"default"_s});
    setting.texts("--reviewers", set.reviewers, tr("Who must finish, such as Ada,Ben,Cy")).repeated();
    setting.text("--guidelines", set.guidelines, tr("A text file with the project's guidelines"));
    setting.flag("--another-round", set.round, tr("Open another blind look for missed specifications"));

    const auto [listing, list] = program.add("disputes", listDisputes, tr("List what the reviewers disagree on"));
    listing.onProject();
    listing.texts("--document", list.documents, tr("Only this document; may be repeated")).repeated();
}

} // namespace cli
