#include "app/logs/logdialogs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace app {
namespace {

using namespace core;
using namespace core::logs;
using namespace widgets;

/// Where the name that is being typed begins.
qsizetype startOfName(const QString& text)
{
    qsizetype start = text.size();
    while (start > 0 && (text[start - 1].isLetterOrNumber() || u"_.[]"_s.contains(text[start - 1]))) {
        --start;
    }
    return start;
}

/// Lists the suggestions, and the columns that hold the name being typed. Moving through it puts one in that place.
QListWidget* signalList(QLineEdit* expression, QLineEdit* unit, const std::vector<Binding>& suggestions,
                        const QStringList& columns)
{
    auto* list = new QListWidget;
    list->setFont(formulaFont());
    list->setUniformItemSizes(true);
    const auto before = std::make_shared<QString>();
    const auto offer = [=](const QString& typed) {
        constexpr qsizetype mostListed = 300;
        const QSignalBlocker quiet(list);
        *before = typed.first(startOfName(typed));
        list->clear();
        for (const Binding& each : typed.isEmpty() ? suggestions : std::vector<Binding>()) {
            (new QListWidgetItem(each.expression, list))->setData(Qt::UserRole, each.unit);
        }
        list->addItems(columns.filter(typed.sliced(before->size()), Qt::CaseInsensitive).mid(0, mostListed));
    };
    offer({});
    QObject::connect(expression, &QLineEdit::textEdited, list, offer);
    const auto take = [=](const QListWidgetItem* item) {
        expression->setText(*before + item->text());
        if (item->data(Qt::UserRole).isValid()) {
            unit->setText(item->data(Qt::UserRole).toString());
        }
    };
    QObject::connect(list, &QListWidget::itemSelectionChanged, list,
                     [=] { std::ranges::for_each(list->selectedItems(), take); });
    for (const auto& [text, key, step] :
         {std::tuple(tr("Next signal"), Qt::Key_Down, 1), std::tuple(tr("Previous signal"), Qt::Key_Up, -1)}) {
        const auto move = [list, by = step] {
            list->setCurrentRow(std::min(std::max(list->currentRow() + by, 0), list->count() - 1));
        };
        expression->addAction(text, key, list, move)->setShortcutContext(Qt::WidgetShortcut);
    }
    list->setFocusPolicy(Qt::NoFocus);
    return list;
}

QComboBox* addOptions(FormDialog* dialog, const QString& name, const QString& current,
                      const std::vector<std::pair<QString, QString>>& options)
{
    QComboBox* choice = dialog->addChoice(name, {});
    for (const auto& [value, text] : options) {
        choice->addItem(text, value);
    }
    choice->setCurrentIndex(std::max(0, choice->findData(current)));
    return choice;
}

} // namespace

void askBinding(const Context& context, const NameUse& use, const Survey& survey)
{
    const QString meaning = use.atom.meaning.isEmpty() ? QString() : tr("It means: %1").arg(use.atom.meaning) + u'\n';
    auto* dialog = new FormDialog(
        context.window, tr("Bind %1").arg(use.atom.name),
        meaning + tr("Give a signal, a value, or an expression over signals. ↓ picks from the list."), tr("Bind"));
    const Binding start = use.binding.value_or(use.suggestions.empty() ? Binding() : use.suggestions.front());
    QLineEdit* expression = dialog->addField(tr("&In the logs"), start.expression, u"vehicle_status.nav_state = 5"_s);
    expression->setFont(formulaFont());
    expression->selectAll();
    QLineEdit* unit = dialog->addField(tr("&Unit in the logs"), start.unit,
                                       use.unit.isEmpty() ? tr("If the log does not say")
                                                          : tr("If not %1, and the log does not say").arg(use.unit));
    QListWidget* list = signalList(expression, unit, use.suggestions, survey.columns);
    list->setAccessibleName(tr("Signals"));
    dialog->form()->insertRow(1, QString(), list);
    dialog->resize(ems(dialog, 39), ems(dialog, 28));
    dialog->ask([&session = context.session, atom = use.atom, expression, unit] {
        return session.apply(
            {tr("the binding of %1").arg(atom.name)},
            Bindings(session.view(), session.glossary()).bind(atom, {expression->text(), unit->text()}));
    });
}

void askLayout(QWidget* parent, const StoredLog& log, const QString& problem,
               const std::function<Result<>(const StoredLog&)>& submit)
{
    auto* dialog = new FormDialog(parent, tr("How to read %1").arg(log.name),
                                  tr("What you leave empty is found from the file. “none” says that there is none."),
                                  tr("Read it so"));
    const Layout& layout = log.layout;
    QLineEdit* time = dialog->addField(tr("&Time column"), layout.timeColumn, tr("Such as time, or none"));
    QLineEdit* unit = dialog->addField(tr("Its &unit"), layout.timeUnit, tr("s, ms, us or ns"));
    QComboBox* dates
        = addOptions(dialog, tr("&Dates"), layout.dates,
                     {{{}, tr("As the file shows")}, {u"dmy"_s, tr("Day first")}, {u"mdy"_s, tr("Month first")}});
    QLineEdit* cases = dialog->addField(tr("Ca&se column"), layout.caseColumn, tr("In an event log"));
    QLineEdit* activity = dialog->addField(tr("&Activity column"), layout.activityColumn, tr("In an event log"));
    QComboBox* empty = addOptions(dialog, tr("&Empty cells"), layout.emptyCells,
                                  {{{}, tr("As the file shows")},
                                   {u"hold"_s, tr("Hold the last value")},
                                   {u"missing"_s, tr("Are missing values")}});
    QLineEdit* gap
        = dialog->addField(tr("A &gap is longer than"), layout.longestHold, tr("Ten usual intervals; or 2s, or none"));
    auto* finished = new QCheckBox(tr("It is &finished: an open obligation is a violation"));
    finished->setChecked(log.ending == Ending::Finished);
    dialog->form()->addRow(QString(), finished);
    dialog->resize(ems(dialog, 38), 0);
    dialog->showProblem(problem);
    dialog->ask([=] {
        StoredLog edited = log;
        edited.layout = {time->text().trimmed(),  unit->text().trimmed(),     dates->currentData().toString(),
                         cases->text().trimmed(), activity->text().trimmed(), empty->currentData().toString(),
                         gap->text().trimmed()};
        edited.ending = finished->isChecked() ? Ending::Finished : Ending::Open;
        const auto valid = checkLayout(edited.layout);
        return valid ? submit(edited) : valid;
    });
}

} // namespace app
