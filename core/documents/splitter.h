#pragma once

#include "core/base/span.h"

#include <QString>

#include <memory>
#include <vector>

struct UBreakIterator;

namespace core {

/// Splits prose into sentences by Unicode's rules, mended for abbreviations and numbered statements.
class SentenceSplitter {
public:
    SentenceSplitter();

    /// The sentences in these passages of a block, with no white space around them. No sentence ends inside a span of
    /// `code`.
    std::vector<Span> split(QStringView block, const std::vector<Span>& code, const std::vector<Span>& passages);

private:
    void splitPassage(QStringView block, QStringView masked, Span passage, std::vector<Span>& sentences);

    std::unique_ptr<UBreakIterator, void (*)(UBreakIterator*)> m_breaks;
};

/// Whether `line` ends in a full stop or the like, perhaps inside quotation marks or brackets.
bool endsSentence(QStringView line);

/// Whether `character` is of a script that puts no spaces between words, such as Chinese.
bool isUnspaced(QChar character);

/// How many columns `character` takes in a text editor.
int columnsOf(QChar character);

} // namespace core
