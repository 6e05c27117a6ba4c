#pragma once

#include "core/documents/excerpt.h"
#include "core/documents/reader.h"
#include "core/project/workspace.h"

namespace core {

struct NamedDocument {
    QString name;
    QString path;
    QByteArray bytes; ///< The file itself.
    Document document;
    std::vector<ColumnOffer> columns; ///< A table's, while nobody has chosen among them.
};

struct LoadedDocuments {
    std::vector<NamedDocument> documents;
    QStringList skipped; ///< Why each file that looked like a document could not be read.
    QStringList warnings; ///< What is missing from those that were read.
};

/// Reads files, and the documents in folders and below. Each is named after its file, with as much of its path as
/// tells it from the others. A file that was named itself and cannot be read is an error, and so is finding nothing.
Result<LoadedDocuments> loadDocuments(const QStringList& paths, const ReadOptions& options = {});

/// Reads a file that is in memory. `path` gives its format and its name.
Result<LoadedDocuments> loadDocument(const QByteArray& bytes, const QString& path, const ReadOptions& options = {});

/// Text that a person pasted, as Markdown if it has that markup.
Result<LoadedDocuments> loadPastedText(const QString& name, const QString& text);

/// Reads a table again, with the text from this column.
Result<> chooseColumn(NamedDocument& table, const QString& column);

/// `name`, numbered if the project has a document of that name.
QString unusedName(const View& view, const QString& name);

/// The document that has this name in the project, or null.
const DocumentRecord* recordNamed(const View& view, const QString& name);

/// Makes a new version take its text from the same column as the one before, unless one was chosen, and split, join
/// and exclude unchanged sentences as that did.
void continueFrom(const Document& earlier, NamedDocument& next);

/// Adds all of them in one change, each with its file. A name that exists gets a new version.
Result<Change> addDocuments(const Workspace& workspace, std::vector<NamedDocument> documents);

/// Puts another split of the same text in the place of a document's own.
Result<Change> resplit(const Workspace& workspace, const DocumentRecord& record, const Result<Document>& split);

/// The copy that the project holds of a document's file.
Result<SourceFile> sourceOf(Workspace& workspace, const DocumentRecord& record);

/// Makes a new example project at `path`, where there is no file yet.
Result<> createExample(const QString& path);

} // namespace core
