#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QStringList>

#include <array>
#include <compare>

namespace core {

/// 128 bits that name an event, a subject or stored content. All zeros is "none".
class Id {
public:
    static constexpr qsizetype size = 16;

    static Id random();
    /// The first half of the content's SHA-256.
    static Id ofContent(QByteArrayView content);
    /// The same on every machine for the same words, so that two copies of a project name one thing alike.
    static Id named(const QStringList& words);
    /// None, unless given exactly `size` bytes.
    static Id fromBytes(QByteArrayView bytes);
    static Id fromString(const QString& hex);

    bool isNull() const { return *this == Id(); }
    QByteArrayView bytes() const { return {m_bytes.data(), size}; }
    QString toString() const;

    auto operator<=>(const Id&) const = default;
    friend size_t qHash(const Id& id, size_t seed = 0) { return qHashBits(id.m_bytes.data(), size, seed); }

private:
    std::array<char, size> m_bytes{};
};

/// Enough of an id to tell specifications apart in an export.
QString shortName(const Id& id);

} // namespace core
