#include "app/discover/concepttab.h"

#include "app/discover/conceptexamples.h"
#include "app/discover/inputs.h"
#include "core/base/text.h"
#include "core/discovery/concepts/description.h"
#include "widgets/controls.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/textfield.h"
#include "widgets/pages/viewtabs.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeView>

namespace app {
namespace {

using namespace core;
using namespace core::concepts;
using namespace widgets;

constexpr qsizetype mostOmittedShown = 500;

} // namespace

ConceptTab::ConceptTab(const Shared& shared)
    : LoopTab(shared)
    , m_path(new QLineEdit)
    , m_positives(new TextField)
    , m_negatives(new TextField)
    , m_separation(new QComboBox)
    , m_caveat(label({}, LabelRole::Problem))
    , m_views(new ViewTabs)
    , m_examples(new ConceptExamples(this))
    , m_names(new TextField)
    , m_omitted(new TextField)
{
    m_path->setPlaceholderText(tr("An OWL file in RDF/XML or Turtle"));
    for (QPlainTextEdit* list : {m_positives, m_negatives}) {
        list->setPlaceholderText(tr("By name, label or IRI, one a line"));
        list->setLineWrapMode(QPlainTextEdit::NoWrap);
        connect(list, &QPlainTextEdit::textChanged, this, &ConceptTab::inputsChanged);
    }
    m_separation->addItems({tr("By entailment"), tr("Strong"), tr("Closed world")});
    QLabel* meaning = label(describe(Separation::Entailment), LabelRole::Muted);

    QBoxLayout* layout = column({pathInput(tr("Ontology"), m_path, tr("Choose an ontology…"),
                                           tr("Ontologies (*.owl *.rdf *.ttl *.xml *.nt);;All files (*)"))},
                                10);
    layout->addWidget(textInput(tr("Positive individuals"), m_positives, tr("Load positive individuals…"),
                                QKeyCombination(Qt::ALT, Qt::Key_Y)),
                      1);
    layout->addWidget(textInput(tr("Negative individuals"), m_negatives, tr("Load negative individuals…"),
                                QKeyCombination(Qt::ALT, Qt::Key_N)),
                      1);
    layout->addWidget(boxed(column({headed(tr("Separation"), m_separation), meaning}, 3)));
    QWidget* inputs = boxed(layout);
    inputs->setFocusProxy(m_path);
    arrange({inputs, makePicture(), tr("Learn a concept from examples"),
             tr("Give an ontology and some of its individuals on the left, and start. You get a class expression that "
                "takes in the positive ones and leaves out the negative ones."),
             u"Person and (hasChild some Thing)"_s});

    connect(m_path, &QLineEdit::returnPressed, this, &ConceptTab::start);
    connect(m_path, &QLineEdit::textChanged, this, &ConceptTab::inputsChanged);
    connect(m_separation, &QComboBox::currentIndexChanged, this, [this, meaning](int index) {
        meaning->setText(describe(Separation(index)));
        inputsChanged();
    });
}

QWidget* ConceptTab::makePicture()
{
    auto* table = new QTreeView;
    table->setAccessibleName(tr("The examples"));
    table->setModel(m_examples);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    followFont(table, [table] {
        table->setColumnWidth(ConceptExamples::Individual, ems(table, 9));
        table->setColumnWidth(ConceptExamples::Side, ems(table, 6));
        table->setColumnWidth(ConceptExamples::Verdict, ems(table, 13));
    });
    m_names->setAccessibleName(tr("Names to use"));
    m_omitted->setAccessibleName(tr("Axioms left out"));
    m_names->setReadOnly(true);
    m_omitted->setReadOnly(true);
    m_views->addView(table, tr("Examples"), tr("Show how each example stands"), QKeyCombination(Qt::ALT, Qt::Key_4));
    m_views->addView(m_names, m_names->accessibleName(), tr("Show the names that a concept may use"),
                     QKeyCombination(Qt::ALT, Qt::Key_5));
    m_showOmitted = m_views->addView(m_omitted, m_omitted->accessibleName(), tr("Show the axioms that were left out"),
                                     QKeyCombination(Qt::ALT, Qt::Key_6));
    m_showOmitted->setVisible(false);
    m_caveat->hide();
    return boxed(column({m_caveat, boxed(row({m_views->bar(), nullptr})), m_views}));
}

void ConceptTab::loadSample()
{
    m_path->setText(samplePath(u"loads.ttl"_s));
    loadInto(m_positives, samplePath(u"loads-positive.txt"_s));
    loadInto(m_negatives, samplePath(u"loads-negative.txt"_s));
    m_separation->setCurrentIndex(int(Separation::Entailment));
}

bool ConceptTab::hasTypedInputs() const
{
    return !m_positives->document()->isEmpty() || !m_negatives->document()->isEmpty();
}

Result<LoopTab::TaskMaker> ConceptTab::prepare()
{
    const QString path = m_path->text().trimmed();
    if (path.isEmpty() || path == u'-') {
        return Error{ErrorCode::BadInput, tr("Choose an ontology first.")};
    }
    const ConceptTask::Inputs inputs{path,
                                     {m_positives->accessibleName(), m_positives->toPlainText()},
                                     {m_negatives->accessibleName(), m_negatives->toPlainText()},
                                     Separation(m_separation->currentIndex())};
    return TaskMaker([inputs](const std::stop_token& stop) -> Result<TaskPointer> {
        const auto task = ConceptTask::make(inputs, {usualReadingTime, stop});
        return task ? Result<TaskPointer>(*task) : task.error();
    });
}

void ConceptTab::showRound(const TaskPointer& task, const discovery::Round* round)
{
    const auto posed = std::static_pointer_cast<const ConceptTask>(task);
    m_examples->show(posed, round ? round->candidate : QString());
    showText(m_caveat, posed ? posed->caveat() : QString());
    const QStringList omitted = posed ? posed->problem().ontology.omitted : QStringList();
    m_omitted->setPlainText(omitted.mid(0, mostOmittedShown).join(u'\n'));
    m_names->setPlainText(posed ? vocabularyOf(posed->problem().ontology) : QString());
    m_showOmitted->setVisible(!omitted.isEmpty());
    if (omitted.isEmpty() && m_views->currentWidget() == m_omitted) {
        m_views->setCurrentIndex(0);
    }
}

} // namespace app
