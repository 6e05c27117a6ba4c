#include "widgets/cardview.h"

#include "core/base/text.h"
#include "core/review/atoms.h"
#include "widgets/atomtable.h"
#include "widgets/controls.h"
#include "widgets/formulaeditor.h"
#include "widgets/rowlist.h"
#include "widgets/statechip.h"
#include "widgets/timelineview.h"
#include "widgets/wording.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace widgets {
namespace {

using Look = ActionButton::Look;
using core::reasoning::Truth;

constexpr int margin = 14;
constexpr int maxLettersShown = 2000;

} // namespace

CardView::CardView(const CardActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_scroll(new QScrollArea)
    , m_state(new StateChip)
    , m_place(label({}, LabelRole::Muted))
    , m_sentence(paragraph())
    , m_blank(boxed(
          column({label(tr("No run marked this sentence. If it is a specification, mark it and write its formula."),
                        LabelRole::Muted),
                  new ActionButton(actions.mark, tr("Mark this sentence"), Look::Primary)},
                 10)))
    , m_remarks(new RowList(tr("About this card")))
    , m_options(new RowList(tr("Proposals")))
    , m_editor(new FormulaEditor)
    , m_hint(label(tr("Enter accepts · Shift+Enter adds a formula · Ctrl+. fixes · Esc leaves"), LabelRole::Muted))
    , m_reading(paragraph())
    , m_findings(new RowList(tr("Findings")))
    , m_fixAll(new ActionButton(actions.fixAll, tr("Fix this on every card…"), Look::Quiet))
    , m_descriptiveNames(new ActionButton(actions.descriptiveNames, tr("Name the letters"), Look::Quiet))
    , m_scope(new ActionButton(actions.scope, tr("Scope"), Look::Quiet))
    , m_atoms(new AtomTable(m_editor))
    , m_examples(new TimelineView(tr("Example timelines")))
    , m_relation(paragraph())
    , m_difference(new TimelineView(tr("A timeline that tells them apart")))
    , m_explanation(paragraph(LabelRole::Muted))
    , m_comments(new RowList(tr("Comments")))
    , m_commentField(new QLineEdit)
    , m_category(new ActionButton(actions.category, {}, Look::Quiet))
    , m_refusal(label({}, LabelRole::Problem))
{
    m_sentence->setFont(scaled(font(), 1.1));
    m_reading->setFont(scaled(font(), 1.1, QFont::Medium));
    m_hint->setFont(scaled(font(), 0.9));
    m_options->setToolTip(
        tr("Beside each run: in how many of its passes it marked this sentence. A digit or a click picks a proposal."));
    m_place->setWordWrap(false);
    m_difference->setFocusPolicy(Qt::NoFocus);
    m_commentField->setPlaceholderText(tr("Add a comment (M)"));
    m_commentField->setAccessibleName(tr("Add a comment"));
    m_hint->hide();
    m_refusal->hide();
    connect(m_editor, &FormulaEditor::focusChanged, m_hint, &QWidget::setVisible);

    m_details = makeDetails(actions);
    m_footer = makeFooter(actions);
    m_scroll->setWidget(
        boxed(column({m_sentence, m_remarks, m_blank, m_details, nullptr}, 8), {margin, 0, margin - 8, margin}));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Otherwise each card would be laid out twice.
    setLayout(column(
        {boxed(row({m_state, m_place, nullptr, m_category}, 8), {margin, 10, margin - 4, 8}), m_scroll, m_footer}, 0));
    setMinimumWidth(430);
    setTabOrder(m_editor, m_examples);
    setTabOrder(m_examples, m_commentField);
}

QWidget* CardView::makeDetails(const CardActions& actions)
{
    m_question = boxed(row({label(tr("Should this be allowed?"), LabelRole::Heading),
                            new ActionButton(actions.allow, tr("Yes"), Look::Quiet),
                            new ActionButton(actions.forbid, tr("No"), Look::Quiet), nullptr}));
    m_contrast = boxed(column({boxed(row({label(tr("Comparison"), LabelRole::Heading), nullptr,
                                          new ActionButton(actions.compareNext, tr("With another"), Look::Quiet)})),
                               m_relation, m_difference, m_question},
                              4));
    QWidget* tools = boxed(row({label(tr("Formula"), LabelRole::Heading), nullptr, m_descriptiveNames, m_scope,
                                new ActionButton(actions.pattern, tr("Pattern"), Look::Quiet)},
                               2));
    return boxed(column({m_options, boxed(column({tools, framed(m_editor), m_hint, m_atoms}, 4)), m_reading, m_findings,
                         m_fixAll, m_examples, m_contrast, m_explanation, m_comments, m_commentField},
                        8));
}

QWidget* CardView::makeFooter(const CardActions& actions)
{
    QBoxLayout* buttons = row({});
    for (QAction* action : {actions.accept, actions.edit, actions.reject, actions.unsure}) {
        auto* button = new ActionButton(action, {}, action == actions.accept ? Look::Primary : Look::Plain);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }
    buttons->addWidget(new ActionButton(actions.sentences, tr("Join")));
    return boxed(column({m_refusal, boxed(buttons)}), {margin, 8, margin, 10});
}

void CardView::showState(core::CardState state, bool blank, const QString& place)
{
    m_state->setState(state);
    m_place->setText(place);
    m_blank->setVisible(blank);
    for (QWidget* part : std::initializer_list<QWidget*>{m_details, m_footer, m_category}) {
        part->setVisible(!blank);
    }
}

void CardView::showOptions(const core::Card& card, const core::Decision& work)
{
    std::vector<RowList::Row> rows;
    const core::Option* basis = card.basisOf(work);
    for (const core::Option& option : card.options) {
        const QStringList& formulas = option.specification.formulas;
        rows.push_back({.badge = QString::number(rows.size() + 1),
                        .text = formulas.isEmpty() ? tr("Marked, with no formula") : QString(),
                        .formula = formulas.join(u'\n'),
                        .note = backingOf(option, card.votes),
                        .chosen = &option == basis && formulas == work.specification.formulas,
                        .clickable = true});
    }
    m_options->setRows(std::move(rows));
    const QString explanation = basis ? basis->specification.explanation : QString();
    showText(m_explanation,
             explanation.isEmpty() ? explanation : tr("The model says: %1").arg(explanation.left(maxLettersShown)));
}

void CardView::showWork(const core::Card& card, const core::Decision& work, const core::Document& document,
                        const core::Glossary& glossary)
{
    const core::Specification& specification = work.specification;
    std::vector<int> sentences = specification.sentences;
    std::ranges::sort(sentences);
    QStringList texts;
    for (const int sentence : sentences) {
        texts << document.sentenceText(sentence).toString();
    }
    m_sentence->setText(texts.join(u'\n').left(maxLettersShown));
    m_category->setText(categoryLabel(specification.category));
    showOptions(card, work);

    std::vector<AtomTable::Item> items;
    std::vector<core::Atom> names = core::atomsInUse(specification, {});
    QHash<QString, QString> meanings;
    for (const core::Atom& atom : names) {
        const core::logic::Entry* entry = glossary.entryOf(atom);
        items.push_back({atom.name, atom.meaning, entry ? describe(*entry) : QString()});
        meanings.insert(atom.name, atom.meaning);
    }
    m_atoms->setItems(items);
    m_examples->setMeanings(meanings);
    m_descriptiveNames->setVisible(core::withDescriptiveNames(specification, glossary).formulas
                                   != specification.formulas);

    // Only names with a meaning are offered: the others include whatever was typed half a second ago.
    std::ranges::copy(specification.atoms, std::back_inserter(names));
    std::erase_if(names, [](const core::Atom& atom) { return atom.meaning.isEmpty(); });
    std::ranges::transform(glossary.entries(), std::back_inserter(names), [](const core::logic::Entry& entry) {
        return core::Atom{entry.name, u"%1 (%2)"_s.arg(entry.meaning, describe(entry)).trimmed()};
    });
    m_editor->setNames(std::move(names));
    showText(m_reading, core::readingsOf(specification, glossary.time()).join(u'\n').trimmed().left(maxLettersShown));

    std::vector<RowList::Row> comments;
    for (const core::Comment& comment : card.comments) {
        const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(comment.time), QLocale::ShortFormat);
        comments.push_back({.badge = u"“"_s, .text = comment.text, .note = comment.author + ", "_L1 + when});
    }
    m_comments->setRows(std::move(comments));
}

void CardView::showRemarks(const std::vector<std::pair<QString, QString>>& remarks)
{
    std::vector<RowList::Row> rows;
    rows.reserve(remarks.size());
    for (const auto& [sign, text] : remarks) {
        rows.push_back({.badge = sign, .tone = &Theme::accent, .text = text});
    }
    m_remarks->setRows(std::move(rows));
}

void CardView::showFindings(const std::vector<PlacedFinding>& findings, const QString& unknown, bool offersFixAll)
{
    constexpr std::array tones = {&Theme::bad, &Theme::warning, &Theme::neutral};
    const std::array signs = {u"×"_s, u"!"_s, u"i"_s};
    const auto firstFix = std::ranges::find_if(findings, &PlacedFinding::isFixable);
    std::vector<RowList::Row> rows;
    std::vector<FormulaEditor::Remark> remarks;
    for (const PlacedFinding& placed : findings) {
        const core::insight::Finding& finding = placed.finding;
        QString offer = finding.fix ? finding.fix->title : QString();
        if (finding.entry || !finding.step.isEmpty()) {
            offer = finding.entry ? tr("Declare %1 in the glossary…").arg(finding.entry->name)
                                  : tr("Make the project's step %1").arg(finding.step);
        }
        const bool first = firstFix != findings.end() && &placed == &*firstFix;
        rows.push_back({.badge = signs.at(size_t(finding.severity)),
                        .tone = tones.at(size_t(finding.severity)),
                        .text = finding.message,
                        .formula = finding.fix ? finding.fix->formula : QString(),
                        .note = offer.isEmpty() ? offer : (first ? tr("Press F: %1") : tr("Click: %1")).arg(offer),
                        .clickable = placed.isFixable()});
        if (finding.span.length() < m_editor->formulas().value(placed.formula).size()) {
            remarks.push_back({placed.formula, finding.span});
        }
    }
    if (!unknown.isEmpty()) {
        rows.push_back({.badge = u"?"_s, .text = tr("The solver cannot tell. %1").arg(unknown)});
    }
    m_findings->setRows(std::move(rows));
    m_editor->setRemarks(remarks);
    m_fixAll->setVisible(offersFixAll);
}

void CardView::showExamples(const core::reasoning::Examples& examples)
{
    std::vector<TimelineView::Panel> panels;
    for (const auto& [trace, truth] :
         {std::pair(examples.passing, Truth::Holds), std::pair(examples.failing, Truth::Fails)}) {
        if (trace && !trace->rows.empty()) {
            panels.push_back({*trace, verdictTitle(truth), truth});
        }
    }
    m_examples->setPanels(std::move(panels));
}

void CardView::showContrast(const std::optional<core::Contrast>& contrast, const QString& other)
{
    m_contrast->setVisible(contrast.has_value());
    if (!contrast) {
        return;
    }
    m_relation->setText(describe(*contrast, other));
    const bool asks = contrast->asks();
    std::vector<TimelineView::Panel> panels;
    if (asks) {
        panels.push_back({*contrast->timeline,
                          contrast->firstAllows ? tr("Only this formula allows") : tr("Only %1 allows").arg(other)});
    }
    QHash<QString, QString> meanings;
    for (const core::Atom& atom : contrast->atoms) {
        meanings.insert(atom.name, atom.meaning);
    }
    m_difference->setMeanings(meanings);
    m_difference->setPanels(std::move(panels));
    m_question->setVisible(asks);
}

void CardView::showAnswered(const QString& conclusion)
{
    m_relation->setText(conclusion);
    m_difference->setPanels({});
    m_question->hide();
}

void CardView::showRefusal(const QString& message)
{
    showText(m_refusal, message);
}

void CardView::scrollToTop()
{
    m_scroll->verticalScrollBar()->setValue(0);
}

void CardView::scrollOn()
{
    QScrollBar* bar = m_scroll->verticalScrollBar();
    bar->setValue(bar->value() == bar->maximum() ? 0 : bar->value() + bar->pageStep() * 3 / 4);
}

void CardView::revealContrast()
{
    m_scroll->ensureWidgetVisible(m_contrast, 0, margin);
}

void CardView::reveal(QWidget* part)
{
    m_scroll->ensureWidgetVisible(part);
}

} // namespace widgets
