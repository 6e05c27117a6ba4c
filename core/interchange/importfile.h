#pragma once

#include "core/interchange/record.h"
#include "core/tables/sheet.h"

namespace core {

/// What can be imported. Several names on the command line may stand for one.
enum class ImportFormat { Records, Table, Reqif, Fret, LabelStudio, Nl2spec, Chat, Reply };

QStringList importFormatNames();
std::optional<ImportFormat> findImportFormat(const QString& name);
QString importFormatLabel(ImportFormat format);

/// One person's or model's share of a file: a sheet of a workbook, or an annotator of Label Studio.
struct ImportPart {
    QString name;
    std::optional<Sheet> sheet; ///< If its columns are still to be told apart.
    std::vector<Record> records; ///< Otherwise.
};

struct ImportFile {
    QString path;
    ImportFormat format = ImportFormat::Records;
    std::vector<ImportPart> parts; ///< At least one, unless it is a reply.
    QString text; ///< Set if it may be a model's reply, which only a run can take.
    std::optional<Error> notRecords; ///< Why a reply has no parts.

    QStringList partNames() const;
};

/// With no `format`, it is told from the name's ending and the content.
Result<ImportFile> loadImportFile(const QString& path, std::optional<ImportFormat> format = {});

/// "Cannot import FILE: cause."
Error importError(const QString& path, const QString& cause);

} // namespace core
