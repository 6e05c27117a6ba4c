#include "app/release/scoresview.h"

#include "app/release/detailpane.h"
#include "app/release/matrixview.h"
#include "app/release/textlist.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace app {
namespace {

using namespace core;
using namespace widgets;

RowList::Row rowFor(const QString& reviewer, const Decision& decision)
{
    const Specification& said = decision.specification;
    if (decision.verdict == Kind::Reject) {
        const QString reason = decision.reason == Reason::None ? QString() : reasonLabel(decision.reason);
        return {u"✕"_s, &Theme::bad, ScoresView::tr("%1 rejected it").arg(reviewer), {}, reason};
    }
    QStringList names;
    for (const Atom& atom : said.atoms) {
        if (!atom.meaning.isEmpty()) {
            names << atom.name + ": "_L1 + atom.meaning;
        }
    }
    const bool approved = isApproval(decision.verdict);
    return {approved ? u"✓"_s : u"?"_s, approved ? &Theme::good : &Theme::warning,
            (approved ? ScoresView::tr("%1 accepted it. %2") : ScoresView::tr("%1 was unsure. %2"))
                .arg(reviewer, categoryLabel(said.category)),
            said.statements().join(u'\n'), names.join("; "_L1)};
}

QStringList figureRow(const Scores& scores, Aspect aspect)
{
    return QStringList(aspectLabel(aspect)) + figureTexts(scores.figures.of(aspect));
}

} // namespace

ScoresView::ScoresView()
    : m_figures(new TextList(tr("Figures")))
    , m_remark(label({}, LabelRole::Muted))
    , m_caption(label({}, LabelRole::Heading))
    , m_matrix(new MatrixView)
    , m_cell(label({}, LabelRole::Heading))
    , m_list(new TextList(tr("The sentences of the cell")))
    , m_detail(new DetailPane(tr("What each reviewer said")))
    , m_itemsBox(boxed(row({m_list, m_detail}, 10)))
{
    m_figures->fitHeight();
    m_list->setHeaderHidden(true);
    for (QWidget* half : std::array<QWidget*, 2>{m_list, m_detail}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }
    QList<QWidget*> keys = {m_remark};
    for (const auto& [each, key] :
         {std::pair(Aspect::Selection, Qt::Key_S), {Aspect::Category, Qt::Key_C}, {Aspect::Formula, Qt::Key_F}}) {
        keys << quietButton(
            addAction(aspectLabel(each), key, this, [this, row = int(each)] { m_figures->setCurrentRow(row); }));
    }
    keys << quietButton(addAction(tr("Copy"), QKeySequence::Copy, this, &ScoresView::copyFigures));
    addAction(tr("Back to the matrix"), Qt::Key_Escape, m_matrix, qOverload<>(&QWidget::setFocus));
    QBoxLayout* layout = column({m_figures, toolRow(keys), m_caption, m_matrix, m_cell});
    layout->addWidget(m_itemsBox, 1);
    layout->addStretch();
    setLayout(layout);

    connect(m_figures, &TextList::currentRowChanged, this, &ScoresView::showAspect);
    connect(m_figures, &TextList::activated, m_matrix, qOverload<>(&QWidget::setFocus));
    connect(m_matrix, &MatrixView::currentCellChanged, this, &ScoresView::showCell);
    connect(m_matrix, &MatrixView::activated, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &TextList::currentRowChanged, this, &ScoresView::showItem);
    connect(m_list, &TextList::activated, this, &ScoresView::openItem);
}

void ScoresView::setScores(std::shared_ptr<const Measured> measured, int document)
{
    const int chosen = m_figures->currentRow();
    m_items.clear();
    m_list->setRows({}, 0, {});
    m_measured = std::move(measured);
    m_document = document;
    std::vector<TextList::Column> columns = {{tr("Aspect")}};
    for (const QString& heading : figureHeadings()) {
        columns.push_back({heading, 0, TextList::Column::Style::Number});
    }
    const int rows = int(allAspects.size());
    m_figures->setRows(columns, rows, [this](int row) { return figureRow(scores(), Aspect(row)); }, chosen);
}

const Scores& ScoresView::scores() const
{
    const AgreementFigures& figures = m_measured->measurement.figures;
    return m_document < 0 ? figures.overall : figures.documents[size_t(m_document)];
}

Aspect ScoresView::aspect() const
{
    return Aspect(std::max(0, m_figures->currentRow()));
}

void ScoresView::showAspect()
{
    const Figures& figures = scores().figures.of(aspect());
    const bool hadFocus = m_matrix->hasFocus() || m_list->hasFocus();
    m_remark->setText(describe(aspect()) + u'\n' + summaryOf(aspect(), figures));
    m_matrix->setMatrix(aspect(), scores());
    const bool hasMatrix = !m_matrix->isHidden();
    const QString choose = figures.matrix.empty() ? tr("Choose two reviewers to see their matrix.") : QString();
    showText(m_caption, hasMatrix ? matrixCaption(aspect(), scores().reviewers) : choose);
    setFocusProxy(hasMatrix ? static_cast<QWidget*>(m_matrix) : m_figures);
    showCell();
    if (hadFocus) {
        setFocus();
    }
}

void ScoresView::showCell()
{
    const auto cell = m_matrix->currentCell();
    const std::vector<Measurement::Detail>& details = m_measured->measurement.details;
    m_items.clear();
    for (int index = 0; cell && index < std::ssize(details); ++index) {
        const Measurement::Detail& detail = details[size_t(index)];
        for (const Placing& placing : detail.placings.of(aspect())) {
            if ((m_document < 0 || m_document == index) && std::pair(placing.row, placing.column) == *cell) {
                m_items.push_back({&m_measured->passes->documents[detail.passes], placing.sentence});
            }
        }
    }
    m_list->setRows({{tr("Sentence")}}, int(m_items.size()), [this](int row) {
        const Item& item = m_items[size_t(row)];
        return QStringList(item.passes->record.content().sentenceText(item.sentence).toString());
    });
    m_itemsBox->setVisible(cell.has_value());
    const QString count = m_items.empty()
        ? tr("No sentence is in this cell. The arrow keys choose another.")
        : counted(std::ssize(m_items), tr("%1 sentence is in this cell. Enter goes to it, and again to its card."),
                  tr("%1 sentences are in this cell. Enter goes to them, and again to a card."));
    showText(m_cell, cell ? count : QString());
}

void ScoresView::showItem()
{
    std::vector<RowList::Row> rows;
    if (const int current = m_list->currentRow(); current >= 0) {
        const auto& [passes, sentence] = m_items[size_t(current)];
        rows.push_back({.badge = u"¶"_s,
                        .text = passes->record.content().sentenceText(sentence).toString(),
                        .note = passes->record.name()});
        for (const QString& reviewer : scores().reviewers) {
            const size_t before = rows.size();
            for (const Decision& decision : *passes->byReviewer.find(reviewer)) {
                if (std::ranges::count(decision.specification.sentences, sentence) > 0) {
                    rows.push_back(rowFor(reviewer, decision));
                }
            }
            if (rows.size() == before) {
                rows.push_back({.badge = u"–"_s, .text = tr("%1 did not mark it").arg(reviewer)});
            }
        }
    }
    m_detail->setRows(std::move(rows));
}

void ScoresView::openItem()
{
    const auto& [passes, sentence] = m_items[size_t(m_list->currentRow())];
    const DocumentRecord& now = m_measured->passes->view.documents()[passes->document];
    const std::vector<int> sentences = now.sentencesOf(passes->record.eventAbout(Kind::Comment, {sentence}));
    emit cardWanted(now.id(), sentences.empty() ? -1 : sentences.front());
}

void ScoresView::copyFigures() const
{
    QString text = u'\t' + figureHeadings().join(u'\t') + u'\n';
    for (const Aspect each : allAspects) {
        text += figureRow(scores(), each).join(u'\t') + u'\n';
    }
    // Spreadsheets read only a hyphen as a minus.
    QGuiApplication::clipboard()->setText(text.replace(u'−', u'-'));
}

} // namespace app
