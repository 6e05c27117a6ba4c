#include "core/interchange/adding.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/documents/resplit.h"
#include "core/interchange/importing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace core {
namespace {

QStringList documentsIn(const QString& folder)
{
    QStringList patterns;
    for (const QString& ending : documentEndings()) {
        patterns << "*."_L1 + ending;
    }
    QStringList paths;
    // A link could lead out of the folder, and send a file that the user never chose to a model.
    for (QDirIterator files(folder, patterns, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths << files.next();
    }
    // Word and Excel keep such a file beside each one that is open.
    paths.removeIf([](const QString& path) { return QFileInfo(path).fileName().startsWith("~$"_L1); });
    paths.sort();
    return paths;
}

/// Recorded replies are text files too, and often lie beside the documents that they are about.
bool looksLikeReply(const Document& document)
{
    return document.text.contains("\"sentence-id\":"_L1) || document.text.contains("\"formula\":"_L1);
}

void nameApart(std::vector<NamedDocument>& documents)
{
    QHash<QString, std::vector<NamedDocument*>> namesakes;
    for (NamedDocument& each : documents) {
        namesakes[each.name].push_back(&each);
    }
    for (const auto& group : std::as_const(namesakes)) {
        // Try "folder/name", then "folder/name.ending", then the same with one more folder.
        QSet<QString> names = {group.front()->name};
        for (int attempt = 2; names.size() < std::ssize(group); ++attempt) {
            names.clear();
            for (NamedDocument* each : group) {
                const QFileInfo file(each->path);
                each->name = file.absolutePath().section(u'/', -attempt / 2) + u'/'
                    + (attempt % 2 == 0 ? file.completeBaseName() : file.fileName());
                names << each->name;
            }
        }
    }
}

} // namespace

Result<LoadedDocuments> loadDocument(const QByteArray& bytes, const QString& path, const ReadOptions& options)
{
    auto reading = parseFile(bytes, path, options);
    if (!reading) {
        return reading.error();
    }
    reading->document.original = Id::ofContent(bytes).toString();
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    LoadedDocuments loaded;
    loaded.documents.push_back({file.completeBaseName(), file.filePath(), bytes, std::move(reading->document),
                                options.column.isEmpty() ? std::move(reading->columns) : std::vector<ColumnOffer>()});
    for (const QString& warning : std::as_const(reading->warnings)) {
        loaded.warnings << u"%1: %2"_s.arg(file.fileName(), warning);
    }
    return loaded;
}

Result<LoadedDocuments> loadDocuments(const QStringList& paths, const ReadOptions& options)
{
    LoadedDocuments loaded;
    QSet<QString> seen;
    for (const QString& given : paths) {
        const bool isFolder = QFileInfo(given).isDir();
        for (const QString& path : isFolder ? documentsIn(given) : QStringList(given)) {
            const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
            if (seen.contains(absolute)) {
                continue;
            }
            seen << absolute;
            const auto bytes = readDocumentBytes(path);
            auto one = bytes ? loadDocument(*bytes, path, options) : bytes.error();
            if (options.stop.stop_requested()) {
                return Error{ErrorCode::Cancelled, tr("Cancelled.")};
            }
            if (one && isFolder && looksLikeReply(one->documents.front().document)) {
                loaded.skipped << tr("%1 looks like a model's reply. Import it, or add it by itself.").arg(path);
            } else if (one) {
                loaded.documents.push_back(std::move(one->documents.front()));
                loaded.warnings << one->warnings;
            } else if (isFolder) {
                loaded.skipped << one.error().message;
            } else {
                return one.error();
            }
        }
    }
    if (loaded.documents.empty()) {
        constexpr qsizetype mostReasons = 5;
        return Error{ErrorCode::BadInput,
                     tr("There is no document that can be read in %1. %2")
                         .arg(commaList(paths), loaded.skipped.mid(0, mostReasons).join(u' '))
                         .trimmed()};
    }
    nameApart(loaded.documents);
    return loaded;
}

Result<LoadedDocuments> loadPastedText(const QString& name, const QString& text)
{
    static const QRegularExpression markdown(
        uR"((?m)^#{1,6} \S|^```|^\|? ?:?-{3,}:? ?\||\*\*\w[^*\n]*\*\*|\]\(\S+\))"_s);
    if (const auto named = checkName(name); !named) {
        return named.error();
    }
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > maxDocumentBytes) {
        return Error{ErrorCode::TooLarge,
                     tr("The text is larger than the limit of %1 MB.").arg(maxDocumentBytes >> 20)};
    }
    auto loaded
        = loadDocument(bytes, QString(name).replace(u'/', u' ') + (text.contains(markdown) ? ".md"_L1 : ".txt"_L1));
    if (loaded) {
        loaded->documents.front().name = name;
    }
    return loaded;
}

Result<> chooseColumn(NamedDocument& table, const QString& column)
{
    if (column != table.document.column) {
        auto again = loadDocument(table.bytes, table.path, {column});
        if (!again) {
            return again.error();
        }
        table.document = std::move(again->documents.front().document);
    }
    table.columns.clear();
    return Done{};
}

const DocumentRecord* recordNamed(const View& view, const QString& name)
{
    const int index = view.indexOf(documentId(name));
    return index < 0 ? nullptr : &view.documents()[index];
}

void continueFrom(const Document& earlier, NamedDocument& next)
{
    if (std::ranges::count(next.columns, earlier.column, &ColumnOffer::name) > 0) {
        (void)chooseColumn(next, earlier.column); // If it is empty now, the suggestion stays.
    }
    next.document = carryEdits(earlier, std::move(next.document));
}

QString unusedName(const View& view, const QString& name)
{
    QString candidate = name;
    for (int number = 2; view.indexOf(documentId(candidate)) >= 0; ++number) {
        candidate = u"%1 (%2)"_s.arg(name, QString::number(number));
    }
    return candidate;
}

Result<Change> addDocuments(const Workspace& workspace, std::vector<NamedDocument> documents)
{
    Change change;
    for (NamedDocument& each : documents) {
        if (const auto named = checkName(each.name); !named) {
            return named.error();
        }
        if (const DocumentRecord* earlier = recordNamed(workspace.view(), each.name)) {
            continueFrom(earlier->content(), each);
        }
        Change addition = workspace.addition(each.name, each.document, QFileInfo(each.path).fileName());
        if (!addition.events.empty()) {
            addition.store(each.bytes);
        }
        change.append(std::move(addition));
    }
    return change;
}

Result<Change> resplit(const Workspace& workspace, const DocumentRecord& record, const Result<Document>& split)
{
    return split ? Result<Change>(workspace.addition(record.name(), *split, record.source())) : split.error();
}

Result<SourceFile> sourceOf(Workspace& workspace, const DocumentRecord& record)
{
    if (record.content().original.isEmpty()) {
        return Error{ErrorCode::NotFound, tr("The project holds no copy of this document's file. Add the file again.")};
    }
    const auto bytes = workspace.content(Id::fromString(record.content().original));
    return bytes ? Result<SourceFile>({record.source(), *bytes}) : bytes.error();
}

Result<> createExample(const QString& path)
{
    const QDir example(u":/example"_s);
    const auto manual = loadDocuments({example.filePath(u"manual.md"_s)});
    if (!manual) {
        return manual.error();
    }
    auto workspace = Workspace::open(path, Access::Create);
    if (!workspace) {
        return workspace.error();
    }
    if (const auto added = workspace->commit(addDocuments(*workspace, manual->documents)); !added) {
        return added.error();
    }
    for (const QFileInfo& run : example.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        auto import
            = prepareImport(workspace->view(), 0, {Party::Role::Run, run.fileName()}, documentsIn(run.filePath()));
        if (const auto committed = import ? workspace->commit(std::move(import->change)) : import.error(); !committed) {
            return committed.error();
        }
    }
    return Done{};
}

} // namespace core
