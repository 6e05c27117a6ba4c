#pragma once

#include "core/interchange/exporting.h"
#include "core/interchange/importfile.h"

namespace core {

struct Import {
    Change change; ///< Empty if the project holds all of it already.
    int imported = 0; ///< Records, or a reply's marks and formulas, that found their sentence.
    QStringList unmatched; ///< The rest, each with its file and why.
    QStringList warnings;

    QString summary() const;
};

/// What to take from the files.
struct ImportChoices {
    QString part; ///< The name of a sheet or annotator. If empty, suggestedPart() must find one.
    QStringList columns; ///< See findColumns().
};

/// Stands for a document where each record is to go to the one that it names, or to the project's only one.
constexpr int namedDocuments = -1;

/// The index of the only part that has anything, or else of the one named after the party, as "mtl" is after ground
/// truth. -1 if a person must choose.
int suggestedPart(const ImportFile& file, const Party& party, const QString& reviewer);

/// Reads records, and for a run also recorded replies. Any error leaves nothing to commit.
///
/// A reviewer's import is their finished pass: it replaces their earlier work on each document that it is about.
Result<Import> prepareImport(const View& view, int document, const Party& party, std::span<const ImportFile> files,
                             const ImportChoices& choices, const std::stop_token& stop = {});

/// The same, of files that need no choices.
Result<Import> prepareImport(const View& view, int document, const Party& party, const QStringList& paths);

Result<std::vector<ImportFile>> loadImportFiles(const QStringList& paths, std::optional<ImportFormat> format = {});

/// A document that has just the sentences of these files, each once, for pairs that come without one.
Result<Document> documentOfPairs(const QString& title, const Party& party, std::span<const ImportFile> files,
                                 const ImportChoices& choices);

} // namespace core
