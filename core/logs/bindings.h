#pragma once

#include "core/logs/rule.h"
#include "core/review/glossary.h"

namespace core::logs {

/// The bindings that a viewer may see.
///
/// A binding belongs to a name. A letter stands for something else on each card, so its binding belongs to the atom.
class Bindings {
public:
    Bindings(View view, Glossary glossary);

    /// The atom's own, or one of its name, or of a name that it had before.
    std::optional<Binding> of(const Atom& atom) const;
    /// Two copies of the project bound it differently. The viewer's own counts, until someone binds it again.
    bool isContested(const Atom& atom) const;

    /// One rule for each formula.
    std::vector<Rule> rulesOf(const Specification& specification) const;

    /// A blank expression takes the binding away. While the name is private to the viewer, so is the binding.
    Result<Change> bind(const Atom& atom, const Binding& binding) const;

private:
    const Event* eventOf(const Atom& atom) const;
    Event privacyFor(const QString& name) const;

    View m_view;
    Glossary m_glossary;
};

/// What a binding of this atom belongs to. It is the same for all atoms that share one.
Id bindingSubject(const Atom& atom);

/// The unit that an atom's values are in: its entry's, or the one that its meaning ends with.
QString unitOf(const Atom& atom, const Glossary& glossary);

} // namespace core::logs
