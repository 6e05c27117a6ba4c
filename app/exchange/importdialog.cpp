#include "app/exchange/importdialog.h"

#include "app/exchange/outlook.h"
#include "app/exchange/sheetpreview.h"
#include "core/base/text.h"

#include "core/interchange/sheetcolumns.h"
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>

namespace app {

using namespace core;

namespace {

enum class Target { OpenDocument, NamedDocuments, NewDocument };

/// Whether each entry names a document, and some name another of the project's than the open one.
bool isAboutOthers(const ImportFile& file, const View& view, int open)
{
    if (file.parts.size() != 1) {
        return false;
    }
    const ImportPart& part = file.parts.front();
    QSet<QString> names;
    for (const Record& record : part.records) {
        names << record.document;
    }
    if (const auto columns = part.sheet ? findColumns(*part.sheet) : Error{};
        columns && columns->of(u"document"_s) >= 0) {
        for (const SheetRow& row : std::span(part.sheet->rows).subspan(columns->firstRow)) {
            names << row.cell(columns->of(u"document"_s)).trimmed();
        }
    }
    return !names.contains(QString()) && std::ranges::any_of(names, [&](const QString& name) {
        const int index = view.indexOf(documentId(name));
        return index >= 0 && index != open;
    });
}

QString titleOf(const std::vector<ImportFile>& files)
{
    return files.size() == 1 ? ImportDialog::tr("Import %1").arg(QFileInfo(files.front().path).fileName())
                             : ImportDialog::tr("Import %1 files").arg(files.size());
}

} // namespace

ImportPlan::Work ImportPlan::workIn(const View& view) const
{
    return doneOnce<Import>(
        [view, plan = *this](const std::stop_token& stop) {
            return prepareImport(view, plan.document, plan.party, *plan.files, plan.choices, stop);
        },
        {ErrorCode::Cancelled, core::tr("The import was stopped, and nothing was changed.")});
}

ImportDialog::ImportDialog(QWidget* parent, Job& job, const View& view, int document, std::vector<ImportFile> files)
    : FormDialog(
          parent, titleOf(files),
          tr("%1. Each entry is matched to a sentence by its text.").arg(importFormatLabel(files.front().format)),
          tr("Import"))
    , m_view(view)
    , m_document(document)
    , m_files(std::make_shared<std::vector<ImportFile>>(std::move(files)))
    , m_outlook(new Outlook)
    , m_job(job)
{
    connect(this, &QDialog::rejected, &job, &Job::cancel);
    addParts();
    m_role = addChoice(tr("Import &as"),
                       {tr("A run's proposals"),
                        tr("The finished pass of %1, in the place of their work so far").arg(view.viewer()),
                        tr("Ground truth")});
    m_run = addField(tr("Name of the &run"), u"imported"_s);
    m_target = addChoice(tr("&Into"),
                         {view.documents()[document].name(), tr("The documents that the entries name"),
                          tr("A new document, made of these sentences")});
    if (isAboutOthers(m_files->front(), view, document)) {
        m_target->setCurrentIndex(int(Target::NamedDocuments));
    }
    form()->addRow(m_outlook);

    connect(m_role, &QComboBox::currentIndexChanged, m_run, [this](int index) { m_run->setEnabled(index == 0); });
    connect(m_role, &QComboBox::currentIndexChanged, this, &ImportDialog::foresee);
    connect(m_target, &QComboBox::currentIndexChanged, this, &ImportDialog::foresee);
    connect(m_run, &QLineEdit::textChanged, this, &ImportDialog::foresee);
    resize(m_preview ? 920 : 640, m_preview ? 660 : 0);
    showPart();
}

void ImportDialog::addParts()
{
    const ImportFile& first = m_files->front();
    if (first.parts.size() > 1) {
        m_part = addChoice(first.parts.front().sheet ? tr("&Sheet") : tr("W&hose"), first.partNames());
        m_part->setCurrentIndex(std::max(suggestedPart(first, {Party::Role::Reviewer}, m_view.viewer()), 0));
        connect(m_part, &QComboBox::currentIndexChanged, this, &ImportDialog::showPart);
    }
    if (!first.parts.empty() && first.parts.front().sheet) {
        m_preview = new SheetPreview;
        form()->addRow(m_preview);
        connect(m_preview, &SheetPreview::choicesChanged, this, &ImportDialog::foresee);
    }
}

void ImportDialog::showPart()
{
    if (m_preview) {
        m_preview->setSheet(*m_files->front().parts[m_part ? size_t(m_part->currentIndex()) : 0].sheet);
    }
    foresee();
}

ImportPlan ImportDialog::plan() const
{
    const auto target = Target(m_target->currentIndex());
    return {m_files,
            {Party::Role(m_role->currentIndex()), m_run->text().simplified()},
            {m_part ? m_part->currentText() : QString(), m_preview ? m_preview->choices() : QStringList()},
            target == Target::OpenDocument ? m_document : namedDocuments,
            target == Target::NewDocument ? QFileInfo(m_files->front().path).completeBaseName() : QString(),
            m_begun};
}

Result<> ImportDialog::check() const
{
    const ImportPlan chosen = plan();
    if (!chosen.newDocument.isEmpty() && m_view.indexOf(documentId(chosen.newDocument)) >= 0) {
        return Error{ErrorCode::BadInput,
                     tr("The project has a document %1 already. Open it, and import into it.").arg(chosen.newDocument)};
    }
    return chosen.party.role == Party::Role::Run ? checkName(chosen.party.run) : Done{};
}

void ImportDialog::foresee()
{
    m_begun = {};
    if (const ImportPlan chosen = plan(); chosen.newDocument.isEmpty()) {
        m_begun = chosen.workIn(m_view);
    }
    using Said = std::pair<QString, QStringList>;
    const auto work = [chosen = plan()](const std::stop_token& stop) -> Said {
        if (!chosen.newDocument.isEmpty()) {
            const auto made = documentOfPairs(chosen.newDocument, chosen.party, *chosen.files, chosen.choices);
            return {made ? tr("Sentences of the new document %1: %2.")
                               .arg(chosen.newDocument, QString::number(made->sentenceCount()))
                         : made.error().message,
                    {}};
        }
        const auto prepared = chosen.begun(stop);
        if (!prepared) {
            return {prepared.error().message, {}};
        }
        const Import& import = *prepared;
        QString summary = tr("%1 to import, %2 unmatched.").arg(import.imported).arg(import.unmatched.size());
        if (import.imported > 0 && import.change.events.empty()) {
            summary += u' ' + tr("The project has all of it already.");
        }
        QStringList remarks = import.warnings + import.unmatched;
        return {summary, remarks.replaceInStrings(QFileInfo(chosen.files->front().path).path() + u'/', QString())};
    };
    m_outlook->say(tr("Matching…"));
    const auto show = [outlook = QPointer(m_outlook)](const Said& said) {
        if (outlook) {
            outlook->say(said.first, said.second);
        }
    };
    m_job.start(work, show, std::chrono::milliseconds(10));
}

} // namespace app
