#pragma once

#include "core/documents/matcher.h"
#include "core/interchange/record.h"

#include <QHash>

namespace core {

/// Puts the records of an import on the sentences of one document, and joins those that are one specification.
class Placer {
public:
    /// `document` must outlive it.
    explicit Placer(const Document& document);

    /// Ids tell the specifications of one file apart, and the next file may use them again.
    void beginFile();
    /// The error says why the record is left out.
    Result<> place(Record record);

    /// It is made when first needed, which is never for records whose offsets fit.
    const SentenceMatcher& matcher() const;
    /// With Specification::sentences set.
    const std::vector<Record>& specifications() const { return m_specifications; }

private:
    std::vector<int> sentencesOf(const Record& record) const;
    std::vector<int> match(const Quote& quote, int after) const;
    std::vector<int> matchEachSentence(const QString& text, int after) const;
    std::vector<int> sentencesByOtherMeans(const Record& record, int after) const;

    const Document& m_document;
    mutable std::optional<SentenceMatcher> m_matcher;
    QHash<int, int> m_byStart; ///< From a code point to the sentence that starts there.
    QHash<QString, std::vector<int>> m_byRequirement;
    int m_lastSentence = -1;
    std::vector<Record> m_specifications;
    QHash<QString, size_t> m_byKey;
};

} // namespace core
