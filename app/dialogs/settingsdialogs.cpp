#include "app/dialogs/settingsdialogs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/project/workspace.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace app {

void askReviewer(QWidget* parent, const QStringList& known, const QString& suggestion,
                 const std::function<void(const QString&)>& then)
{
    auto* dialog = new FormDialog(parent, FormDialog::tr("Who is reviewing?"),
                                  FormDialog::tr("Your decisions are signed with your name. You see another reviewer's "
                                                 "only once you have both finished the document."),
                                  FormDialog::tr("Review"));
    auto* name = new QComboBox;
    name->setEditable(true);
    name->setCompleter(nullptr); // It would turn "Ann" into "Anna", and show her work to someone else.
    name->addItems(known);
    name->setEditText(suggestion);
    name->lineEdit()->selectAll();
    dialog->form()->addRow(FormDialog::tr("Your &name"), name);
    if (!known.isEmpty()) {
        dialog->form()->addRow(
            QString(),
            widgets::label(FormDialog::tr("So far: %1. Type another name to join.").arg(core::commaList(known)),
                           widgets::LabelRole::Muted));
    }
    QObject::connect(dialog, &QDialog::accepted, parent, [name, then] { then(name->currentText()); });
    dialog->ask([name] { return core::checkName(name->currentText()); });
}

void askScope(QWidget* parent, const QString& key, const QString& condition, const QString& meaning,
              const std::function<core::Result<>(const QString&, const QString&)>& submit)
{
    auto* dialog = new FormDialog(parent, FormDialog::tr("The document's scope"),
                                  FormDialog::tr("If the whole document is about one mode or situation, state it here. "
                                                 "Pressing %1 on a card then adds it to the formula.")
                                      .arg(key),
                                  FormDialog::tr("Set"));
    auto* conditionField = dialog->addField(FormDialog::tr("&Condition"), condition, u"in_cleaning_mode"_s);
    auto* meaningField
        = dialog->addField(FormDialog::tr("&Meaning"), meaning, FormDialog::tr("the device is in cleaning mode"));
    conditionField->setFont(widgets::formulaFont());
    dialog->ask([=] { return submit(conditionField->text(), meaningField->text()); });
}

void askTime(QWidget* parent, const core::logic::TimeSettings& time,
             const std::function<core::Result<>(const core::logic::TimeSettings&)>& submit)
{
    auto* dialog = new FormDialog(
        parent, FormDialog::tr("Time settings"),
        FormDialog::tr(
            "These hold for every reviewer. A change reopens the accepted formulas that have a bound or a next step."),
        FormDialog::tr("Set"));
    auto* step = dialog->addField(FormDialog::tr("Length of a &step"), time.step, u"100ms"_s);
    auto* unit = dialog->addField(FormDialog::tr("&Unit of a bare bound"), time.bareUnit, u"s"_s);
    dialog->ask([=] { return submit({step->text().trimmed(), unit->text().trimmed()}); });
}

} // namespace app
