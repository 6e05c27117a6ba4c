#pragma once

#include "app/dialogs/formdialog.h"
#include "app/extraction/modelchooser.h"
#include "core/review/runplan.h"

namespace app {

/// The setting that says whether the rules mark each document as it is added. They do until a model is first used.
constexpr QLatin1String rulesFirstSetting("model/rulesFirst");

/// Sets up a run: the models, the method and the documents. It says where the text will go, and about how much.
class ExtractionDialog : public FormDialog {
    Q_OBJECT

public:
    ExtractionDialog(QWidget* parent, KeyRing& keys, core::View view, int document);

    /// A run for each model.
    core::Result<std::vector<core::Extraction>> prepare(const core::View& view) const;
    /// Keeps the choices for next time.
    void remember();

private:
    enum class Style { Default, Plain, EndToEnd };
    enum class Converter { Same, Model, Command, Results };

    QWidget* makeMethodPage();
    QWidget* makeFormulasPage();
    core::ExtractionOptions options() const;
    /// The runs, ready to be prepared from any view and on any thread.
    std::function<core::Result<std::vector<core::Extraction>>(const core::View&)> recipe() const;
    /// Shows the passes and repairs that were last used with this kind of provider.
    void showEffort();
    void followChoices();

    core::View m_view;
    core::Id m_document;
    ModelChooser* m_model;
    ModelChooser* m_convertingModel;
    QLineEdit* m_pool;
    QCheckBox* m_rulesFirst;
    QComboBox* m_style;
    QSpinBox* m_passes;
    QSpinBox* m_repairs;
    QCheckBox* m_ownWork;
    QComboBox* m_converter;
    QLineEdit* m_command;
    QLineEdit* m_results;
    QWidget* m_resultsRow = nullptr;
    QFormLayout* m_formulasForm = nullptr;
    QComboBox* m_documents;
    QLineEdit* m_run;
    QLabel* m_forecast;
    QString m_effortGroup; ///< Where the settings keep the passes and repairs.
    Job m_forecastJob;
};

} // namespace app
