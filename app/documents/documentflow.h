#pragma once

#include "app/context.h"
#include "core/interchange/adding.h"

namespace app {

/// Brings documents into the project, shows their sources and corrects their splits.
class DocumentFlow : public QObject {
    Q_OBJECT

public:
    explicit DocumentFlow(const Context& context);

    /// Asks first for the columns of tables, and what is meant if the project has that name or most of that text.
    void addDocuments(core::LoadedDocuments loaded);

signals:
    /// New documents and new versions, once they are stored.
    void added(const QList<core::Id>& documents);

private:
    void askIfNewVersion(core::LoadedDocuments loaded);
    core::Result<> storeDocuments(const core::LoadedDocuments& loaded);
    void showSource();
    void split();
    void join();
    void exclude();
    /// Stores another split of the current document, and stays at the sentence.
    core::Result<> apply(const QString& title, const core::Result<core::Document>& split);

    QWidget* m_window;
    Session& m_session;
    Navigator& m_navigator;
    widgets::Banner& m_banner;
    QAction* m_revisions;
};

} // namespace app
