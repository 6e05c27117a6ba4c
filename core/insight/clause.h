#pragma once

#include <QString>

namespace core::insight {

/// An atom's meaning as a statement, and as its denial.
struct Clause {
    QString affirmed;
    QString denied;
    qsizetype adverbPlace = -1; ///< Where in `affirmed` an adverb covers the whole statement. -1 if nowhere.

    /// "the lid is never open". Empty if there is no place for the adverb.
    QString with(const QString& adverb) const;
};

/// "The lid being open" gives "the lid is open" and "the lid is not open". A meaning that is no simple clause, or holds
/// words that could be taken for the formula's own logic, is quoted: "“lid or door” holds".
Clause clauseOf(const QString& meaning);

/// A meaning as the subject or object of a comparison, quoted on the same terms.
QString nounOf(const QString& meaning);

} // namespace core::insight
