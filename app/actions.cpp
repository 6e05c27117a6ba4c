#include "app/actions.h"

#include "app/shell/commandlist.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMetaEnum>

namespace app {
namespace {

struct Row {
    Command command;
    const char* text;
    const char* keys;
    Needs needs;
    const char* opens = nullptr; ///< The menu that starts here, or "" for a separator.
};

constexpr Needs always = Need::Nothing;
constexpr Needs project = Need::Project;
constexpr Needs writing = Need::Project | Need::Writable;
constexpr Needs reading = Need::Document | Need::ReviewPage;
constexpr Needs onDocument = writing | Need::Document;
constexpr Needs onCard = onDocument | Need::ReviewPage;
constexpr Needs ifFitting = onCard | Need::Context;

const std::array rows = std::to_array<Row>({
    {Command::OpenProject, QT_TRANSLATE_NOOP("menu", "&Open a project…"), "Ctrl+Shift+O", always,
     QT_TRANSLATE_NOOP("menu", "&File")},
    {Command::NewProject, QT_TRANSLATE_NOOP("menu", "&New project…"), "Ctrl+N", always},
    {Command::OpenExample, QT_TRANSLATE_NOOP("menu", "Try the e&xample"), "Ctrl+T", always},
    {Command::AddDocuments, QT_TRANSLATE_NOOP("menu", "&Add documents…"), "Ctrl+O", always, ""},
    {Command::AddFolder, QT_TRANSLATE_NOOP("menu", "Add a &folder…"), "Ctrl+Shift+D", always},
    {Command::PasteDocument, QT_TRANSLATE_NOOP("menu", "Add &pasted text…"), "Ctrl+Shift+V", always},
    {Command::Import, QT_TRANSLATE_NOOP("menu", "&Import spreadsheets or records…"), "Ctrl+I", onDocument, ""},
    {Command::Export, QT_TRANSLATE_NOOP("menu", "&Export…"), "Ctrl+Shift+E", project | Need::Document},
    {Command::Send, QT_TRANSLATE_NOOP("menu", "&Send to reviewer…"), "Ctrl+Shift+S", writing | Need::Document, ""},
    {Command::ReturnReview, QT_TRANSLATE_NOOP("menu", "&Return my review…"), "Ctrl+Shift+B", project | Need::Document},
    {Command::Merge, QT_TRANSLATE_NOOP("menu", "&Merge…"), "Ctrl+M", writing},
    {Command::Backups, QT_TRANSLATE_NOOP("menu", "Restore a &backup…"), "Ctrl+B", writing, ""},
    {Command::CloseProject, QT_TRANSLATE_NOOP("menu", "&Close the project"), "Ctrl+W", project},
    {Command::Quit, QT_TRANSLATE_NOOP("menu", "&Quit"), "Ctrl+Q", always},

    {Command::Undo, QT_TRANSLATE_NOOP("menu", "&Undo"), "Ctrl+Z", writing | Need::Context,
     QT_TRANSLATE_NOOP("menu", "&Edit")},
    {Command::Redo, QT_TRANSLATE_NOOP("menu", "&Redo"), "Ctrl+Shift+Z; Ctrl+Y", writing | Need::Context},
    {Command::Search, QT_TRANSLATE_NOOP("menu", "&Search"), "Ctrl+F; /", reading, ""},
    {Command::CopySentence, QT_TRANSLATE_NOOP("menu", "&Copy the sentence"), "Ctrl+C", reading},
    {Command::ShowSource, QT_TRANSLATE_NOOP("menu", "Show in s&ource"), "Ctrl+U", reading},
    {Command::SplitSentence, QT_TRANSLATE_NOOP("menu", "S&plit the sentence…"), "Ctrl+Shift+X", onCard, ""},
    {Command::JoinWithNext, QT_TRANSLATE_NOOP("menu", "Make one sentence of this and the &next"), "Ctrl+Shift+J",
     onCard},
    {Command::ExcludeSentence, QT_TRANSLATE_NOOP("menu", "E&xclude or include sentences…"), "Ctrl+Shift+H", onCard},

    {Command::Accept, QT_TRANSLATE_NOOP("menu", "&Accept"), "A", ifFitting, QT_TRANSLATE_NOOP("menu", "&Card")},
    {Command::EditFormula, QT_TRANSLATE_NOOP("menu", "&Edit"), "E", onCard},
    {Command::Reject, QT_TRANSLATE_NOOP("menu", "&Reject…"), "R", ifFitting},
    {Command::Unsure, QT_TRANSLATE_NOOP("menu", "&Unsure"), "U", ifFitting},
    {Command::Mark, QT_TRANSLATE_NOOP("menu", "Mark a missed se&ntence"), "N", onCard, ""},
    {Command::Category, QT_TRANSLATE_NOOP("menu", "Change the &category…"), "C", ifFitting},
    {Command::JoinSentences, QT_TRANSLATE_NOOP("menu", "Join &sentences…"), "S", ifFitting},
    {Command::Comment, QT_TRANSLATE_NOOP("menu", "Co&mment"), "M", onCard},
    {Command::ClearCard, QT_TRANSLATE_NOOP("menu", "Take back my work on this card"), "Del", ifFitting},

    {Command::Fix, QT_TRANSLATE_NOOP("menu", "Apply the first &fix"), "F; Ctrl+.", ifFitting,
     QT_TRANSLATE_NOOP("menu", "F&ormula")},
    {Command::FixAll, QT_TRANSLATE_NOOP("menu", "Fix this on &every card…"), "Shift+F", ifFitting},
    {Command::NameLetters, QT_TRANSLATE_NOOP("menu", "Turn &letters into names"), "L", ifFitting, ""},
    {Command::LinkNames, QT_TRANSLATE_NOOP("menu", "Link names to the &glossary…"), "G", ifFitting},
    {Command::Pattern, QT_TRANSLATE_NOOP("menu", "Write from a &pattern…"), "P", onCard, ""},
    {Command::AskAgain, QT_TRANSLATE_NOOP("menu", "Ask the &model again…"), "H", onCard},
    {Command::FixFromExamples, QT_TRANSLATE_NOOP("menu", "Fix this formula from my e&xamples…"), "Shift+X", onCard},
    {Command::AddScope, QT_TRANSLATE_NOOP("menu", "Add the document's &scope"), "I", ifFitting},
    {Command::ScopeAll, QT_TRANSLATE_NOOP("menu", "Add the scope on every card…"), "Shift+I", onCard},
    {Command::CompareNext, QT_TRANSLATE_NOOP("menu", "Compare with &another proposal"), "D", ifFitting, ""},
    {Command::Allow, QT_TRANSLATE_NOOP("menu", "&Yes, allow that timeline"), "Y", ifFitting},
    {Command::Forbid, QT_TRANSLATE_NOOP("menu", "&No, forbid that timeline"), "X", ifFitting},

    {Command::NextCard, QT_TRANSLATE_NOOP("menu", "&Next card"), "J; F3", reading, QT_TRANSLATE_NOOP("menu", "&Go")},
    {Command::PreviousCard, QT_TRANSLATE_NOOP("menu", "&Previous card"), "K; Shift+F3", reading},
    {Command::NextOpen, QT_TRANSLATE_NOOP("menu", "Next &open or disputed card"), "O", reading},
    {Command::NextSentence, QT_TRANSLATE_NOOP("menu", "Next sentence"), "Down", reading, ""},
    {Command::PreviousSentence, QT_TRANSLATE_NOOP("menu", "Previous sentence"), "Up", reading},
    {Command::NextDocument, QT_TRANSLATE_NOOP("menu", "Next document"), "]; Ctrl+PgDown", reading, ""},
    {Command::PreviousDocument, QT_TRANSLATE_NOOP("menu", "Previous document"), "[; Ctrl+PgUp", reading},
    {Command::Filter, QT_TRANSLATE_NOOP("menu", "&Filter the cards…"), "V", reading},
    {Command::ScrollCard, QT_TRANSLATE_NOOP("menu", "Scroll the card"), "Space", reading},
    {Command::ReviewPage, QT_TRANSLATE_NOOP("menu", "&Review"), "Ctrl+1", project, ""},
    {Command::CrossCheckPage, QT_TRANSLATE_NOOP("menu", "Cross-c&heck"), "Ctrl+2", project},
    {Command::AgreementPage, QT_TRANSLATE_NOOP("menu", "&Agreement"), "Ctrl+3", project},
    {Command::ReleasesPage, QT_TRANSLATE_NOOP("menu", "Relea&ses"), "Ctrl+4", project},
    {Command::GlossaryPage, QT_TRANSLATE_NOOP("menu", "&Glossary"), "Ctrl+5", project},
    {Command::ConflictsPage, QT_TRANSLATE_NOOP("menu", "&Conflicts"), "Ctrl+6", project},
    {Command::EvaluatePage, QT_TRANSLATE_NOOP("menu", "&Evaluate"), "Ctrl+7", project},
    {Command::LogsPage, QT_TRANSLATE_NOOP("menu", "&Logs"), "Ctrl+8", project},
    {Command::DiscoverPage, QT_TRANSLATE_NOOP("menu", "&Discover"), "Ctrl+9", project},

    {Command::Palette, QT_TRANSLATE_NOOP("menu", "Find a &command…"), "Ctrl+K; Ctrl+Shift+P", always,
     QT_TRANSLATE_NOOP("menu", "&View")},
    {Command::ZoomIn, QT_TRANSLATE_NOOP("menu", "Zoom &in"), "Ctrl++; Ctrl+=", Need::Context, ""},
    {Command::ZoomOut, QT_TRANSLATE_NOOP("menu", "Zoom &out"), "Ctrl+-", Need::Context},
    {Command::ZoomReset, QT_TRANSLATE_NOOP("menu", "&Usual size"), "Ctrl+0", Need::Context},
    {Command::FullScreen, QT_TRANSLATE_NOOP("menu", "&Full screen"), "F11", always},

    {Command::Extract, QT_TRANSLATE_NOOP("menu", "&Extract…"), "Ctrl+E", onDocument | Need::Context,
     QT_TRANSLATE_NOOP("menu", "&Project")},
    {Command::Prompts, QT_TRANSLATE_NOOP("menu", "Edit the &prompts…"), "Ctrl+Shift+M", writing},
    {Command::Replies, QT_TRANSLATE_NOOP("menu", "Show the models' &replies…"), "Ctrl+Shift+R",
     project | Need::Document},
    {Command::Finish, QT_TRANSLATE_NOOP("menu", "&Finish this document…"), "Ctrl+Return", onDocument | Need::Context,
     ""},
    {Command::AnotherRound, QT_TRANSLATE_NOOP("menu", "Open &another round…"), "Ctrl+Shift+N",
     onDocument | Need::Context},
    {Command::SwitchReviewer, QT_TRANSLATE_NOOP("menu", "S&witch reviewer…"), "Ctrl+R", project},
    {Command::Protocol, QT_TRANSLATE_NOOP("menu", "Reviewers, mode and &guidelines…"), "Ctrl+G", writing},
    {Command::Revisions, QT_TRANSLATE_NOOP("menu", "What new &versions changed…"), "Ctrl+H",
     project | Need::Document | Need::Context},
    {Command::SetScope, QT_TRANSLATE_NOOP("menu", "The document's &scope…"), "Ctrl+Shift+I", onDocument, ""},
    {Command::TimeSettings, QT_TRANSLATE_NOOP("menu", "&Time settings…"), "Ctrl+,", writing},
    {Command::RemoveDocument, QT_TRANSLATE_NOOP("menu", "Re&move this document…"), "Ctrl+Shift+Del", onDocument},

    {Command::Shortcuts, QT_TRANSLATE_NOOP("menu", "&Keys"), "F1", always, QT_TRANSLATE_NOOP("menu", "&Help")},
    {Command::ChangeKeys, QT_TRANSLATE_NOOP("menu", "&Change keys…"), "Ctrl+F1", always},
    {Command::About, QT_TRANSLATE_NOOP("menu", "&About Countersign"), "Shift+F1", always},
});

QString translated(const char* text)
{
    return QCoreApplication::translate("menu", text);
}

/// As Keymap reads it: where the key works, and what it does.
void nameCommand(QAction* action, Needs needs, const QString& name)
{
    action->setObjectName((needs.testFlag(Need::ReviewPage) ? u"ReviewPage/"_s : u"Window/"_s) + name);
}

} // namespace

Actions::Actions(QMainWindow* window)
    : QObject(window)
{
    static_assert(std::tuple_size_v<decltype(rows)> == count);
    QMenu* menu = nullptr;
    for (const Row& row : rows) {
        Q_ASSERT(&row == &rows.at(size_t(row.command)));
        if (row.opens && *row.opens) {
            menu = window->menuBar()->addMenu(translated(row.opens));
            menu->menuAction()->setIconText(withoutMark(menu->title()));
        } else if (row.opens) {
            menu->addSeparator();
        }
        QAction* action = m_actions.at(size_t(row.command)) = menu->addAction(translated(row.text));
        action->setIconText(withoutMark(action->text()));
        action->setShortcuts(QKeySequence::listFromString(QLatin1String(row.keys)));
        nameCommand(action, row.needs, QLatin1String(QMetaEnum::fromType<Command>().valueToKey(int(row.command))));
    }
    for (int option = 0; option < maxPicks; ++option) {
        m_picks.at(size_t(option)) = window->addAction(tr("Pick proposal %1").arg(option + 1), Qt::Key_1 + option);
        nameCommand(pick(option), onCard, u"Pick%1"_s.arg(option + 1));
    }
    // These keys mean something else in a list or a timeline, so they work only where the page adds them.
    for (const Command command : {Command::NextSentence, Command::PreviousSentence, Command::ScrollCard}) {
        (*this)[command]->setShortcutContext(Qt::WidgetShortcut);
    }
    setAvailable(Need::Nothing);
}

QMenu* Actions::menuOf(Command command) const
{
    return qobject_cast<QMenu*>((*this)[command]->parent());
}

void Actions::setAvailable(Needs available)
{
    m_available = available;
    for (const Row& row : rows) {
        enable(row.command);
    }
    for (QAction* action : m_picks) {
        action->setEnabled(available.testFlags(onCard));
    }
}

void Actions::setApplicable(Command command, bool applicable)
{
    m_applicable.at(size_t(command)) = applicable;
    enable(command);
}

void Actions::enable(Command command)
{
    const Needs needs = rows.at(size_t(command)).needs;
    const Needs met = m_available | (m_applicable.at(size_t(command)) ? Need::Context : Need::Nothing);
    (*this)[command]->setEnabled((needs & met) == needs);
}

} // namespace app
