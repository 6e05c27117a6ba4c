#pragma once

// What a printed document has besides its text: page numbers, running heads and lists of contents.

#include <QStringList>

#include <vector>

namespace core::furniture {

/// "7", "vii", "- 7 -", "Page 7 of 12" and the like.
bool isPageNumber(QStringView line);

/// What stays the same in a running head from page to page.
QString runningKey(QStringView line);

/// "Contents", "List of Figures", "Index" and the like.
bool isContentsTitle(QStringView line);

/// Whether a line under this title is still one of its entries.
bool isEntryUnder(QStringView title, QStringView line);

/// Which of a document's lines, none of them blank, belong to a list of contents with page numbers.
std::vector<bool> contentsAmong(const QList<QStringView>& lines);

} // namespace core::furniture
