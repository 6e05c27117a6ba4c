#include "app/discover/concepttab.h"

#include "app/dialogs/formdialog.h"
#include "app/discover/conceptexamples.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/discovery/concepts/description.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTreeView>

namespace app {
namespace {

using namespace core;
using namespace core::concepts;
using namespace widgets;

constexpr qint64 mostListBytes = 4 << 20;
constexpr qsizetype mostOmittedShown = 500;
constexpr int omittedTab = 2;

QPlainTextEdit* textBox(const QString& name)
{
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    return box;
}

} // namespace

ConceptTab::ConceptTab(const Shared& shared)
    : LoopTab(shared)
    , m_path(new QLineEdit)
    , m_positives(textBox(tr("Positive individuals")))
    , m_negatives(textBox(tr("Negative individuals")))
    , m_separation(new QComboBox)
    , m_caveat(label({}, LabelRole::Problem))
    , m_views(new QTabWidget)
    , m_examples(new ConceptExamples(this))
    , m_names(textBox(tr("Names to use")))
    , m_omitted(textBox(tr("Axioms left out")))
{
    QAction* choose = addAction(tr("Choose an ontology"), QKeyCombination(Qt::ALT, Qt::Key_W), this, [this] {
        askFiles(this, tr("Choose an ontology"), QFileDialog::ExistingFile,
                 tr("Ontologies (*.owl *.rdf *.ttl *.xml *.nt);;All files (*)"),
                 [this](const QStringList& paths) { m_path->setText(paths.front()); });
    });
    m_path->setAccessibleName(tr("The ontology"));
    m_path->setPlaceholderText(tr("An OWL file in RDF/XML or Turtle"));
    m_separation->setAccessibleName(tr("The kind of separation"));
    m_separation->addItems({tr("By entailment"), tr("Strong"), tr("Closed world")});
    QLabel* meaning = label(describe(Separation::Entailment), LabelRole::Muted);

    QWidget* ontology = boxed(column(
        {label(tr("Ontology"), LabelRole::Heading), boxed(row({m_path, new ActionButton(choose, tr("Choose…"))}))}, 3));
    QWidget* positives = makeList(tr("Load positive individuals"), QKeyCombination(Qt::ALT, Qt::Key_Y), m_positives);
    QWidget* negatives = makeList(tr("Load negative individuals"), QKeyCombination(Qt::ALT, Qt::Key_N), m_negatives);
    QWidget* separation = boxed(column({label(tr("Separation"), LabelRole::Heading), m_separation, meaning}, 3));
    QWidget* inputs = boxed(column({ontology, positives, negatives, separation}, 10));
    inputs->setFocusProxy(m_path);
    arrange(inputs, makePicture(), u"Person and (hasChild some Thing)"_s);
    setTabOrder(m_path, m_positives);
    setTabOrder(m_positives, m_negatives);
    setTabOrder(m_negatives, m_separation);

    connect(m_path, &QLineEdit::returnPressed, this, &ConceptTab::start);
    connect(m_path, &QLineEdit::textChanged, this, &ConceptTab::inputsChanged);
    connect(m_separation, &QComboBox::currentIndexChanged, this, [this, meaning](int index) {
        meaning->setText(describe(Separation(index)));
        inputsChanged();
    });
}

QWidget* ConceptTab::makeList(const QString& title, const QKeySequence& key, QPlainTextEdit* list)
{
    QAction* choose = addAction(title, key, this, [this, title, list] {
        askFiles(this, title, QFileDialog::ExistingFile, tr("Lists (*.txt *.csv);;All files (*)"),
                 [this, list](const QStringList& paths) { load(list, paths.front()); });
    });
    list->setPlaceholderText(tr("By name, label or IRI, one a line"));
    list->setLineWrapMode(QPlainTextEdit::NoWrap);
    connect(list, &QPlainTextEdit::textChanged, this, &ConceptTab::inputsChanged);
    auto* button = new ActionButton(choose, tr("Load…"), ActionButton::Look::Quiet);
    QLabel* heading = label(list->accessibleName(), LabelRole::Heading);
    heading->setWordWrap(false);
    return boxed(column({boxed(row({heading, nullptr, button})), list}, 3));
}

QWidget* ConceptTab::makePicture()
{
    auto* table = new QTreeView;
    table->setAccessibleName(tr("The examples"));
    table->setModel(m_examples);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    const int letter = fontMetrics().averageCharWidth();
    table->header()->resizeSection(ConceptExamples::Individual, 22 * letter);
    table->header()->resizeSection(ConceptExamples::Side, 12 * letter);
    table->header()->resizeSection(ConceptExamples::Verdict, 28 * letter);
    m_views->setDocumentMode(true);
    m_views->addTab(table, tr("Examples"));
    for (QPlainTextEdit* box : {m_names, m_omitted}) {
        box->setReadOnly(true);
        m_views->addTab(box, box->accessibleName());
    }
    m_caveat->hide();
    m_views->hide();
    return boxed(column({m_caveat, m_views}));
}

void ConceptTab::load(QPlainTextEdit* list, const QString& path)
{
    if (const Result<QString> text = readTextFile(path, mostListBytes)) {
        list->setPlainText(*text);
    } else {
        tell(this, tr("The list was not loaded"), text.error().message);
    }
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
    m_views->setTabVisible(omittedTab, !omitted.isEmpty());
    m_views->setVisible(posed != nullptr);
}

} // namespace app
