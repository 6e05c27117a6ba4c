#include "widgets/wording.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/base/worddiff.h"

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
        return tr("one of %1").arg(core::commaList(entry.values));
    }
    if (entry.kind == NameKind::Constant && !entry.value.isEmpty()) {
        return tr("constant, %1 %2").arg(entry.value, entry.value.back().isDigit() ? entry.unit : QString()).trimmed();
    }
    const QString kind = entry.wholeNumber ? tr("whole number") : kindLabel(entry.kind);
    return entry.unit.isEmpty() ? kind : tr("%1 in %2").arg(kind, entry.unit);
}

QString backingOf(const core::Option& option, const std::vector<core::Votes>& votes)
{
    using Remark = core::Option::Remark;
    if (option.remark == Remark::OtherCopy) {
        return tr("Yours, in one of two copies");
    }
    if (option.remark == Remark::Earlier) {
        return tr("%1, before the change").arg(option.runs.value(0, option.reviewer));
    }
    if (!option.reviewer.isEmpty()) {
        return tr("%1's version").arg(option.reviewer);
    }
    QStringList runs;
    for (const QString& name : option.runs) {
        const auto run = std::ranges::find(votes, name, &core::Votes::run);
        runs << (run == votes.end() || run->passes == 1 ? name : name + u" %1/%2"_s.arg(run->votes).arg(run->passes));
    }
    const QString backing
        = runs.size() == 1 ? runs.front() : tr("%1 runs: %2").arg(QString::number(runs.size()), core::commaList(runs));
    return option.remark == Remark::Suggested ? tr("%1, sentence suggested").arg(backing) : backing;
}

QString describe(const core::Contrast& contrast, const QString& first, const QString& other)
{
    using core::reasoning::Relation;
    if (!contrast.renaming.isEmpty()) {
        QStringList pairs;
        for (const auto [theirs, ours] : contrast.renaming.asKeyValueRange()) {
            pairs << tr("%1 is %2").arg(theirs, ours);
        }
        pairs.sort();
        return tr("%1 says the same as %2 if its %3.").arg(first, other, core::commaList(pairs));
    }
    switch (contrast.relation) {
    case Relation::Equivalent:
        return (contrast.namesDiffer ? tr("%1 says the same as %2, in other names.") : tr("%1 says the same as %2."))
            .arg(first, other);
    case Relation::Stronger: return tr("%1 is stricter than %2.").arg(first, other);
    case Relation::Weaker: return tr("%1 allows more than %2.").arg(first, other);
    case Relation::Incomparable: return tr("%1 and %2 each allow something that the other forbids.").arg(first, other);
    case Relation::Unknown:
        return tr("%1 cannot be compared with %2 by the solver. %3").arg(first, other, contrast.reason);
    }
    Q_UNREACHABLE();
}

QString markedDifference(const QString& before, const QString& after, const Theme& theme)
{
    using In = core::WordRun::In;
    QString markup;
    for (const auto& [in, text] : core::wordDifference(before, after)) {
        const Tone& tone = in == In::Before ? theme.bad : theme.good;
        markup += in == In::Both
            ? text.toHtmlEscaped()
            : u"<%1 style='color:%2;background:%3'>%4</%1>"_s.arg(in == In::Before ? u"s"_s : u"u"_s, tone.ink.name(),
                                                                  tone.wash.name(), text.toHtmlEscaped());
    }
    markup.replace(u'\n', "<br>"_L1);
    return markup.replace("</s><u"_L1, "</s>&thinsp;<u"_L1); // Or 3 and 5 would read as 35.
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
