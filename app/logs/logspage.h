#pragma once

#include "app/context.h"

namespace app {

class LogsPage : public QWidget {
    Q_OBJECT

public:
    explicit LogsPage(const Context& context);
};

} // namespace app
