#include "core/project/courier.h"
#include "tests/reliability/hostile.h"
#include "tests/support/desk.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "widgets/controls.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QGroupBox>
#include <QHelpEvent>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace core;

namespace {

QString asHtml(const QString& text)
{
    return QTextDocumentFragment::fromHtml(text).toPlainText();
}

QString withKeysMarked(QString text)
{
    static const QRegularExpression mnemonic(u"&(.)"_s);
    return text.replace(mnemonic, u"\\1"_s);
}

/// Goes through all that can be reached by the window's actions, and reads each text as Qt would show it. Where Qt
/// guesses whether a text is rich, it is read as rich, since some other text would be taken so.
class Tour {
public:
    explicit Tour(Driver& driver)
        : m_driver(driver)
    {
    }

    Onlooker onlooker;
    QSet<QString> dialogs;

    /// Also turns to each tab, choice and row.
    void explore(QWidget* top)
    {
        look(top);
        for (const QPointer<QTabBar>& tabs : inSight<QTabBar>(top)) {
            visitEach(top, tabs->count(), tabs->currentIndex(), [&](int index) { tabs->setCurrentIndex(index); });
        }
        for (const QPointer<QComboBox>& box : inSight<QComboBox>(top)) {
            if (box) {
                visitEach(top, box->count(), box->currentIndex(), [&](int index) { box->setCurrentIndex(index); });
            }
        }
        for (const QPointer<QAbstractItemView>& view : inSight<QAbstractItemView>(top)) {
            if (view && !view->inherits("QHeaderView")) {
                visitEach(top, view->model()->rowCount(), view->currentIndex().row(),
                          [&](int row) { view->setCurrentIndex(view->model()->index(row, 0)); });
            }
        }
        hover(top);
    }

    /// Whatever it opens is explored and closed, and whatever it changes is undone.
    void tryOut(QAction* action)
    {
        const auto last = [&] { return m_driver.session().workspace().past().size(); };
        const auto before = last();
        m_place = action->text();
        action->trigger();
        m_driver.settle();
        closeDialogs();
        look(&m_driver.window());
        if (last() != before) {
            m_driver.session().travel(History::Direction::Undo);
            m_driver.settle();
            closeDialogs();
        }
    }

    void closeDialogs()
    {
        while (QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                 : QApplication::activeModalWidget()) {
            if (!qobject_cast<QFileDialog*>(open)) {
                dialogs << open->windowTitle();
                explore(open);
            }
            open->close();
            m_driver.settle();
        }
    }

    template <typename Widget>
    static QList<QPointer<Widget>> inSight(QWidget* top)
    {
        QList<QPointer<Widget>> found;
        std::ranges::copy_if(top->findChildren<Widget*>(), std::back_inserter(found), &QWidget::isVisible);
        return found;
    }

private:
    void visitEach(QWidget* top, int count, int current, const std::function<void(int)>& turnTo)
    {
        constexpr int most = 8;
        for (int index = 0; index <= std::min(count, most); ++index) {
            turnTo(index < std::min(count, most) ? index : current);
            m_driver.settle();
            look(top);
        }
    }

    void read(const QObject* object, const char* part, const QString& text)
    {
        onlooker.read(u"%1 of a %2 in a %3, after \"%4\""_s.arg(
                          QLatin1String(part), QLatin1String(object->metaObject()->className()),
                          QLatin1String(object->parent() ? object->parent()->metaObject()->className() : ""), m_place),
                      text);
    }

    void look(QWidget* top)
    {
        for (const QWidget* widget : top->findChildren<QWidget*>() + QWidgetList{top}) {
            read(widget, "tool tip", asHtml(widget->toolTip()));
            read(widget, "title", widget->windowTitle());
            read(widget, "description", widget->accessibleDescription());
            if (const auto* label = qobject_cast<const QLabel*>(widget)) {
                const QString text = label->textFormat() == Qt::PlainText ? label->text() : asHtml(label->text());
                read(widget, "text", label->buddy() ? withKeysMarked(text) : text);
            } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
                const bool paintsItself = qobject_cast<const widgets::ActionButton*>(widget) != nullptr;
                read(widget, "text", paintsItself ? button->text() : withKeysMarked(button->text()));
            } else if (const auto* group = qobject_cast<const QGroupBox*>(widget)) {
                read(widget, "text", withKeysMarked(group->title()));
            } else if (const auto* rich = qobject_cast<const QTextEdit*>(widget)) {
                read(widget, "text", rich->toPlainText());
            } else if (const auto* plain = qobject_cast<const QPlainTextEdit*>(widget)) {
                read(widget, "text", plain->toPlainText());
            } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
                for (int index = 0; index < tabs->count(); ++index) {
                    read(widget, "tab", withKeysMarked(tabs->tabText(index)) + asHtml(tabs->tabToolTip(index)));
                }
            } else if (const auto* menu = qobject_cast<const QMenu*>(widget)) {
                std::ranges::for_each(menu->actions(),
                                      [&](auto* item) { read(widget, "item", withKeysMarked(item->text())); });
            } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && view->model()) {
                readCells(view, {});
            }
        }
    }

    void readCells(const QAbstractItemView* view, const QModelIndex& parent)
    {
        const QAbstractItemModel* model = view->model();
        for (int row = 0; row < model->rowCount(parent); ++row) {
            for (int column = 0; model->index(row, column, parent).isValid(); ++column) {
                const QModelIndex cell = model->index(row, column, parent);
                read(view, "cell", cell.data().toString());
                for (const QVariant& tip :
                     {cell.data(Qt::ToolTipRole), model->headerData(column, Qt::Horizontal, Qt::ToolTipRole),
                      model->headerData(row, Qt::Vertical, Qt::ToolTipRole)}) {
                    read(view, "cell's tool tip", asHtml(tip.toString()));
                }
            }
            readCells(view, model->index(row, 0, parent));
        }
    }

    /// Views that paint themselves make up their tool tips when asked.
    void hover(QWidget* top)
    {
        for (const QPointer<QWidget>& widget : inSight<QWidget>(top)) {
            for (int step = 1; widget->children().isEmpty() && step < 8; ++step) {
                const QPoint at(widget->width() * step / 8, widget->height() * (step * 3 % 8) / 8);
                QHelpEvent help(QEvent::ToolTip, at, widget->mapToGlobal(at));
                if (widget->toolTip().isEmpty() && QCoreApplication::sendEvent(widget, &help)) {
                    read(widget, "painted tool tip", asHtml(QToolTip::text()));
                }
            }
        }
        QToolTip::hideText();
    }

    Driver& m_driver;
    QString m_place;
};

} // namespace

class MarkupWindowTest : public QObject {
    Q_OBJECT

private slots:
    void noticesALabelThatGuesses()
    {
        Driver driver;
        Tour tour(driver);
        QLabel label(hostile(Voice::Comment, u"Why"_s));

        tour.explore(&label);

        QVERIFY(tour.onlooker.faults().contains("text of a QLabel"_L1));
    }

    void markupStaysTextOnEveryPageAndInEveryDialog()
    {
        using app::Command;
        Driver driver;
        const QString project = driver.path(u"project.countersign"_s);
        makeShowcase(project, hostile);
        driver.open(project, hostile(Voice::Reviewer, u"Ben"_s));
        Tour tour(driver);
        const app::Actions& actions = *driver.window().findChild<app::Actions*>();
        QList<QAction*> pages;
        for (int page = int(Command::ReviewPage); page <= int(Command::DiscoverPage); ++page) {
            pages << actions[Command(page)];
        }
        const QList<QAction*> leaving = {actions[Command::Quit], actions[Command::CloseProject],
                                         actions[Command::OpenExample], actions[Command::Undo], actions[Command::Redo]};

        for (int document = 0; document < driver.session().view().documents().size(); ++document) {
            for (int sentence = 0; sentence < driver.session().queue(document).size(); ++sentence) {
                driver.navigator().goTo(document, sentence);
                driver.settle();
                tour.explore(&driver.card());
            }
        }
        for (int command = 0; command <= int(Command::About); ++command) {
            // Some commands are for a card with a dispute, and others for a document with versions.
            for (const int document : {0, 1}) {
                QAction* action = actions[Command(command)];
                driver.navigator().goTo(document, 1 - document);
                driver.settle();
                if (action->isEnabled() && !leaving.contains(action) && !pages.contains(action)) {
                    tour.tryOut(action);
                    break;
                }
            }
        }
        for (QAction* page : std::as_const(pages)) {
            driver.navigator().goTo(0, 0);
            tour.tryOut(page);
            tour.explore(&driver.window());
            QList<QPointer<QAction>> own;
            for (const QPointer<QWidget>& widget : Tour::inSight<QWidget>(driver.window().projectView())) {
                std::ranges::copy(widget->actions(), std::back_inserter(own));
            }
            for (const QPointer<QAction>& action : std::as_const(own)) {
                if (action && action->isEnabled() && !pages.contains(action)) {
                    tour.tryOut(action);
                    page->trigger();
                }
            }
        }

        // What a merge would bring, to a copy that has nothing of it.
        const QString empty = driver.path(u"empty.countersign"_s);
        const QString review = driver.path(u"ben.countersign-review"_s);
        must(writeProject(empty, {driver.session().workspace().project().identity()}));
        must(writeReview(review, must(Courier(driver.session().workspace()).packOwn())));
        driver.open(empty, hostile(Voice::Reviewer, u"Ben"_s));
        driver.window().open({review});
        driver.settle();
        tour.closeDialogs();

        QVERIFY2(tour.onlooker.faults().isEmpty(), qPrintable(tour.onlooker.faults()));
        for (int voice = 0; voice <= int(Voice::Log); ++voice) {
            QVERIFY2(tour.onlooker.hasSeen(Voice(voice)), qPrintable(QString::number(voice)));
        }
        QVERIFY2(tour.dialogs.size() >= 25, qPrintable(tour.dialogs.values().join(u'\n')));
    }
};

QTEST_MAIN(MarkupWindowTest)
#include "markupwindowtest.moc"
