#include "app/logs/bindingsview.h"

#include "app/dialogs/formdialog.h"
#include "app/logs/logdialogs.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include "widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QListWidget>

namespace app {
namespace {

using namespace core;
using namespace core::logs;
using namespace widgets;

enum ListColumn { Name, Meaning, Formulas, Status, Expression };

QString textOf(const Binding& binding)
{
    return binding.unit.isEmpty() ? binding.expression : u"%1  (%2)"_s.arg(binding.expression, binding.unit);
}

bool hasOffer(const NameUse& use)
{
    return !use.binding && !use.suggestions.empty();
}

} // namespace

BindingsView::BindingsView(const Context& context)
    : SurveyView(context)
    , m_summary(paragraph())
    , m_list(new ItemList(tr("Bindings"),
                          {{tr("Name"), 4, ItemList::Column::Style::Formula},
                           {tr("Meaning"), 6},
                           {tr("Formulas")},
                           {tr("State"), 3},
                           {tr("In the logs"), 9, ItemList::Column::Style::Formula}}))
    , m_edit(addAction(tr("Bind the name…"), Qt::Key_B, this, &BindingsView::edit))
    , m_take(addAction(tr("Take the suggested binding"), Qt::Key_S, this, &BindingsView::takeSuggestion))
    , m_takeSeveral(addAction(tr("Take several suggested bindings…"), QKeyCombination(Qt::SHIFT, Qt::Key_S), this,
                              &BindingsView::askTakeAll))
    , m_unbind(addAction(tr("Unbind the name"), Qt::Key_Delete, this, &BindingsView::unbind))
{
    QWidget* bar
        = toolRow({new ListFilter(m_list), m_summary, new ActionButton(m_edit, tr("Bind…")),
                   new ActionButton(m_take, tr("Take the suggestion")),
                   new ActionButton(m_takeSeveral, tr("Take several…")), new ActionButton(m_unbind, tr("Unbind"))},
                  8);
    setLayout(column({bar, m_list}, 8));
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::itemActivated, m_edit, &QAction::trigger);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &BindingsView::offerCommands);
    offerCommands();
}

void BindingsView::offerCommands()
{
    const NameUse* use = isWritable() ? current() : nullptr;
    const bool anyOffer = use && std::ranges::any_of(survey()->names, hasOffer);
    m_edit->setEnabled(use);
    m_take->setEnabled(anyOffer);
    m_takeSeveral->setEnabled(anyOffer);
    m_unbind->setEnabled(use && use->binding);
}

void BindingsView::showSurvey()
{
    const auto& names = survey()->names;
    std::vector<QStringList> rows;
    for (const NameUse& use : names) {
        const QString offer = hasOffer(use) ? tr("perhaps %1").arg(textOf(use.suggestions.front())) : QString();
        rows.push_back({use.atom.name, use.atom.meaning, QString::number(use.formulas),
                        (use.unboundIn > 0 ? u"–  "_s : u"✓  "_s) + statusOf(use, *survey()),
                        use.binding ? textOf(*use.binding) : offer});
    }
    m_list->setRows(rows);
    QFont italic;
    italic.setItalic(true);
    for (int row = 0; row < std::ssize(names); ++row) {
        if (hasOffer(names[size_t(row)])) {
            m_list->topLevelItem(row)->setFont(Expression, italic);
        }
    }
    const auto lacking = std::ranges::count_if(names, &NameUse::unboundIn);
    if (names.empty()) {
        m_summary->setText(tr("The names in your formulas will be listed here."));
    } else if (const auto offers = std::ranges::count_if(names, hasOffer); offers == 0) {
        m_summary->setText(tr("Names that some log lacks: %1 of %2.").arg(lacking).arg(names.size()));
    } else {
        m_summary->setText(tr("Names that some log lacks: %1 of %2. With a suggestion: %3.")
                               .arg(lacking)
                               .arg(names.size())
                               .arg(offers));
    }
}

const NameUse* BindingsView::current() const
{
    const auto row = size_t(m_list->currentRow());
    return survey() && row < survey()->names.size() ? &survey()->names[row] : nullptr;
}

void BindingsView::edit()
{
    if (const NameUse* use = current()) {
        askBinding(context(), *use, *survey());
    }
}

void BindingsView::unbind()
{
    if (const NameUse* use = current()) {
        bind(tr("unbinding %1").arg(use->atom.name), {{use->atom, {}}});
    }
}

void BindingsView::bind(const QString& title, const std::vector<std::pair<Atom, Binding>>& bindings)
{
    Session& session = context().session;
    const Bindings present(session.view(), session.glossary());
    Change change;
    for (const auto& [atom, binding] : bindings) {
        auto bound = present.bind(atom, binding);
        if (!bound) {
            tell(this, tr("%1 was not bound").arg(atom.name), bound.error().message);
            return;
        }
        change.append(std::move(*bound));
    }
    (void)session.apply({title}, std::move(change));
}

/// Then goes on to the next name that has one.
void BindingsView::takeSuggestion()
{
    const auto& names = survey()->names;
    const auto next = std::find_if(names.begin() + m_list->currentRow() + 1, names.end(), hasOffer);
    const auto row = int(next - names.begin());
    if (const NameUse* use = current(); use && hasOffer(*use)) {
        bind(tr("the binding of %1").arg(use->atom.name), {{use->atom, use->suggestions.front()}});
    }
    if (QTreeWidgetItem* item = m_list->topLevelItem(row); item && !item->isHidden()) {
        m_list->setCurrentItem(item);
    }
}

void BindingsView::askTakeAll()
{
    std::vector<std::pair<Atom, Binding>> offers;
    auto* list = new QListWidget;
    for (const NameUse& use : survey()->names) {
        if (hasOffer(use)) {
            offers.emplace_back(use.atom, use.suggestions.front());
            (new QListWidgetItem(u"%1  :=  %2"_s.arg(use.atom.name, textOf(use.suggestions.front())), list))
                ->setCheckState(Qt::Checked);
        }
    }
    list->setAccessibleName(tr("Suggestions"));
    list->setFont(formulaFont());
    list->setCurrentRow(0);
    auto* dialog = new FormDialog(this, tr("Take suggestions"),
                                  tr("They rest on names alone. Space clears one that is wrong."), tr("Bind"));
    dialog->form()->addRow(list);
    dialog->resize(ems(this, 45), ems(this, 28));
    dialog->ask([this, offers, list] {
        std::vector<std::pair<Atom, Binding>> taken;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                taken.push_back(offers[size_t(row)]);
            }
        }
        bind(tr("the suggested bindings"), taken);
        return Done{};
    });
}

} // namespace app
