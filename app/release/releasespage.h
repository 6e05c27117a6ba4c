#pragma once

#include "app/context.h"
#include "app/release/entriesview.h"
#include "core/release/draft.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace widgets {
class EmptyPane;
}

namespace app {

/// The ground truth as it is now and as it was frozen. It reads only while it is in sight.
class ReleasesPage : public QWidget {
    Q_OBJECT

public:
    explicit ReleasesPage(const Context& context);

    bool isReading() const { return m_job.isRunning(); }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Reader = std::function<core::Result<std::shared_ptr<const core::Release>>(const std::stop_token&)>;

    void build();
    QWidget* buildTools();
    void refresh();
    void offerComparisons();
    Reader readerOf(int row);
    void load();
    void showListing(core::Result<Listing> listing);
    void showEmptiness(const Listing& listing);
    void offerCommands();
    const core::ReleaseInfo& chosen() const;

    /// Shows the ground truth as it is now, and asks once that is read.
    void turnToFreeze();
    void askFreeze();
    void store(const QString& name, core::Result<core::Change> release);
    void askWaiver();
    void openCard();

    const Context& m_context;
    bool m_stale = true;
    bool m_freezesWhenRead = false;
    /// The rows of the list: the ground truth now, and then the releases, the newest first.
    std::vector<core::ReleaseInfo> m_infos;
    QHash<core::Id, std::shared_ptr<const core::Release>> m_read; ///< The draft, and those in sight.
    TextList* m_list = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_status = nullptr;
    QLabel* m_hash = nullptr;
    QLabel* m_problem = nullptr;
    QLineEdit* m_filter = nullptr;
    QComboBox* m_other = nullptr;
    QWidget* m_tools = nullptr;
    widgets::EmptyPane* m_empty = nullptr;
    EntriesView* m_entries = nullptr;
    QAction* m_freeze = nullptr;
    QAction* m_waive = nullptr;
    QAction* m_export = nullptr;
    core::DraftMemory m_memory;
    Job m_job; ///< Its work uses the memory, and ends before that does.
};

} // namespace app
