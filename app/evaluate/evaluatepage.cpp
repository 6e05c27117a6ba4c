#include "app/evaluate/evaluatepage.h"

namespace app {

EvaluatePage::EvaluatePage(const Context& /*context*/) { }

} // namespace app
