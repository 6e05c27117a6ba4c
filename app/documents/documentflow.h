#pragma once

#include "app/context.h"
#include "core/interchange/adding.h"

namespace app {

/// Brings documents into the project.
class DocumentFlow : public QObject {
    Q_OBJECT

public:
    explicit DocumentFlow(const Context& context);

    /// Asks first if a name is taken.
    void addDocuments(core::LoadedDocuments loaded);

private:
    core::Result<> storeDocuments(const core::LoadedDocuments& loaded);

    QWidget* m_window;
    Session& m_session;
    Navigator& m_navigator;
    widgets::Banner& m_banner;
};

} // namespace app
