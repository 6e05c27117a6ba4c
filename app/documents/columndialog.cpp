#include "app/documents/columndialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include <QFormLayout>
#include <QListWidget>

namespace app {

using namespace core;

void askColumn(QWidget* parent, const NamedDocument& table, const std::function<Result<>(const QString&)>& submit)
{
    auto* dialog = new FormDialog(
        parent, FormDialog::tr("Which column holds the requirements?"),
        FormDialog::tr("%1 is a table. The text of one column is reviewed, with each row's id beside it.")
            .arg(QFileInfo(table.path).fileName()),
        FormDialog::tr("Add"));
    auto* names = new QListWidget;
    names->setAccessibleName(FormDialog::tr("Columns"));
    names->setFixedWidth(16 * names->fontMetrics().height());
    auto* samples = new QListWidget;
    samples->setAccessibleName(FormDialog::tr("The column's first values"));
    samples->setWordWrap(true);
    samples->setSpacing(3);
    samples->setSelectionMode(QAbstractItemView::NoSelection);
    samples->setFocusPolicy(Qt::NoFocus);
    for (QListWidget* list : {names, samples}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
    QObject::connect(names, &QListWidget::currentRowChanged, samples, [samples, columns = table.columns](int row) {
        samples->clear();
        samples->addItems(row < 0 ? QStringList() : columns[size_t(row)].samples);
    });
    for (const ColumnOffer& column : table.columns) {
        const bool suggested = column.name == table.document.column;
        names->addItem(suggested ? FormDialog::tr("%1 (suggested)").arg(column.name) : column.name);
        if (suggested) {
            names->setCurrentRow(names->count() - 1);
        }
    }
    QObject::connect(names, &QListWidget::doubleClicked, dialog, &QDialog::accept);
    dialog->form()->addRow(widgets::row({names, samples}, 10));
    dialog->resize(860, 500);
    names->setFocus();
    dialog->ask(
        [names, submit, columns = table.columns] { return submit(columns.at(size_t(names->currentRow())).name); });
}

} // namespace app
