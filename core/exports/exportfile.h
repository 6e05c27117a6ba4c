#pragma once

#include "core/exports/exportformats.h"
#include "core/interchange/exporting.h"

namespace core {

struct ExportRequest {
    Party party;
    QString release; ///< If set, it stands in the place of the party. See findRelease().
    QStringList documents; ///< By name. None stands for all.
    ExportFormat format;
};

struct ExportFile {
    Written written;
    QString summary; ///< What it holds, and how much it leaves out.
    bool isEmpty = false;
};

/// The slow rest of an export. It has its own copy of all it needs, and so can run on a worker.
using ExportFileJob = std::function<Result<ExportFile>(const std::stop_token&)>;

Result<ExportFileJob> prepareExportFile(Workspace& workspace, const ExportRequest& request);

} // namespace core
