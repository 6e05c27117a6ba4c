#include "app/extraction/modelchooser.h"

#include "app/dialogs/formdialog.h"
#include "app/shell/commandlist.h"
#include "core/base/text.h"
#include "core/llm/client.h"
#include "core/llm/couriers.h"
#include "core/llm/keychain.h"
#include "widgets/controls.h"

#include <QCheckBox>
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

constexpr int mostTokens = 10'000'000;
constexpr int minutesInADay = 1'440;
constexpr int statusHeight = 32; ///< Two lines. If it grew with the zoom, the dialog would not fit a small screen.

void describe(QSpinBox* box, const QString& name, const QString& prefix, const QString& suffix,
              const QString& zero = {})
{
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setPrefix(prefix);
    box->setSuffix(suffix);
    box->setSpecialValueText(zero);
    box->setSingleStep(zero.isEmpty() ? 1 : 1024);
}

} // namespace

QSpinBox* spinBox(int value, int least, int most)
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

ModelChooser::ModelChooser(KeyRing& keys, Offer offer, QString group)
    : m_keys(keys)
    , m_group(std::move(group))
    , m_form(new QFormLayout(this))
    , m_provider(new QComboBox)
    , m_address(new QLineEdit)
    , m_key(new QLineEdit)
    , m_keep(new QCheckBox(tr("Keep &in the keychain")))
    , m_model(new QComboBox)
    , m_status(label({}, LabelRole::Muted))
    , m_parallel(spinBox(1, 1, maxParallelRequests))
    , m_context(spinBox(0, 0, mostTokens))
    , m_reply(spinBox(0, 0, mostTokens))
    , m_minutes(spinBox(1, 1, minutesInADay))
    , m_tray(std::make_shared<Tray>())
{
    for (const Provider each : allProviders) {
        if (each != Provider::Rules || offer == Offer::ModelsAndRules) {
            m_provider->addItem(providerLabel(each), providerName(each));
        }
    }
    m_provider->setCurrentIndex(std::max(m_provider->findData(QSettings().value(m_group + "/provider"_L1)), 0));
    m_key->setEchoMode(QLineEdit::Password);
    m_model->setEditable(true);
    m_model->setCompleter(nullptr);
    m_model->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setMinimumHeight(statusHeight);
    m_status->setAlignment(Qt::AlignTop);
    auto* testButton = new QPushButton(tr("&Test"));
    testButton->setAutoDefault(false);
    describe(m_parallel, tr("Requests at a time"), {}, tr(" at a time"));
    describe(m_context, tr("The tokens that the model can hold"), tr("Context "), {}, tr("Any context"));
    describe(m_reply, tr("The tokens of the longest reply"), tr("Reply "), {}, tr("Any reply"));
    describe(m_minutes, tr("How long to wait for one reply"), tr("Wait "), tr(" min"));

    const auto addRow = [this](const QString& name, QWidget* wide, std::initializer_list<QWidget*> more) {
        QBoxLayout* layout = row(more, 8);
        layout->insertWidget(0, wide, 1);
        QWidget* box = boxed(layout);
        auto* title = new QLabel(name);
        title->setBuddy(wide);
        // Qt finds a field's label only among its siblings.
        if (wide->accessibleName().isEmpty()) {
            wide->setAccessibleName(withoutMark(name));
        }
        m_form->addRow(title, box);
        return box;
    };
    m_form->setContentsMargins({});
    m_form->setSpacing(8);
    m_form->setLabelAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_form->addRow(tr("&Provider"), m_provider);
    m_serverRows << addRow(tr("&Address"), m_address, {}) << addRow(tr("&Key"), m_key, {m_keep});
    m_modelRow = addRow(tr("&Model"), m_model, {testButton});
    m_serverRows << addRow(tr("&Limits"), m_parallel, {m_context, m_reply, m_minutes});
    m_form->addRow(QString(), m_status);

    connect(testButton, &QPushButton::clicked, this, &ModelChooser::test);
    connect(this, &ModelChooser::changed, testButton,
            [this, testButton] { testButton->setVisible(isServer(provider())); });
    connect(m_provider, &QComboBox::currentIndexChanged, this, &ModelChooser::showProvider);
    connect(m_address, &QLineEdit::textChanged, this, &ModelChooser::showKey);
    connect(m_key, &QLineEdit::textEdited, this, [this] { m_keys[m_origin] = m_key->text(); });
    connect(m_model, &QComboBox::editTextChanged, this, &ModelChooser::changed);
    connect(m_context, &QSpinBox::valueChanged, this, &ModelChooser::changed);
    showProvider();
    m_address->selectAll();
    setFocusProxy(isServer(provider()) ? static_cast<QWidget*>(m_address) : m_provider);
}

Provider ModelChooser::provider() const
{
    return *parseProvider(m_provider->currentData().toString());
}

QString ModelChooser::setting(const char* name) const
{
    return u"%1/%2/%3"_s.arg(m_group, providerName(provider()), QLatin1String(name));
}

bool ModelChooser::usesEnvironmentKey() const
{
    return !environmentKey(provider()).isEmpty() && m_origin == originOf(usualAddress(provider()));
}

void ModelChooser::showProvider()
{
    const QSettings settings;
    const Endpoint usual;
    m_job.cancel();
    for (QWidget* each : std::as_const(m_serverRows)) {
        m_form->setRowVisible(each, isServer(provider()));
    }
    m_form->setRowVisible(m_modelRow, provider() != Provider::Rules);
    m_address->setPlaceholderText(provider() == Provider::Azure ? u"https://NAME.openai.azure.com"_s
                                                                : u"http://localhost:8080/v1"_s);
    m_address->setText(settings.value(setting("address"), usualAddress(provider())).toString());
    m_model->clear();
    m_model->setEditText(settings.value(setting("name")).toString());
    m_parallel->setValue(settings.value(setting("parallel"), usual.parallel).toInt());
    m_context->setValue(settings.value(setting("context")).toInt());
    m_reply->setValue(settings.value(setting("reply")).toInt());
    m_minutes->setValue(settings.value(setting("minutes"), int(usual.timeout / std::chrono::minutes(1))).toInt());

    QString model
        = provider() == Provider::Azure ? tr("The deployment's name") : tr("Type its name, or press Test for a list");
    QString status;
    if (provider() == Provider::Files) {
        model = tr("Its name, for the record. May be left out");
        status = tr(
            "Countersign shows each prompt for you to copy, and takes the reply from the clipboard. No key is needed.");
    } else if (provider() == Provider::Rules) {
        status = tr("Marks English sentences by their wording, and drafts formulas for regular forms such as “when …, "
                    "it shall …”.");
    }
    m_model->lineEdit()->setPlaceholderText(model);
    m_status->setText(status);
    showKey();
}

void ModelChooser::showKey()
{
    if (const QString origin = originOf(m_address->text()); std::exchange(m_origin, origin) != origin) {
        m_key->setText(m_keys.value(origin));
        m_keep->setChecked(keychain::has(origin));
        if (m_keep->isChecked() && !m_keys.contains(origin)) {
            m_awaitedOrigin = origin;
            keychain::read(origin, this, [this, origin](const Result<QString>& key) {
                m_awaitedOrigin.clear();
                if (!key) {
                    m_status->setText(key.error().message);
                } else if (!m_keys.contains(origin)) {
                    m_keys.insert(origin, *key);
                    m_key->setText(m_keys.value(m_origin));
                }
            });
        }
    }
    m_key->setPlaceholderText(usesEnvironmentKey()
                                  ? tr("From %1").arg(keyVariable(provider()))
                                  : tr("Or set %1. A local server needs none").arg(keyVariable(provider())));
    emit changed();
}

Endpoint ModelChooser::endpoint() const
{
    if (!isServer(provider())) {
        const bool files = provider() == Provider::Files;
        return {.model = files ? m_model->currentText().trimmed() : QString(),
                .provider = provider(),
                .courier = files ? m_tray : nullptr};
    }
    const QString key
        = m_key->text().isEmpty() && usesEnvironmentKey() ? environmentKey(provider()) : m_key->text().trimmed();
    return {m_address->text().trimmed(),
            m_model->currentText().trimmed(),
            key,
            m_parallel->value(),
            provider(),
            m_context->value(),
            m_reply->value(),
            std::chrono::minutes(m_minutes->value())};
}

Result<> ModelChooser::checkReady() const
{
    if (!m_origin.isEmpty() && m_awaitedOrigin == m_origin && m_key->text().isEmpty()) {
        return Error{ErrorCode::BadInput, tr("The keychain has not given the key yet. Unlock it, or type the key.")};
    }
    return Done{};
}

void ModelChooser::remember(QWidget* window)
{
    QSettings settings;
    settings.setValue(m_group + "/provider"_L1, providerName(provider()));
    settings.setValue(setting("name"), endpoint().model);
    if (!isServer(provider())) {
        return;
    }
    // An address can carry a password or a token. The usual one is not kept, so that it follows the environment.
    const QString address = QUrl(endpoint().baseUrl).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    endpoint().baseUrl == usualAddress(provider()) ? settings.remove(setting("address"))
                                                   : settings.setValue(setting("address"), address);
    settings.setValue(setting("parallel"), m_parallel->value());
    settings.setValue(setting("context"), m_context->value());
    settings.setValue(setting("reply"), m_reply->value());
    settings.setValue(setting("minutes"), m_minutes->value());

    const QString key = m_key->text().trimmed();
    if (m_keep->isChecked() ? !key.isEmpty() && (m_key->isModified() || !keychain::has(m_origin))
                            : keychain::has(m_origin)) {
        keychain::write(m_origin, m_keep->isChecked() ? key : QString(), window, [window](const Result<>& written) {
            if (!written) {
                tell(window, tr("The keychain was not changed"),
                     written.error().message + u' ' + tr("A key that you typed is kept until you quit."));
            }
        });
    }
}

void ModelChooser::test()
{
    struct Tested {
        QStringList models;
        Result<QString> outcome;
    };
    m_status->setText(tr("Asking the server…"));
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
        m_status->setText(tested.outcome ? *tested.outcome : tr("× %1").arg(tested.outcome.error().message));
    });
}

} // namespace app
