#pragma once

#include "core/logic/formula.h"
#include "core/logic/glossary.h"

namespace core::insight {

/// What each name stands for, as a clause ("the lid is open") or a noun phrase ("the water level").
using Meanings = QHash<QString, QString>;

/// The formula in plain words of the current language, as one or more sentences. Round brackets show grouping wherever
/// words would not. A name with no meaning is read as itself, with spaces for underscores. `time` gives the unit of
/// bare bounds.
QString readingOf(const logic::Formula& formula, const Meanings& meanings, const logic::TimeSettings& time = {});

} // namespace core::insight
