#include "app/dialogs/entrydialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace app {
namespace {

using core::logic::Entry;
using core::logic::NameKind;

class EntryDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(EntryDialog)

public:
    EntryDialog(QWidget* parent, const Entry& entry)
        : FormDialog(
              parent, entry.id.isEmpty() ? tr("Add to the glossary") : tr("Edit the entry"),
              entry.id.isEmpty()
                  ? QString()
                  : tr("A new name applies everywhere. A new kind, unit or value reopens the cards that use it."),
              entry.id.isEmpty() ? tr("Add") : tr("Change"))
        , m_id(entry.id)
        , m_name(addField(tr("&Name"), entry.name, {}))
        , m_meaning(addField(tr("&Meaning"), entry.meaning, tr("the door is closed")))
        , m_kind(new QComboBox)
    {
        m_name->setFont(widgets::formulaFont());
        for (const NameKind kind : {NameKind::Boolean, NameKind::Number, NameKind::Enumeration, NameKind::Constant}) {
            m_kind->addItem(widgets::kindLabel(kind));
        }
        form()->addRow(tr("&Kind"), m_kind);
        m_value = addField(tr("&Value"), entry.value, tr("Leave it empty if it is not known"));
        m_unit = addField(tr("&Unit"), entry.unit, tr("m, s, kPa, …"));
        m_values = addField(tr("V&alues"), entry.values.join(", "_L1), tr("IDLE, HEATING, DRYING"));
        form()->addRow(QString(), m_valuesNote);
        m_whole->setText(tr("&Whole numbers only"));
        m_whole->setChecked(entry.wholeNumber);
        form()->addRow(QString(), m_whole);

        m_kind->setCurrentIndex(int(entry.kind));
        connect(m_kind, &QComboBox::currentIndexChanged, this, &EntryDialog::showFields);
        showFields();
        (entry.kind == NameKind::Constant && entry.value.isEmpty() ? m_value : m_name)->setFocus();
        m_name->selectAll();
    }

    /// Fields that the kind does not have are left empty.
    Entry entry() const
    {
        const auto textOf
            = [this](const QLineEdit* edit) { return edit->isVisibleTo(this) ? edit->text().simplified() : QString(); };
        QStringList values = textOf(m_values).split(QRegularExpression(uR"(\s*[,;]\s*)"_s), Qt::SkipEmptyParts);
        return {m_id,
                textOf(m_name),
                kind(),
                textOf(m_meaning),
                textOf(m_unit),
                textOf(m_value),
                std::move(values),
                kind() == NameKind::Number && m_whole->isChecked()};
    }

private:
    NameKind kind() const { return NameKind(m_kind->currentIndex()); }

    void showFields()
    {
        form()->setRowVisible(m_value, kind() == NameKind::Constant);
        form()->setRowVisible(m_unit, kind() == NameKind::Constant || kind() == NameKind::Number);
        form()->setRowVisible(m_values, kind() == NameKind::Enumeration);
        form()->setRowVisible(m_valuesNote, kind() == NameKind::Enumeration);
        form()->setRowVisible(m_whole, kind() == NameKind::Number);
    }

    QString m_id;
    QLineEdit* m_name;
    QLineEdit* m_meaning;
    QComboBox* m_kind;
    QLineEdit* m_value = nullptr;
    QLineEdit* m_unit = nullptr;
    QLineEdit* m_values = nullptr;
    QLabel* m_valuesNote = widgets::label(
        tr("It always has one of these values. Unless the list is complete, keep one such as OTHER for the rest."),
        widgets::LabelRole::Muted);
    QCheckBox* m_whole = new QCheckBox;
};

} // namespace

void editEntry(QWidget* parent, const Entry& entry, const std::function<core::Result<>(const Entry&)>& submit)
{
    auto* dialog = new EntryDialog(parent, entry);
    dialog->ask([dialog, submit] { return submit(dialog->entry()); });
}

} // namespace app
