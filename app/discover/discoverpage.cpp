#include "app/discover/discoverpage.h"

#include "app/discover/concepttab.h"
#include "app/discover/formulatab.h"
#include "app/discover/strategytab.h"
#include "app/reviewpage.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/viewtabs.h"
#include "widgets/timelineview.h"

#include <QBoxLayout>

namespace app {
namespace {

enum TabIndex { Formula, Concept, Strategy };

} // namespace

DiscoverPage::DiscoverPage(const Context& context, KeyRing& keys)
    : m_context(context)
    , m_choice(keys)
{
}

DiscoverPage::~DiscoverPage()
{
    delete m_tabs; // They refer to m_choice.
}

void DiscoverPage::showEvent(QShowEvent* /*event*/)
{
    build();
}

void DiscoverPage::build()
{
    if (m_tabs) {
        return;
    }
    using namespace widgets;
    m_tabs = new ViewTabs;
    const auto add = [this](const QString& title, const QString& command, Qt::Key key) {
        m_tabs->addView(boxed(column({})), title, command, QKeyCombination(Qt::ALT, key));
    };
    add(tr("Formula from traces"), tr("Discover a formula from traces"), Qt::Key_1);
    add(tr("Concept from examples"), tr("Discover a concept from examples"), Qt::Key_2);
    add(tr("Controller strategy"), tr("Discover a controller strategy"), Qt::Key_3);
    setLayout(column(
        {boxed(row({m_tabs->bar(), nullptr}), {pageMargins.left(), pageMargins.top(), 0, 8}), rule(), m_tabs}, 0));
    setFocusProxy(m_tabs);
    connect(m_tabs, &ViewTabs::currentChanged, this, &DiscoverPage::tabAt);
    tabAt(Formula);
    m_tabs->show();
}

void DiscoverPage::fixCardOf(ReviewPage& review)
{
    FormulaTab::Card card{review.editor().specification(), m_context.navigator.record().id()};
    // The timeline that passed is a good one however its cells were flipped, and the one that failed a bad one.
    const auto& panels = review.pane().view()->examples()->panels();
    for (const auto& panel : panels) {
        const bool good = panels.size() > 1 ? card.drawings.empty() : panel.truth == core::reasoning::Truth::Holds;
        card.drawings.push_back({panel.trace, good});
    }
    card.use = [this, &review, document = card.document, text = m_context.navigator.record().event().id,
                sentence = m_context.navigator.sentence()](const QStringList& formulas) {
        const core::View& view = m_context.session.view();
        const int index = view.indexOf(document);
        if (index < 0 || view.documents()[index].event().id != text) {
            m_context.banner.say(tr("The card's document has changed. Copy the formula to its card yourself."));
            return;
        }
        m_context.showCard(document, sentence);
        review.editor().typeFormulas(formulas);
        review.editor().flush();
    };
    build();
    m_tabs->setCurrentIndex(Formula);
    static_cast<FormulaTab*>(tabAt(Formula))->fix(std::move(card));
}

LoopTab* DiscoverPage::tabAt(int index)
{
    QWidget* holder = m_tabs->widget(index);
    if (!holder->focusProxy()) {
        const LoopTab::Shared shared{m_context, m_choice};
        LoopTab* tab = nullptr;
        switch (index) {
        case Formula: tab = new FormulaTab(shared); break;
        case Concept: tab = new ConceptTab(shared); break;
        default: tab = new StrategyTab(shared);
        }
        holder->layout()->addWidget(tab);
        holder->setFocusProxy(tab);
        tab->show();
    }
    return static_cast<LoopTab*>(holder->focusProxy());
}

} // namespace app
