#pragma once

#include <QHash>
#include <QMap>
#include <QStringList>

namespace core::logic {

enum class NameKind { Boolean, Number, Enumeration, Constant };

/// One of the project's names.
struct Entry {
    QString id;
    QString name;
    NameKind kind = NameKind::Boolean;
    QString meaning;
    QString unit; ///< Of a Number or Constant; see findUnit(). May be empty.
    QString value; ///< Of a Constant: a number in `unit`, or one with its own unit. Empty while nobody knows it.
    QStringList values; ///< Of an Enumeration.
    bool wholeNumber = false; ///< A Number that takes only whole values of its unit.

    bool operator==(const Entry&) const = default;
};

struct TimeSettings {
    QString step = QStringLiteral("1s"); ///< The length of one step; see parseQuantity().
    QString bareUnit = QStringLiteral("s"); ///< The unit of a bound that is written without one.

    bool operator==(const TimeSettings&) const = default;
};

/// What a formula's meaning depends on beside its text.
struct Context {
    /// By name. Each decision has a few, and a QHash would take room for 48.
    QMap<QString, Entry> glossary;
    TimeSettings time;
    bool finite = false; ///< Whether traces end.

    bool operator==(const Context&) const = default;
};

} // namespace core::logic
