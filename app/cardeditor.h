#pragma once

#include "app/navigator.h"
#include "core/review/card.h"

#include <QTimer>

namespace app {

/// The work on the current card. Every change to it is stored at once, except typing, which is stored at each pause
/// and before anything else happens.
class CardEditor : public QObject {
    Q_OBJECT

public:
    CardEditor(Session& session, Navigator& navigator);

    bool hasSentence() const { return m_navigator.document() >= 0; }
    const core::Card& card() const { return m_card; }
    const core::Decision& work() const { return m_work; }
    const core::Specification& specification() const { return m_work.specification; }
    /// The sentence has no card, and the reviewer has not begun one.
    bool isBlank() const;

    /// Begins a card on a sentence that has none. Nothing is stored until there is something on it.
    void begin();
    void typeFormulas(const QStringList& formulas);
    void typeMeaning(const QString& name, const QString& meaning);
    /// The comment that is being typed is stored too, but joins the card's list only when it is left.
    void typeComment(const QString& text);
    const QString& typedComment() const { return m_comment; }
    /// Stores what was typed. False if it could not be.
    bool flush() { return storeTyping(Session::OnFailure::Interrupt); }

    /// Stores other content. New formulas make the card open again; anything else leaves its verdict as it is.
    bool revise(const QString& title, core::Specification specification, bool continues = false);
    void pick(int option);
    /// Each moves on to the next card.
    void accept();
    void acceptAs(core::Category category);
    void conclude(core::Kind verdict, core::Reason reason = core::Reason::None);

    /// Stores all typing, and ends the comment. False if it could not be stored.
    bool leave();
    void clear();

    /// An undo step that returns to this card.
    Session::Edit edit(const QString& title, bool continues = false) const;

    enum class Cause { Moved, Stored, Typed };

signals:
    void changed(app::CardEditor::Cause cause);
    void decided();
    void refused(const QString& message);

private:
    void load(Cause cause, const core::Card* earlier = nullptr);
    void follow(const core::Changes& changes);
    void typed(core::Specification specification);
    bool storeTyping(Session::OnFailure onFailure);
    enum class Then { Stay, Advance };
    bool store(const Session::Edit& edit, const core::Decision& decision, Then then = Then::Stay);
    bool apply(const Session::Edit& edit, core::Result<core::Change> change);

    Session& m_session;
    Navigator& m_navigator;
    core::Card m_card;
    core::Decision m_work;
    std::optional<core::Decision> m_beforeTyping; ///< Typing that ends up changing nothing keeps its verdict.
    QString m_comment;
    core::Id m_commentSubject;
    bool m_commentTyped = false;
    bool m_hadCards = false;
    bool m_storing = false;
    bool m_begun = false;
    bool m_typed = false;
    /// The last event of the undo step that typing made, while more typing may join that step.
    core::Id m_typingStep;
    QTimer m_pause;
};

} // namespace app
