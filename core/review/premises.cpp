#include "core/review/premises.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/insight/patterns.h"
#include "core/logic/parser.h"
#include "core/review/atoms.h"

namespace core {
namespace {

/// A null document stands for the assumptions, which are about the whole project.
Id subjectOf(const View& view, const Id& document)
{
    return Id::named({u"premise"_s, view.viewer(), document.toString()});
}

Specification read(const View& view, const Glossary& glossary, const Id& document)
{
    const Event* event = view.standing(subjectOf(view, document));
    return event ? glossary.linkedByAnyName(specificationFromJson(event->fields(), {})) : Specification();
}

Change write(const View& view, const Glossary& glossary, const Id& document, Specification premise)
{
    const Id subject = subjectOf(view, document);
    premise.atoms = atomsInUse(premise, subject.toString());
    premise = glossary.linked(std::move(premise));
    if (premise == read(view, glossary, document)) {
        return Change{};
    }
    return Change{.events = {{.kind = Kind::Setting,
                              .subject = subject,
                              .audience = Audience::Author,
                              .document = document,
                              .body = dumpJson(toJson(premise))}}};
}

} // namespace

Specification scopeOf(const View& view, const Glossary& glossary, const DocumentRecord& document)
{
    return read(view, glossary, document.id());
}

Result<Change> setScope(const View& view, const Glossary& glossary, const DocumentRecord& document,
                        const QString& condition, const QString& meaning)
{
    Specification scope{.formulas = formulaLines(condition.simplified())};
    if (const auto parsed = logic::parse(condition); !parsed && !scope.formulas.isEmpty()) {
        return Error{ErrorCode::BadInput, parsed.error().message};
    }
    if (const QStringList names = namesIn(scope.formulas); names.size() == 1) {
        scope.atoms = {{names.front(), meaning.simplified()}};
    }
    return write(view, glossary, document.id(), scope);
}

Result<Specification> withinScope(Specification specification, const Specification& scope)
{
    for (QString& formula : specification.formulas) {
        const auto scoped = insight::withScope(formula, scope.formulas.value(0));
        if (!scoped) {
            return scoped.error();
        }
        formula = *scoped;
    }
    addFormulas(specification, {.atoms = scope.atoms});
    return specification;
}

Specification assumptionsOf(const View& view, const Glossary& glossary)
{
    return read(view, glossary, {});
}

Change setAssumptions(const View& view, const Glossary& glossary, const QStringList& formulas)
{
    return write(view, glossary, {}, {.formulas = formulas});
}

} // namespace core
