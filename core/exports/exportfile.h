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

/// Refuses at once what the format has no room for.
Result<> checkExportRequest(const ExportRequest& request);

Result<ExportFile> exportFile(const Workspace& workspace, const ExportRequest& request,
                              const std::stop_token& stop = {});

} // namespace core
