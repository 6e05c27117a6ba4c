#pragma once

// What the words of a line tell about its part in a document, where no markup does.

#include <QString>

namespace core::cues {

/// Whether it has "shall", "MUST" or their like in German or Chinese.
bool demands(QStringView text);

/// "Figure 2: …" and the like.
bool isCaption(QStringView text);

/// Whether it is short, and neither a sentence nor a caption.
bool mayBeHeading(QStringView text);

/// 3 for a text that starts with "2.1.4", and 0 for one with no such number.
int depthOfNumber(QStringView text);

struct ListMarker {
    qsizetype length = 0; ///< With the space after it. 0 if there is none.
    int number = 0;
};

/// The bullet or number that a line starts with.
ListMarker listMarker(QStringView line);

/// Whether a line ends in the hyphen of a word that `next` completes. "in-" before "and outlet" does not.
bool breaksWord(QStringView line, QStringView next);

/// The character that a code of the Symbol font stands for. Word puts these codes at U+F000.
QChar fromSymbolFont(QChar code);

} // namespace core::cues
