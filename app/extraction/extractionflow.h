#pragma once

#include "app/context.h"
#include "app/extraction/extractiondialog.h"
#include "core/review/runs.h"

namespace app {

/// Asks for a model, runs it in the background and stores each reply as it arrives.
class ExtractionFlow : public QObject {
    Q_OBJECT

public:
    ExtractionFlow(const Context& context, KeyRing& keys, Activity& activity);
    ~ExtractionFlow() override;

private:
    void ask(QWidget* parent, int document);
    core::Result<> start(const ExtractionDialog::Setup& setup, int document);
    void store(int planIndex, const core::Reply& reply);
    void finish(const core::Result<>& outcome);

    Session& m_session;
    KeyRing& m_keys;
    Actions& m_actions;
    Activity& m_activity;
    widgets::Banner& m_banner;
    std::optional<core::Extraction> m_extraction;
    std::optional<core::Error> m_storageError;
};

} // namespace app
