#pragma once

#include "app/job.h"
#include "core/llm/endpoint.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace app {

/// Keys by the origin that they were typed for, until the program ends.
using KeyRing = QHash<QString, QString>;

QSpinBox* spinBox(int value, int least, int most);

/// Asks for a provider, its address, key and model, and tests them.
class ModelChooser : public QWidget {
    Q_OBJECT

public:
    enum class Offer { Models, ModelsAndRules };

    /// It starts from what remember() last kept in this group of the settings.
    ModelChooser(KeyRing& keys, Offer offer, QString group = QStringLiteral("model"));

    /// For Provider::Files its courier is a core::Tray, which showTray() shows.
    core::Endpoint endpoint() const;
    /// Fails while the keychain has yet to give the key.
    core::Result<> checkReady() const;
    /// Keeps the choices for next time, and the key if that is wanted. A failure to keep it is told over `window`.
    void remember(QWidget* window);

    QFormLayout* form() const { return m_form; }

signals:
    void changed();

private:
    core::Provider provider() const;
    QString setting(const char* name) const;
    bool usesEnvironmentKey() const;
    void showProvider();
    void showKey();
    void test();

    KeyRing& m_keys;
    QString m_group;
    QFormLayout* m_form;
    QComboBox* m_provider;
    QLineEdit* m_address;
    QLineEdit* m_key;
    QCheckBox* m_keep;
    QComboBox* m_model;
    QLabel* m_status;
    QSpinBox* m_parallel;
    QSpinBox* m_context;
    QSpinBox* m_reply;
    QSpinBox* m_minutes;
    QList<QWidget*> m_serverRows;
    QWidget* m_modelRow;
    QString m_origin; ///< That which the key in the field is for.
    QString m_awaitedOrigin;
    std::shared_ptr<core::Courier> m_tray;
    Job m_job;
};

} // namespace app
