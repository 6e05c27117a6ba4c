// Suggests and validates glossary entries.

#include "core/insight/names.h"

#include "core/base/text.h"
#include "core/insight/uses.h"
#include "core/insight/words.h"
#include "core/logic/bounds.h"

#include <set>

namespace core::insight {
namespace {

using namespace logic;
using Role = Use::Role;

Error refusal(const QString& message)
{
    return {ErrorCode::BadInput, message};
}

/// In `a = b`, whether b looks like one of a's values and not like a second quantity.
bool suggestsEnumeration(const QString& subject, const QString& value, const Context& context)
{
    static const auto subjects = wordSet(u"mode state status type phase stage color colour switch gear program");
    static const auto values = wordSet(u"on off open closed idle enabled disabled left right up down none");
    if (context.glossary.contains(value) || isLetterName(subject)) {
        return false;
    }
    const QStringList words = wordsOf(subject);
    const bool shouted
        = value.size() > 1 && value == value.toUpper() && subject != subject.toUpper() && !looksLikeParameter(value);
    const QStringList valueWords = wordsOf(value);
    static const auto moments = wordSet(u"previous last original current initial");
    const bool sameKindOfThing = !words.isEmpty() && valueWords.size() > 1 && valueWords.last() == words.last()
        && moments.contains(valueWords.first());
    return !sameKindOfThing
        && (shouted || values.contains(value.toLower()) || (!words.isEmpty() && subjects.contains(words.last())));
}

QString unitOf(const Formula& term)
{
    return (term.op() == Op::Negate ? term.operand() : term).quantity().unit;
}

Result<> validateValues(const QStringList& values)
{
    if (values.isEmpty()) {
        return refusal(tr("An enumeration needs at least one value."));
    }
    for (const QString& value : values) {
        if (value.trimmed().isEmpty()) {
            return refusal(tr("A value cannot be empty."));
        }
        if (values.count(value) > 1) {
            return refusal(tr("The value %1 is listed twice.").arg(value));
        }
    }
    return Done();
}

Result<> validateQuantity(const Entry& entry)
{
    const auto unit = findUnit(entry.unit.trimmed());
    if (!unit) {
        return refusal(tr("“%1” is not a known unit. Try one such as m, cm/s, ms, deg or %.").arg(entry.unit));
    }
    if (entry.kind != NameKind::Constant || entry.value.trimmed().isEmpty()) {
        return Done();
    }
    const auto value = constantValue(entry);
    if (!value || !value->inBaseUnits()) {
        return refusal(tr("“%1” is not a number such as 15 or 2.5s.").arg(entry.value));
    }
    if (!entry.unit.trimmed().isEmpty() && findUnit(value->unit)->dimension != unit->dimension) {
        return refusal(tr("%1 cannot be measured in %2.").arg(entry.value, entry.unit));
    }
    return Done();
}

} // namespace

Entry suggestedEntry(const Atom& atom, const std::vector<Formula>& formulas, const Context& context)
{
    std::vector<Use> uses = usesIn(Formula::make(Op::And, formulas));
    std::erase_if(uses, [&atom](const Use& use) { return use.name.text() != atom.name; });
    return entryForUses(atom.name, atom.meaning, uses, context);
}

Entry entryForUses(const QString& name, const QString& meaning, const std::vector<Use>& uses, const Context& context)
{
    Entry entry{.name = name, .meaning = meaning, .unit = splitUnit(meaning).unit};
    std::set<Role> roles;
    for (const Use& use : uses) {
        roles.insert(use.role);
        const QString& other = use.other.text();
        if (use.role == Role::Enumeration
            || (use.role == Role::Equated && !use.onTheRight && suggestsEnumeration(name, other, context))) {
            entry.values.append(other);
        } else if (entry.unit.isEmpty()) {
            entry.unit = use.other.op() == Op::Name ? context.glossary.value(other).unit : unitOf(use.other);
        }
    }
    entry.values.removeDuplicates();
    if (roles.contains(Role::Time)) {
        entry.kind = NameKind::Constant;
        entry.unit = entry.unit.isEmpty() ? context.time.bareUnit : entry.unit;
    } else if (!entry.values.isEmpty() && !roles.contains(Role::Number)) {
        entry.kind = NameKind::Enumeration;
        entry.unit.clear();
        return entry;
    } else if (roles.contains(Role::Number) || roles.contains(Role::Equated)) {
        entry.kind = looksLikeParameter(name) ? NameKind::Constant : NameKind::Number;
    } else {
        entry.unit.clear();
    }
    entry.values.clear();
    return entry;
}

Result<> validate(const Entry& entry, const QMap<QString, Entry>& glossary)
{
    if (entry.name.trimmed().isEmpty()) {
        return refusal(tr("The entry needs a name."));
    }
    if (entry.name != entry.name.simplified()) {
        return refusal(tr("A name cannot start or end with a space, or hold tabs, line breaks or double spaces."));
    }
    if (const auto other = glossary.constFind(entry.name); other != glossary.cend() && other->id != entry.id) {
        return refusal(tr("The glossary already has %1.").arg(entry.name));
    }
    switch (entry.kind) {
    case NameKind::Boolean: return Done();
    case NameKind::Enumeration: return validateValues(entry.values);
    default: return validateQuantity(entry);
    }
}

Result<> validate(const TimeSettings& time)
{
    const Formula zero = Formula::number({});
    if (const auto steps = stepsOf({.lower = zero}, {.time = time}); !steps) {
        return refusal(steps.error().message);
    }
    return Done();
}

} // namespace core::insight
