#pragma once

// The little grammar that readings need. It is that of English, so the words that it adds are not translated.

#include <QStringList>

#include <optional>

namespace core::insight {

/// A statement in words, with its finite verb.
struct Statement {
    QStringList words;
    qsizetype verb = 0;
    QString plainVerb; ///< "open" for "opens". Empty for a verb that takes "not" after it, such as "is".
};

bool isDeterminer(const QString& word);
bool isPreposition(const QString& word);
/// "closing", but not "ceiling" or "setting".
bool isGerund(const QString& word);
/// "locked" or "shut", but not "speed".
bool isParticiple(const QString& word);

/// The words of `subject`, "is" or "are" as fits them, and those of `rest`.
Statement withCopula(const QStringList& subject, const QStringList& rest);

/// Nothing unless the words have a finite verb already.
std::optional<Statement> asStatement(const QStringList& words);

/// The statement that a phrase without a finite verb stands for: "lid open", "returning home", "a leak". Nothing where
/// that would be a guess.
std::optional<Statement> completed(const QStringList& words);

} // namespace core::insight
