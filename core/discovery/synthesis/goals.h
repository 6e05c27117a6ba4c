#pragma once

#include "core/discovery/synthesis/problem.h"
#include "core/review/glossary.h"

namespace core::synthesis {

/// A specification that the viewer has approved, and so may ask a controller to bring about.
struct Goal {
    QString id;
    Id document;
    QString documentName;
    QString sentence;
    Specification specification;
};

std::vector<Goal> goalsOf(const View& view, const Glossary& glossary);

/// Fills in the formula and the documents. A letter that two goals use for different things becomes two names.
void aimAt(Statement& statement, const std::vector<Goal>& goals);

} // namespace core::synthesis
