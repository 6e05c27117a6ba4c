#pragma once

#include "app/context.h"
#include "app/crosscheck/disputemodel.h"
#include "app/crosscheck/rulingkeys.h"
#include "core/review/inquiry.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListView;
class QStackedWidget;

namespace widgets {
class DisputeView;
class EmptyPane;
} // namespace widgets

namespace app {

/// The queue of disagreements, and the keys that rule on them.
class CrossCheckPage : public QWidget {
    Q_OBJECT

public:
    explicit CrossCheckPage(const Context& context);

    /// Stores the comment that is being typed. False if it could not be.
    bool storeTyping();
    bool isInquiring() const { return m_job.isRunning(); }
    /// Goes on to the next dispute that waits for the reviewer.
    void advance();

signals:
    /// The reviewer wants to write a third version on this card.
    void editWanted(const core::Id& document, int sentence);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Place = std::pair<core::Id, int>; ///< A document and a sentence.

    QWidget* makeSidebar();
    void connectKeys();
    void connectComments();
    void refresh();
    void showEmpty();
    void select(int row);
    void showDispute();
    void showStatus();
    void offerMatch();
    void showComments();
    bool storeComment(Session::OnFailure onFailure);
    const core::DocumentRecord& record() const;

    void take(int side);
    void rule(const QString& title, core::Result<core::Change> ruling);
    void askMatches();
    core::Result<> storeMatches(const Place& place, const std::vector<core::Match>& matches);

    Context m_context;
    Session& m_session;
    RulingKeys m_keys;
    DisputeModel m_model;
    QStackedWidget* m_stack;
    widgets::EmptyPane* m_empty;
    QListView* m_list;
    widgets::DisputeView* m_view;
    widgets::Banner* m_status;
    QLabel* m_progress;
    std::shared_ptr<const core::Dispute> m_dispute;
    Place m_place; ///< By which the current dispute is found again.
    int m_row = 0;
    core::Inquiry m_inquiry;
    QString m_lastRuling; ///< Until a screen reader has been told.
    core::Id m_commentSubject;
    bool m_commentTyped = false;
    QTimer m_pause;
    Job m_job;
};

} // namespace app
