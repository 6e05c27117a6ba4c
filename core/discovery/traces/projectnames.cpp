#include "core/discovery/traces/projectnames.h"

#include "core/base/json.h"
#include "core/logs/bindings.h"

namespace core::traces {

ProjectNames projectNamesOf(const View& view, const Glossary& glossary)
{
    QMap<QString, Atom> atoms;
    for (const Event* event : view.standing(Kind::Binding)) {
        if (const Atom atom{textOf(event->fields(), "name")}; event->subject == logs::bindingSubject(atom)) {
            atoms.insert(atom.name, atom);
        }
    }
    for (const logic::Entry& entry : glossary.entries()) {
        for (const QString& former : glossary.formerNames(entry.id)) {
            atoms.remove(former);
        }
    }
    for (const logic::Entry& entry : glossary.entries()) {
        atoms.insert(entry.name, atomFor(entry));
    }

    const logs::Bindings bindings(view, glossary);
    ProjectNames names{{glossary.context()}, {atoms.cbegin(), atoms.cend()}};
    for (const Atom& atom : names.atoms) {
        if (const auto binding = bindings.of(atom)) {
            names.vocabulary.bindings.insert(atom.name, *binding);
        }
        QList<const Event*> sources = view.heads(Id::fromString(linkOf(atom)));
        for (const QString& name : glossary.formerNames(linkOf(atom)) + QStringList(atom.name)) {
            sources << view.heads(logs::bindingSubject({name}));
        }
        for (const Event* event : std::as_const(sources)) {
            if (event->audience == Audience::Author) {
                names.documents.insert(atom.name, event->document);
            }
        }
    }
    return names;
}

} // namespace core::traces
