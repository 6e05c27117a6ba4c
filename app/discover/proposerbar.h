#pragma once

#include "app/extraction/modelchooser.h"
#include "core/llm/loop.h"

namespace widgets {
class TextField;
}

namespace app {

/// The proposer that Start runs, and its limits. All tabs share it. Each project begins with the built-in search, so
/// that nothing leaves the machine unasked.
class ProposerChoice : public QObject {
    Q_OBJECT

public:
    explicit ProposerChoice(KeyRing& keys);

    /// Provider::Rules stands for the built-in search.
    const core::Endpoint& endpoint() const { return m_endpoint; }
    const core::LoopLimits& limits() const { return isModel() ? m_modelLimits : m_searchLimits; }
    bool isModel() const { return m_endpoint.provider != core::Provider::Rules; }
    QString name() const;
    /// What to show while it is at work.
    QString activity() const;

    void useSearch();
    void askModel(QWidget* parent);
    void askLimits(QWidget* parent);

signals:
    void changed();

private:
    KeyRing& m_keys;
    core::Endpoint m_endpoint{.provider = core::Provider::Rules};
    core::LoopLimits m_searchLimits;
    core::LoopLimits m_modelLimits;
};

/// Shows and changes the choice, starts and stops the loop, and takes a candidate that the user types.
class ProposerBar : public QWidget {
    Q_OBJECT

public:
    ProposerBar(ProposerChoice& choice, QAction* start, QAction* stop, const QString& example, bool takesFormulas);

signals:
    void typed(const QString& candidate);

private:
    void choose();
    void showChoice();

    ProposerChoice& m_choice;
    QLabel* m_summary;
    widgets::TextField* m_field;
};

} // namespace app
