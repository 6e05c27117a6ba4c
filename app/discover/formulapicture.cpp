#include "app/discover/formulapicture.h"

#include "core/base/text.h"
#include "core/discovery/traces/logsample.h"
#include "core/logic/parser.h"
#include "core/review/analysis.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/logs/plotview.h"
#include "widgets/pages/parts.h"
#include "widgets/timelineview.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSet>

namespace app {
namespace {

using namespace core;
using namespace core::traces;
using namespace widgets;

/// Either the timelines, or else the plot with its caption.
struct Shown {
    std::vector<TimelineView::Panel> timelines;
    QString caption;
    std::shared_ptr<const logs::Picture> plot;
};

QString captionOf(const Example& example, bool isWrong)
{
    const QString form = isWrong
        ? (example.good ? FormulaPicture::tr("Wrongly forbidden: %1") : FormulaPicture::tr("Wrongly allowed: %1"))
        : (example.good ? FormulaPicture::tr("Allowed: %1") : FormulaPicture::tr("Forbidden: %1"));
    return form.arg(example.label());
}

/// Where there are many propositions, it has only the formula's own.
TimelineView::Panel timelineOf(const Sample& sample, const Example& example, const logic::Formula& formula,
                               bool isWrong)
{
    constexpr size_t mostColumns = 120;
    constexpr size_t fewRows = 6;
    const auto used = reasoning::propositionsOf(formula);
    reasoning::Trace trace;
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(sample.propositions); ++row) {
        const logic::Formula& each = sample.propositions[size_t(row)];
        if (sample.propositions.size() <= fewRows || std::ranges::count(used, each) > 0) {
            rows.push_back(row);
            trace.rows.push_back({logic::print(each), each});
        }
    }
    fillColumns(trace, sample, example, rows, mostColumns);
    const QString title = captionOf(example, isWrong);
    return {trace, trace.columns.size() < mostColumns ? title : FormulaPicture::tr("%1 (its beginning)").arg(title),
            example.good ? reasoning::Truth::Holds : reasoning::Truth::Fails};
}

/// A good and a bad example, neither of which is on both sides.
std::vector<int> oneOfEachSide(const Sample& sample)
{
    const std::vector<int> firsts = firstOccurrences(sample);
    QSet<int> onBothSides;
    for (size_t index = 0; index < firsts.size(); ++index) {
        if (sample.examples[index].good != sample.examples[size_t(firsts[index])].good) {
            onBothSides << firsts[index];
        }
    }
    std::vector<int> chosen;
    for (const bool good : {true, false}) {
        const auto found = std::ranges::find_if(firsts, [&](int first) {
            return sample.examples[size_t(first)].good == good && !onBothSides.contains(first);
        });
        if (found != firsts.end()) {
            chosen.push_back(*found);
        }
    }
    return chosen;
}

Shown examplesFor(const FormulaTask& task, const QString& candidate, const std::stop_token& stop)
{
    const Sample& sample = task.sample();
    const auto wrong = task.wrongOn(candidate, {std::chrono::minutes(1), stop});
    const auto formula = logic::parse(candidate);
    if (!wrong || !formula) {
        return {};
    }
    const bool isWrong = !wrong->empty();
    std::vector<int> chosen;
    if (isWrong) {
        chosen.push_back(wrong->front());
    } else {
        chosen = oneOfEachSide(sample);
    }
    Shown shown;
    if (sample.logs && !chosen.empty()) {
        shown.caption = captionOf(sample.examples[size_t(chosen.back())], isWrong);
        shown.plot = std::make_shared<const logs::Picture>(sample.logs->pictureOf(*formula, chosen.back()));
        return shown;
    }
    for (const int index : chosen) {
        shown.timelines.push_back(timelineOf(sample, sample.examples[size_t(index)], *formula, isWrong));
    }
    std::erase_if(shown.timelines, [](const TimelineView::Panel& panel) { return panel.trace.rows.empty(); });
    return shown;
}

} // namespace

FormulaPicture::FormulaPicture()
    : m_reading(paragraph())
    , m_timelines(new TimelineView(tr("Examples for the chosen round")))
    , m_caption(paragraph(LabelRole::Heading))
    , m_plot(new PlotView)
{
    m_reading->setFont(scaled(font(), 1.1, QFont::Medium));
    m_plot->hide();
    QBoxLayout* content = column({m_reading, m_timelines, m_caption}, 8);
    content->addWidget(m_plot, 1000); // While it is hidden, the stretch keeps the rest at the top.
    content->addStretch(1);
    setLayout(column({scrolled(boxed(content))}));
}

void FormulaPicture::showRound(const std::shared_ptr<const FormulaTask>& task, const discovery::Round* round,
                               const logic::TimeSettings& time)
{
    const auto take = [this](const Shown& shown) {
        m_timelines->setPanels(shown.timelines);
        m_plot->setPicture(shown.plot);
        m_plot->setVisible(m_plot->picture());
        showText(m_caption, m_plot->picture() ? shown.caption : QString());
    };
    m_job.cancel();
    m_reading->clear();
    take({});
    if (round && round->check.isJudged()) {
        const Specification said{.formulas = {round->candidate}, .atoms = task->atoms()};
        m_reading->setText(readingsOf(said, time).join(u' ').left(maxLettersShown));
        m_job.start([task, candidate = round->candidate](
                        const std::stop_token& stop) { return examplesFor(*task, candidate, stop); },
                    take);
    }
}

} // namespace app
