#include "app/logs/evidence.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/logs/plotview.h"
#include "widgets/logs/verdictmodel.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QStackedWidget>

#include <numeric>

namespace app {

using namespace core::logs;
using namespace widgets;

Evidence::Evidence(const QList<QWidget*>& buttons)
    : m_place(paragraph(LabelRole::Muted))
    , m_sentence(paragraph())
    , m_formula(paragraph())
    , m_verdict(paragraph())
    , m_explanation(paragraph())
    , m_notes(paragraph(LabelRole::Muted))
    , m_markCount(label({}, LabelRole::Heading))
    , m_advice(label({}, LabelRole::Muted))
    , m_cases(new QComboBox)
    , m_plot(new PlotView)
    , m_stack(new QStackedWidget)
{
    m_sentence->setFont(scaled(font(), 1.1));
    m_formula->setFont(formulaFont());
    m_verdict->setFont(scaled(font(), 1, QFont::DemiBold));
    m_advice->setAlignment(Qt::AlignCenter);
    QBoxLayout* words = column({toolRow(buttons)});
    words->insertWidget(0,
                        scrolled(boxed(column(
                            {m_place, m_sentence, m_formula, rule(), m_verdict, m_explanation, m_notes, nullptr}, 7))),
                        1);

    QScrollArea* lanes = scrolled(m_plot);
    lanes->setFrameShape(QFrame::StyledPanel);
    m_stack->addWidget(boxed(column({lanes, makeControls()}, 4)));
    m_stack->addWidget(m_advice);
    QBoxLayout* all = row({}, 14);
    all->addLayout(words, 2);
    all->addWidget(m_stack, 5);
    setLayout(all);
    setFocusProxy(m_plot);
    connect(m_plot, &PlotView::markChanged, this, [this] { m_markCount->setText(m_plot->markText()); });
    connect(m_cases, &QComboBox::activated, this, &Evidence::draw);
}

QWidget* Evidence::makeControls()
{
    const auto button = [](QAction* action, const QString& text) {
        action->setShortcutContext(Qt::WindowShortcut);
        return quietButton(action, text);
    };
    m_cases->setAccessibleName(tr("Case"));
    m_cases->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_cases->setMinimumContentsLength(18);
    const PlotView::Commands& commands = m_plot->commands();
    return toolRow({m_cases, m_markCount, button(commands.nextMark, tr("Next")),
                    button(commands.previousMark, tr("Previous")), nullptr, button(commands.zoomIn, tr("Zoom in")),
                    button(commands.zoomOut, tr("Zoom out")), button(commands.showAll, tr("Whole log"))});
}

void Evidence::showCell(const CardRule& rule, const SurveyedLog& log, const Outcome& outcome)
{
    m_rule = rule.rule;
    m_log = log;
    m_place->setText(rule.approved ? tr("%1, approved").arg(rule.place) : rule.place);
    m_sentence->setText(rule.text);
    m_formula->setText(rule.rule.formula);
    m_verdict->setText(withSign(outcome.verdict, tr("%1 in %2").arg(verdictLabel(outcome.verdict), log.stored.name)));
    m_explanation->setText(outcome.explanation);
    const bool isInDoubt = outcome.verdict == Verdict::Unknown;
    showText(m_notes, (outcome.remarks + (isInDoubt ? log.log->notes : QStringList())).join(u'\n'));
    listCases(outcome);
    m_stack->setCurrentIndex(outcome.verdict == Verdict::NotChecked ? 1 : 0);
    if (outcome.verdict != Verdict::NotChecked) {
        draw();
        return;
    }
    m_job.cancel();
    m_plot->setPicture(nullptr);
    m_advice->setText(outcome.unbound.isEmpty()
                          ? tr("There is no plot, since the formula was not checked.")
                          : tr("There is no plot until the formula's names are bound to the log's signals.\n"
                               "The Bindings view of the Logs page lists them all."));
}

void Evidence::listCases(const Outcome& outcome)
{
    constexpr size_t mostListed = 1000;
    std::vector<size_t> order(outcome.cases.size());
    std::iota(order.begin(), order.end(), size_t(0));
    const auto listed = order.begin() + qsizetype(std::min(order.size(), mostListed));
    std::ranges::partial_sort(order, listed, {},
                              [&](size_t each) { return std::pair(gravityRank(outcome.cases[each].verdict), each); });
    m_cases->clear();
    for (const size_t each : std::span(order.begin(), listed)) {
        m_cases->addItem(withSign(outcome.cases[each].verdict, tr("Case %1").arg(m_log.log->cases[each].name)),
                         qulonglong(each));
    }
    m_cases->setVisible(order.size() > 1);
}

void Evidence::draw()
{
    constexpr std::chrono::milliseconds patience(8);
    const auto work
        = [rule = m_rule, log = m_log, each = m_cases->currentData().toULongLong()](const std::stop_token& stop) {
              return std::make_shared<const Picture>(
                  stop.stop_requested() ? Picture() : pictureOf(rule, *log.log, log.stored.ending, each));
          };
    m_plot->setPicture(nullptr);
    m_job.start(work, [this](const std::shared_ptr<const Picture>& picture) { m_plot->setPicture(picture); }, patience);
}

} // namespace app
