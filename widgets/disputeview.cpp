#include "widgets/disputeview.h"

#include "core/base/text.h"
#include "core/base/worddiff.h"
#include "widgets/cardparts.h"
#include "widgets/controls.h"
#include "widgets/differencelabel.h"
#include "widgets/keyhints.h"
#include "widgets/speech.h"
#include "widgets/timelineview.h"
#include "widgets/wording.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace widgets {
namespace {

using core::Decision;
using core::Dispute;
using core::Kind;

constexpr int margin = 18;
constexpr int maxContextLetters = 240;

QString verdictOf(const Dispute::Side& side)
{
    if (side.empty()) {
        return DisputeView::tr("Not marked");
    }
    if (!isMarked(side)) {
        const core::Reason reason = side.front().reason;
        return reason == core::Reason::None ? DisputeView::tr("Left out")
                                            : DisputeView::tr("Left out: %1").arg(reasonLabel(reason));
    }
    const Decision version = versionOf(side);
    QString category = categoryLabel(version.specification.category);
    if (version.isApproved()) {
        return category;
    }
    if (version.reopened) {
        return DisputeView::tr("%1, to be approved again").arg(category);
    }
    return (version.verdict == Kind::Unsure ? DisputeView::tr("%1, unsure") : DisputeView::tr("%1, a draft"))
        .arg(category);
}

QString namesOf(const Decision& version)
{
    QStringList lines;
    for (const core::Atom& atom : atomsInUse(version.specification, {})) {
        const core::logic::Entry entry = version.terms.glossary.value(atom.name);
        QStringList said = {atom.meaning, core::addsNothing(entry) ? QString() : describe(entry)};
        if (said.removeAll(QString()) < 2) {
            lines << atom.name + ": "_L1 + said.join("; "_L1);
        }
    }
    return lines.join(u'\n').left(maxLettersShown);
}

/// A neighbour within the section, if there is one.
QString neighbourOf(const core::Document& document, int sentence, int step)
{
    const int other = sentence + step;
    if (other < 0 || other >= document.sentenceCount()
        || document.sentences[size_t(other)].section != document.sentences[size_t(sentence)].section) {
        return {};
    }
    QString text = document.sentenceText(other).toString();
    if (text.size() <= maxContextLetters) {
        return text;
    }
    return step < 0 ? u'…' + text.right(maxContextLetters) : text.left(maxContextLetters) + u'…';
}

QString relationOf(const core::Inquiry& inquiry, const QString& first, const QString& second)
{
    using core::Difference;
    if (inquiry.difference == Difference::Trivial || inquiry.difference == Difference::Malformed) {
        return describe(inquiry.difference);
    }
    if (inquiry.difference == Difference::Atoms) {
        return DisputeView::tr("Both use a name that is not known to have the same meaning, unit and values in both.");
    }
    if (!inquiry.contrast) {
        return inquiry.examples.passing ? DisputeView::tr("%1, on two timelines:").arg(first) : QString();
    }
    return describe(*inquiry.contrast, first, second);
}

/// Whether these are two formulas that differ in only a few places.
bool areNearlyAlike(const QStringList& formulas)
{
    if (formulas.size() != 2 || formulas[0] == formulas[1]) {
        return false;
    }
    qsizetype shared = 0;
    for (const auto& [in, text] : core::wordDifference(formulas[0], formulas[1])) {
        shared += in == core::WordRun::In::Both ? text.size() : 0;
    }
    return 2 * shared >= std::max(formulas[0].size(), formulas[1].size());
}

} // namespace

QStringList reviewersOf(const Dispute& dispute, const QString& viewer)
{
    QStringList reviewers = dispute.sides.keys();
    reviewers.removeOne(viewer);
    return QStringList(viewer) + reviewers;
}

DisputeView::DisputeView(QAction* comment, QAction* matchNames, QWidget* parent)
    : QWidget(parent)
    , m_matchNames(matchNames)
    , m_scroll(scrolling())
    , m_ground(label({}, LabelRole::Heading))
    , m_place(paragraph(LabelRole::Muted))
    , m_before(paragraph(LabelRole::Muted))
    , m_sentence(paragraph())
    , m_after(paragraph(LabelRole::Muted))
    , m_sides(row({}, margin))
    , m_change(new DifferenceLabel)
    , m_relation(paragraph())
    , m_timeline(new TimelineView(tr("A timeline that tells the versions apart")))
    , m_comments(new RowList(tr("Comments")))
    , m_commentField(newCommentField(comment))
    , m_guidelines(paragraph(LabelRole::Muted))
{
    m_sentence->setFont(scaled(font(), 1.2));
    m_relation->setFont(scaled(font(), 1.1, QFont::Medium));
    m_ground->setWordWrap(false);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_timeline->setFocusPolicy(Qt::NoFocus);
    m_change->setFont(scaled(formulaFont(), 1.1));
    m_change->setToolTip(tr("What only version 1 has is struck through, and what only version 2 has is underlined."));
    m_change->setSizePolicy(m_sentence->sizePolicy());
    onNewKeys(this, {matchNames}, [this] { showRelation(); });

    QBoxLayout* heading = row({m_ground}, margin);
    heading->addWidget(m_place, 1);
    m_scroll->setWidget(
        boxed(column({boxed(heading), boxed(column({m_before, m_sentence, m_after}, 4)), boxed(m_sides), rule(),
                      m_relation, m_change, m_timeline, m_comments, m_commentField, m_guidelines, nullptr},
                     12),
              {margin, 14, margin - 8, margin}));
    setLayout(column({m_scroll}));
}

DisputeView::Column& DisputeView::columnAt(int index)
{
    if (index == std::ssize(m_columns)) {
        Column added{nullptr, new RowList(tr("Version %1").arg(index + 1)), paragraph(), paragraph(LabelRole::Muted),
                     new RowList(tr("Findings"))};
        added.reading->setFont(scaled(font(), 1.05, QFont::Medium));
        added.box = boxed(column({added.version, added.reading, added.names, added.findings, nullptr}, 8));
        added.box->setSizePolicy(added.reading->sizePolicy());
        m_sides->addWidget(added.box, 1);
        connect(added.version, &RowList::clicked, this, [this, index] { emit sideClicked(index); });
        m_columns.push_back(added);
    }
    return m_columns[size_t(index)];
}

void DisputeView::showDispute(const Dispute& dispute, const core::DocumentRecord& document, const QString& viewer,
                              const core::logic::TimeSettings& time)
{
    const core::Document& content = document.content();
    const int first = dispute.sentences.front();
    m_ground->setText(groundLabel(dispute.ground));
    QStringList place = {document.name(), content.sections[size_t(content.sentences[size_t(first)].section)].title,
                         placeLabel(content, first)};
    place.removeAll(QString());
    m_place->setText(place.join(u" · "_s).left(maxContextLetters));
    showText(m_before, neighbourOf(content, first, -1));
    m_sentence->setText(textOf(content, dispute.sentences));
    showText(m_after, neighbourOf(content, dispute.sentences.back(), 1));

    m_reviewers = reviewersOf(dispute, viewer);
    const QString proposer = proposerOf(dispute, viewer);
    QStringList formulas;
    for (int index = 0; index < m_reviewers.size(); ++index) {
        const QString& reviewer = m_reviewers[index];
        const Dispute::Side side = dispute.sides.value(reviewer);
        const Decision version = versionOf(side);
        const core::Specification& specification = version.specification;
        const bool partial = isMarked(side) && specification.sentences.size() < dispute.sentences.size();
        const Column& parts = columnAt(index);
        formulas << specification.formulas.join("; "_L1).left(maxLettersShown);
        parts.version->setRows(
            {{.badge = QString::number(index + 1),
              .tone = &Theme::accent,
              .text = (index == 0 ? tr("Yours") : tr("%1's").arg(reviewer)) + u" · "_s + verdictOf(side),
              .formula = specification.statements().join(u'\n').left(maxLettersShown),
              .note
              = partial ? tr("Only for: %1").arg(textOf(content, specification.sentences).simplified()) : QString(),
              .chosen = reviewer == proposer,
              .clickable = true}});
        showText(parts.reading, readingsOf(specification, time).join(u'\n').trimmed().left(maxLettersShown));
        showText(parts.names, namesOf(version));
    }
    for (int index = 0; index < std::ssize(m_columns); ++index) {
        columnAt(index).box->setVisible(index < m_reviewers.size());
    }
    m_timeline->setTime(time);
    m_change->compare(areNearlyAlike(formulas) ? formulas[0] : QString(), formulas.value(1));
    showInquiry({}, viewer);
}

void DisputeView::showInquiry(const core::Inquiry& inquiry, const QString& viewer)
{
    for (int index = 0; index < m_reviewers.size(); ++index) {
        std::vector<RowList::Row> rows;
        std::ranges::transform(inquiry.findings.value(m_reviewers[index]), std::back_inserter(rows), findingRow);
        columnAt(index).findings->setRows(std::move(rows));
    }
    const bool own = inquiry.first == viewer;
    const QString first = own ? tr("Yours") : tr("%1's").arg(inquiry.first);
    const QString second = tr("%1's").arg(inquiry.second);
    m_relationText = relationOf(inquiry, first, second);
    m_namesDiffer = inquiry.contrast && inquiry.contrast->asks() && !inquiry.strangers.ours.empty()
        && !inquiry.strangers.theirs.empty();
    showRelation();
    if (inquiry.contrast && inquiry.contrast->asks()) {
        showWitness(*m_timeline, *inquiry.contrast,
                    own ? tr("Only yours allows this") : tr("Only %1 allows this").arg(first),
                    tr("Only %1 allows this").arg(second));
    } else {
        showMeanings(*m_timeline, inquiry.atoms);
        showExamples(*m_timeline, inquiry.examples);
    }
}

void DisputeView::showRelation()
{
    const QString hint
        = tr("Their names differ too: press %1 to match those that mean the same.").arg(keyFor(m_matchNames));
    showText(m_relation, m_namesDiffer ? m_relationText + u' ' + hint : m_relationText);
}

QString DisputeView::spoken() const
{
    QStringList parts = {m_ground->text(), m_sentence->text()};
    for (size_t index = 0; index < size_t(m_reviewers.size()); ++index) {
        const RowList::Row& version = m_columns[index].version->rows().front();
        parts << u"%1: %2"_s.arg(version.badge, version.text) << m_columns[index].reading->text();
    }
    return spokenText(parts << m_relation->text());
}

void DisputeView::showComments(const std::vector<core::Comment>& comments)
{
    m_comments->setRows(commentRows(comments));
}

void DisputeView::showGuidelines(const QString& text)
{
    showText(m_guidelines, text.isEmpty() ? text : tr("Guidelines: %1").arg(text));
}

void DisputeView::scrollToTop()
{
    m_scroll->verticalScrollBar()->setValue(0);
}

void DisputeView::scrollOn()
{
    widgets::scrollOn(*m_scroll);
}

void DisputeView::revealComments()
{
    m_scroll->ensureWidgetVisible(m_commentField);
}

} // namespace widgets
