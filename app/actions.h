#pragma once

#include <QAction>

#include <array>
#include <functional>

class QMainWindow;
class QMenu;

namespace app {
Q_NAMESPACE

/// In the order of the menus. The user's own keys are stored under these names.
enum class Command {
    OpenProject,
    NewProject,
    OpenExample,
    AddDocuments,
    AddFolder,
    PasteDocument,
    Import,
    Export,
    Send,
    ReturnReview,
    Merge,
    Backups,
    CloseProject,
    Quit,
    Undo,
    Redo,
    Search,
    CopySentence,
    ShowSource,
    SplitSentence,
    JoinWithNext,
    ExcludeSentence,
    Accept,
    EditFormula,
    Reject,
    Unsure,
    Mark,
    Category,
    JoinSentences,
    Comment,
    ClearCard,
    Fix,
    FixAll,
    NameLetters,
    LinkNames,
    Pattern,
    AskAgain,
    FixFromExamples,
    AddScope,
    ScopeAll,
    CompareNext,
    Allow,
    Forbid,
    NextCard,
    PreviousCard,
    NextOpen,
    NextSentence,
    PreviousSentence,
    NextDocument,
    PreviousDocument,
    Filter,
    ScrollCard,
    ReviewPage,
    CrossCheckPage,
    AgreementPage,
    ReleasesPage,
    GlossaryPage,
    ConflictsPage,
    EvaluatePage,
    LogsPage,
    DiscoverPage,
    Palette,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FullScreen,
    Extract,
    Prompts,
    Replies,
    Finish,
    AnotherRound,
    SwitchReviewer,
    Protocol,
    Revisions,
    SetScope,
    TimeSettings,
    RemoveDocument,
    Shortcuts,
    ChangeKeys,
    About,
};
Q_ENUM_NS(Command)

/// What a command can need.
enum class Need {
    Nothing = 0,
    Project = 1,
    Writable = 2,
    Document = 4,
    ReviewPage = 8,
    Context = 16, ///< Whoever handles it says when it applies.
};
Q_DECLARE_FLAGS(Needs, Need)
Q_DECLARE_OPERATORS_FOR_FLAGS(Needs)

/// Every command of the window, with its menu and key. Pages connect to those that they handle.
class Actions : public QObject {
    Q_OBJECT

public:
    static constexpr int maxPicks = 9;

    explicit Actions(QMainWindow* window);

    QAction* operator[](Command command) const { return m_actions.at(size_t(command)); }
    /// From 0.
    QAction* pick(int option) const { return m_picks.at(size_t(option)); }
    QMenu* menuOf(Command command) const;

    template <typename Receiver, typename Handler>
    void on(Command command, const Receiver* receiver, Handler handler) const
    {
        connect((*this)[command], &QAction::triggered, receiver, std::move(handler));
    }

    /// Asked before each command that takes the reviewer away from what they are typing. It can refuse.
    void setLeaveGuard(std::function<bool()> mayLeave) { m_mayLeave = std::move(mayLeave); }

    /// As on(), once all that was typed is stored.
    template <typename Receiver, typename Handler>
    void onLeaving(Command command, Receiver* receiver, Handler handler) const
    {
        on(command, receiver, [=, this] {
            if (!m_mayLeave()) {
                return;
            }
            if constexpr (std::is_member_function_pointer_v<Handler>) {
                (receiver->*handler)();
            } else {
                handler();
            }
        });
    }

    /// Enables the commands whose needs are met.
    void setAvailable(Needs available);
    void setApplicable(Command command, bool applicable);

private:
    void enable(Command command);

    static constexpr size_t count = size_t(Command::About) + 1;
    std::array<QAction*, count> m_actions{};
    std::array<bool, count> m_applicable{};
    std::array<QAction*, maxPicks> m_picks{};
    Needs m_available;
    std::function<bool()> m_mayLeave;
};

} // namespace app
