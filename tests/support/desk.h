#pragma once

#include "core/interchange/importing.h"
#include "core/review/card.h"
#include "core/review/queue.h"

#include <QTemporaryDir>

/// Ends the test program if a step that only sets the scene fails.
template <typename T>
T must(core::Result<T> result)
{
    if (!result) {
        qFatal("%s", qPrintable(result.error().message));
    }
    return std::move(*result);
}

/// A project in a temporary folder with one Markdown document, "manual", at which the reviewer "Ada" sits first.
class Desk {
public:
    /// By default, six sentences about a pump.
    explicit Desk(const QString& markdown = {});

    /// On another machine, at the copy that `sender` makes for this reviewer.
    Desk(Desk& sender, const QString& reviewer);

    QString path(const QString& name = QStringLiteral("project.countersign")) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;

    core::Workspace& workspace() { return *m_workspace; }
    const core::View& view() const { return m_workspace->view(); }
    const core::DocumentRecord& document() const { return view().documents().front(); }
    core::Glossary glossary() const { return core::Glossary(view()); }
    core::Card card(int sentence) const { return readCard(view(), glossary(), document(), sentence); }
    core::CardState state(int sentence) const { return stateOf(view(), glossary(), document(), sentence); }

    void close() { m_workspace.reset(); }
    /// Opens the project anew.
    void sitDown(const QString& reviewer);

    core::Committed commit(core::Result<core::Change> change);
    void addVersion(const QString& markdown);
    void propose(const QString& run, const core::Specification& specification);
    core::Committed decide(core::Kind verdict, const core::Specification& specification);
    core::Committed accept(int sentence, const QString& formula, const std::vector<core::Atom>& atoms = {});
    core::Committed finish();

    /// Merges the review that the other returns. Gives how many events were new.
    int mergeReviewOf(Desk& other);

    core::Result<core::Import> import(const core::Party& party, const QByteArray& bytes);
    core::Export exported(const core::Party& party);

private:
    QTemporaryDir m_folder;
    std::optional<core::Workspace> m_workspace;
};
