#include "app/documents/splitdialogs.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/documents/resplit.h"
#include "widgets/controls.h"

#include <QAbstractTableModel>
#include <QFormLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QTableView>

namespace app {
namespace {

using namespace core;

/// After the first full stop or semicolon, or before a conjunction, or else at the word in the middle.
int likeliestCut(const QString& sentence)
{
    static const std::array cuts
        = {QRegularExpression(uR"((?:[.!?;:] |[；：\n])\K.)"_s), QRegularExpression(uR"(, \K(?:and|but|or|und) )"_s),
           QRegularExpression(uR"( \K(?:and|und) |，\K.)"_s)};
    for (const QRegularExpression& cut : cuts) {
        if (const auto match = cut.match(sentence); match.hasMatch()) {
            return int(match.capturedStart());
        }
    }
    return int(sentence.lastIndexOf(u' ', sentence.size() / 2)) + 1;
}

class ExclusionModel : public QAbstractTableModel {
public:
    ExclusionModel(std::shared_ptr<const Document> document, QObject* parent)
        : QAbstractTableModel(parent)
        , m_document(std::move(document))
        , m_all(allSentences(*m_document))
        , m_excluded(exclusionsOf(*m_document))
    {
    }

    const std::vector<bool>& excluded() const { return m_excluded; }
    int rowOf(int sentence) const
    {
        return int(std::ranges::find(m_all, m_document->sentences[size_t(sentence)]) - m_all.begin());
    }

    /// Ticks a row for as long as the user may have come to exclude it, and not to include another.
    void suggest(int row)
    {
        set(row, row, true);
        m_suggested = row;
    }

    void set(int first, int last, bool excluded)
    {
        if (const int row = std::exchange(m_suggested, -1); row >= 0 && !excluded) {
            set(row, row, false);
        }
        std::fill(m_excluded.begin() + first, m_excluded.begin() + last + 1, excluded);
        emit dataChanged(index(first, 0), index(last, 0));
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_all.size()); }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    Qt::ItemFlags flags(const QModelIndex& at) const override
    {
        return QAbstractTableModel::flags(at).setFlag(Qt::ItemIsUserCheckable, at.column() == 0);
    }

    QVariant data(const QModelIndex& at, int role) const override
    {
        if (!at.isValid()) {
            return {};
        }
        const Sentence& sentence = m_all[size_t(at.row())];
        if (role == Qt::CheckStateRole && at.column() == 0) {
            return m_excluded[size_t(at.row())] ? Qt::Checked : Qt::Unchecked;
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        return at.column() == 0 ? sentence.span.in(m_document->text).left(300).toString().simplified()
                                : m_document->sections[size_t(sentence.section)].title;
    }

    bool setData(const QModelIndex& at, const QVariant& value, int role) override
    {
        if (at.isValid() && role == Qt::CheckStateRole) {
            set(at.row(), at.row(), value.toInt() == Qt::Checked);
        }
        return at.isValid() && role == Qt::CheckStateRole;
    }

private:
    std::shared_ptr<const Document> m_document;
    std::vector<Sentence> m_all;
    std::vector<bool> m_excluded;
    int m_suggested = -1;
};

} // namespace

void askSplit(QWidget* parent, const QString& sentence, const std::function<Result<>(int)>& submit)
{
    auto* dialog = new FormDialog(parent, FormDialog::tr("Split the sentence"),
                                  FormDialog::tr("Put the cursor where the second sentence starts; Ctrl+Left and "
                                                 "Ctrl+Right move it by words. Decisions are kept."),
                                  FormDialog::tr("Split"));
    auto* text = new QPlainTextEdit(QString(sentence).replace(u'\n', u' '));
    text->setAccessibleName(FormDialog::tr("The sentence"));
    text->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    text->setTabChangesFocus(true);
    text->setCursorWidth(2);
    text->setMaximumHeight(8 * text->fontMetrics().height());
    dialog->form()->addRow(text);
    const std::array parts = {widgets::label(), widgets::label()};
    dialog->form()->addRow(FormDialog::tr("First"), parts[0]);
    dialog->form()->addRow(FormDialog::tr("Second"), parts[1]);
    const auto preview = [=] {
        constexpr int shown = 70;
        const QString head = sentence.left(text->textCursor().position()).simplified();
        const QString tail = sentence.mid(text->textCursor().position()).simplified();
        parts[0]->setText(head.size() > shown ? u'…' + head.right(shown) : head);
        parts[1]->setText(tail.size() > shown ? tail.left(shown) + u'…' : tail);
    };
    QObject::connect(text, &QPlainTextEdit::cursorPositionChanged, dialog, preview);
    QTextCursor cursor = text->textCursor();
    cursor.setPosition(likeliestCut(sentence));
    text->setTextCursor(cursor);
    preview();
    text->setFocus();
    dialog->resize(700, 340);
    dialog->ask([=] { return submit(text->textCursor().position()); });
}

void askExclusions(QWidget* parent, const std::shared_ptr<const Document>& document, int sentence,
                   const std::function<Result<>(const std::vector<bool>&)>& submit)
{
    auto* dialog = new FormDialog(
        parent, FormDialog::tr("Exclude sentences"),
        FormDialog::tr("Ticked sentences are left out for every reviewer and model. Their decisions come back when you "
                       "untick them. Space ticks or unticks, and Shift with an arrow selects several."),
        FormDialog::tr("Apply"));
    auto* list = new QTableView;
    auto* model = new ExclusionModel(document, list);
    list->setModel(model);
    list->setAccessibleName(FormDialog::tr("Sentences"));
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setTabKeyNavigation(false);
    list->setShowGrid(false);
    list->setWordWrap(false);
    list->verticalHeader()->hide();
    list->horizontalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->setColumnWidth(1, 12 * list->fontMetrics().height());
    const int own = model->rowOf(sentence);
    model->suggest(own);
    list->setCurrentIndex(model->index(own, 0));
    auto* toggle = new QShortcut(Qt::Key_Space, list, [=] {
        const bool excluded = !model->excluded()[size_t(list->currentIndex().row())];
        for (const QItemSelectionRange& range : list->selectionModel()->selection()) {
            model->set(range.top(), range.bottom(), excluded);
        }
    });
    toggle->setContext(Qt::WidgetShortcut);
    dialog->form()->addRow(list);
    dialog->resize(940, 540);
    dialog->ask([=] { return submit(model->excluded()); });
    list->scrollTo(list->currentIndex(), QAbstractItemView::PositionAtCenter);
}

} // namespace app
