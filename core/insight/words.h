#pragma once

#include <QSet>
#include <QStringList>

namespace core::insight {

/// The words of a list that is written with spaces between them.
QSet<QString> wordSet(QStringView words);

/// The words and numbers of a phrase or name, in lower case. "maxLeanAngle" and "max_lean_angle" have three each.
QStringList wordsOf(const QString& text);

/// Whether a name is spelt like a device's parameter, as in SPIN_MAX.
bool looksLikeParameter(const QString& name);

/// A meaning, and the unit that it ends with.
struct Measured {
    QString what;
    QString unit; ///< Known to logic::findUnit(), or empty.
};

/// Splits "the speed, in m/s" and "the speed (in metres per second)". Any other meaning is left whole.
Measured splitUnit(const QString& meaning);

} // namespace core::insight
