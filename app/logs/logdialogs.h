#pragma once

#include "app/context.h"
#include "core/logs/survey.h"

namespace app {

/// Asks what a name stands for in the survey's logs, and stores it.
void askBinding(const Context& context, const core::logs::NameUse& use, const core::logs::Survey& survey);

/// Asks how to read a log. `problem` is why that has failed, if it has.
void askLayout(QWidget* parent, const core::logs::StoredLog& log, const QString& problem,
               const std::function<core::Result<>(const core::logs::StoredLog&)>& submit);

} // namespace app
