#include "widgets/cardview.h"

#include "core/base/text.h"
#include "core/review/atoms.h"
#include "core/review/revisions.h"
#include "widgets/atomtable.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/differencelabel.h"
#include "widgets/formulaeditor.h"
#include "widgets/keyhints.h"
#include "widgets/pages/toolrow.h"
#include "widgets/rowlist.h"
#include "widgets/speech.h"
#include "widgets/statechip.h"
#include "widgets/timelineview.h"
#include "widgets/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace widgets {
namespace {

using Look = ActionButton::Look;

constexpr int margin = 14;

} // namespace

CardView::CardView(const CardActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_actions(actions)
    , m_scroll(scrolling())
    , m_state(new StateChip)
    , m_place(label({}, LabelRole::Muted))
    , m_sentence(paragraph())
    , m_change(new DifferenceLabel)
    , m_guidelines(paragraph(LabelRole::Muted))
    , m_blank(boxed(
          column({label(tr("This sentence is not marked. If it is a specification, mark it and write its formula."),
                        LabelRole::Muted),
                  new ActionButton(actions.mark, tr("Mark this sentence"), Look::Primary)},
                 10)))
    , m_remarks(new RowList(tr("About this card")))
    , m_options(new RowList(tr("Proposals")))
    , m_editor(new FormulaEditor)
    , m_hint(paragraph(LabelRole::Muted))
    , m_reading(paragraph())
    , m_findings(new RowList(tr("Findings")))
    , m_fixAll(new ActionButton(actions.fixAll, tr("Fix this on every card…"), Look::Quiet))
    , m_descriptiveNames(new ActionButton(actions.descriptiveNames, tr("Name the letters"), Look::Quiet))
    , m_scope(new ActionButton(actions.scope, tr("Scope"), Look::Quiet))
    , m_atoms(new AtomTable)
    , m_examples(new TimelineView(tr("Example timelines")))
    , m_relation(paragraph())
    , m_difference(new TimelineView(tr("A timeline that tells them apart")))
    , m_explanation(paragraph(LabelRole::Muted))
    , m_comments(new RowList(tr("Comments")))
    , m_commentField(newCommentField(actions.comment))
    , m_category(new ActionButton(actions.category, {}, Look::Quiet))
    , m_refusal(label({}, LabelRole::Problem))
{
    m_sentence->setFont(scaled(font(), 1.1));
    m_change->setFont(m_sentence->font());
    m_change->setSizePolicy(m_sentence->sizePolicy());
    m_reading->setFont(scaled(font(), 1.1, QFont::Medium));
    m_hint->setFont(scaled(font(), 0.92));
    m_options->setToolTip(
        tr("Beside each run: in how many of its passes it marked this sentence. A digit or a click picks a proposal."));
    m_place->setWordWrap(false);
    m_difference->setFocusPolicy(Qt::NoFocus);
    m_refusal->hide();
    setAccessibleName(tr("Card"));

    m_details = makeDetails();
    m_footer = makeFooter();
    connect(m_editor, &FormulaEditor::focusChanged, this, [this](bool focused) {
        m_editing = focused;
        showHints();
        listFindings();
    });
    onNewKeys(this, {actions.edit, actions.reject, actions.fix, actions.pattern, actions.askAgain}, [this] {
        showHints();
        listFindings();
    });
    QWidget* guidelines
        = boxed(column({rule(), label(tr("Guidelines"), LabelRole::Heading), m_guidelines}, 6), {0, 4, 0, 0});
    m_scroll->setWidget(boxed(column({m_sentence, m_change, m_remarks, m_blank, m_details, guidelines, nullptr}, 8),
                              {margin, 0, margin - 8, margin}));
    setLayout(column({boxed(column({toolRow({m_state, m_place, nullptr, m_category}, 8)}), {margin, 10, margin - 4, 8}),
                      m_scroll, m_footer},
                     0));
    setMinimumWidth(430);
}

QWidget* CardView::makeDetails()
{
    const CardActions& actions = m_actions;
    m_question = toolRow({label(tr("Should this be allowed?"), LabelRole::Heading),
                          new ActionButton(actions.allow, tr("Yes"), Look::Quiet),
                          new ActionButton(actions.forbid, tr("No"), Look::Quiet)});
    m_contrast = boxed(column({toolRow({label(tr("Comparison"), LabelRole::Heading), nullptr,
                                        new ActionButton(actions.compareNext, tr("With another"), Look::Quiet)}),
                               m_relation, m_difference, m_question},
                              4));
    QWidget* tools = toolRow({label(tr("Formula"), LabelRole::Heading), nullptr, m_descriptiveNames, m_scope,
                              new ActionButton(actions.pattern, tr("Pattern"), Look::Quiet)},
                             2);
    m_formulaPart = boxed(column({tools, framed(m_editor), m_hint, m_atoms}, 4));
    return boxed(column({m_options, m_formulaPart, m_reading, m_findings, m_fixAll, m_examples, m_contrast,
                         m_explanation, m_comments, m_commentField},
                        8));
}

QWidget* CardView::makeFooter()
{
    const CardActions& actions = m_actions;
    QWidget* buttons = toolRow({new ActionButton(actions.accept, {}, Look::Primary), new ActionButton(actions.edit),
                                new ActionButton(actions.reject), new ActionButton(actions.unsure), nullptr,
                                new ActionButton(actions.sentences, tr("Join"))});
    return boxed(column({m_refusal, buttons}), {margin, 8, margin, 10});
}

void CardView::showHints()
{
    QStringList lines;
    if (m_editing) {
        lines << tr("Enter accepts · Shift+Enter adds a formula · Esc leaves");
    }
    if (m_editing && m_lacksFormula) {
        lines << tr("G always · F eventually · F[0,5s] within 5 s · X next · U until\n"
                    "-> implies · & and · | or · ! not · For instance G(pressed -> F[0,2s] lit)");
    } else if (m_lacksFormula) {
        lines << tr("There is no formula yet. Write one (%1), start from a pattern (%2) or ask a model (%3). If this "
                    "is no specification, reject it (%4).")
                     .arg(keyFor(m_actions.edit), keyFor(m_actions.pattern), keyFor(m_actions.askAgain),
                          keyFor(m_actions.reject));
    }
    showText(m_hint, lines.join(u'\n'));
}

QString CardView::spoken() const
{
    const auto rowsOf = [](const RowList* list) {
        QStringList texts;
        for (const RowList::Row& row : list->rows()) {
            texts << row.text << row.note;
        }
        return texts;
    };
    QStringList parts = {stateLabel(m_state->state()), m_place->text(), m_sentence->text()};
    if (m_blank->isHidden()) {
        parts << rowsOf(m_remarks) << (m_reading->text().isEmpty() ? m_editor->text() : m_reading->text())
              << (m_editing ? QString() : m_hint->text()) << rowsOf(m_findings);
        if (const auto count = std::ssize(m_options->rows()); count > 1) {
            parts << tr("There are %1 proposals.").arg(count);
        }
    }
    return spokenText(parts);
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
        const core::Specification& offered = option.specification;
        const QStringList formulas = offered.statements();
        const QString kind = offered.text.isEmpty() ? QString() : kindLabel(offered.kind);
        rows.push_back({.badge = QString::number(rows.size() + 1),
                        .text = formulas.isEmpty() ? tr("Marked, with no formula") : kind,
                        .formula = formulas.join(u'\n'),
                        .note = backingOf(option, card.votes),
                        .chosen = &option == basis && formulas == work.specification.statements(),
                        .clickable = true});
    }
    m_options->setRows(std::move(rows));
    const QString explanation = basis ? basis->specification.explanation : QString();
    showText(m_explanation,
             explanation.isEmpty() ? explanation
                                   : tr("From %1: “%2”").arg(basis->runs.value(0), explanation.left(maxLettersShown)));
}

void CardView::showWork(const core::Card& card, const core::Decision& work, const core::Document& document,
                        const core::Glossary& glossary)
{
    const core::Specification& specification = work.specification;
    const QString text = textOf(document, specification.sentences);
    m_sentence->setText(text);
    m_sentence->setVisible(card.before.isEmpty());
    const auto [before, now] = core::wordingsOf(card.before, text, document, specification.sentences);
    m_change->compare(before.left(maxLettersShown), now.left(maxLettersShown));
    m_category->setText(categoryLabel(specification.category));
    showOptions(card, work);
    m_formulaPart->setVisible(specification.text.isEmpty());
    // The help for an empty editor stays while the first formula is typed.
    m_lacksFormula
        = work.verdict != core::Kind::Reject && (specification.formulas.isEmpty() || (m_editing && m_lacksFormula));
    showHints();

    std::vector<AtomTable::Item> items;
    std::vector<core::Atom> names = core::atomsInUse(specification, {});
    for (const core::Atom& atom : names) {
        const core::logic::Entry* entry = glossary.entryOf(atom);
        items.push_back({atom.name, atom.meaning, entry ? describe(*entry) : QString()});
    }
    m_atoms->setItems(items);
    showMeanings(*m_examples, names);
    m_examples->setTime(glossary.time());
    m_difference->setTime(glossary.time());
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

    m_comments->setRows(commentRows(card.comments));
}

void CardView::showGuidelines(const QString& text)
{
    m_guidelines->setText(text);
    m_guidelines->parentWidget()->setVisible(!text.isEmpty());
}

void CardView::addVerdictView(QWidget* view)
{
    auto* details = static_cast<QBoxLayout*>(m_details->layout());
    details->insertWidget(details->indexOf(m_reading) + 1, view);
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
    m_found = findings;
    m_unknown = unknown;
    listFindings();
    std::vector<FormulaEditor::Remark> remarks;
    for (const auto& [formula, finding] : findings) {
        if (finding.span.length() < m_editor->formulas().value(formula).size()) {
            remarks.push_back({formula, finding.span});
        }
    }
    m_editor->setRemarks(remarks);
    m_fixAll->setVisible(offersFixAll);
}

void CardView::listFindings()
{
    const auto firstFix = std::ranges::find_if(m_found, &PlacedFinding::isFixable);
    std::vector<RowList::Row> rows;
    for (const PlacedFinding& placed : m_found) {
        const core::insight::Finding& finding = placed.finding;
        RowList::Row& row = rows.emplace_back(findingRow(finding));
        if (!placed.isFixable()) {
            continue;
        }
        QString offer = finding.fix ? finding.fix->title : tr("Make the project's step %1").arg(finding.step);
        offer = finding.entry ? tr("Declare %1 in the glossary…").arg(finding.entry->name) : offer;
        row.formula = finding.fix ? finding.fix->formula : QString();
        row.note = &placed == &*firstFix
            ? tr("Press %1: %2").arg(m_editing ? keyWhileTyping(m_actions.fix) : keyFor(m_actions.fix), offer)
            : tr("Click: %1").arg(offer);
        row.clickable = true;
    }
    if (!m_unknown.isEmpty()) {
        rows.push_back({.badge = u"?"_s, .text = tr("The solver cannot tell. %1").arg(m_unknown)});
    }
    m_findings->setRows(std::move(rows));
}

void CardView::showExamples(const core::reasoning::Examples& examples)
{
    widgets::showExamples(*m_examples, examples);
}

void CardView::showContrast(const std::optional<core::Contrast>& contrast, const QString& other)
{
    m_contrast->setVisible(contrast.has_value());
    if (!contrast) {
        return;
    }
    m_relation->setText(describe(*contrast, tr("This formula"), other));
    showWitness(*m_difference, *contrast, tr("Only this formula allows"), tr("Only %1 allows").arg(other));
    m_question->setVisible(contrast->asks());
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
    if (!message.isEmpty()) {
        alert(m_refusal);
    }
}

void CardView::scrollToTop()
{
    m_scroll->verticalScrollBar()->setValue(0);
}

void CardView::scrollOn()
{
    widgets::scrollOn(*m_scroll);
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
