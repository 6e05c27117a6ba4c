#include "core/discovery/concepts/names.h"

#include "core/base/listing.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace core::concepts {

namespace {

constexpr qsizetype mostSuggestions = 3;

bool isPlainWord(const QString& word)
{
    return !word.isEmpty() && (word.front().isLetter() || word.front() == u'_') && !isKeyword(word)
        && std::ranges::all_of(word, [](QChar c) { return c.isLetterOrNumber() || c == u'_' || c == u'-'; });
}

bool isAlike(const QString& known, const QString& typed)
{
    const qsizetype stem = std::max<qsizetype>(3, typed.size() - 2);
    return known.contains(typed, Qt::CaseInsensitive) || known.startsWith(typed.left(stem), Qt::CaseInsensitive);
}

} // namespace

QString localName(const QString& iri)
{
    return iri.mid(std::max({iri.lastIndexOf(u'#'), iri.lastIndexOf(u'/'), iri.lastIndexOf(u':')}) + 1);
}

bool isKeyword(QStringView word)
{
    static constexpr std::array words{u"and", u"or",  u"not",     u"that",    u"some", u"only",  u"value",
                                      u"min", u"max", u"exactly", u"inverse", u"Self", u"Thing", u"Nothing"};
    return std::ranges::any_of(words, [&](const char16_t* keyword) { return word == keyword; });
}

int Names::add(const QString& iri)
{
    if (const std::optional<int> known = find(iri)) {
        return *known;
    }
    const int entity = size();
    m_iris.append(iri);
    m_byIri.insert(iri, entity);
    if (!isAnonymous(entity)) {
        m_byLocalName[localName(iri)].append(entity);
    }
    return entity;
}

void Names::setLabel(int entity, const QString& label)
{
    if (!m_labels.contains(entity)) {
        m_labels.insert(entity, label);
    }
    if (QList<int>& bearers = m_byLabel[label]; !bearers.contains(entity)) {
        bearers.append(entity);
    }
}

std::optional<int> Names::find(const QString& iri) const
{
    const auto found = m_byIri.find(iri);
    return found == m_byIri.end() ? std::nullopt : std::optional(*found);
}

QString Names::spelling(int entity) const
{
    if (isAnonymous(entity)) {
        return iri(entity);
    }
    const QString local = localName(iri(entity));
    return isPlainWord(local) && m_byLocalName.value(local).size() == 1 ? local : u'<' + iri(entity) + u'>';
}

QList<int> Names::meanings(const QString& name) const
{
    const bool isBracketed = name.startsWith(u'<') && name.endsWith(u'>');
    if (const std::optional<int> entity = find(isBracketed ? name.sliced(1, name.size() - 2) : name)) {
        return {*entity};
    }
    // A whole IRI that is not ours names something else, however it ends.
    const bool isIri = isBracketed || name.contains(u'/') || name.contains(u'#');
    const QList<int> local = isIri ? QList<int>() : m_byLocalName.value(localName(name));
    return local.isEmpty() ? m_byLabel.value(name) : local;
}

Result<int> Names::resolve(const QString& name, Entity expected) const
{
    const QList<int> found = meanings(name);
    if (found.size() == 1) {
        return found.front();
    }
    QStringList offered;
    if (!found.isEmpty()) {
        for (const int entity : found.first(std::min(found.size(), mostSuggestions))) {
            offered.append(u'<' + iri(entity) + u'>');
        }
        return Error{ErrorCode::BadInput,
                     tr("“%1” names more than one thing. Write the whole IRI: %2.").arg(name, commaList(offered))};
    }
    const QString typed = localName(name).remove(u'>');
    for (int entity = 0; entity < size() && offered.size() < mostSuggestions && !typed.isEmpty(); ++entity) {
        const QString local = localName(iri(entity));
        if (!isAnonymous(entity) && isAlike(local, typed)) {
            offered.append(local == typed ? u'<' + iri(entity) + u'>' : spelling(entity));
        }
    }
    const QString hint = offered.isEmpty() ? QString() : u' ' + tr("It has: %1.").arg(commaList(offered));
    const std::array lacks
        = {tr("The ontology has no class “%1”."), tr("The ontology has no property “%1”."),
           tr("The ontology has no object property “%1”."), tr("The ontology has no individual “%1”.")};
    return Error{ErrorCode::BadInput, lacks.at(size_t(expected)).arg(name.left(200)) + hint};
}

} // namespace core::concepts
