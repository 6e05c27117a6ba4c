#include "app/release/agreementpage.h"

#include "app/release/textlist.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include "app/freedaside.h"
#include "widgets/pages/emptypane.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using namespace std::chrono_literals;

} // namespace

AgreementPage::AgreementPage(const Context& context)
    : m_context(context)
{
    setFocusPolicy(Qt::ClickFocus);
    connect(&context.session, &Session::changed, this, &AgreementPage::follow);
}

void AgreementPage::follow(const Changes& changes)
{
    // A decision changes what is settled in its document, but no pass that is finished.
    if (changes.everything || changes.sentences.empty()) {
        m_passes.reset();
        m_isMeasured = false;
    }
    for (const auto& [document, sentence] : changes.sentences) {
        m_standings.remove(document);
    }
    if (isVisible()) {
        catchUp();
    }
}

void AgreementPage::catchUp()
{
    m_isMeasured ? countStandings() : measure();
}

void AgreementPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_stack) {
        build();
    }
    catchUp();
}

void AgreementPage::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
}

void AgreementPage::build()
{
    m_reviewers = new QComboBox;
    m_reviewers->setAccessibleName(tr("Whose agreement"));
    m_documents = new TextList(tr("Documents, with their kappas"));
    m_status = label();
    m_scores = new ScoresView;
    const auto button = [this](const QString& text, Qt::Key key, const auto& handler) {
        return quietButton(m_content->addAction(text, key, this, handler));
    };
    const auto step
        = [this](int by) { return [this, by] { m_documents->setCurrentRow(m_documents->currentRow() + by); }; };

    m_content = new QWidget;
    m_reviewers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_reviewersBox
        = boxed(row({m_reviewers, button(tr("Next pair"), Qt::Key_P, [this] {
                         m_reviewers->setCurrentIndex((m_reviewers->currentIndex() + 1) % m_reviewers->count());
                     })}));
    QWidget* left
        = boxed(column({m_reviewersBox,
                        toolRow({label(tr("Kappa by document"), LabelRole::Heading), nullptr,
                                 button(tr("Next"), Qt::Key_J, step(1)), button(tr("Previous"), Qt::Key_K, step(-1))}),
                        m_documents}));
    left->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* right = column({m_status}, 8);
    right->addWidget(m_scores, 1);
    right->addStretch();
    QBoxLayout* both = row({}, 14);
    both->addWidget(left, 3);
    both->addWidget(boxed(right), 7);
    both->setContentsMargins(pageMargins);
    m_content->setLayout(both);

    m_stack = new QStackedWidget;
    m_empty = new EmptyPane;
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_content);
    setLayout(column({m_stack}));

    connect(m_reviewers, &QComboBox::currentIndexChanged, this, [this] {
        m_chosen = m_reviewers->currentData().toStringList();
        measure();
    });
    connect(m_documents, &TextList::currentRowChanged, this, &AgreementPage::showDocument);
    connect(m_documents, &TextList::activated, m_scores, qOverload<>(&QWidget::setFocus));
    connect(m_scores, &ScoresView::cardWanted, this, [this](const Id& document, int sentence) {
        sentence >= 0 ? m_context.showCard(document, sentence)
                      : m_context.banner.say(tr("A later version of the document changed that sentence."));
    });
}

void AgreementPage::showPanel(QWidget* panel)
{
    m_stack->setCurrentWidget(panel);
    setFocusProxy(panel == m_content ? (m_scores->isHidden() ? static_cast<QWidget*>(m_documents) : m_scores)
                                     : nullptr);
    setFocus();
}

void AgreementPage::measure()
{
    m_isMeasured = false;
    m_status->setText(tr("Measuring again…"));
    if (m_stack->currentWidget() != m_content) {
        m_empty->say(tr("Measuring agreement…"), tr("Leaving this page stops it."));
        showPanel(m_empty);
    }
    using Answer = Result<std::shared_ptr<const Measured>>;
    const auto work = [known = m_passes, workspace = m_context.session.workspace().snapshot(),
                       chosen = m_chosen](const std::stop_token& stop) -> Answer {
        auto passes = known;
        if (!passes) {
            auto read = finishedPasses(*workspace, workspace->view(), *findDocuments(workspace->view()), stop);
            if (!read) {
                return read.error();
            }
            passes = sharedAndFreedAside(std::move(*read));
        }
        Measurement measurement = measureAgreement(*passes, chosen, stop);
        if (measurement.details.empty() && !chosen.isEmpty()) { // The two no longer share a document.
            measurement = measureAgreement(*passes, {}, stop);
        }
        return std::make_shared<const Measured>(passes, std::move(measurement));
    };
    const auto done = [this](const Answer& measured) {
        measured ? showMeasured(*measured) : m_context.banner.say(measured.error().message, &Theme::bad);
    };
    m_job.start(work, done, 10ms);
}

void AgreementPage::showMeasured(std::shared_ptr<const Measured> measured)
{
    m_measured = std::move(measured);
    m_passes = m_measured->passes;
    m_standings.clear();
    const AgreementFigures& figures = m_measured->measurement.figures;
    const View& view = m_context.session.view();
    if (figures.documents.empty()) {
        const int current = m_context.navigator.document();
        const QString state = current < 0
            ? QString()
            : tr("%1: %2").arg(view.documents()[current].name(), whyUnmeasured(view, view.documents()[current]));
        m_empty->say(tr("There are no figures yet"),
                     tr("They appear here once you and another reviewer have both finished a document.") + u'\n'
                         + state,
                     {m_context.actions[Command::ReviewPage], m_context.actions[Command::Send],
                      m_context.actions[Command::Merge]});
        showPanel(m_empty);
        return;
    }

    if (figures.overall.reviewers != m_chosen) {
        const QSignalBlocker blocker(m_reviewers);
        m_chosen.clear();
        m_reviewers->clear();
        m_reviewers->addItem(tr("All reviewers"));
        for (const Scores& pair : figures.pairs) {
            m_reviewers->addItem(listOfNames(pair.reviewers), pair.reviewers);
        }
        m_reviewersBox->setVisible(!figures.pairs.empty());
    }
    std::vector<TextList::Column> columns = {{tr("Document")}};
    for (const Aspect aspect : allAspects) {
        columns.push_back({aspectLabel(aspect), ems(this, 4.2), TextList::Column::Style::Number});
    }
    const auto texts = [this](int row) {
        const AgreementFigures& all = m_measured->measurement.figures;
        QStringList cells = {row == 0 ? tr("All documents") : m_measured->passes->view.documents()[row - 1].name()};
        if (const int index = measuredAt(row); row == 0 || index >= 0) {
            for (const Figures& each : (row == 0 ? all.overall : all.documents[size_t(index)]).figures) {
                cells << figureText(each.kappa);
            }
        } else {
            cells << tr("none yet");
        }
        return cells;
    };
    m_documents->setRows(columns, int(view.documents().size()) + 1, texts, m_documents->currentRow());
    if (m_stack->currentWidget() != m_content) {
        showPanel(m_content);
    }

    m_isMeasured = true;
    countStandings();
}

void AgreementPage::countStandings()
{
    std::vector<int> uncounted = documentsOf(*m_measured->passes, m_measured->measurement);
    std::erase_if(uncounted, [this](int document) { return m_standings.contains(document); });
    showStanding();
    m_job.start(
        [view = m_context.session.view(), uncounted](const auto& stop) { return standingOf(view, uncounted, stop); },
        [this, uncounted](const std::vector<Standing>& standings) {
            for (size_t index = 0; index < uncounted.size(); ++index) {
                m_standings.insert(uncounted[index], standings[index]);
            }
            showStanding();
        });
}

int AgreementPage::measuredAt(int row) const
{
    const auto& details = m_measured->measurement.details;
    const auto found = std::ranges::find(details, row - 1, [this](const Measurement::Detail& detail) {
        return m_measured->passes->documents[detail.passes].document;
    });
    return found == details.end() ? -1 : int(found - details.begin());
}

void AgreementPage::showDocument()
{
    const int row = m_documents->currentRow();
    const bool hasFigures = row == 0 || measuredAt(row) >= 0;
    const bool hadFocus = m_scores->isAncestorOf(focusWidget());
    m_scores->setVisible(hasFigures);
    if (hasFigures) {
        m_scores->setScores(m_measured, measuredAt(row));
    }
    if (hadFocus) {
        showPanel(m_content);
    }
    showStanding();
}

void AgreementPage::showStanding()
{
    const int row = m_documents->currentRow();
    const int index = measuredAt(row);
    const View& view = m_isMeasured ? m_context.session.view() : m_measured->passes->view;
    if (row > 0 && index < 0) {
        m_status->setText(tr("There are no figures for this document.") + u' '
                          + whyUnmeasured(view, view.documents()[row - 1]));
        return;
    }
    const AgreementFigures& figures = m_measured->measurement.figures;
    QString text = tr("The blind passes of %1, as they were finished.")
                       .arg(listOfNames((index < 0 ? figures.overall : figures.documents[size_t(index)]).reviewers));
    if (index < 0 ? m_standings.size() == std::ssize(figures.documents) : m_standings.contains(row - 1)) {
        const Standing now = index < 0 ? sumOf({m_standings.cbegin(), m_standings.cend()}) : m_standings.value(row - 1);
        text += u' ' + tr("Now %1.").arg(now.summary());
    }
    m_status->setText(text);
}

} // namespace app
