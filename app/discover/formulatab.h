#pragma once

#include "app/discover/looptab.h"
#include "app/discover/timelinepad.h"
#include "core/discovery/traces/formulatask.h"
#include "core/discovery/traces/marks.h"

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace app {

class FormulaPicture;

/// Learns a formula from a file of traces, the project's logs, or drawn timelines.
class FormulaTab : public LoopTab {
    Q_OBJECT

public:
    /// A card whose formula is to be fixed.
    struct Card {
        core::Specification specification;
        core::Id document;
        std::vector<TimelinePad::Drawing> drawings;
        std::function<void(const QStringList& formulas)> use;
    };

    explicit FormulaTab(const Shared& shared);

    void fix(Card card);

protected:
    void loadSample() override;
    core::Result<TaskMaker> prepare() override;
    void showRound(const TaskPointer& task, const core::discovery::Round* round) override;
    QAction* nextStep() const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum Source { File, Logs, Timelines };
    using SampleMaker = std::function<core::Result<core::traces::Sample>(const std::stop_token&)>;

    QWidget* makeFilePane();
    QWidget* makeLogsPane();
    QWidget* makeTimelinesPane();
    void previewFile();
    void followNames();
    void useOnCard();

    QComboBox* m_source;
    QLineEdit* m_path;
    QPlainTextEdit* m_preview;
    QLineEdit* m_logPropositions;
    QLineEdit* m_start;
    QLineEdit* m_names;
    TimelinePad* m_pad;
    QCheckBox* m_dropsConflicts;
    FormulaPicture* m_picture;
    QAction* m_use;
    QHash<core::Id, core::traces::Marking> m_markings; ///< As they were when it was last in sight.
    std::optional<Card> m_card;
};

} // namespace app
