#pragma once

#include "app/dialogs/formdialog.h"
#include "app/job.h"
#include "core/llm/endpoint.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace app {

/// Keys by the address that they were typed for. They last until the program ends, and are never written anywhere.
using KeyRing = QHash<QString, QString>;

/// Sets up a run: the server, the model and the documents.
class ExtractionDialog : public FormDialog {
    Q_OBJECT

public:
    struct Setup {
        core::Endpoint endpoint;
        QString run;
        int passes = 0;
        bool allDocuments = false;
    };

    ExtractionDialog(QWidget* parent, KeyRing& keys, const QString& document, int documentCount);

    Setup setup() const;
    /// Keeps the choices for next time.
    void remember();

private:
    core::Endpoint endpoint() const;
    bool usesEnvironmentKey() const;
    void showDestination();
    void test();

    KeyRing& m_keys;
    QLineEdit* m_address;
    QLineEdit* m_key;
    QComboBox* m_model;
    QLabel* m_status;
    QComboBox* m_documents;
    QSpinBox* m_passes;
    QSpinBox* m_parallel;
    QLineEdit* m_run = nullptr;
    QLabel* m_destination;
    QString m_keyHost; ///< The host that the key in the field was typed for.
    Job m_job;
};

} // namespace app
