#pragma once

#include "core/base/result.h"
#include "core/logic/glossary.h"

#include <functional>

class QWidget;

namespace app {

/// `known` are the project's reviewers.
void askReviewer(QWidget* parent, const QStringList& known, const QString& suggestion,
                 const std::function<void(const QString&)>& then);

/// `key` is the one that adds the scope to a formula.
void askScope(QWidget* parent, const QString& key, const QString& condition, const QString& meaning,
              const std::function<core::Result<>(const QString& condition, const QString& meaning)>& submit);

void askTime(QWidget* parent, const core::logic::TimeSettings& time,
             const std::function<core::Result<>(const core::logic::TimeSettings&)>& submit);

} // namespace app
