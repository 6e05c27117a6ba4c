#include "app/cli/commands.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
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

bool toFile(const Options& options)
{
    return !options.output.isEmpty() && options.output != "-"_L1;
}

Outcome exportText(const View& view, const Options& options)
{
    const auto index = findDocument(view, *options.text);
    if (!index) {
        return index.error();
    }
    const QByteArray text = view.documents()[*index].content().text.toUtf8() + '\n';
    if (!toFile(options)) {
        write(text);
    } else if (const auto written = writeFile(options.output, text); !written) {
        return written.error();
    }
    return Exit::Done;
}

Outcome importFiles(const Options& options)
{
    const auto party = partyOf(options);
    auto workspace
        = party ? Workspace::open(options.project, Access::Write, options.reviewer.value_or(QString())) : party.error();
    const auto document = workspace ? findDocument(workspace->view(), *options.name) : workspace.error();
    auto import = document ? prepareImport(workspace->view(), *document, *party, options.files) : document.error();
    if (const auto committed = import ? workspace->commit(std::move(import->change)) : import.error(); !committed) {
        return committed.error();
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
    const auto party = partyOf(options);
    const auto documents = party ? findDocuments(workspace->view(), options.documents) : party.error();
    const auto job = documents ? prepareExport(*workspace, *party, *documents) : documents.error();
    if (!job) {
        return job.error();
    }
    const Export result = (*job)({});
    const RecordFormat format = formatOf(options.format.isEmpty() ? options.output : u'.' + options.format);
    if (!toFile(options)) {
        write(writeRecords(result.records, format));
    } else if (const auto saved = saveRecords(options.output, result.records, format); !saved) {
        return saved.error();
    }
    warn(result.summary);
    return Exit::Done;
}

} // namespace

void addRecordCommands(Program& program)
{

    const auto [importing, in] = program.add("import", importFiles, "Import records or recorded replies");
    importing.onProject();
    importing.texts("FILE", in.files, "JSON Lines records, or a model's replies").required();
    importing.text("--document", in.name, "The document that they are about").required();
    importing.text("--run", in.run, "Import as this run's proposals");
    importing.flag("--ground-truth", in.groundTruth, "Import as ground truth");

    const auto [exporting, out] = program.add("export", exportRecords, "Export records, or a document's text");
    exporting.onProject();
    exporting.text("--run", out.run, "A run's proposals");
    exporting.flag("--ground-truth", out.groundTruth, "What every reviewer approved");
    exporting.text("--text", out.text, "The text of this document, which offsets index");
    exporting.texts("--document", out.documents, "Only this document; may be repeated").repeated();
    exporting.text("--format", out.format, "By default csv for a .csv file, and otherwise jsonl")
        .oneOf({u"jsonl"_s, u"csv"_s});
    exporting.text("-o,--output", out.output, "Write to this file");
}

} // namespace cli
