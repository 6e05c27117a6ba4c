#include "core/release/releasewording.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/insight/reading.h"
#include "core/review/atoms.h"

#include <QDateTime>

namespace core {
namespace {

QString deedOf(const HistoryStep& step)
{
    const bool fromScratch = step.mode == ReviewMode::Independent;
    switch (step.kind) {
    case Kind::Proposal: return tr("Proposed by the run %1");
    case Kind::Truth: return step.who.isEmpty() ? tr("Imported as ground truth") : tr("Imported as ground truth by %1");
    case Kind::Reject: return tr("Rejected by %1");
    case Kind::Unsure: return tr("Marked unsure by %1");
    case Kind::Accept: return step.stands ? tr("Approved by %1") : tr("Accepted at first by %1");
    default: break;
    }
    if (step.stands) {
        return fromScratch ? tr("Written and approved by %1") : tr("Edited and approved by %1");
    }
    return fromScratch ? tr("Written by %1") : tr("Edited by %1");
}

} // namespace

QString sourceOf(const Record& record)
{
    const Quote& first = record.quotes.front();
    const QString place = first.page > 0 ? tr("page %1").arg(first.page) : tr("line %1").arg(first.line);
    return first.requirement.isEmpty() ? place : u"%1, %2"_s.arg(first.requirement, place);
}

QString readingOf(const Record& record)
{
    insight::Meanings meanings;
    for (const Atom& atom : record.specification.atoms) {
        meanings.insert(atom.name, atom.meaning);
    }
    QStringList readings;
    for (const logic::Formula& formula :
         parseAll(record.specification.formulas).value_or(std::vector<logic::Formula>())) {
        readings << insight::readingOf(formula, meanings, record.terms ? record.terms->time : logic::TimeSettings());
    }
    return readings.join(u' ');
}

QStringList namesOf(const Record& record)
{
    QStringList lines;
    for (const Atom& atom : record.specification.atoms) {
        const logic::Entry entry = record.terms ? record.terms->glossary.value(atom.name) : logic::Entry();
        QStringList terms = {entry.value, entry.unit.isEmpty() ? QString() : tr("in %1").arg(entry.unit),
                             entry.values.isEmpty() ? QString() : tr("one of %1").arg(commaList(entry.values))};
        terms.removeAll(QString());
        const QString said = terms.isEmpty() ? atom.meaning : u"%1 (%2)"_s.arg(atom.meaning, commaList(terms));
        if (!said.isEmpty()) {
            lines << atom.name + ": "_L1 + said.trimmed();
        }
    }
    return lines;
}

QString timeText(qint64 secondsSince1970)
{
    return QDateTime::fromSecsSinceEpoch(secondsSince1970).toString(u"yyyy-MM-dd HH:mm t");
}

QString describe(const HistoryStep& step)
{
    const QString deed = deedOf(step).replace("%1"_L1, step.who);
    if (step.mode == ReviewMode::CrossCheck) {
        return tr("%1 in the cross-check").arg(deed);
    }
    return step.mode == ReviewMode::Imported && step.kind != Kind::Truth ? tr("%1 in an imported pass").arg(deed)
                                                                         : deed;
}

Departure departureOf(const HistoryStep& step, const Record& record)
{
    const Specification& released = record.specification;
    return {step.formulas == released.formulas ? QStringList() : step.formulas,
            step.category == released.category || step.category == Category::None ? QString()
                                                                                  : categoryLabel(step.category)};
}

QString faultText(const ReleaseItem& item)
{
    const std::array texts = {QString(), tr("The solver could not tell whether it is always or never true."),
                              tr("Always true."), tr("Never true."), tr("Does not parse.")};
    const QString& text = texts.at(size_t(item.fault));
    const auto& waiver = item.waiver;
    return waiver ? tr("%1 Waived by %2, %3: %4").arg(text, waiver->author, timeText(waiver->time), waiver->reason)
                  : text;
}

QString blockersOf(const Release& draft)
{
    const auto count = std::ranges::count_if(draft.items, &ReleaseItem::blocks);
    return count == 0 ? QString()
                      : counted(count,
                                tr("%1 specification blocks a release, since a formula is always true, never true or "
                                   "malformed. Fix it, or waive it with a reason."),
                                tr("%1 specifications block a release, since a formula is always true, never true or "
                                   "malformed. Fix them, or waive them with a reason."));
}

QString originOf(const ReleaseInfo& info)
{
    if (info.id.isNull()) {
        return tr("Not frozen");
    }
    return info.author.isEmpty() ? tr("Frozen %1").arg(timeText(info.time))
                                 : tr("Frozen by %1, %2").arg(info.author, timeText(info.time));
}

QString specificationCount(qsizetype count)
{
    return counted(count, tr("%1 specification"), tr("%1 specifications"));
}

} // namespace core
