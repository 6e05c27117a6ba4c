#include "app/extraction/extractiondialog.h"

#include "core/base/text.h"
#include "core/extraction/extraction.h"
#include "core/llm/client.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QUrl>

namespace app {
namespace {

using namespace core;
using namespace widgets;

QString usualAddress()
{
    return qEnvironmentVariable("OPENAI_BASE_URL", QLatin1String(openAiAddress));
}

/// The scheme, host and port: a key is sent to no other than it was given for.
QString originOf(const QString& address)
{
    return QUrl(address.trimmed())
        .toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QSpinBox* spinBox(int value, int most)
{
    auto* box = new QSpinBox;
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

} // namespace

ExtractionDialog::ExtractionDialog(QWidget* parent, KeyRing& keys, const QString& document, int documentCount)
    : FormDialog(parent, tr("Extract specifications"),
                 tr("A model marks the sentences, then writes their formulas. Any server that speaks OpenAI's chat "
                    "completions will do, such as llama.cpp, vLLM or LM Studio."),
                 tr("Start"))
    , m_keys(keys)
    , m_address(addField(tr("&Address"), QSettings().value("model/address", usualAddress()).toString(),
                         u"http://localhost:8080/v1"_s))
    , m_key(addField(tr("&Key"), keys.value(originOf(m_address->text()))))
    , m_model(new QComboBox)
    , m_status(label({}, LabelRole::Muted))
    , m_documents(new QComboBox)
    , m_passes(spinBox(QSettings().value("model/passes", ExtractionPlan().runs).toInt(), maxAnnotationRuns))
    , m_parallel(spinBox(QSettings().value("model/parallel", Endpoint().parallel).toInt(), maxParallelRequests))
    , m_destination(label({}, LabelRole::Muted))
    , m_keyHost(originOf(m_address->text()))
{
    m_address->selectAll();
    m_key->setEchoMode(QLineEdit::Password);
    m_model->setEditable(true);
    m_model->setCompleter(nullptr);
    m_model->setEditText(QSettings().value("model/name").toString());
    m_model->lineEdit()->setPlaceholderText(tr("Testing lists the server's models"));
    m_model->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* testButton = new QPushButton(tr("&Test the connection"));
    testButton->setAutoDefault(false);
    m_documents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_documents->addItem(document);
    if (documentCount > 1) {
        m_documents->addItem(tr("All %1 documents").arg(documentCount));
    }
    m_status->setMinimumHeight(2 * fontMetrics().height());
    QBoxLayout* testRow = row({testButton}, 10);
    testRow->addWidget(m_status, 1);

    form()->addRow(tr("&Model"), m_model);
    form()->addRow(QString(), boxed(testRow));
    form()->addRow(tr("&Documents"), m_documents);
    form()->addRow(tr("Marking &passes"), m_passes);
    form()->addRow(tr("Re&quests at a time"), m_parallel);
    m_run = addField(tr("Name of the &run"), {});
    form()->addRow(m_destination);
    setMinimumWidth(620);

    connect(testButton, &QPushButton::clicked, this, &ExtractionDialog::test);
    connect(m_key, &QLineEdit::textEdited, this, [this] { m_keys[m_keyHost] = m_key->text(); });
    connect(m_address, &QLineEdit::textChanged, this, [this] {
        if (const QString host = originOf(m_address->text()); std::exchange(m_keyHost, host) != host) {
            m_key->setText(m_keys.value(host));
        }
        showDestination();
    });
    connect(m_model, &QComboBox::editTextChanged, this, &ExtractionDialog::showDestination);
    showDestination();
}

bool ExtractionDialog::usesEnvironmentKey() const
{
    return !qEnvironmentVariableIsEmpty(keyVariable) && originOf(m_address->text()) == originOf(usualAddress());
}

Endpoint ExtractionDialog::endpoint() const
{
    const QString key
        = m_key->text().isEmpty() && usesEnvironmentKey() ? qEnvironmentVariable(keyVariable) : m_key->text();
    return {m_address->text().trimmed(), m_model->currentText().trimmed(), key.trimmed(), m_parallel->value()};
}

ExtractionDialog::Setup ExtractionDialog::setup() const
{
    const QString run = m_run->text().simplified();
    return {endpoint(), run.isEmpty() ? m_run->placeholderText() : run, m_passes->value(),
            m_documents->currentIndex() == 1};
}

void ExtractionDialog::remember()
{
    QSettings settings;
    // An address can carry a password or a token.
    settings.setValue("model/address", QUrl(endpoint().baseUrl).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery));
    settings.setValue("model/name", endpoint().model);
    settings.setValue("model/passes", m_passes->value());
    settings.setValue("model/parallel", m_parallel->value());
}

void ExtractionDialog::showDestination()
{
    m_key->setPlaceholderText(usesEnvironmentKey() ? tr("From %1").arg(QLatin1String(keyVariable))
                                                   : tr("Kept only until you quit. A local server needs none"));
    m_run->setPlaceholderText(endpoint().model.section(u'/', -1));
    m_destination->setText(
        tr("The text goes to %1 and nowhere else. A run of the same name is continued, and not paid for again.")
            .arg(hostOf(endpoint()).isEmpty() ? tr("this server") : hostOf(endpoint())));
}

void ExtractionDialog::test()
{
    struct Tested {
        QStringList models;
        Result<QString> outcome;
    };
    m_status->setText(tr("Asking the server…"));
    showProblem({});
    const auto work = [endpoint = endpoint()](const std::stop_token& stop) -> Tested {
        const auto models = listModels(endpoint, stop);
        if (endpoint.model.isEmpty()) {
            return {models ? *models : QStringList(),
                    models ? Result<QString>(tr("Connected. Choose a model.")) : models.error()};
        }
        // Some servers answer chat requests and have no list.
        return {models ? *models : QStringList(), testConnection(endpoint, stop)};
    };
    m_job.start(work, [this](const Tested& tested) {
        const QString chosen = m_model->currentText();
        m_model->clear();
        m_model->addItems(tested.models);
        m_model->setEditText(chosen.isEmpty() && tested.models.size() == 1 ? tested.models.front() : chosen);
        m_status->setText(tested.outcome ? *tested.outcome : QString());
        showProblem(tested.outcome ? QString() : tested.outcome.error().message);
    });
}

} // namespace app
