#pragma once

#include "core/logs/log.h"
#include "core/logs/rule.h"

namespace core::logs {

/// Suggests bindings from the names of the columns of some logs, and from the words in those that were read.
class Suggester {
public:
    void add(const Log& log);

    /// The likeliest first.
    std::vector<Binding> suggest(const QString& name, size_t most = 3) const;
    /// Every column, as an expression names it.
    const QStringList& columns() const { return m_columns; }

private:
    struct Candidate {
        Binding binding;
        QStringList words;
        QStringList around; ///< Of its topic or column. They may match, but need not.
    };
    void offer(Candidate candidate);

    std::vector<Candidate> m_candidates;
    QMultiHash<QString, size_t> m_byStart; ///< By the first letters of each of their words.
    QSet<QString> m_offered;
    QStringList m_columns;
};

} // namespace core::logs
