#pragma once

#include "app/context.h"

namespace app {

/// The steps of a document's review: who does it and how, finishing, further rounds, and what new versions changed.
class ProtocolFlow : public QObject {
    Q_OBJECT

public:
    explicit ProtocolFlow(const Context& context);

private:
    void askFinish();
    void askRound();
    void showRevisions();

    Context m_context;
};

} // namespace app
