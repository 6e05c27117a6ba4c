#include "app/logs/surveyview.h"

#include "widgets/controls.h"

#include <QScrollBar>
#include <QTreeWidget>

namespace app {

using namespace core::logs;

std::shared_ptr<Library> libraryOf(Session& session)
{
    constexpr auto key = "logLibrary";
    if (!session.property(key).isValid()) {
        session.setProperty(key, QVariant::fromValue(std::make_shared<Library>(session.workspace().project().path())));
    }
    return session.property(key).value<std::shared_ptr<Library>>();
}

void SurveyView::setSurvey(std::shared_ptr<const Survey> survey)
{
    m_survey = std::move(survey);
    m_isStale = !isVisible();
    if (isVisible()) {
        showSurvey();
    }
}

void SurveyView::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_isStale, false)) {
        showSurvey();
    }
}

QAction* SurveyView::addEdit(const QString& text, const QKeySequence& key, const std::function<void()>& handler)
{
    QAction* action = addAction(text, key, this, handler);
    action->setEnabled(m_context.session.isWritable());
    return action;
}

QTreeWidget* SurveyView::makeList(const QString& name, const std::vector<std::pair<QString, int>>& headings)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->setColumnCount(int(headings.size()));
    for (int column = 0; const auto& [heading, width] : headings) {
        list->headerItem()->setText(column, heading);
        list->setColumnWidth(column++, width);
    }
    setFocusProxy(list);
    return list;
}

void SurveyView::fill(QTreeWidget* list, const std::vector<QStringList>& rows)
{
    const int current = std::max(rowIn(list), 0);
    const int scrolled = list->verticalScrollBar()->value();
    list->clear();
    for (const QStringList& cells : rows) {
        auto* item = new QTreeWidgetItem(list, cells);
        for (int column = 0; column < cells.size(); ++column) {
            item->setToolTip(column, widgets::plainToolTip(cells[column]));
        }
    }
    list->doItemsLayout();
    list->verticalScrollBar()->setValue(scrolled);
    list->setCurrentItem(list->topLevelItem(std::min(current, int(rows.size()) - 1)));
}

int SurveyView::rowIn(const QTreeWidget* list)
{
    return list->currentIndex().row();
}

} // namespace app
