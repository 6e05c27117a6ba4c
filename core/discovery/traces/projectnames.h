#pragma once

#include "core/logs/rule.h"
#include "core/review/glossary.h"

#include <stop_token>

namespace core::traces {

/// The names that a project gives to what its logs hold: the glossary's, and others that are bound or have a unit on a
/// card.
struct ProjectNames {
    logs::Vocabulary vocabulary;
    std::vector<Atom> atoms; ///< By name.
    /// For a name whose entry, binding or unit may come from a blind pass, the document of that pass.
    QMultiHash<QString, Id> documents;
};

/// Letters are left out, since they stand for something else on each card.
ProjectNames projectNamesOf(const View& view, const Glossary& glossary, const std::stop_token& stop = {});

} // namespace core::traces
