#include "core/logs/bindings.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/insight/words.h"

namespace core::logs {
namespace {

bool uses(const Event& event, const QString& name, const QByteArray& spelling)
{
    return event.body.contains(spelling) && namesIn(textsOf(event.fields(), "formulas")).contains(name);
}

} // namespace

Id bindingSubject(const Atom& atom)
{
    const bool isShared = isDescriptive(atom.name) || !linkOf(atom).isEmpty();
    return Id::named({u"binding"_s, atom.name, isShared ? QString() : atom.origin});
}

QString unitOf(const Atom& atom, const Glossary& glossary)
{
    const logic::Entry* entry = glossary.entryOf(atom);
    return entry ? entry->unit : insight::splitUnit(atom.meaning).unit;
}

Bindings::Bindings(View view, Glossary glossary)
    : m_view(std::move(view))
    , m_glossary(std::move(glossary))
{
}

const Event* Bindings::eventOf(const Atom& atom) const
{
    std::vector<Id> subjects = {bindingSubject(atom), bindingSubject({atom.name})};
    for (const QString& former : m_glossary.formerNames(linkOf(atom))) {
        subjects.insert(subjects.begin() + 2, bindingSubject({former}));
    }
    // A name that was once taken for a letter.
    subjects.push_back(Id::named({u"binding"_s, atom.name, atom.origin}));
    for (const Id& subject : subjects) {
        QList<const Event*> heads = m_view.heads(subject);
        heads.removeIf([](const Event* event) { return event->kind != Kind::Binding; });
        if (!heads.isEmpty()) {
            return std::ranges::max(heads, {}, [this](const Event* event) {
                return std::tuple(event->author == m_view.viewer(), event->sequence, event->id);
            });
        }
    }
    return nullptr;
}

std::optional<Binding> Bindings::of(const Atom& atom) const
{
    const Event* event = eventOf(atom);
    if (!event) {
        return std::nullopt;
    }
    const Json body = event->fields();
    return Binding{textOf(body, "expression"), textOf(body, "unit")};
}

bool Bindings::isContested(const Atom& atom) const
{
    const Event* event = eventOf(atom);
    return event && std::ranges::any_of(m_view.heads(event->subject), [&](const Event* head) {
               return head->body != event->body;
           });
}

std::vector<Rule> Bindings::rulesOf(const Specification& specification) const
{
    const Specification linked
        = m_glossary.linked({.formulas = specification.formulas, .atoms = atomsInUse(specification, {})});
    Vocabulary vocabulary{{.time = m_glossary.time()}};
    for (const Atom& atom : linked.atoms) {
        const logic::Entry* known = m_glossary.entryOf(atom);
        const logic::Entry entry = known ? *known : logic::Entry{.unit = unitOf(atom, m_glossary)};
        // The monitor needs no others, and a table with even one entry takes kilobytes.
        if (!entry.unit.isEmpty() || !entry.value.isEmpty()) {
            vocabulary.context.glossary.insert(atom.name, entry);
        }
        if (const auto binding = of(atom)) {
            vocabulary.bindings.insert(atom.name, *binding);
        }
    }
    std::vector<Rule> rules;
    for (const QString& formula : linked.formulas) {
        rules.push_back({formula, vocabulary});
    }
    return rules;
}

/// An event with the audience and document of the least private place that has the name.
Event Bindings::privacyFor(const QString& name) const
{
    if (m_view.viewer().isEmpty()) {
        return {};
    }
    const Event* found = nullptr;
    const auto openness = [this](const Event* event) {
        const int index = m_view.indexOf(event->document);
        return event->audience == Audience::Everyone
            ? 2
            : int(index >= 0 && m_view.documents()[index].roster().isOverFor(m_view.viewer()));
    };
    const auto consider
        = [&](const Event* event) { found = !found || openness(event) > openness(found) ? event : found; };
    if (const logic::Entry* entry = m_glossary.named(name)) {
        std::ranges::for_each(m_view.heads(Id::fromString(entry->id)), consider);
    }
    const QByteArray spelling = dumpJson(name).sliced(1).chopped(1);
    for (const DocumentRecord& document : m_view.documents()) {
        for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
            for (const Placed& placed : document.at(sentence)) {
                if ((!found || openness(placed.event) > openness(found)) && uses(*placed.event, name, spelling)) {
                    found = placed.event;
                }
            }
        }
    }
    if (found && found->audience == Audience::Everyone) {
        return {};
    }
    return {.audience = Audience::Author, .document = found ? found->document : Id()};
}

Result<Change> Bindings::bind(const Atom& atom, const Binding& binding) const
{
    const Binding tidy{binding.expression.trimmed(), binding.unit.trimmed()};
    if (tidy.expression.isEmpty()) {
        const Event* standing = eventOf(atom);
        return standing ? Change{.events = {withdrawalOf(*standing)}} : Change();
    }
    if (const auto parsed = parseBinding(tidy); !parsed) {
        return parsed.error();
    }
    if (of(atom) == tidy && !isContested(atom)) {
        return Change();
    }
    Event event = privacyFor(atom.name);
    event.kind = Kind::Binding;
    event.subject = bindingSubject(atom);
    event.body = dumpJson({{"name", atom.name}, {"expression", tidy.expression}, {"unit", tidy.unit}});
    return Change{.events = {event}};
}

} // namespace core::logs
