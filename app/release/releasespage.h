#pragma once

#include "app/context.h"

namespace app {

class ReleasesPage : public QWidget {
    Q_OBJECT

public:
    explicit ReleasesPage(const Context& context);
};

} // namespace app
