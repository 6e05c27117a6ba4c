#pragma once

#include "app/context.h"
#include "core/interchange/importing.h"

namespace app {

/// Brings records and replies into the project, and takes records out.
class ExchangeFlow : public QObject {
    Q_OBJECT

public:
    explicit ExchangeFlow(const Context& context);

private:
    void askImport();
    void askExport();
    void import(const core::Party& party, const QStringList& paths);
    void exportTo(const QString& path, const core::ExportJob& job, core::RecordFormat format);

    QWidget* m_window;
    Session& m_session;
    Navigator& m_navigator;
    Activity& m_activity;
    widgets::Banner& m_banner;
};

} // namespace app
