#include "app/discover/discoverpage.h"

#include "app/discover/concepttab.h"
#include "app/discover/formulatab.h"
#include "app/discover/strategytab.h"
#include "app/reviewpage.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/timelineview.h"

#include <QAction>
#include <QBoxLayout>
#include <QTabWidget>

namespace app {
namespace {

struct Entry {
    const char* title;
    LoopTab* (*make)(const LoopTab::Shared&);
};

template <typename Tab>
LoopTab* make(const LoopTab::Shared& shared)
{
    return new Tab(shared);
}

const std::vector<Entry>& entries()
{
    static const std::vector<Entry> all = {
        {QT_TRANSLATE_NOOP("app::DiscoverPage", "Formula from traces"), make<FormulaTab>},

        {QT_TRANSLATE_NOOP("app::DiscoverPage", "Concept from examples"), make<ConceptTab>},

        {QT_TRANSLATE_NOOP("app::DiscoverPage", "Controller strategy"), make<StrategyTab>},
    };
    return all;
}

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
    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    for (const Entry& entry : entries()) {
        const int index = m_tabs->addTab(widgets::boxed(widgets::column({})), tr(entry.title));
        const QKeySequence key(Qt::ALT | Qt::Key(Qt::Key_1 + index));
        m_tabs->setTabToolTip(index, key.toString(QKeySequence::NativeText));
        addAction(tr(entry.title), key, this, [this, index] { turnTo(index)->setFocus(); });
    }
    setLayout(widgets::column({m_tabs}));
    connect(m_tabs, &QTabWidget::currentChanged, this, &DiscoverPage::turnTo);
    turnTo(0);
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
    static_cast<FormulaTab*>(turnTo(0))->fix(std::move(card));
}

LoopTab* DiscoverPage::turnTo(int index)
{
    QWidget* holder = m_tabs->widget(index);
    if (!holder->focusProxy()) {
        LoopTab* tab = entries().at(size_t(index)).make({m_context, m_choice});
        holder->layout()->addWidget(tab);
        holder->setFocusProxy(tab);
        tab->show();
    }
    m_tabs->setCurrentIndex(index);
    setFocusProxy(holder);
    return static_cast<LoopTab*>(holder->focusProxy());
}

} // namespace app
