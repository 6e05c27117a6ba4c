#pragma once

#include "app/context.h"

namespace app {

class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    explicit EvaluatePage(const Context& context);
};

} // namespace app
