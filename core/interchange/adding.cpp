#include "core/interchange/adding.h"

#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/interchange/importing.h"

#include <QDirIterator>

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

Result<LoadedDocuments> loadDocuments(const QStringList& paths, const std::stop_token& stop)
{
    LoadedDocuments loaded;
    QSet<QString> seen;
    for (const QString& given : paths) {
        const bool isFolder = QFileInfo(given).isDir();
        for (const QString& path : isFolder ? documentsIn(given) : QStringList(given)) {
            if (stop.stop_requested()) {
                return Error{ErrorCode::Cancelled, tr("Cancelled.")};
            }
            const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
            if (seen.contains(file.filePath())) {
                continue;
            }
            seen << file.filePath();
            auto document = readDocument(path);
            if (document && isFolder && looksLikeReply(*document)) {
                loaded.skipped << tr("%1 looks like a model's reply. Import it, or add it by itself.").arg(path);
            } else if (document) {
                loaded.documents.push_back({file.completeBaseName(), file.filePath(), std::move(*document)});
            } else if (isFolder) {
                loaded.skipped << document.error().message;
            } else {
                return document.error();
            }
        }
    }
    if (loaded.documents.empty()) {
        return Error{ErrorCode::BadInput,
                     tr("There is no Markdown, reStructuredText, text or JSON document in %1. %2")
                         .arg(paths.join(", "_L1), loaded.skipped.value(0))
                         .trimmed()};
    }
    nameApart(loaded.documents);
    return loaded;
}

QString unusedName(const View& view, const QString& name)
{
    QString candidate = name;
    for (int number = 2; view.indexOf(documentId(candidate)) >= 0; ++number) {
        candidate = u"%1 (%2)"_s.arg(name, QString::number(number));
    }
    return candidate;
}

Result<Change> addDocuments(const Workspace& workspace, const std::vector<NamedDocument>& documents)
{
    Change change;
    for (const NamedDocument& each : documents) {
        if (const auto named = checkName(each.name); !named) {
            return named.error();
        }
        change.append(workspace.addition(each.name, each.document, QFileInfo(each.path).fileName()));
    }
    return change;
}

Result<> createExample(const QString& path)
{
    const QDir example(u":/example"_s);
    const auto manual = readDocument(example.filePath(u"manual.md"_s));
    if (!manual) {
        return manual.error();
    }
    auto workspace = Workspace::open(path, Access::Create);
    if (!workspace) {
        return workspace.error();
    }
    if (const auto added = workspace->commit(workspace->addition(u"manual"_s, *manual)); !added) {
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
