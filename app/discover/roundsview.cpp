#include "app/discover/roundsview.h"

#include "core/base/text.h"
#include "core/discovery/discovery.h"
#include "widgets/controls.h"
#include "widgets/pages/itemlist.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPlainTextEdit>

namespace app {
namespace {

using namespace core::discovery;

constexpr int longestLine = 200;
constexpr int longestPart = 20'000;

void addPart(QTextCursor& cursor, const QString& heading, const QString& text, const QFont& font = {})
{
    if (text.isEmpty()) {
        return;
    }
    QTextCharFormat format;
    format.setFontWeight(QFont::DemiBold);
    cursor.insertText((cursor.atStart() ? QString() : u"\n\n"_s) + heading + u'\n', format);
    format = {};
    format.setFont(font, QTextCharFormat::FontPropertiesSpecifiedOnly); // So that its size follows the zoom.
    cursor.insertText(text.size() > longestPart ? text.left(longestPart) + u'…' : text, format);
}

} // namespace

RoundsView::RoundsView()
    : m_list(new widgets::ItemList(
          tr("Rounds"),
          {{tr("Round")}, {tr("Candidate"), 5, widgets::ItemList::Column::Style::Formula}, {tr("Verdict"), 1}}))
    , m_details(new QPlainTextEdit)
{
    m_details->setAccessibleName(tr("The chosen round"));
    m_details->setReadOnly(true);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_details->setPlaceholderText(tr("Each round's candidate and counterexample appear here."));
    setLayout(widgets::row({m_list, m_details}, 10));
    setFocusProxy(m_list);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &RoundsView::showChosen);
}

void RoundsView::clear()
{
    m_rounds.clear();
    m_list->clear();
    showChosen();
}

void RoundsView::add(const Round& round)
{
    m_rounds.push_back(round);
    auto* item = new QTreeWidgetItem(m_list,
                                     {QString::number(m_rounds.size()), round.candidate.left(longestLine).simplified(),
                                      (round.check.faults == 0 ? u"✓ "_s : u"× "_s) + outcomeOf(round)});
    m_list->setCurrentItem(item);
}

void RoundsView::choose(int index)
{
    m_list->setCurrentRow(index);
}

void RoundsView::showChosen()
{
    const int index = m_list->currentRow();
    const Round* round = index >= 0 && index < std::ssize(m_rounds) ? &m_rounds[size_t(index)] : nullptr;
    m_details->clear();
    if (round) {
        const Check& check = round->check;
        QTextCursor cursor(m_details->document());
        addPart(cursor, tr("The verifier says"), check.feedback);
        addPart(cursor, tr("From %1").arg(round->proposer), round->candidate, widgets::formulaFont());
        addPart(cursor,
                check.wrong.size() < check.faults
                    ? tr("%L1 of the %L2 examples that it gets wrong").arg(check.wrong.size()).arg(check.faults)
                    : tr("It gets wrong"),
                check.wrong.join(u'\n'));
        addPart(cursor, tr("The model wrote"), round->reply);
        m_details->moveCursor(QTextCursor::Start);
    }
    emit chosen(round);
}

} // namespace app
