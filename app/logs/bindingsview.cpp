#include "app/logs/bindingsview.h"

#include "app/dialogs/formdialog.h"
#include "app/logs/logdialogs.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QListWidget>
#include <QTreeWidget>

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
    , m_summary(paragraph(LabelRole::Muted))
    , m_list(makeList(tr("Bindings"),
                      {{tr("Name"), 210},
                       {tr("Meaning"), 340},
                       {tr("Formulas"), 80},
                       {tr("State"), 170},
                       {tr("In the logs"), 300}}))
{
    QAction* editing = addEdit(tr("Bind…"), Qt::Key_B, [this] { edit(); });
    QAction* unbinding = addEdit(tr("Unbind"), Qt::Key_Delete, [this] {
        if (const NameUse* use = current()) {
            bind(tr("unbinding %1").arg(use->atom.name), {{use->atom, {}}});
        }
    });
    QWidget* bar
        = boxed(row({m_summary, new ActionButton(editing),
                     new ActionButton(addEdit(tr("Take the suggestion"), Qt::Key_S, [this] { takeSuggestion(); })),
                     new ActionButton(addEdit(tr("Take several…"), QKeyCombination(Qt::ShiftModifier, Qt::Key_S),
                                              [this] { askTakeAll(); })),
                     new ActionButton(unbinding)}));
    setLayout(column({bar, m_list}, 8));
    connect(m_list, &QTreeWidget::itemActivated, editing, &QAction::trigger);
}

void BindingsView::showSurvey()
{
    const auto& names = survey()->names;
    std::vector<QStringList> rows;
    for (const NameUse& use : names) {
        const QString offer = hasOffer(use) ? tr("perhaps %1").arg(textOf(use.suggestions.front())) : QString();
        rows.push_back({use.atom.name, use.atom.meaning, QString::number(use.formulas), statusOf(use, *survey()),
                        use.binding ? textOf(*use.binding) : offer});
    }
    fill(m_list, rows);
    for (int row = 0; const NameUse& use : names) {
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        QFont font = formulaFont();
        item->setFont(Name, font);
        font.setItalic(!use.binding);
        item->setFont(Expression, font);
    }
    m_summary->setText(names.empty() ? tr("The names in your formulas will be listed here.")
                                     : tr("Names that some log lacks: %1 of %2. With a suggestion: %3.")
                                           .arg(std::ranges::count_if(names, &NameUse::unboundIn))
                                           .arg(names.size())
                                           .arg(std::ranges::count_if(names, hasOffer)));
}

const NameUse* BindingsView::current() const
{
    return rowIn(m_list) < 0 ? nullptr : &survey()->names[size_t(rowIn(m_list))];
}

void BindingsView::edit()
{
    if (const NameUse* use = current()) {
        askBinding(context(), *use, *survey());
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
    const auto next = std::find_if(names.begin() + rowIn(m_list) + 1, names.end(), hasOffer);
    const auto row = int(next - names.begin());
    if (const NameUse* use = current(); use && hasOffer(*use)) {
        bind(tr("the binding of %1").arg(use->atom.name), {{use->atom, use->suggestions.front()}});
    }
    if (QTreeWidgetItem* item = m_list->topLevelItem(row)) {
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
                                  offers.empty() ? tr("No signal is named like a name that is still unbound.")
                                                 : tr("They rest on names alone. Space clears one that is wrong."),
                                  tr("Bind"));
    dialog->form()->addRow(list);
    dialog->resize(720, 440);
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
