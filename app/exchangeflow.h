#pragma once

#include "app/activity.h"
#include "app/navigator.h"
#include "core/interchange/adding.h"
#include "core/interchange/importing.h"

namespace widgets {
class Banner;
}

namespace app {

/// Brings documents, records and replies into the project, and takes records out.
class ExchangeFlow : public QObject {
    Q_OBJECT

public:
    ExchangeFlow(QWidget* window, Session& session, Navigator& navigator, Activity& activity, widgets::Banner& banner);

    /// Asks first if a name is taken.
    void addDocuments(core::LoadedDocuments loaded);
    void askImport();
    void askExport();

private:
    core::Result<> storeDocuments(const core::LoadedDocuments& loaded);
    void import(const core::Party& party, const QStringList& paths);
    void exportTo(const QString& path, const core::ExportJob& job, core::RecordFormat format);

    QWidget* m_window;
    Session& m_session;
    Navigator& m_navigator;
    Activity& m_activity;
    widgets::Banner& m_banner;
};

} // namespace app
