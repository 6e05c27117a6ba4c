#pragma once

#include "app/context.h"
#include "app/extraction/extractiondialog.h"
#include "widgets/theme.h"

namespace app {

/// Asks for a model, runs it in the background and stores each reply as it arrives.
class ExtractionFlow : public QObject {
    Q_OBJECT

public:
    ExtractionFlow(const Context& context, KeyRing& keys, Activity& activity);
    ~ExtractionFlow() override;

    /// Has the built-in rules mark documents and versions that were just added.
    void draftByRules(const QList<core::Id>& documents);

private:
    enum class Purpose { Extraction, Hint, FirstDrafts };
    struct Task;

    void ask();
    void askAgain();
    void start(Purpose purpose, std::vector<core::Extraction> extractions);
    void store(Task& task, size_t run, int source, const core::Reply& reply);
    void finish(const Task& task, const core::Result<>& outcome);
    void tellSuccess(const Task& task);
    /// In the banner, until the reviewer turns to another document.
    void say(const QString& text, widgets::Tone widgets::Theme::* tone, QAction* action);

    Context m_context;
    KeyRing& m_keys;
    Activity& m_activity;
    QString m_news;
    int m_newsDocument = -1;
};

} // namespace app
