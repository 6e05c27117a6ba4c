#include "app/discover/roundsview.h"

#include "core/base/text.h"
#include "core/discovery/discovery.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace app {
namespace {

using namespace core::discovery;

constexpr int longestLine = 200;
constexpr int longestPart = 20'000;

void addPart(QTextCursor& cursor, const QString& heading, const QString& text, const QFont& font)
{
    if (text.isEmpty()) {
        return;
    }
    QTextCharFormat format;
    format.setFontWeight(QFont::DemiBold);
    cursor.insertText((cursor.atStart() ? QString() : u"\n\n"_s) + heading + u'\n', format);
    format.setFont(font);
    cursor.insertText(text.size() > longestPart ? text.left(longestPart) + u'…' : text, format);
}

} // namespace

RoundsView::RoundsView()
    : m_list(new QTreeWidget)
    , m_details(new QPlainTextEdit)
{
    m_list->setAccessibleName(tr("Rounds"));
    m_list->setHeaderLabels({tr("Round"), tr("Candidate"), tr("Verdict")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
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
    item->setFont(1, widgets::formulaFont());
    m_list->setCurrentItem(item);
}

void RoundsView::choose(int index)
{
    m_list->setCurrentItem(m_list->topLevelItem(index));
}

void RoundsView::showChosen()
{
    const int index = m_list->currentIndex().row();
    const Round* round = index >= 0 && index < std::ssize(m_rounds) ? &m_rounds[size_t(index)] : nullptr;
    m_details->clear();
    if (round) {
        const Check& check = round->check;
        QTextCursor cursor(m_details->document());
        addPart(cursor, tr("From %1").arg(round->proposer), round->candidate, widgets::formulaFont());
        addPart(cursor, tr("The verifier says"), check.feedback, font());
        addPart(cursor,
                check.wrong.size() < check.faults
                    ? tr("%L1 of the %L2 examples that it gets wrong").arg(check.wrong.size()).arg(check.faults)
                    : tr("It gets wrong"),
                check.wrong.join(u'\n'), font());
        addPart(cursor, tr("The model wrote"), round->reply, font());
        m_details->moveCursor(QTextCursor::Start);
    }
    emit chosen(round);
}

} // namespace app
