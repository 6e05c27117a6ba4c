#include "app/discover/inputs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "widgets/pages/parts.h"

#include <QAction>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace app {

using namespace core;
using namespace widgets;

QString samplePath(const QString& name)
{
    QDir::setSearchPaths(u"sample"_s, {u":/samples"_s});
    return "sample:"_L1 + name;
}

QWidget* pathInput(const QString& heading, QLineEdit* field, const QString& command, const QString& filter)
{
    QAction* choose = field->QWidget::addAction(command, Qt::Key_F7, field, [=] {
        askFiles(field, heading, QFileDialog::ExistingFile, filter,
                 [field](const QStringList& paths) { field->setText(paths.front()); });
    });
    return headed(heading, field, {quietButton(choose, tr("Choose…"))});
}

QWidget* textInput(const QString& heading, QPlainTextEdit* field, const QString& command, const QKeySequence& key)
{
    QAction* choose = field->addAction(command, key, field, [=] {
        askFiles(field, heading, QFileDialog::ExistingFile, tr("All files (*)"),
                 [field](const QStringList& paths) { loadInto(field, paths.front()); });
    });
    return headed(heading, field, {quietButton(choose, tr("Load…"))});
}

void loadInto(QPlainTextEdit* field, const QString& path)
{
    constexpr qint64 mostBytes = 4 << 20;
    const Result<QString> text = readTextFile(path, mostBytes);
    if (const QString content = text ? text->trimmed() : QString(); !content.isEmpty()) {
        field->setPlainText(content);
    } else {
        tell(field, tr("Nothing was loaded"), text ? tr("%1 is empty.").arg(path) : text.error().message);
    }
}

} // namespace app
