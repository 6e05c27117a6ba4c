#pragma once

#include "app/context.h"
#include "app/crosscheck/disputemodel.h"
#include "core/review/inquiry.h"

#include <QTimer>
#include <QWidget>

class QListView;
class QStackedWidget;

namespace widgets {
class DisputeView;
}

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
    QWidget* makeFooter();
    void connectComments();
    void refresh();
    void showEmpty();
    void select(int row);
    void showDispute();
    void showComments();
    bool storeComment(Session::OnFailure onFailure);
    const core::DocumentRecord& record() const;

    void take(int side);
    void rule(const QString& title, core::Result<core::Change> ruling);
    void askMatches();

    Context m_context;
    Session& m_session;
    DisputeModel m_model;
    QStackedWidget* m_stack;
    QListView* m_list;
    widgets::DisputeView* m_view;
    widgets::Banner* m_status;
    QAction* m_countersign = nullptr;
    QAction* m_keepAll = nullptr;
    QAction* m_match = nullptr;
    QAction* m_matched = nullptr;
    std::shared_ptr<const core::Dispute> m_dispute;
    std::pair<core::Id, int> m_place; ///< A document and sentence, by which the current dispute is found again.
    int m_row = 0;
    core::Inquiry m_inquiry;
    core::Id m_commentSubject;
    bool m_commentTyped = false;
    QTimer m_pause;
    Job m_job;
};

} // namespace app
