#pragma once

#include "app/crosscheck/protocolflow.h"
#include "app/crosscheck/sharingflow.h"
#include "app/documents/documentflow.h"
#include "app/exchange/exchangeflow.h"
#include "app/extraction/extractionflow.h"
#include "app/shell/bookmark.h"

#include <QWidget>

class QStackedWidget;

namespace app {

class ConflictsPage;
class CrossCheckPage;
class ReviewPage;
struct CommandEntry;

/// The pages of an open project, for one reviewer. The next reviewer gets a new one, so nothing on screen outlasts
/// the person it was shown to.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    ProjectView(Session& session, Actions& actions, KeyRing& keys);
    ~ProjectView() override;

    Navigator& navigator() { return m_navigator; }
    DocumentFlow& documents() { return m_documents; }
    SharingFlow& sharing() { return m_sharing; }
    ReviewPage& reviewPage() const { return *m_review; }
    bool isExtracting() const { return m_extracting->isRunning(); }
    bool isExchanging() const { return m_exchanging->isRunning(); }

    /// The documents, for the palette.
    std::vector<CommandEntry> places();

    /// Stores all that was typed. False if it could not be.
    bool storeTyping();

private:
    QWidget* makeHeader();
    void connectCommands();
    void showPage(Command page);
    void showCard(const core::Id& document, int sentence);
    void offerCommands();
    void connectCrossCheck();
    void tellOfReopened(int cards);
    void askRemove();

    Session& m_session;
    Actions& m_actions;
    widgets::Banner* m_banner;
    Activity* m_extracting;
    Activity* m_exchanging;
    QStackedWidget* m_pages;
    Navigator m_navigator;
    Bookmark m_bookmark;
    Context m_context;
    ExtractionFlow m_extraction;
    ExchangeFlow m_exchange;
    DocumentFlow m_documents;
    ProtocolFlow m_protocol;
    SharingFlow m_sharing;
    ReviewPage* m_review;
    CrossCheckPage* m_crossCheck;
    ConflictsPage* m_conflicts;
    bool m_writingThird = false; ///< The next decision leads back to the cross-check.
};

} // namespace app
