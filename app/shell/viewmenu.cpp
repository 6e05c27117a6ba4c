#include "app/shell/viewmenu.h"

#include "app/actions.h"
#include "app/appearance.h"
#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/language/language.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace app {
namespace {

using core::tr;

void addChoice(QMenu* menu, QActionGroup* group, const QString& text, bool chosen, const std::function<void()>& choose)
{
    QAction* action = group->addAction(menu->addAction(text, menu, choose));
    action->setCheckable(true);
    action->setChecked(chosen);
}

void addThemes(QMenu* menu, Appearance& appearance)
{
    using Choice = Appearance::Choice;
    auto* group = new QActionGroup(menu);
    for (const auto& [choice, text] :
         {std::pair(Choice::Desktop, tr("Follow the desktop's &theme")), std::pair(Choice::Light, tr("&Light theme")),
          std::pair(Choice::Dark, tr("&Dark theme"))}) {
        addChoice(menu, group, text, choice == appearance.choice(),
                  [&appearance, chosen = choice] { appearance.choose(chosen); });
    }
}

void addLanguages(QMainWindow* window, QMenu* menu)
{
    auto* group = new QActionGroup(menu);
    for (const core::Language& language :
         QList<core::Language>{{{}, tr("The system's language")}} + core::languages()) {
        addChoice(menu, group, language.name, language.code == core::chosenLanguage(), [window, language] {
            core::chooseLanguage(language.code);
            tell(window, language.name, tr("The language changes when you next start Countersign."));
        });
    }
}

} // namespace

void connectViewMenu(QMainWindow* window, Actions& actions, Appearance& appearance)
{
    const auto zoom = [&actions, &appearance](int percent) {
        appearance.setZoom(percent);
        actions.setApplicable(Command::ZoomIn, appearance.zoom() < Appearance::largestZoom);
        actions.setApplicable(Command::ZoomOut, appearance.zoom() > Appearance::smallestZoom);
        actions.setApplicable(Command::ZoomReset, appearance.zoom() != 100);
    };
    actions.on(Command::ZoomIn, window, [zoom, &appearance] { zoom(appearance.zoom() + 10); });
    actions.on(Command::ZoomOut, window, [zoom, &appearance] { zoom(appearance.zoom() - 10); });
    actions.on(Command::ZoomReset, window, [zoom] { zoom(100); });
    zoom(appearance.zoom());
    actions.on(Command::FullScreen, window,
               [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); });

    QMenu* menu = actions.menuOf(Command::FullScreen);
    menu->addSeparator();
    addThemes(menu, appearance);
    menu->addSeparator();
    addLanguages(window, menu->addMenu(tr("L&anguage")));
}

} // namespace app
