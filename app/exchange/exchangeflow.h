#pragma once

#include "app/context.h"
#include "app/exchange/doneonce.h"
#include "app/job.h"
#include "core/exports/exportfile.h"

namespace core {
struct Import;
}

namespace app {

struct ImportPlan;

/// Brings other people's and tools' files into the project, and writes files for them.
class ExchangeFlow : public QObject {
    Q_OBJECT

public:
    explicit ExchangeFlow(const Context& context);

private:
    void askImport();
    void load(const QStringList& paths);
    void addDocumentFor(const ImportPlan& plan);
    void import(const ImportPlan& plan);
    void tellOf(const core::Import& import, const core::Result<>& stored);
    void askExport();
    void exportTo(const QString& path, const Stoppable<core::ExportFile>& job);

    const Context& m_context;
    Job m_foreseeing; ///< For the dialog that is open.
};

} // namespace app
