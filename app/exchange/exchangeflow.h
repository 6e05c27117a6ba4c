#pragma once

#include "app/context.h"
#include "core/exports/exportfile.h"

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
    void askExport();
    void exportTo(const QString& path, const core::ExportFileJob& job);

    QWidget* m_window;
    Session& m_session;
    Navigator& m_navigator;
    Actions& m_actions;
    Activity& m_activity;
    widgets::Banner& m_banner;
    std::function<void(const core::Id&, int)> m_showCard;
};

} // namespace app
