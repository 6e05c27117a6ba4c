#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/exports/exportfile.h"
#include "core/interchange/importing.h"

namespace cli {
namespace {

using namespace core;

struct Options : Common {
    QStringList files;
    std::optional<QString> name;
    std::optional<QString> run;
    bool groundTruth = false;
    QStringList documents;
    QString format;
    QString output;
    std::optional<QString> text;
    QString release;
    bool create = false;
    ImportChoices choices;
};

/// Beside --run or --ground-truth, --reviewer says only who is acting.
Result<Party> partyOf(const Options& options)
{
    if (options.run ? options.groundTruth : !options.groundTruth && !options.reviewer) {
        return Error{ErrorCode::BadInput, tr("Give one of --run RUN, --reviewer NAME and --ground-truth.")};
    }
    if (options.run) {
        return Party{Party::Role::Run, *options.run};
    }
    return Party{options.groundTruth ? Party::Role::GroundTruth : Party::Role::Reviewer};
}

Result<> deliver(const QByteArray& bytes, const Options& options)
{
    if (!options.output.isEmpty() && options.output != "-"_L1) {
        return writeFile(options.output, bytes);
    }
    // The byte order mark of CSV is for spreadsheets, and would only confuse the next program in a pipe.
    write(bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes);
    return Done{};
}

Outcome exportText(const View& view, const Options& options)
{
    const auto index = findDocument(view, *options.text);
    if (!index) {
        return index.error();
    }
    const auto saved = deliver(view.documents()[*index].content().text.toUtf8() + '\n', options);
    return saved ? Outcome(Exit::Done) : saved.error();
}

/// Adds the document that --create asks for, unless it is there from an earlier import.
Result<int> targetOf(Workspace& workspace, const Options& options, const std::optional<Document>& created)
{
    if (!options.name) {
        return namedDocuments;
    }
    if (created && workspace.view().indexOf(documentId(*options.name)) < 0) {
        if (const auto added = workspace.commit(workspace.addition(*options.name, *created)); !added) {
            return added.error();
        }
    }
    return findDocument(workspace.view(), *options.name);
}

Result<Import> commitImport(const Options& options)
{
    const auto party = partyOf(options);
    const auto files = party ? loadImportFiles(options.files, findImportFormat(options.format)) : party.error();
    if (!files) {
        return files.error();
    }
    std::optional<Document> created;
    if (options.create && !options.name) {
        return Error{ErrorCode::BadInput, tr("Name the new document with --document.")};
    }
    if (options.create) {
        auto document = documentOfPairs(*options.name, *party, *files, options.choices);
        if (!document) {
            return document.error();
        }
        created = std::move(*document);
    }
    auto workspace = Workspace::open(options.project, options.create ? Access::Create : Access::Write,
                                     options.reviewer.value_or(QString()));
    const auto document = workspace ? targetOf(*workspace, options, created) : workspace.error();
    auto import
        = document ? prepareImport(workspace->view(), *document, *party, *files, options.choices) : document.error();
    const auto committed = import ? workspace->commit(std::move(import->change)) : import.error();
    return committed ? import : committed.error();
}

Outcome importFiles(const Options& options)
{
    const auto import = commitImport(options);
    if (!import) {
        return import.error();
    }
    for (const QString& item : std::as_const(import->unmatched)) {
        warn(tr("Unmatched: %1").arg(item));
    }
    std::ranges::for_each(import->warnings, warn);
    if (options.json) {
        printJson({{"imported", import->imported},
                   {"unmatched", import->unmatched.size()},
                   {"unmatched_items", import->unmatched}});
    } else {
        print(import->summary());
    }
    return Exit::Done;
}

Outcome exportRecords(const Options& options)
{
    auto workspace = Workspace::open(options.project, Access::Read, options.reviewer.value_or(QString()));
    if (const auto checked = workspace ? checkExportPath(options.output) : workspace.error(); !checked) {
        return checked.error();
    }
    if (options.text) {
        return exportText(workspace->view(), options);
    }
    if (!options.release.isEmpty() && (options.run || options.groundTruth)) {
        return Error{ErrorCode::BadInput, tr("Give only one of --release, --run and --ground-truth.")};
    }
    const auto party = options.release.isEmpty() ? partyOf(options) : Party();
    const ExportFormat format = chooseExportFormat(options.format, options.output);
    if (format.ending == "xlsx"_L1 && options.output.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("A workbook is not text. Name a file for it with -o.")};
    }
    const auto file
        = party ? exportFile(*workspace, {*party, options.release, options.documents, format}) : party.error();
    if (const auto saved = file ? deliver(file->written.bytes, options) : file.error(); !saved) {
        return saved.error();
    }
    std::ranges::for_each(file->written.remarks(), warn);
    warn(file->summary);
    return Exit::Done;
}

} // namespace

void addRecordCommands(Program& program)
{
    const auto [importing, in]
        = program.add("import", importFiles, tr("Import records, spreadsheets, other tools' files or replies"));
    importing.onProject();
    importing.texts("FILE", in.files, tr("Records, spreadsheets, other tools' files, or a model's replies")).required();
    importing.text("--document", in.name, tr("The document that they are about; by default those that they name"));
    importing.text("--run", in.run, tr("Import as this run's proposals"));
    importing.flag("--ground-truth", in.groundTruth, tr("Import as ground truth"));
    importing.text("--sheet", in.choices.part,
                   tr("The sheet of a workbook, or the annotator or model in Label Studio's file"));
    importing.texts("--column", in.choices.columns, tr("Such as sentence=D or formula=LTL; may be repeated"))
        .repeated();
    importing.text("--format", in.format, tr("By default it is told from the file")).oneOf(importFormatNames());
    importing.flag("--create", in.create,
                   tr("Make the document of the files' own sentences, and the project if need be"));

    const auto [exporting, out]
        = program.add("export", exportRecords, tr("Export records, formulas or a document's text"));
    exporting.onProject();
    exporting.text("--run", out.run, tr("A run's proposals"));
    exporting.flag("--ground-truth", out.groundTruth, tr("What every reviewer approved"));
    exporting.text("--release", out.release, tr("The release of this name"));
    exporting.text("--text", out.text, tr("The text of this document, which offsets index"));
    exporting.texts("--document", out.documents, tr("Only this document; may be repeated")).repeated();
    exporting.text("--format", out.format, tr("By default that of the file's ending, or else jsonl"))
        .oneOf(exportFormatNames());
    exporting.text("-o,--output", out.output, tr("Write to this file"));
}

} // namespace cli
