#include "widgets/cardparts.h"

#include "core/base/text.h"
#include "core/documents/places.h"
#include "widgets/keyhints.h"
#include "widgets/timelineview.h"
#include "widgets/wording.h"

#include <QDateTime>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace widgets {

QScrollArea* scrolling()
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Otherwise each card would be laid out twice.
    return area;
}

void scrollOn(QScrollArea& area)
{
    QScrollBar* bar = area.verticalScrollBar();
    bar->setValue(bar->value() == bar->maximum() ? 0 : bar->value() + bar->pageStep() * 3 / 4);
}

QString textOf(const core::Document& document, std::vector<int> sentences)
{
    std::ranges::sort(sentences);
    QStringList texts;
    for (const int sentence : sentences) {
        texts << document.sentenceText(sentence).toString();
    }
    return texts.join(u'\n').left(maxLettersShown);
}

QString placeLabel(const core::Document& document, int sentence)
{
    QStringList parts
        = {document.requirementId(sentence).toString(), placeOf(document, document.sentences[size_t(sentence)])};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

QLineEdit* newCommentField(QAction* comment)
{
    auto* field = new QLineEdit;
    const auto hint
        = [field, comment] { field->setPlaceholderText(core::tr("Add a comment (%1)").arg(keyFor(comment))); };
    field->setAccessibleName(core::tr("Add a comment"));
    onNewKeys(field, {comment}, hint);
    hint();
    return field;
}

std::vector<RowList::Row> commentRows(const std::vector<core::Comment>& comments)
{
    std::vector<RowList::Row> rows;
    for (const core::Comment& comment : comments) {
        const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(comment.time), QLocale::ShortFormat);
        rows.push_back({.badge = u"“"_s, .text = comment.text, .note = comment.author + ", "_L1 + when});
    }
    return rows;
}

RowList::Row findingRow(const core::insight::Finding& finding)
{
    constexpr std::array tones = {&Theme::bad, &Theme::warning, &Theme::neutral};
    const std::array signs = {u"×"_s, u"!"_s, u"i"_s};
    return {.badge = signs.at(size_t(finding.severity)),
            .tone = tones.at(size_t(finding.severity)),
            .text = finding.message};
}

void showMeanings(TimelineView& view, const std::vector<core::Atom>& atoms)
{
    QHash<QString, QString> meanings;
    for (const core::Atom& atom : atoms) {
        meanings.insert(atom.name, atom.meaning);
    }
    view.setMeanings(meanings);
}

void showExamples(TimelineView& view, const core::reasoning::Examples& examples)
{
    using core::reasoning::Truth;
    std::vector<TimelineView::Panel> panels;
    for (const auto& [trace, truth] :
         {std::pair(examples.passing, Truth::Holds), std::pair(examples.failing, Truth::Fails)}) {
        if (trace && !trace->rows.empty()) {
            panels.push_back({*trace, verdictTitle(truth), truth});
        }
    }
    view.setPanels(std::move(panels));
}

void showWitness(TimelineView& view, const core::Contrast& contrast, const QString& onlyFirst,
                 const QString& onlySecond)
{
    std::vector<TimelineView::Panel> panels;
    if (contrast.timeline && contrast.asks()) {
        panels.push_back({*contrast.timeline, contrast.firstAllows ? onlyFirst : onlySecond});
    }
    showMeanings(view, contrast.atoms);
    view.setPanels(std::move(panels));
}

} // namespace widgets
