#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace core::concepts {

/// What follows the last "#", "/" or ":" of an IRI.
QString localName(const QString& iri);

/// What a name was expected to be.
enum class Entity { Class, Property, ObjectProperty, Individual };

/// The entities of one kind, such as the classes, numbered from 0.
class Names {
public:
    /// The number of `iri`, which is new if it was unknown. An anonymous individual's begins with "_:".
    int add(const QString& iri);
    void setLabel(int entity, const QString& label);

    int size() const { return int(m_iris.size()); }
    const QString& iri(int entity) const { return m_iris[entity]; }
    bool isAnonymous(int entity) const { return iri(entity).startsWith(u"_:"); }
    /// Its rdfs:label, or empty.
    QString label(int entity) const { return m_labels.value(entity); }
    std::optional<int> find(const QString& iri) const;

    /// The local name where that is a plain word which no other shares, and otherwise the IRI in angle brackets.
    QString spelling(int entity) const;
    /// All that `name` may stand for, as an IRI, a local name with or without a prefix, or a label.
    QList<int> meanings(const QString& name) const;
    /// The one that `name` stands for. The error suggests what is spelt alike.
    Result<int> resolve(const QString& name, Entity expected) const;

private:
    QStringList m_iris;
    QHash<QString, int> m_byIri;
    QHash<QString, QList<int>> m_byLocalName;
    QHash<QString, QList<int>> m_byLabel;
    QHash<int, QString> m_labels;
};

/// Whether Manchester syntax keeps this word for itself.
bool isKeyword(QStringView word);

} // namespace core::concepts
