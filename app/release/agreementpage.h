#pragma once

#include "app/context.h"
#include "app/release/scoresview.h"

class QComboBox;
class QStackedWidget;

namespace widgets {
class EmptyPane;
}

namespace app {

/// How well the blind passes agree, overall and for each document. It measures only while it is in sight.
class AgreementPage : public QWidget {
    Q_OBJECT

public:
    explicit AgreementPage(const Context& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void build();
    void follow(const core::Changes& changes);
    void catchUp();
    void measure();
    void countStandings();
    void showMeasured(std::shared_ptr<const Measured> measured);
    void showDocument();
    void showStanding();
    void showPanel(QWidget* panel);
    /// An index into the measurement's documents, or -1 for all or one that has no figures.
    int measuredAt(int row) const;

    const Context& m_context;
    bool m_isMeasured = false; ///< The figures in sight are those of the project as it is.
    std::shared_ptr<const core::FinishedPasses> m_passes; ///< Null once they may have changed.
    std::shared_ptr<const Measured> m_measured;
    QHash<int, core::Standing> m_standings; ///< By document, as far as they are counted.
    QStringList m_chosen; ///< The reviewers. Empty for all.
    QStackedWidget* m_stack = nullptr;
    widgets::EmptyPane* m_empty = nullptr;
    QWidget* m_content = nullptr;
    QComboBox* m_reviewers = nullptr;
    QWidget* m_reviewersBox = nullptr;
    TextList* m_documents = nullptr;
    QLabel* m_status = nullptr;
    ScoresView* m_scores = nullptr;
    Job m_job;
};

} // namespace app
