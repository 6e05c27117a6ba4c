#pragma once

#include "app/discover/looptab.h"
#include "app/discover/proposerbar.h"

namespace widgets {
class ViewTabs;
}

namespace app {

class ReviewPage;

/// The three loops, a tab each. A tab is built when it is first shown.
class DiscoverPage : public QWidget {
    Q_OBJECT

public:
    DiscoverPage(const Context& context, KeyRing& keys);
    ~DiscoverPage() override;

    /// Takes the formulas and timelines of the current card, to be fixed from examples.
    void fixCardOf(ReviewPage& review);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    /// Builds it if it is not built yet.
    LoopTab* tabAt(int index);

    const Context& m_context;
    ProposerChoice m_choice;
    widgets::ViewTabs* m_tabs = nullptr;
};

} // namespace app
