#include "core/discovery/traces/projectnames.h"

#include "core/base/json.h"
#include "core/logs/survey.h"

namespace core::traces {

ProjectNames projectNamesOf(const View& view, const Glossary& glossary, const std::stop_token& stop)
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

    ProjectNames names{{glossary.context()}};
    // A name without an entry is in the unit that its meaning on a card ends with, as it is on the Logs page.
    QMap<QString, logic::Entry>& entries = names.vocabulary.context.glossary;
    for (const logs::CardRule& rule : logs::cardRules(view, glossary, stop)) {
        for (const Atom& atom : rule.atoms) {
            if (!isDescriptive(atom.name) || entries.contains(atom.name)) {
                continue;
            }
            if (const QString unit = logs::unitOf(atom, glossary); !unit.isEmpty()) {
                entries.insert(atom.name, {.name = atom.name, .kind = logic::NameKind::Number, .unit = unit});
                atoms.insert(atom.name, {atom.name, atom.meaning});
                names.documents.insert(atom.name, rule.document);
            }
        }
    }

    const logs::Bindings bindings(view, glossary);
    names.atoms.assign(atoms.cbegin(), atoms.cend());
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
