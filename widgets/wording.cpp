#include "widgets/wording.h"

#include "core/base/text.h"

namespace widgets {

using core::tr;
using core::logic::NameKind;

QString kindLabel(NameKind kind)
{
    switch (kind) {
    case NameKind::Boolean: return tr("true or false");
    case NameKind::Number: return tr("number");
    case NameKind::Enumeration: return tr("enumeration");
    case NameKind::Constant: return tr("constant");
    }
    Q_UNREACHABLE();
}

QString describe(const core::logic::Entry& entry)
{
    if (entry.kind == NameKind::Enumeration) {
        return tr("one of %1").arg(entry.values.join(", "_L1));
    }
    if (entry.kind == NameKind::Constant && !entry.value.isEmpty()) {
        return tr("constant, %1 %2").arg(entry.value, entry.value.back().isDigit() ? entry.unit : QString()).trimmed();
    }
    const QString kind = entry.wholeNumber ? tr("whole number") : kindLabel(entry.kind);
    return entry.unit.isEmpty() ? kind : tr("%1 in %2").arg(kind, entry.unit);
}

QString backingOf(const core::Option& option, const std::vector<core::Votes>& votes)
{
    if (!option.reviewer.isEmpty()) {
        return tr("%1's version").arg(option.reviewer);
    }
    QStringList runs;
    for (const QString& name : option.runs) {
        const auto run = std::ranges::find(votes, name, &core::Votes::run);
        runs << (run == votes.end() ? name : name + u" %1/%2"_s.arg(run->votes).arg(run->passes));
    }
    return runs.size() == 1 ? runs.front() : tr("%1 runs: %2").arg(QString::number(runs.size()), runs.join(", "_L1));
}

QString describe(const core::Contrast& contrast, const QString& other)
{
    using core::reasoning::Relation;
    if (!contrast.renaming.isEmpty()) {
        QStringList pairs;
        for (const auto [theirs, ours] : contrast.renaming.asKeyValueRange()) {
            pairs << tr("%1 is %2").arg(theirs, ours);
        }
        pairs.sort();
        return tr("This formula says the same as %1 if its %2.").arg(other, pairs.join(", "_L1));
    }
    switch (contrast.relation) {
    case Relation::Equivalent:
        return (contrast.namesDiffer ? tr("This formula says the same as %1, in other names.")
                                     : tr("This formula says the same as %1."))
            .arg(other);
    case Relation::Stronger: return tr("This formula is stricter than %1.").arg(other);
    case Relation::Weaker: return tr("This formula allows more than %1.").arg(other);
    case Relation::Incomparable:
        return tr("This formula and %1 each allow something that the other forbids.").arg(other);
    case Relation::Unknown: return tr("The solver cannot compare this formula with %1. %2").arg(other, contrast.reason);
    }
    Q_UNREACHABLE();
}

QString verdictTitle(core::reasoning::Truth truth)
{
    using core::reasoning::Truth;
    switch (truth) {
    case Truth::Holds: return tr("✓ Passes");
    case Truth::Fails: return tr("✗ Fails");
    case Truth::Impossible: return tr("No numbers fit");
    case Truth::Unknown: return tr("Unknown");
    }
    Q_UNREACHABLE();
}

} // namespace widgets
