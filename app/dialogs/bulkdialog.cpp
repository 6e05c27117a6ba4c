#include "app/dialogs/bulkdialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/theme.h"
#include "widgets/wording.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QTextBrowser>
#include <QTreeWidget>

namespace app {
namespace {

using namespace core;

class BulkDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(BulkDialog)

public:
    BulkDialog(QWidget* parent, const QString& title, Session& session, const Rewrite& rewrite,
               std::optional<int> document)
        : FormDialog(parent, title, {}, tr("Apply"))
        , m_session(session)
    {
        m_list->setAccessibleName(tr("The cards that would change"));
        m_list->setHeaderLabels({tr("Sentence"), tr("Now"), tr("After")});
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Interactive);
        m_list->setColumnWidth(0, 16 * fontMetrics().height());
        form()->addRow(m_status);
        m_detail->setAccessibleName(tr("Details"));
        m_detail->setFixedHeight(7 * fontMetrics().height());
        connect(m_list, &QTreeWidget::currentItemChanged, this, &BulkDialog::showDetail);
        form()->addRow(m_list);
        form()->addRow(m_detail);
        resize(1260, 620);
        m_job.start([view = session.view(), glossary = session.glossary(), rewrite,
                     document](const auto& stop) { return previewBulk(view, glossary, rewrite, document, stop); },
                    [this](std::vector<BulkEdit> edits) { list(std::move(edits)); });
    }

    Result<> apply()
    {
        if (m_job.isRunning()) {
            return Error{ErrorCode::BadInput, tr("The cards are still being looked through.")};
        }
        std::vector<BulkEdit> ticked;
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            if (m_list->topLevelItem(row)->checkState(0) == Qt::Checked) {
                ticked.push_back(m_edits[size_t(row)]);
            }
        }
        return m_session.apply({counted(std::ssize(ticked), tr("changing %1 card"), tr("changing %1 cards"))},
                               bulkChange(m_session.view(), m_session.glossary(), ticked));
    }

private:
    void list(std::vector<BulkEdit> edits)
    {
        m_edits = std::move(edits);
        QList<QTreeWidgetItem*> items;
        for (const BulkEdit& edit : m_edits) {
            const Specification& after = edit.after.specification;
            const Document& document = m_session.view().documents()[edit.document].content();
            auto* item = items.emplace_back(
                new QTreeWidgetItem(QStringList{document.sentenceText(after.sentences.front()).toString(),
                                                edit.before.join("; "_L1), after.formulas.join("; "_L1)}));
            item->setCheckState(0, Qt::Checked);
            for (int column = 0; column < m_list->columnCount(); ++column) {
                item->setToolTip(column, widgets::plainToolTip(item->text(column)));
                item->setFont(column, column == 0 ? font() : widgets::scaled(widgets::formulaFont(), 0.92));
            }
        }
        m_list->addTopLevelItems(items);
        m_list->setCurrentItem(items.value(0));
        m_status->setText(items.isEmpty()
                              ? tr("It fits no open card. Cards that you have decided are left alone.")
                              : counted(items.size(), tr("It fits %1 open card."), tr("It fits %1 open cards.")) + u' '
                                  + tr("Space leaves one out. The cards stay open for you to accept."));
    }

    /// The list cuts long texts off, and the change may lie beyond the cut.
    void showDetail(const QTreeWidgetItem* item)
    {
        m_detail->setHtml(item ? u"<p>%1</p><p style='font-family:\"%2\"'>%3</p>"_s.arg(
                                     item->text(0).toHtmlEscaped(), widgets::formulaFont().family(),
                                     widgets::markedDifference(item->text(1), item->text(2), widgets::Theme::of(this)))
                               : QString());
    }

    Session& m_session;
    QLabel* m_status = widgets::label(tr("Looking through the cards…"));
    QTreeWidget* m_list = new QTreeWidget;
    QTextBrowser* m_detail = new QTextBrowser;
    std::vector<BulkEdit> m_edits;
    Job m_job;
};

} // namespace

void previewBulkEdit(QWidget* parent, const QString& title, Session& session, const Rewrite& rewrite,
                     std::optional<int> document)
{
    auto* dialog = new BulkDialog(parent, title, session, rewrite, document);
    dialog->ask([dialog] { return dialog->apply(); });
}

} // namespace app
