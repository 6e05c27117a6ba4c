#pragma once

#include "core/base/specification.h"
#include "core/documents/document.h"

#include <QHash>

namespace core {

/// Finds, among many short texts, those that share rare words with another.
class WordIndex {
public:
    struct Hit {
        int text = 0;
        double score = 0;
    };

    /// Texts are numbered from 0 as they come.
    void add(const QString& text);

    /// The texts that share a word with `wanted`, the closest first. The words of `aside` count half.
    std::vector<Hit> closestTo(const QString& wanted, const QString& aside = {}) const;
    /// How much of `wanted` stands in the texts of this range, from 0 to 1. Rare words weigh more.
    double shareIn(const QString& wanted, Span texts) const;

private:
    double weightOf(const QString& stem) const;

    QHash<QString, std::vector<int>> m_texts; ///< By stem, ascending.
    std::vector<int> m_lengths;
};

/// Formulas in one spelling, so that a repetition is seen to be one.
QString spellingOf(const QStringList& formulas);

/// Gives each formula the likeliest of this range of sentences, by the words of its names and its explanation. One
/// that no passage there supports is left with none.
void suggestSentences(const Document& document, Span sentences, std::vector<Specification>& offers);

} // namespace core
