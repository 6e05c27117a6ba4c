#pragma once

#include "core/dialects/formulafiles.h"
#include "core/interchange/record.h"
#include "core/release/release.h"

namespace core {

/// What a format is written from.
struct ExportContent {
    std::vector<Record> records;
    QHash<QString, QString> texts; ///< Of the documents by name, if the format takes PlacedRecords.
};

struct ExportFormat {
    /// Which records it has room for.
    enum class Takes {
        AllRecords,
        PlacedRecords, ///< Those whose sentences have a place in the text.
        Pairs, ///< Those that have a sentence, and were accepted or come from a run.
        Formulas, ///< The same, with a sentence or without.
    };

    QString name; ///< As on the command line.
    QString label;
    QString ending;
    Takes takes = Takes::AllRecords;
    /// Null if it is only for ground truth.
    Result<Written> (*write)(const ExportContent&) = nullptr;
    /// If not null, it writes ground truth in the place of `write`.
    Result<QByteArray> (*writeRelease)(const Release&) = nullptr;
    /// Whether what `write` makes of one part of the records after another is the file of them all.
    bool isWrittenInParts = false;
};

/// JSON Lines comes first.
std::vector<ExportFormat> exportFormats();
QStringList exportFormatNames();

/// The format of this name. For no name, the one that the ending of `path` stands for, or else JSON Lines.
ExportFormat chooseExportFormat(const QString& name, const QString& path = {});

} // namespace core
