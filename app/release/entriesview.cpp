#include "app/release/entriesview.h"

#include "app/release/detailpane.h"
#include "app/release/textlist.h"
#include "core/base/text.h"
#include "core/release/releasewording.h"
#include "widgets/controls.h"

#include "widgets/pages/parts.h"
#include <QBoxLayout>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using Rows = std::vector<RowList::Row>;

QString stateOf(const EntriesView::Entry& entry)
{
    if (const ItemChange* change = entry.change) {
        return change->before && change->after ? EntriesView::tr("Changed") : change->summary();
    }
    if (entry.item->needsWaiver()) {
        return entry.item->waiver ? EntriesView::tr("Waived") : EntriesView::tr("Blocks");
    }
    return entry.item->record.reviewers.isEmpty() ? EntriesView::tr("Imported") : EntriesView::tr("Agreed");
}

QStringList textsOf(const EntriesView::Entry& entry)
{
    const Record& record = entry.item->record;
    return {stateOf(entry), record.text(), record.specification.statements().join(u" ; ")};
}

bool mentions(const EntriesView::Entry& entry, const QString& text)
{
    const Record& record = entry.item->record;
    return (textsOf(entry) << record.document << sourceOf(record) << record.id)
        .join(u'\n')
        .contains(text, Qt::CaseInsensitive);
}

void addEntry(Rows& rows, const ReleaseItem& item)
{
    const Record& record = item.record;
    rows.push_back(
        {u"¶"_s, &Theme::neutral, record.text(), record.specification.statements().join(u'\n'),
         QStringList{categoryLabel(record.specification.category), record.document, sourceOf(record), record.id}.join(
             u" · ")});
    if (item.fault != Fault::None) {
        rows.push_back(
            {u"!"_s,
             item.blocks() ? &Theme::bad : &Theme::warning,
             faultText(item),
             {},
             item.blocks() ? EntriesView::tr("Fix it on its card, which Enter opens, or waive it.") : QString()});
    }
    if (const QString reading = readingOf(record); !reading.isEmpty()) {
        rows.push_back({u"≡"_s, &Theme::neutral, reading, {}, namesOf(record).join(u'\n')});
    }
    int number = 0;
    for (const HistoryStep& step : item.history) {
        const Departure departure = departureOf(step, record);
        rows.push_back(
            {QString::number(++number), step.stands ? &Theme::good : &Theme::neutral,
             departure.category.isEmpty() ? describe(step) : u"%1 (%2)"_s.arg(describe(step), departure.category),
             departure.formulas.join(u'\n'), timeText(step.time)});
    }
}

} // namespace

EntriesView::EntriesView()
    : m_list(new TextList(tr("Specifications")))
    , m_detail(new DetailPane(tr("The specification and its history")))
{
    QBoxLayout* layout = row({}, 10);
    layout->addWidget(m_list, 9);
    layout->addWidget(m_detail, 5);
    setLayout(layout);
    for (QWidget* part : std::array<QWidget*, 2>{m_list, m_detail}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }
    setFocusProxy(m_list);
    connect(m_list, &TextList::currentRowChanged, this, &EntriesView::showCurrent);
    connect(m_list, &TextList::activated, this, &EntriesView::activated);
}

void EntriesView::setListing(Listing listing)
{
    const Entry before = current();
    const QString id = before.item ? before.item->record.id : QString();
    m_listing = std::move(listing);
    list(id);
}

void EntriesView::setFilter(const QString& text)
{
    m_filter = text.simplified();
    list({});
}

EntriesView::Entry EntriesView::current() const
{
    return m_list->currentRow() < 0 ? Entry() : m_entries[size_t(m_list->currentRow())];
}

void EntriesView::list(const QString& wanted)
{
    m_entries.clear();
    const Release* release = m_listing.release.get();
    if (const Release* earlier = m_listing.earlier.get()) {
        for (const ItemChange& change : m_listing.comparison.changes) {
            m_entries.push_back(change.after ? Entry{release, &release->items[*change.after], &change}
                                             : Entry{earlier, &earlier->items[*change.before], &change});
        }
    } else if (release) {
        for (const bool blocking : {true, false}) {
            for (const ReleaseItem& item : release->items) {
                if (item.blocks() == blocking) {
                    m_entries.push_back({release, &item});
                }
            }
        }
    }
    if (!m_filter.isEmpty()) {
        std::erase_if(m_entries, [this](const Entry& entry) { return !mentions(entry, m_filter); });
    }
    const bool blocked = !m_entries.empty() && m_entries.front().item->blocks();
    const auto kept = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.item->record.id == wanted && (!blocked || entry.item->blocks());
    });
    m_list->setRows(
        {{tr("State"), ems(this, 5.2)}, {tr("Sentence")}, {tr("Formula"), 0, TextList::Column::Style::Formula}},
        int(m_entries.size()), [this](int row) { return textsOf(m_entries[size_t(row)]); },
        kept == m_entries.end() ? 0 : int(kept - m_entries.begin()));
}

void EntriesView::showCurrent()
{
    const auto [release, item, change] = current();
    Rows rows;
    if (change) {
        rows.push_back({u"±"_s, &Theme::accent, change->summary()});
    }
    if (change && change->before && change->after) {
        const Record& before = m_listing.earlier->items[*change->before].record;
        const QString heading
            = tr("In %1: %2").arg(m_listing.earlier->info.title, categoryLabel(before.specification.category));
        rows.push_back({u"−"_s, &Theme::warning, before.text(), before.specification.statements().join(u'\n'),
                        (QStringList(heading) + namesOf(before)).join(u'\n')});
    }
    if (item) {
        addEntry(rows, *item);
    } else if (!m_filter.isEmpty()) {
        rows.push_back({u"i"_s, &Theme::neutral, tr("Nothing fits the filter.")});
    }
    m_detail->setRows(std::move(rows));
    emit currentChanged();
}

} // namespace app
