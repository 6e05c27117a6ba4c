// Whether each name is used as one kind of thing.

#include "core/insight/inspection.h"

#include "core/base/listing.h"
#include "core/base/text.h"

namespace core::insight {
namespace {

using namespace logic;
using Role = Use::Role;

/// Constants count as numbers. Nothing where the use leaves it open.
std::optional<NameKind> kindFor(Role role)
{
    switch (role) {
    case Role::Proposition: return NameKind::Boolean;
    case Role::Enumeration: return NameKind::Enumeration;
    case Role::Equated: return std::nullopt;
    default: return NameKind::Number;
    }
}

QString described(NameKind kind)
{
    return kind == NameKind::Boolean    ? tr("true or false", "as in: x is used as …")
        : kind == NameKind::Enumeration ? tr("an enumeration", "as in: x is used as …")
                                        : tr("a number", "as in: x is used as …");
}

/// The glossary's word, or else that of the first use on the card that tells.
std::optional<NameKind> kindOf(const Card& card, const QString& name)
{
    if (const auto entry = card.context.glossary.constFind(name); entry != card.context.glossary.cend()) {
        return entry->kind == NameKind::Constant ? NameKind::Number : entry->kind;
    }
    const auto uses = card.usesByName.constFind(name);
    if (uses == card.usesByName.cend()) {
        return std::nullopt;
    }
    const auto use = std::ranges::find_if(*uses, [](const Use& u) { return u.role != Role::Equated; });
    return use == uses->end() ? std::nullopt : kindFor(use->role);
}

bool isValueOf(const Card& card, const Formula& value, const Formula& subject)
{
    return card.context.glossary.value(subject.text()).values.contains(value.text());
}

void checkClash(Inspection& inspection, const Use& use)
{
    const Card& card = inspection.card;
    const QString& name = use.name.text();
    const auto expected = kindOf(card, name);
    auto found = kindFor(use.role);
    if (use.role == Role::Equated) {
        if (isValueOf(card, use.name, use.other) || isValueOf(card, use.other, use.name)) {
            return;
        }
        const auto otherKind = kindOf(card, use.other.text());
        if (expected && otherKind && expected != otherKind && !use.onTheRight) {
            inspection.report(Code::TypeClash, use.name.span(),
                              tr("%1 is %2, so it cannot equal %3, which is %4.")
                                  .arg(name, described(*expected), use.other.text(), described(*otherKind)));
        }
    } else if (expected != found) {
        const QString form = card.context.glossary.contains(name)
            ? tr("%1 is used as %2 here, but in the glossary it is %3.")
            : tr("%1 is used as %2 here, but earlier as %3.");
        inspection.report(Code::TypeClash, use.name.span(), form.arg(name, described(*found), described(*expected)));
    }
}

/// `suggestions` keeps the entries worked out so far, by name.
void checkValue(Inspection& inspection, const Use& use, QHash<QString, Entry>& suggestions)
{
    const Card& card = inspection.card;
    const QString& name = use.name.text();
    const QString& value = use.other.text();
    const bool quoted = use.role == Role::Enumeration;
    if (!quoted && (use.role != Role::Equated || kindOf(card, value))) {
        return;
    }
    if (card.context.glossary.contains(name)) {
        Entry entry = card.context.glossary.value(name);
        if (entry.kind == NameKind::Enumeration && !entry.values.contains(value)) {
            Finding& finding = inspection.report(
                Code::UndeclaredValue, use.other.span(),
                tr("%1 is not among the values of %2: %3.").arg(value, name, commaList(entry.values)));
            entry.values.append(value);
            finding.entry = entry;
        }
    } else if (!quoted && !use.onTheRight) {
        if (!suggestions.contains(name)) {
            suggestions.insert(name, card.suggestedEntryFor(name));
        }
        if (Entry& entry = suggestions[name]; entry.values.contains(value)) {
            inspection
                .report(Code::UndeclaredValue, use.other.span(),
                        tr("Until %1 is declared as an enumeration, its values (%2) are read as variables that may "
                           "change or be equal.")
                            .arg(name, commaList(entry.values)))
                .entry
                = entry;
            entry.values.clear(); // One offer covers them all.
        }
    }
}

void checkChoice(Inspection& inspection, const Use& use)
{
    const Entry entry = inspection.card.context.glossary.value(use.name.text());
    if (entry.kind == NameKind::Enumeration && entry.values.size() == 1) {
        inspection
            .report(Code::SingleValue, use.name.span(),
                    tr("The glossary gives %1 only one value, so it is %2 at all times.")
                        .arg(use.name.text(), entry.values.front()))
            .entry
            = entry;
    }
}

} // namespace

void checkKinds(Inspection& inspection)
{
    QHash<QString, Entry> suggestions;
    for (const Use& use : inspection.uses) {
        checkClash(inspection, use);
        checkChoice(inspection, use);
        if (!inspection.hasEnough(Code::UndeclaredValue)) {
            checkValue(inspection, use, suggestions);
        }
    }
}

} // namespace core::insight
