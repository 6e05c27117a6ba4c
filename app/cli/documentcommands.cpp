#include "app/cli/commands.h"
#include "app/cli/splitcommands.h"

#include "core/base/json.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/documents/places.h"
#include "core/documents/resplit.h"
#include "core/documents/studyjson.h"
#include "core/interchange/adding.h"
#include "core/interchange/lookalikes.h"
#include "core/review/revisions.h"
#include "core/review/runs.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QString file;
    QStringList files;
    std::optional<QString> name;
    QString column;
};

/// `unread` is what versions have added, ascending.
void printSentences(const Document& document, const std::vector<int>& unread)
{
    int section = -1;
    for (const Sentence& sentence : allSentences(document)) {
        const Section& owner = document.sections[size_t(sentence.section)];
        if (std::exchange(section, sentence.section) != sentence.section) {
            print(u"# %1"_s.arg(owner.title));
        }
        const QStringView id = document.blockOf(sentence).label.in(document.text);
        const bool isNew = std::ranges::binary_search(unread, sentence.span, {},
                                                      [&](int each) { return document.sentences[size_t(each)].span; });
        print(u"%1.%2\t"_s.arg(owner.id).arg(sentence.id) + placeOf(document, sentence) + u'\t'
              + (document.isExcluded(sentence.span) ? tr("(excluded)") + u' ' : QString())
              + (isNew ? tr("(new)") + u' ' : QString()) + (id.isEmpty() ? QString() : u"[%1] "_s.arg(id))
              + sentence.span.in(document.text).toString());
    }
}

Outcome show(const Document& document, bool json, const std::vector<int>& unread = {})
{
    json ? printJson(toStudyJson(document), 2) : printSentences(document, unread);
    return Exit::Done;
}

Outcome sentencesInProject(const Options& options)
{
    const auto workspace = Workspace::open(options.file, Access::Read, options.reviewer.value_or(QString()));
    const auto record = workspace ? chosenDocument(workspace->view(), options.name) : workspace.error();
    return record ? show((*record)->content(), options.json, unreadSentences(workspace->view(), **record))
                  : record.error();
}

Outcome sentences(const Options& options)
{
    if (options.file != "-"_L1 && isProjectFile(options.file)) {
        return sentencesInProject(options);
    }
    const auto bytes = readDocumentBytes(options.file);
    const auto reading = bytes ? parseFile(*bytes, options.file, {options.column}) : bytes.error();
    if (!reading) {
        return reading.error();
    }
    std::ranges::for_each(reading->warnings, warn);
    if (reading->columns.size() > 1 && options.column.isEmpty() && !options.json) {
        warn(tr("Read the column \"%1\". --column chooses another.").arg(reading->document.column));
    }
    return show(reading->document, options.json);
}

/// The word for scripts, and the line for people with the name as %1 and the count of sentences as %2.
std::pair<const char*, QString> changeTo(const DocumentRecord* earlier, const Document& now)
{
    if (!earlier) {
        return {"added", tr("%1: added, %2")};
    }
    if (earlier->content().text != now.text || earlier->content().sentences != now.sentences) {
        return {"new version", tr("%1: new version, %2")};
    }
    return {"unchanged", tr("%1: unchanged, %2")};
}

/// Tells people what the latest version changed, and returns the same for scripts.
Json tellRevisions(const View& view, const DocumentRecord& document, bool json)
{
    constexpr std::array names = {"new", "changed", "surroundings", "removed"};
    warn(u"%1: %2"_s.arg(document.name(), versionSummary(view, document)));
    Json list = Json::array();
    for (const Revision& revision : revisionsOf(view, Glossary(view), document, 1)) {
        const auto& [before, now] = revision.words;
        list.push_back({{"change", names.at(size_t(revision.is))}, {"before", before}, {"now", now}});
        if (!json) {
            const QString words
                = revision.sentence < 0 ? before : document.content().sentenceText(revision.sentence).toString();
            warn(u"  %1: %2"_s.arg(revision.label(), words.simplified()));
        }
    }
    return list;
}

Outcome add(const Options& options)
{
    auto loaded = loadDocuments(options.files, {options.column});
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
    std::ranges::for_each(loaded->warnings, warn);
    for (const Lookalike& like : options.name ? std::vector<Lookalike>() : findLookalikes(before, loaded->documents)) {
        warn(like.summary() + u' '
             + tr("It is added as a separate document. To make it a new version, add the file with --name \"%1\".")
                   .arg(like.earlier));
    }
    Json documents = Json::array();
    for (const NamedDocument& each : loaded->documents) {
        const DocumentRecord* earlier = recordNamed(before, each.name);
        const DocumentRecord& now = *recordNamed(workspace->view(), each.name);
        const Document& content = now.content();
        const bool revised = earlier && earlier->content().text != content.text;
        const auto [change, line] = changeTo(earlier, content);
        documents.push_back({{"name", each.name}, {"sentences", content.sentenceCount()}, {"change", change}});
        if (revised) {
            documents.back()["revisions"] = tellRevisions(workspace->view(), now, options.json);
        }
        if (!content.column.isEmpty()) {
            documents.back()["column"] = content.column;
        }
        if (!options.json) {
            const QString count = counted(content.sentenceCount(), tr("%1 sentence"), tr("%1 sentences"));
            print(line.arg(each.name,
                           content.column.isEmpty() ? count : tr("%1 from \"%2\"").arg(count, content.column)));
        }
    }
    if (options.json) {
        printJson({{"documents", documents}, {"skipped", loaded->skipped}, {"warnings", loaded->warnings}});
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
        print(tr("Runs: %1").arg(commaList(runNames(view))));
        print(tr("Reviewers: %1").arg(commaList(view.reviewers())));
    }
    return Exit::Done;
}

} // namespace

void addDocumentCommands(Program& program)
{
    const QString columnHelp
        = tr("The column of a table that holds the text, by header, letter or number; or a ReqIF attribute");

    const auto [splitting, split] = program.add("sentences", sentences, tr("Split a document into sentences"));
    splitting.text("FILE", split.file, tr("The document, - for standard input, or a project")).required();
    splitting.text("--column", split.column, columnHelp);
    splitting.text("--document", split.name, tr("Which document of a project"));

    const auto [adding, added]
        = program.add("add", add, tr("Add documents or new versions, creating the project if need be"));
    adding.onProject();
    adding.texts("FILE", added.files, tr("Documents or folders")).required();
    adding.text("--name", added.name, tr("The document's name; by default its file name without the ending"));

    adding.text("--column", added.column, columnHelp);

    addSplitCommands(program);
    program.add("status", status, tr("List the documents, runs and reviewers")).first.onProject();
}

} // namespace cli
