#include "app/release/agreementpage.h"

namespace app {

AgreementPage::AgreementPage(const Context& /*context*/) { }

} // namespace app
