#pragma once

#include <QStringList>

namespace core::words {

/// What counts in comparing two texts: words in lower case, numbers with their sign and fraction, and signs of
/// comparison. In scripts with no spaces, each character is a word. Punctuation and the targets of links do not count.
QStringList split(const QString& text);

/// `text` without a leading bullet or list number.
QString withoutListMarker(const QString& text);

/// Whether a change in this word changes what a sentence demands: a number, a comparison or a negation.
bool isDecisive(const QString& word);

/// Whether one slip of the finger turns one word into the other.
bool differByTypo(QStringView left, QStringView right);

} // namespace core::words
