#pragma once

#include "app/context.h"

namespace app {

class AgreementPage : public QWidget {
    Q_OBJECT

public:
    explicit AgreementPage(const Context& context);
};

} // namespace app
