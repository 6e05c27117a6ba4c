#include "app/logs/coverageview.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>

namespace app {

using namespace core::logs;
using namespace widgets;

CoverageView::CoverageView(const Context& context)
    : SurveyView(context)
    , m_summary(paragraph())
    , m_list(new ItemList(tr("Formulas that no log has triggered"),
                          {{tr("Sentence"), 6}, {tr("Formula"), 6, ItemList::Column::Style::Formula}, {tr("Why"), 4}}))
{
    QAction* open = addAction(tr("Open the formula's card"), Qt::Key_O, this, [this] {
        if (const int row = m_list->currentRow(); row >= 0) {
            this->context().showCard(m_cards[size_t(row)].first, m_cards[size_t(row)].second);
        }
    });
    setLayout(column(
        {toolRow({new ListFilter(m_list), m_summary, new ActionButton(open, tr("Open the card"))}, 8), m_list}, 8));
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::currentItemChanged, open,
            [open](const QTreeWidgetItem* item) { open->setEnabled(item); });
    open->setEnabled(false);
    connect(m_list, &QTreeWidget::itemActivated, open, &QAction::trigger);
}

void CoverageView::showSurvey()
{
    std::vector<QStringList> rows;
    m_cards.clear();
    for (const bool wasChecked : {true, false}) {
        for (const CardRule& card : survey()->rules) {
            if (!card.isTriggered() && wasChecked == (card.logsThatAre(Verdict::NotChecked) < card.outcomes.size())) {
                const QStringList unbound = card.outcomes.empty() ? QStringList() : card.outcomes.front().unbound;
                const QString cause
                    = unbound.isEmpty() ? tr("Not checked") : tr("Not bound: %1").arg(core::commaList(unbound));
                rows.push_back({card.text, card.rule.formula, wasChecked ? tr("Its condition is never met") : cause});
                m_cards.emplace_back(card.document, card.sentence);
            }
        }
    }
    m_list->setRows(rows);
    const size_t total = survey()->rules.size();
    m_summary->setText(
        tr("The logs trigger %1 of %2 formulas.").arg(total - rows.size()).arg(total) + u' '
        + (rows.empty() ? QString()
                        : tr("They say nothing about these: add a log that meets the condition, or bind the names.")));
}

} // namespace app
