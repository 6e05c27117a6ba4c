#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/documents/studyjson.h"
#include "core/interchange/adding.h"
#include "core/review/runs.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QString file;
    QStringList files;
    std::optional<QString> name;
};

Outcome sentences(const Options& options)
{
    const auto document = readDocument(options.file);
    if (!document) {
        return document.error();
    }
    if (options.json) {
        printJson(toStudyJson(*document), 2);
        return Exit::Done;
    }
    int section = -1;
    for (const Sentence& sentence : document->sentences) {
        const Section& owner = document->sections[sentence.section];
        if (std::exchange(section, sentence.section) != sentence.section) {
            print(u"# %1"_s.arg(owner.title));
        }
        print(tr("%1.%2\tline %3\t").arg(owner.id).arg(sentence.id).arg(sentence.line)
              + sentence.span.in(document->text).toString());
    }
    return Exit::Done;
}

Outcome add(const Options& options)
{
    auto loaded = loadDocuments(options.files);
    if (!loaded) {
        return loaded.error();
    }
    if (options.name ? loaded->documents.size() != 1 : options.files.contains(u"-"_s)) {
        return Error{ErrorCode::BadInput,
                     options.name ? tr("--name needs exactly one document.") : tr("Standard input needs a --name.")};
    }
    NamedDocument& first = loaded->documents.front();
    first.name = options.name.value_or(first.name);
    if (const auto named = checkName(first.name); !named) {
        return named.error();
    }
    auto workspace = Workspace::open(options.project, Access::Create, options.reviewer.value_or(QString()));
    if (!workspace) {
        return workspace.error();
    }
    const View before = workspace->view();
    if (const auto committed = workspace->commit(addDocuments(*workspace, loaded->documents)); !committed) {
        return committed.error();
    }

    for (const QString& problem : std::as_const(loaded->skipped)) {
        warn(tr("Skipped: %1").arg(problem));
    }
    Json documents = Json::array();
    for (const NamedDocument& each : loaded->documents) {
        const int earlier = before.indexOf(documentId(each.name));
        const char* change = "added";
        if (earlier >= 0) {
            change = before.documents()[earlier].content() == each.document ? "unchanged" : "new version";
        }
        if (earlier >= 0 && before.documents()[earlier].content().text != each.document.text) {
            const View& now = workspace->view();
            warn(tr("%1 keeps %2 of its %3 sentences. Work on the rest is outdated, until the earlier text is added "
                    "again.")
                     .arg(each.name,
                          QString::number(now.documents()[now.indexOf(documentId(each.name))].unchangedSentences()),
                          QString::number(before.documents()[earlier].content().sentenceCount())));
        }
        documents.push_back({{"name", each.name}, {"sentences", each.document.sentenceCount()}, {"change", change}});
        if (!options.json) {
            print(u"%1: %2, %3"_s.arg(each.name, QLatin1String(change),
                                      counted(each.document.sentenceCount(), tr("%1 sentence"), tr("%1 sentences"))));
        }
    }
    if (options.json) {
        printJson({{"documents", documents}, {"skipped", loaded->skipped}});
    }
    return Exit::Done;
}

Outcome status(const Options& options)
{
    const auto workspace = Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()));
    if (!workspace) {
        return workspace.error();
    }
    const View& view = workspace->view();
    Json documents = Json::array();
    for (const DocumentRecord& document : view.documents()) {
        const Roster& roster = document.roster();
        const int count = document.content().sentenceCount();
        documents.push_back({{"name", document.name()},
                             {"sentences", count},
                             {"finished", roster.finished},
                             {"working", roster.working}});
        if (!options.json) {
            print(u"%1: %2. %3"_s.arg(document.name(), counted(count, tr("%1 sentence"), tr("%1 sentences")),
                                      roster.summary(view.reviewers())));
        }
    }
    if (options.json) {
        printJson({{"documents", documents}, {"runs", runNames(view)}, {"reviewers", view.reviewers()}});
    } else {
        print(tr("Runs: %1").arg(runNames(view).join(", "_L1)));
        print(tr("Reviewers: %1").arg(view.reviewers().join(", "_L1)));
    }
    return Exit::Done;
}

} // namespace

void addDocumentCommands(Program& program)
{

    const auto [splitting, split] = program.add("sentences", sentences, "Split a document into sentences");
    splitting.text("FILE", split.file, "The document, or - for standard input").required();

    const auto [adding, added]
        = program.add("add", add, "Add documents or new versions, creating the project if need be");
    adding.onProject();
    adding.texts("FILE", added.files, "Documents or folders").required();
    adding.text("--name", added.name, "The document's name; by default its file name without the ending");

    program.add("status", status, "List the documents, runs and reviewers").first.onProject();
}

} // namespace cli
