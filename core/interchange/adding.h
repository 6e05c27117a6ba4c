#pragma once

#include "core/project/workspace.h"

#include <stop_token>

namespace core {

struct NamedDocument {
    QString name;
    QString path;
    Document document;
};

struct LoadedDocuments {
    std::vector<NamedDocument> documents;
    QStringList skipped; ///< Why each file in a folder that looked like a document could not be read.
};

/// Reads files, and the documents in folders and below. Each is named after its file, with as much of its path as
/// tells it from the others. A file that was named itself and cannot be read is an error, and so is finding nothing.
Result<LoadedDocuments> loadDocuments(const QStringList& paths, const std::stop_token& stop = {});

/// `name`, numbered if the project has a document of that name.
QString unusedName(const View& view, const QString& name);

/// Adds all of them in one change. A name that exists gets a new version.
Result<Change> addDocuments(const Workspace& workspace, const std::vector<NamedDocument>& documents);

/// Makes a new example project at `path`, where there is no file yet.
Result<> createExample(const QString& path);

} // namespace core
