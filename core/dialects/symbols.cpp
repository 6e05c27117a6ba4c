#include "core/dialects/symbols.h"

#include "core/base/text.h"
#include "core/review/atoms.h"

namespace core::dialects {

namespace {

/// Such as "V" or "m^3/s". Empty if it has no usual name.
QString baseUnitOf(const logic::Dimension& dimension)
{
    static const QStringList simple = u"m s kg A deg rad °C °F K % dB bit Hz N J Pa W V m^2 m^3"_s.split(u' ');
    for (const QString& rate : {QString(), u"/s"_s, u"/s^2"_s}) {
        for (const QString& name : simple) {
            if (logic::findUnit(QString(name + rate)) == logic::Unit{dimension}) {
                return name + rate;
            }
        }
    }
    return {};
}

} // namespace

QString Symbol::description() const
{
    QStringList parts = {entry.name == identifier ? QString() : entry.name, entry.meaning};
    if (!entry.value.isEmpty()) {
        parts << QString(entry.value + u' ' + entry.unit).trimmed();
    } else if (const QString unit = dimension ? baseUnitOf(*dimension) : entry.unit; !unit.isEmpty() || inBaseUnits) {
        parts << (unit.isEmpty() ? tr("in base units") : tr("in %1").arg(unit));
    }
    parts.removeAll(QString());
    return parts.join(", "_L1).simplified();
}

Symbol& Symbols::of(const logic::Entry& entry, const QString& owner)
{
    const QString name = QStringList{entry.name,
                                     owner,
                                     QString::number(int(entry.kind)),
                                     entry.unit,
                                     entry.value,
                                     entry.values.join(u'\t'),
                                     QString::number(int(entry.wholeNumber))}
                             .join(u'\n');
    Symbol*& first = m_firstOfName[name];
    if (first && !meaningsDiffer(first->entry.meaning, entry.meaning)) {
        first->entry.meaning = first->entry.meaning.isEmpty() ? entry.meaning : first->entry.meaning;
        return *first;
    }
    Symbol*& symbol = m_byKey[name + u'\n' + entry.meaning.simplified().toLower()];
    if (!symbol) {
        symbol = &m_symbols.emplace_back(Symbol{entry, fresh(entry.name)});
        first = first ? first : symbol;
    }
    return *symbol;
}

QString Symbols::fresh(const QString& name)
{
    const QString wanted = m_legal(name);
    QString identifier = wanted;
    while (m_taken.contains(identifier)) {
        identifier = wanted + u'_' + QString::number(++m_taken[wanted]);
    }
    m_taken.insert(identifier, 1);
    return identifier;
}

QString Symbols::ofValue(const QString& value)
{
    QString& identifier = m_values[value];
    if (identifier.isEmpty()) {
        identifier = fresh(value);
    }
    return identifier;
}

std::vector<const Symbol*> Symbols::used() const
{
    std::vector<const Symbol*> some;
    for (const Symbol& symbol : m_symbols) {
        if (symbol.used) {
            some.push_back(&symbol);
        }
    }
    return some;
}

} // namespace core::dialects
