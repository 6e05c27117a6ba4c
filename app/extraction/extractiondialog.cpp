#include "app/extraction/extractiondialog.h"

#include "core/base/text.h"
#include "core/extraction/estimate.h"
#include "core/interchange/exporting.h"
#include "widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QShortcut>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace app {
namespace {

using namespace core;
using namespace widgets;

constexpr QMargins pageMargins(0, 14, 0, 0);

QFormLayout* pageForm()
{
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->setLabelAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return form;
}

/// Lets the fields of all forms in a dialog begin at one line.
void alignForms(const QWidget& dialog)
{
    QList<QLabel*> names;
    int widest = 0;
    for (const QFormLayout* form : dialog.findChildren<QFormLayout*>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            const QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole);
            if (auto* name = item ? qobject_cast<QLabel*>(item->widget()) : nullptr) {
                names << name;
                widest = std::max(widest, name->sizeHint().width());
            }
        }
    }
    for (QLabel* name : std::as_const(names)) {
        name->setMinimumWidth(widest);
        name->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace

ExtractionDialog::ExtractionDialog(QWidget* parent, KeyRing& keys, View view, int document)
    : FormDialog(parent, tr("Extract specifications"), {}, tr("Start"))
    , m_view(std::move(view))
    , m_document(m_view.documents()[document].id())
    , m_model(new ModelChooser(keys, ModelChooser::Offer::ModelsAndRules))
    , m_convertingModel(new ModelChooser(keys, ModelChooser::Offer::ModelsAndRules, u"converter"_s))
    , m_pool(new QLineEdit)
    , m_rulesFirst(new QCheckBox(tr("Do this for &each document that I add")))
    , m_style(new QComboBox)
    , m_passes(spinBox(1, 1, maxAnnotationRuns))
    , m_repairs(spinBox(0, 0, maxRepairs))
    , m_ownWork(new QCheckBox(tr("Show the model my &own decisions and names")))
    , m_converter(new QComboBox)
    , m_command(new QLineEdit)
    , m_results(new QLineEdit)
    , m_documents(new QComboBox)
    , m_run(new QLineEdit)
    , m_forecast(label({}, LabelRole::Muted))
{
    m_pool->setPlaceholderText(tr("More models of this server, with commas between. Their votes are pooled"));
    m_rulesFirst->setChecked(QSettings().value(rulesFirstSetting, true).toBool());
    m_model->form()->insertRow(4, tr("Al&so ask"), m_pool);
    m_model->form()->addRow(QString(), m_rulesFirst);
    m_model->form()->setContentsMargins(pageMargins);

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(tr("Steps"));
    tabs->addTab(m_model, tr("&1 Model"));
    tabs->addTab(makeMethodPage(), tr("&2 Method"));
    tabs->addTab(makeFormulasPage(), tr("&3 Formulas"));
    // A combo box would keep these keys from the tabs.
    for (const auto& [key, step] : {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}}) {
        new QShortcut(key, tabs, [tabs, by = step] {
            tabs->setCurrentIndex((tabs->currentIndex() + tabs->count() + by) % tabs->count());
        });
    }
    m_documents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_documents->addItem(m_view.documents()[document].name());
    if (m_view.documents().size() > 1) {
        m_documents->addItem(tr("All %1 documents").arg(m_view.documents().size()));
    }
    m_forecast->setMinimumHeight(3 * fontMetrics().height());
    m_forecast->setAlignment(Qt::AlignTop);
    form()->addRow(tabs);
    form()->addRow(rule());
    form()->addRow(tr("&Documents"), m_documents);
    form()->addRow(tr("Name of the &run"), m_run);
    form()->addRow(m_forecast);
    alignForms(*this);
    setMinimumWidth(760);
    m_model->setFocus();

    const auto follow = &ExtractionDialog::followChoices;
    for (const ModelChooser* chooser : {m_model, m_convertingModel}) {
        connect(chooser, &ModelChooser::changed, this, follow);
    }
    for (const QComboBox* choice : {m_style, m_converter, m_documents}) {
        connect(choice, &QComboBox::currentIndexChanged, this, follow);
    }
    for (const QLineEdit* field : {m_pool, m_command, m_results, m_run}) {
        connect(field, &QLineEdit::textChanged, this, follow);
    }
    connect(m_passes, &QSpinBox::valueChanged, this, follow);
    connect(m_repairs, &QSpinBox::valueChanged, this, follow);
    connect(m_ownWork, &QCheckBox::toggled, this, follow);
    followChoices();
}

QWidget* ExtractionDialog::makeMethodPage()
{
    m_style->addItems({tr("Default: two stages, with a second look, the glossary and repairs"),
                       tr("Plain: the two stages alone, as a baseline"), tr("End to end: one step, as a baseline")});
    // A private run would keep a second reviewer from proposals that both expect to see.
    m_ownWork->setChecked(m_view.reviewers().size() < Roster::minimumSize);
    QFormLayout* form = pageForm();
    form->addRow(tr("&Method"), m_style);
    const auto addNumber = [form](const QString& name, QSpinBox* number, const QString& help) {
        auto* title = new QLabel(name);
        title->setBuddy(number);
        QBoxLayout* line = row({number}, 10);
        line->addWidget(label(help, LabelRole::Muted), 1);
        form->addRow(title, line);
    };
    addNumber(tr("&Passes"), m_passes, tr("Each pass that marks a sentence is a vote for it."));
    addNumber(tr("R&epairs"), m_repairs, tr("How often the checker's findings go back to the model."));
    form->addRow(QString(), m_ownWork);
    form->addRow(
        QString(),
        label(tr("It then writes in your style. Other reviewers see such a run only once the blind pass is over."),
              LabelRole::Muted));
    return boxed(column({boxed(form), nullptr}), pageMargins);
}

QWidget* ExtractionDialog::makeFormulasPage()
{
    m_converter->addItems({tr("The same model"), tr("Another model"), tr("A command"), tr("A file of results")});
    m_command->setPlaceholderText(tr("Reads a sentence a line, and prints a formula a line"));
    m_results->setPlaceholderText(tr("Sentences with their formulas, such as DeepSTL's output"));
    m_results->setAccessibleName(tr("A file of results"));
    auto* browse = new QPushButton(tr("C&hoose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        askFiles(this, tr("A file of results"), QFileDialog::ExistingFile, {},
                 [this](const QStringList& paths) { m_results->setText(paths.front()); });
    });
    m_resultsRow = boxed(row({m_results, browse}));
    auto* title = new QLabel(tr("&File"));
    title->setBuddy(m_results);
    m_formulasForm = pageForm();
    m_formulasForm->addRow(tr("&Written by"), m_converter);
    m_formulasForm->addRow(tr("&Command"), m_command);
    m_formulasForm->addRow(title, m_resultsRow);
    m_formulasForm->addRow(m_convertingModel);
    return boxed(m_formulasForm, pageMargins);
}

ExtractionOptions ExtractionDialog::options() const
{
    const auto style = Style(m_style->currentIndex());
    const auto converter = style == Style::EndToEnd ? Converter::Same : Converter(m_converter->currentIndex());
    ExtractionOptions options{.model = m_model->endpoint(),
                              .method = style == Style::EndToEnd ? Method::EndToEnd : Method::TwoStage,
                              .plain = style == Style::Plain,
                              .runs = m_passes->value(),
                              .repairs = m_repairs->value(),
                              .ownWork = m_ownWork->isChecked(),
                              .command = converter == Converter::Command ? m_command->text().trimmed() : QString(),
                              .results = converter == Converter::Results ? m_results->text().trimmed() : QString()};
    if (converter == Converter::Model) {
        options.converter = m_convertingModel->endpoint();
        // One dialog carries the prompts of both.
        if (options.converter->courier && options.model.courier) {
            options.converter->courier = options.model.courier;
        }
    }
    return options;
}

std::function<Result<std::vector<Extraction>>(const View&)> ExtractionDialog::recipe() const
{
    const ExtractionOptions chosen = options();
    QStringList models{chosen.model.model};
    for (const QString& name : isServer(chosen.model.provider) ? m_pool->text().split(u',') : QStringList()) {
        if (!name.trimmed().isEmpty()) {
            models << name.trimmed();
        }
    }
    const QString run = m_run->text().simplified();
    return [chosen, models, run = run.isEmpty() ? m_run->placeholderText() : run, document = m_document,
            all = m_documents->currentIndex() == 1](const View& view) {
        return Extraction::prepareEach(view, run, chosen, models,
                                       all ? *findDocuments(view) : std::vector{view.indexOf(document)});
    };
}

Result<std::vector<Extraction>> ExtractionDialog::prepare(const View& view) const
{
    const ExtractionOptions chosen = options();
    if (m_converter->isEnabled() && m_converter->currentIndex() >= int(Converter::Command)
        && (chosen.command + chosen.results).isEmpty()) {
        return Error{ErrorCode::BadInput, tr("Under Formulas, name the command or the file that gives them.")};
    }
    for (const auto& ready : {m_model->checkReady(), chosen.converter ? m_convertingModel->checkReady() : Done{}}) {
        if (!ready) {
            return ready.error();
        }
    }
    return recipe()(view);
}

void ExtractionDialog::remember()
{
    const ExtractionOptions chosen = options();
    m_model->remember(parentWidget());
    if (chosen.converter) {
        m_convertingModel->remember(parentWidget());
    }
    QSettings settings;
    settings.setValue(m_effortGroup + "/passes"_L1, chosen.runs);
    settings.setValue(m_effortGroup + "/repairs"_L1, chosen.repairs);
    settings.setValue(rulesFirstSetting, chosen.model.provider == Provider::Rules && m_rulesFirst->isChecked());
}

void ExtractionDialog::showEffort()
{
    // In a chat window a person carries each request, so one pass is the default there.
    const bool byHand = m_model->endpoint().provider == Provider::Files;
    const QString group = byHand ? u"chat"_s : u"model"_s;
    if (std::exchange(m_effortGroup, group) != group) {
        const QSettings settings;
        const ExtractionOptions usual;
        m_passes->setValue(settings.value(group + "/passes"_L1, byHand ? 1 : usual.runs).toInt());
        m_repairs->setValue(settings.value(group + "/repairs"_L1, byHand ? 1 : usual.repairs).toInt());
    }
}

void ExtractionDialog::followChoices()
{
    showEffort();
    const ExtractionOptions chosen = options();
    const Provider provider = chosen.model.provider;
    const auto converter = Converter(m_converter->currentIndex());
    m_model->form()->setRowVisible(m_pool, isServer(provider));
    m_model->form()->setRowVisible(m_rulesFirst, provider == Provider::Rules);
    m_passes->setEnabled(provider != Provider::Rules);
    m_repairs->setEnabled(!chosen.isPlain() && !chosen.convertsOutside());
    m_ownWork->setEnabled(!chosen.isPlain());
    m_converter->setEnabled(chosen.method == Method::TwoStage);
    m_formulasForm->setRowVisible(m_command, m_converter->isEnabled() && converter == Converter::Command);
    m_formulasForm->setRowVisible(m_resultsRow, m_converter->isEnabled() && converter == Converter::Results);
    m_convertingModel->setVisible(chosen.converter.has_value());

    // The name is stored, and decides whether a run is continued, so it is not translated.
    QString name = provider == Provider::Files && chosen.model.model.isEmpty() ? u"chat"_s
                                                                               : chosen.model.model.section(u'/', -1);
    name = isServer(provider) && !m_pool->text().trimmed().isEmpty() ? u"pool"_s : name;
    name = provider == Provider::Rules ? rulesRunName() : name;
    name += chosen.isPlain() && provider != Provider::Rules ? u' ' + (chosen.plain ? u"plain"_s : u"end to end"_s)
                                                            : QString();
    name += name.isEmpty() || chosen.converterName().isEmpty() ? QString() : " + "_L1 + chosen.converterName();
    m_run->setPlaceholderText(name);

    const auto forecast = [recipe = recipe(), view = m_view, chosen](const std::stop_token& stop) {
        const auto extractions = recipe(view);
        if (!extractions) {
            return forecastOf(chosen, {}) + u' ' + extractions.error().message;
        }
        Estimate total;
        for (const Extraction& each : *extractions) {
            const Estimate estimate = stop.stop_requested() ? Estimate() : estimateOf(each.plan());
            total = {total.requests + estimate.requests, total.inputTokens + estimate.inputTokens,
                     total.outputTokens + estimate.outputTokens};
        }
        QString text = forecastOf(chosen, total);
        if (runNames(view).contains(extractions->front().run())) {
            text += u' ' + tr("This continues the run of that name, and asks for nothing twice.");
        }
        if (extractions->front().isPrivate()) {
            text += u' '
                + tr("Your own work goes into the prompts, so other reviewers see this run only once the blind pass is "
                     "over (see Method).");
        }
        return text;
    };
    m_forecastJob.start(
        forecast, [this](const QString& text) { m_forecast->setText(text); }, std::chrono::milliseconds(5));
}

} // namespace app
