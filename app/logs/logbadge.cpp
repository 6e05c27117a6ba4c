#include "app/logs/logbadge.h"

#include "app/dialogs/formdialog.h"
#include "app/logs/evidence.h"
#include "app/logs/surveyview.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/logs/verdictmodel.h"
#include "widgets/pages/parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QPainter>

namespace app {

using namespace core;
using namespace core::logs;
using namespace widgets;

LogBadge::LogBadge(const Context& context)
    : m_context(context)
    , m_text(paragraph())
    , m_open(addAction(tr("Plot this card's formula on the logs"), QKeyCombination(Qt::ShiftModifier, Qt::Key_L), this,
                       &LogBadge::openPlot))
{
    setLayout(row({m_text, quietButton(m_open, tr("Plot"))}));
    layout()->setContentsMargins(8, 2, 2, 2);
    hide();
    // A quick answer replaces the one before it without a flicker.
    m_patience.setSingleShot(true);
    m_patience.setInterval(120);
    connect(&m_patience, &QTimer::timeout, this, [this] { showSurvey(nullptr); });
    connect(&context.session, &Session::changed, this, [this](const Changes& changes) {
        const View& view = m_context.session.view();
        const auto basis = view.standing(Kind::Log) + view.standing(Kind::Binding);
        if (std::exchange(m_basis, basis) != basis || changes.everything) {
            refresh();
        }
    });
}

void LogBadge::check(const Specification& specification)
{
    const Id document = m_context.navigator.document() < 0 ? Id() : m_context.navigator.record().id();
    if (specification != m_specification || document != m_document) {
        m_specification = specification;
        m_document = document;
        refresh();
    }
}

void LogBadge::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale) {
        refresh();
    }
}

void LogBadge::refresh()
{
    Session& session = m_context.session;
    const int index = session.view().indexOf(m_document);
    const auto exists
        = [&](int sentence) { return sentence < session.view().documents()[index].content().sentenceCount(); };
    m_job.cancel();
    m_patience.stop();
    m_isStale = false;
    setVisible(!session.view().standing(Kind::Log).isEmpty() && !m_specification.formulas.isEmpty() && index >= 0
               && std::ranges::all_of(m_specification.sentences, exists));
    m_isStale = !isVisible();
    if (m_isStale) {
        showSurvey(nullptr);
        return;
    }
    const auto work = [view = session.view(), glossary = session.glossary(), library = libraryOf(session),
                       specification = m_specification, index](const std::stop_token& stop) {
        auto rules = cardRules(specification, view.documents()[index], Bindings(view, glossary), glossary);
        return std::make_shared<const Survey>(surveyOf(std::move(rules), view, *library, stop));
    };
    m_patience.start();
    m_job.start(work, [this](std::shared_ptr<const Survey> survey) { showSurvey(std::move(survey)); });
}

void LogBadge::showSurvey(std::shared_ptr<const Survey> survey)
{
    m_patience.stop();
    m_survey = survey && !survey->rules.empty() ? std::move(survey) : nullptr;
    const Tally tally = m_survey ? tallyOf(*m_survey) : Tally{.text = tr("Checking the logs…")};
    m_text->setText(withSign(tally.verdict, tally.text));
    m_open->setEnabled(m_survey != nullptr);
    m_verdict = tally.verdict;
    update();
}

void LogBadge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(painter, rect(), toneOf(m_verdict, Theme::of(this)).wash);
}

void LogBadge::openPlot()
{
    const auto survey = m_survey;
    const Tally tally = tallyOf(*survey);
    auto* dialog = new FormDialog(m_context.window, tally.text, {}, {});
    QComboBox* choice = dialog->addChoice(tr("&Log"), {});
    for (const CardRule& card : survey->rules) {
        for (size_t log = 0; log < survey->logs.size(); ++log) {
            const QString formula = survey->rules.size() > 1 ? ": "_L1 + card.rule.formula.left(80) : QString();
            choice->addItem(withSign(card.outcomes[log].verdict, survey->logs[log].stored.name + formula));
        }
    }
    auto* evidence = new Evidence;
    evidence->setMinimumHeight(std::min(ems(this, 21), window()->height() / 2));
    dialog->form()->addRow(evidence);
    const auto showChoice = [survey, evidence](int row) {
        const CardRule& card = survey->rules[size_t(row) / survey->logs.size()];
        const size_t log = size_t(row) % survey->logs.size();
        evidence->showCell(card, survey->logs[log], card.outcomes[log]);
    };
    choice->setCurrentIndex(int(tally.rule * survey->logs.size() + tally.log));
    showChoice(choice->currentIndex());
    connect(choice, &QComboBox::currentIndexChanged, evidence, showChoice);
    evidence->setFocus();
    dialog->resize(window()->size() * 0.85);
    dialog->ask();
}

} // namespace app
