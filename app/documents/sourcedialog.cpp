#include "app/documents/sourcedialog.h"

#include "app/documents/sourcepage.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/documents/places.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QStackedWidget>
#include <QTableWidget>
#include <QTextEdit>

namespace app {

using namespace core;
using namespace widgets;

SourceDialog::SourceDialog(QWidget* parent, SourceFile source, std::shared_ptr<const Document> document, int sentence)
    : FormDialog(parent,
                 u"%1, %2"_s.arg(source.name == "-"_L1 ? tr("Standard input") : source.name,
                                 placeOf(*document, document->sentences[size_t(sentence)]).left(60)),
                 {}, {})
    , m_source(std::move(source))
    , m_document(std::move(document))
    , m_sentence(sentence)
    , m_stack(new QStackedWidget)
    , m_status(label(tr("Reading…"), LabelRole::Muted))
{
    m_stack->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    form()->addRow(m_stack);
    form()->addRow(m_status);
    QPushButton* save = buttons()->addButton(tr("&Save a copy…"), QDialogButtonBox::ActionRole);
    save->setAutoDefault(false);
    buttons()->button(QDialogButtonBox::Close)->setDefault(true);
    connect(save, &QPushButton::clicked, this, &SourceDialog::saveCopy);
    resize(std::min(940, parent->width() - 40), parent->window()->height() - 60);
    if (m_document->sourceKind != SourceKind::Pages) {
        load();
        return;
    }
    m_page = new SourcePage;
    raise(m_page);
    connect(m_page, &SourcePage::resized, this, &SourceDialog::load);
    for (const auto& [text, key, pages] :
         {std::tuple(tr("&Previous page"), Qt::Key_Left, -1), std::tuple(tr("&Next page"), Qt::Key_Right, 1)}) {
        QPushButton* button = buttons()->addButton(text, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, std::bind_front(&SourceDialog::turn, this, pages));
        connect(new QShortcut(key, this), &QShortcut::activated, button, &QPushButton::click);
    }
}

void SourceDialog::load()
{
    const PageRequest request{m_pageNumber, m_page ? m_page->pageWidth() : 0};
    m_job.start(
        [source = m_source, document = m_document, sentence = m_sentence, request](const std::stop_token& stop) {
            return excerptOf(source, *document, sentence, {request.page, request.width, stop});
        },
        [this](Result<Excerpt> excerpt) {
            showText(m_status, {});
            showProblem(excerpt ? QString() : excerpt.error().message);
            if (excerpt) {
                m_excerpt = std::move(*excerpt);
                std::visit([this](const auto& each) { display(each); }, *m_excerpt);
            }
        });
}

void SourceDialog::turn(int pages)
{
    if (m_excerpt) {
        m_pageNumber = std::clamp(m_pageNumber + pages, 1, std::get<PageExcerpt>(*m_excerpt).pages);
        load();
    }
}

void SourceDialog::raise(QWidget* view)
{
    m_stack->setCurrentIndex(m_stack->addWidget(view));
    view->setFocus();
}

void SourceDialog::display(const TextExcerpt& excerpt)
{
    auto* text = new QTextEdit;
    text->setAccessibleName(tr("The source"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    const bool isProse = m_document->sourceKind == SourceKind::Paragraphs;
    text->setFont(isProse ? font() : formulaFont());
    text->setPlainText(excerpt.text);
    // The numbers hang in a margin of their own.
    const int margin = text->fontMetrics().horizontalAdvance(u'0') * 7;
    QTextBlockFormat hanging;
    hanging.setLeftMargin(margin);
    hanging.setTextIndent(-margin);
    hanging.setBottomMargin(isProse ? 8 : 0);
    text->setTabStopDistance(margin);
    QTextCursor all(text->document());
    all.select(QTextCursor::Document);
    all.setBlockFormat(hanging);
    QList<QTextEdit::ExtraSelection> marks;
    for (const Span span : excerpt.marks) {
        QTextEdit::ExtraSelection& mark
            = marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(text->document()), {}});
        mark.cursor.setPosition(span.end);
        mark.cursor.setPosition(span.begin, QTextCursor::KeepAnchor);
        mark.format.setBackground(Theme::of(this).warning.wash);
        mark.format.setFontUnderline(true);
    }
    text->setExtraSelections(marks);
    raise(text);
    text->resize(m_stack->size());
    if (!marks.isEmpty()) {
        QTextCursor cursor = marks.front().cursor;
        cursor.clearSelection();
        text->setTextCursor(cursor);
        QScrollBar* bar = text->verticalScrollBar();
        bar->setValue(bar->value() + text->cursorRect().top() - text->height() / 3);
    }
}

void SourceDialog::display(const GridExcerpt& excerpt)
{
    constexpr int mostColumns = 100;
    constexpr int longest = 600;
    auto* grid = new QTableWidget(int(excerpt.rows.size()),
                                  std::min(int(excerpt.columnNames.size()), excerpt.column + mostColumns));
    grid->setAccessibleName(tr("The source"));
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setTabKeyNavigation(false);
    grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid->setHorizontalHeaderLabels(excerpt.columnNames);
    grid->setVerticalHeaderLabels(excerpt.rowNames);
    grid->horizontalHeader()->setDefaultSectionSize(150);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    grid->horizontalHeader()->setStretchLastSection(true);
    grid->setColumnWidth(excerpt.column, 440);
    for (int row = 0; row < grid->rowCount(); ++row) {
        const QStringList& cells = excerpt.rows[size_t(row)];
        for (int column = 0; column < std::min(int(cells.size()), grid->columnCount()); ++column) {
            grid->setItem(row, column, new QTableWidgetItem(cells[column].left(longest)));
        }
    }
    raise(grid);
    grid->resize(m_stack->size());
    for (int row = std::max(excerpt.row - 20, 0); row < std::min(excerpt.row + 20, grid->rowCount()); ++row) {
        const QRect room(0, 0, grid->columnWidth(excerpt.column) - 16, 0);
        const QString text = excerpt.rows[size_t(row)].value(excerpt.column).left(longest);
        grid->setRowHeight(row, grid->fontMetrics().boundingRect(room, Qt::TextWordWrap, text + u' ').height() + 12);
    }
    grid->setSelectionMode(QAbstractItemView::NoSelection);
    grid->setCurrentCell(excerpt.row, excerpt.column);
    if (QTableWidgetItem* own = grid->currentItem()) {
        own->setBackground(Theme::of(this).warning.wash);
        QFont underlined = grid->font();
        underlined.setUnderline(true);
        own->setFont(underlined);
    }
    grid->scrollTo(grid->currentIndex(), QAbstractItemView::PositionAtCenter);
    grid->horizontalScrollBar()->setValue(0);
    grid->scrollTo(grid->currentIndex());
}

void SourceDialog::display(const PageExcerpt& excerpt)
{
    m_pageNumber = excerpt.page;
    m_page->setPage(excerpt);
    showText(m_status, tr("Page %1 of %2. Left and Right turn the pages.").arg(excerpt.page).arg(excerpt.pages));
}

void SourceDialog::saveCopy()
{
    askSavePath(this, tr("Save a copy"), {}, QFileInfo(m_source.name).fileName(), [this](const QString& path) {
        const auto written = writeFile(path, m_source.bytes);
        showProblem(written ? QString() : written.error().message);
    });
}

} // namespace app
