#pragma once

#include "app/exchangeflow.h"
#include "app/extractionflow.h"

#include <QWidget>

class QStackedWidget;

namespace app {

class ConflictsPage;
class ReviewPage;

/// The pages of an open project, for one reviewer. The next reviewer gets a new one, so nothing on screen outlasts
/// the person it was shown to.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView(Session& session, Actions& actions, KeyRing& keys);
    ~ProjectView() override;

    Navigator& navigator() { return m_navigator; }
    ExchangeFlow& exchange() { return m_exchange; }
    ReviewPage& reviewPage() const { return *m_review; }
    bool isExtracting() const { return m_extracting->isRunning(); }
    bool isExchanging() const { return m_exchanging->isRunning(); }

    /// Stores all that was typed. False if it could not be.
    bool storeTyping();

private:
    QWidget* makeHeader();
    void connectCommands();
    void showPage(Command page);
    void offerCommands();
    void askFinish();
    void askRemove();

    Session& m_session;
    Actions& m_actions;
    widgets::Banner* m_banner;
    Activity* m_extracting;
    Activity* m_exchanging;
    QStackedWidget* m_pages;
    Navigator m_navigator;
    ExtractionFlow m_extraction;
    ExchangeFlow m_exchange;
    ReviewPage* m_review;
    ConflictsPage* m_conflicts;
};

} // namespace app
