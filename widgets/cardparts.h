#pragma once

#include "core/review/analysis.h"
#include "core/review/card.h"
#include "widgets/rowlist.h"

class QAction;
class QLineEdit;
class QScrollArea;

/// What the card and the cross-check show alike.
namespace widgets {

class TimelineView;

/// No label lays out more than this.
constexpr int maxLettersShown = 2000;

/// An empty area that scrolls only up and down, and takes no keys.
QScrollArea* scrolling();
/// By most of a screenful, and from the end back to the top.
void scrollOn(QScrollArea& area);

/// The sentences in the order of the document, one a line.
QString textOf(const core::Document& document, std::vector<int> sentences);
/// The requirement's id, if it has one, and the place in the source.
QString placeLabel(const core::Document& document, int sentence);

/// A field that names the key of the action that leads to it.
QLineEdit* newCommentField(QAction* comment);
std::vector<RowList::Row> commentRows(const std::vector<core::Comment>& comments);
/// Its sign and message.
RowList::Row findingRow(const core::insight::Finding& finding);

void showMeanings(TimelineView& view, const std::vector<core::Atom>& atoms);
void showExamples(TimelineView& view, const core::reasoning::Examples& examples);
/// The timeline that only one allows, if it is worth a look. The titles say which that is.
void showWitness(TimelineView& view, const core::Contrast& contrast, const QString& onlyFirst,
                 const QString& onlySecond);

} // namespace widgets
