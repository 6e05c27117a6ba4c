#include "tests/translations/tour.h"

#include "tests/support/driver.h"
#include "widgets/pages/viewtabs.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QTabBar>

namespace {

using Visit = std::function<void(QWidget*)>;

void visitTabs(Driver& driver, const Visit& visit)
{
    visit(driver.top());
    for (QTabBar* tabs : driver.top()->findChildren<QTabBar*>()) {
        for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
            tabs->setCurrentIndex(index);
            driver.settle();
            visit(driver.top());
        }
    }
    for (const widgets::ViewTabs* views : driver.top()->findChildren<widgets::ViewTabs*>()) {
        for (QAbstractButton* tab : views->bar()->findChildren<QAbstractButton*>()) {
            if (tab->isVisible() && tab->isCheckable()) {
                tab->click();
                driver.settle();
                visit(driver.top());
            }
        }
    }
}

void visitDialog(Driver& driver, QAction* action, const Visit& visit)
{
    action->trigger();
    driver.settle();
    if (QWidget* popup = QApplication::activePopupWidget()) {
        visit(popup);
        popup->close();
        driver.settle();
    }
    while (auto* dialog = qobject_cast<QDialog*>(driver.top())) {
        if (!qobject_cast<QFileDialog*>(dialog)) {
            visitTabs(driver, visit);
        }
        dialog->reject();
        driver.settle();
    }
}

QStringList textsOf(const QAbstractItemModel* model)
{
    QStringList texts;
    for (const Qt::ItemDataRole role : {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole}) {
        for (int row = 0; model && row < model->rowCount(); ++row) {
            for (QModelIndex cell = model->index(row, 0); cell.isValid();
                 cell = cell.siblingAtColumn(cell.column() + 1)) {
                for (const QVariant& value :
                     {cell.data(role), model->headerData(cell.column(), Qt::Horizontal, role)}) {
                    texts << value.toString();
                }
            }
        }
    }
    return texts;
}

} // namespace

void tour(Driver& driver, const Visit& visit)
{
    using app::Command;
    const app::Actions& actions = *driver.window().findChild<app::Actions*>();
    QSet<QString> opened;
    for (int page = int(Command::ReviewPage); page <= int(Command::DiscoverPage); ++page) {
        actions[Command(page)]->trigger();
        driver.settle();
        visitTabs(driver, [&](QWidget* window) {
            visit(window);
            QList<QPointer<QAction>> offered{actions[Command::Shortcuts], actions[Command::About]};
            for (QAction* action : window->findChildren<QAction*>()) {
                const auto* owner = qobject_cast<QWidget*>(action->parent());
                if (action->text().endsWith(u'…') && (!owner || owner->isVisible() || owner->isWindow())) {
                    offered << action;
                }
            }
            for (QAction* action : std::as_const(offered)) {
                if (action && action->isEnabled() && !opened.contains(action->text())) {
                    opened << action->text();
                    visitDialog(driver, action, visit);
                    actions[Command(page)]->trigger();
                }
            }
        });
    }
}

QStringList textsOf(const QWidget* window)
{
    QStringList texts{window->windowTitle()};
    for (const QObject* object : window->findChildren<QObject*>()) {
        for (const char* property : {"title", "toolTip", "placeholderText", "accessibleName", "accessibleDescription",
                                     "prefix", "suffix", "specialValueText"}) {
            texts << object->property(property).toString();
        }
        if (!object->inherits("QLineEdit") && !object->inherits("QsciScintilla")) {
            texts << object->property("text").toString();
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(object)) {
            texts << textsOf(view->model());
        } else if (const auto* box = qobject_cast<const QComboBox*>(object)) {
            texts << textsOf(box->model());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(object)) {
            for (int index = 0; index < tabs->count(); ++index) {
                texts << tabs->tabText(index);
            }
        }
    }
    return texts;
}
