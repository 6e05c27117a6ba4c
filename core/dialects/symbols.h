#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"
#include "core/logic/units.h"

#include <QSet>

#include <deque>
#include <functional>

namespace core::dialects {

/// A name in another tool's file.
struct Symbol {
    /// Boolean too for a comparison that the tool takes as a proposition. `name` is then the comparison.
    logic::Entry entry;
    QString identifier;
    bool inBaseUnits = false; ///< It has no unit of its own, and is compared with values that have one.
    std::optional<logic::Dimension> dimension; ///< Of those values, where that is plain.
    bool openEnded = false; ///< An enumeration that nobody declared, so it may have more values than were seen.
    bool inGlossary = false; ///< It is, or all names of its comparison are.
    bool used = false; ///< A formula that was written has it.

    /// Its meaning, unit and value, and its name if that had to change. May be empty.
    QString description() const;
};

/// Gives each thing one identifier in a file. Two letters of the same spelling that are not the same atom get two.
class Symbols {
public:
    /// `legal` turns any text into an identifier that the tool accepts.
    explicit Symbols(std::function<QString(const QString&)> legal)
        : m_legal(std::move(legal))
    {
    }

    /// `owner` tells apart the atoms that only the specification which has them can vouch for.
    Symbol& of(const logic::Entry& entry, const QString& owner);
    /// An identifier that nothing else has.
    QString fresh(const QString& name);
    /// The identifier of an enumeration's value.
    QString ofValue(const QString& value);

    /// Those that are used, in the order of their first use.
    std::vector<const Symbol*> used() const;

private:
    std::function<QString(const QString&)> m_legal;
    std::deque<Symbol> m_symbols;
    QHash<QString, Symbol*> m_byKey;
    QHash<QString, Symbol*> m_firstOfName;
    QHash<QString, QString> m_values;
    QHash<QString, int> m_taken; ///< With the last number that was put after it.
};

} // namespace core::dialects
