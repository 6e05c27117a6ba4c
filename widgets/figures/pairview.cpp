#include "widgets/figures/pairview.h"

#include "core/base/text.h"
#include "core/insight/reading.h"
#include "core/review/atoms.h"
#include "widgets/controls.h"
#include "widgets/rowlist.h"

#include <QBoxLayout>

namespace widgets {
namespace {

using namespace core;
using namespace core::evaluation;

/// The formulas in words, and what their names mean. The writer's explanation can give the run away, so it is shown
/// only where a letter has no other.
QString noteOn(const Specification& specification, const logic::TimeSettings& time)
{
    insight::Meanings meanings;
    QStringList names;
    for (const Atom& atom : specification.atoms) {
        if (!atom.meaning.isEmpty()) {
            meanings.insert(atom.name, atom.meaning);
            names.append(atom.name + ": "_L1 + atom.meaning);
        }
    }
    QStringList lines;
    for (const logic::Formula& formula : parseAll(specification.formulas).value_or(std::vector<logic::Formula>())) {
        lines.append(insight::readingOf(formula, meanings, time));
    }
    lines.append(names.join(u" · "));
    const auto isObscure = [](const Atom& atom) { return atom.meaning.isEmpty() && !isDescriptive(atom.name); };
    if (!specification.explanation.isEmpty() && std::ranges::any_of(atomsInUse(specification, {}), isObscure)) {
        lines.append(PairView::tr("Its writer says: %1").arg(specification.explanation.simplified()));
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

PairView::PairView()
    : m_place(paragraph(LabelRole::Heading))
    , m_before(paragraph(LabelRole::Muted))
    , m_pair(new RowList(tr("The pair")))
    , m_ruling(paragraph())
    , m_heading(paragraph(LabelRole::Heading))
    , m_entries(new RowList(tr("Entries of the ground truth")))
{
    setWidget(boxed(column({m_place, m_before, m_pair, m_ruling, m_heading, m_entries, nullptr}, 8), {0, 0, 4, 8}));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(m_entries, &RowList::clicked, this, &PairView::entryClicked);
}

void PairView::showItem(const Comparison& comparison, const Item& item, int first)
{
    const auto& entries = comparison.entries(item.document);
    const bool hasNoSentence = item.pair && item.pair->anywhere;
    const QString sentence = comparison.textOf(item.document, item.sentences);
    const bool hasBefore = !hasNoSentence && item.sentences.front() > 0;
    m_place->setText(comparison.view.documents()[item.document].name());
    showText(m_before,
             hasBefore
                 ? tr("The sentence before: %1").arg(comparison.textOf(item.document, {item.sentences.front() - 1}))
                 : QString());

    RowList::Row own{.badge = item.pair ? u"?"_s : u"¶"_s, .text = sentence};
    if (item.pair || item.entry) {
        const Specification& specification = item.pair ? item.pair->specification : item.entry->specification;
        own.formula = specification.formulas.join(u'\n');
        own.note = noteOn(specification, item.entry ? item.entry->terms.time : comparison.time);
    }
    if (hasNoSentence) {
        own.text = tr("This formula came with no sentence.");
    }
    if (item.pair && item.ruling->status != Status::Open) {
        const bool isWrong = item.ruling->status == Status::Wrong;
        own.badge = isWrong ? u"✕"_s : item.ruling->status == Status::Right ? u"✓"_s : u"="_s;
        own.tone = isWrong ? &Theme::bad : &Theme::good;
    }
    m_pair->setRows({own});
    showText(m_ruling, item.pair ? explain(comparison, item) : QString());

    const std::vector<int> ranked
        = item.pair ? rankedChoices(comparison, item.document, *item.pair) : std::vector<int>();
    m_entryCount = int(ranked.size());
    m_shown.assign(ranked.begin() + first, ranked.begin() + std::min(first + entriesAtOnce, m_entryCount));
    std::vector<RowList::Row> rows;
    for (const int index : m_shown) {
        const TruthEntry& entry = entries[index];
        const QString text = comparison.textOf(item.document, entry.specification.sentences);
        rows.push_back({QString::number(rows.size() + 1), &Theme::accent,
                        text == own.text ? tr("The same sentence") : text, entry.specification.formulas.join(u'\n'),
                        noteOn(entry.specification, entry.terms.time), item.ruling->entry == index, true});
    }
    m_entries->setRows(std::move(rows));
    showText(m_heading,
             m_entryCount > entriesAtOnce ? tr("Ground truth, likeliest first: %1 to %2 of %3")
                                                .arg(first + 1)
                                                .arg(first + std::ssize(m_shown))
                                                .arg(m_entryCount)
                 : ranked.empty() ? QString()
                                  : tr("Ground truth"));
}

} // namespace widgets
