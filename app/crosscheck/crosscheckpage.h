#pragma once

#include "app/context.h"

namespace app {

class CrossCheckPage : public QWidget {
    Q_OBJECT

public:
    explicit CrossCheckPage(const Context& context);
};

} // namespace app
