#include "app/crosscheck/rulingkeys.h"

#include "app/actions.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/pages/toolrow.h"

#include <QBoxLayout>

namespace app {
namespace {

QAction* addKey(QWidget* page, const QString& text, const QString& keys)
{
    QAction* action = page->addAction(text);
    action->setShortcuts(QKeySequence::listFromString(keys));
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

} // namespace

RulingKeys::RulingKeys(QWidget* page)
    : take{addKey(page, tr("Keep mine"), u"1"_s), addKey(page, tr("Take theirs"), u"2"_s)}
    , countersign(addKey(page, tr("Countersign"), u"A"_s))
    , keepAll(addKey(page, tr("Keep both"), u"B"_s))
    , write(addKey(page, tr("Write a third"), u"E"_s))
    , leaveOut(addKey(page, tr("Leave out"), u"R"_s))
    , confirmMatch(addKey(page, tr("They are the same"), u"Y"_s))
    , match(addKey(page, tr("Match names"), u"N"_s))
    , matched(addKey(page, tr("Matched names"), u"Shift+N"_s))
    , comment(addKey(page, tr("Comment"), u"M"_s))
    , next(addKey(page, tr("Next disagreement"), u"J; Down"_s))
    , previous(addKey(page, tr("Previous disagreement"), u"K; Up"_s))
    , nextKind(addKey(page, tr("Next kind of disagreement"), u"]"_s))
    , previousKind(addKey(page, tr("Previous kind of disagreement"), u"["_s))
    , scroll(addKey(page, tr("Scroll"), u"Space"_s))
    , open(addKey(page, tr("In the document"), u"O"_s))
{
    confirmMatch->setAutoRepeat(false); // A held key would confirm the next matching unread.
    while (take.size() < Actions::maxPicks) {
        const QString number = QString::number(take.size() + 1);
        take << addKey(page, tr("Take version %1").arg(number), number);
        take.back()->setEnabled(false);
    }
}

QWidget* RulingKeys::makeFooter() const
{
    using widgets::ActionButton;
    auto* second = new ActionButton(take[1]);
    auto* all = new ActionButton(keepAll);
    auto* another = new ActionButton(write);
    QList<QWidget*> buttons = {new ActionButton(take[0]), second};
    for (QAction* action : take.sliced(2)) {
        buttons << new ActionButton(action);
        buttons.back()->hide();
        QObject::connect(action, &QAction::enabledChanged, buttons.back(), &QWidget::setVisible);
    }
    // "Theirs", "both" and "a third" suit two reviewers.
    QObject::connect(take[2], &QAction::enabledChanged, second, [=, this](bool more) {
        second->setText(more ? tr("Take version %1").arg(2) : take[1]->text());
        all->setText(more ? tr("Keep all") : keepAll->text());
        another->setText(more ? tr("Write another") : write->text());
    });
    buttons << all << another << new ActionButton(leaveOut) << new ActionButton(match);
    buttons << nullptr << new ActionButton(open, {}, ActionButton::Look::Quiet);
    return widgets::boxed(widgets::column({widgets::toolRow(buttons)}), {18, 8, 14, 10});
}

} // namespace app
