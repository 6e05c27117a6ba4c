#include "core/project/id.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace core {

Id Id::random()
{
    std::array<quint32, size / 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return fromBytes({reinterpret_cast<const char*>(words.data()), size});
}

Id Id::ofContent(QByteArrayView content)
{
    return fromBytes(QCryptographicHash::hash(content, QCryptographicHash::Sha256).first(size));
}

Id Id::named(const QStringList& words)
{
    return ofContent(words.join(QChar(0)).toUtf8());
}

Id Id::fromBytes(QByteArrayView bytes)
{
    Id id;
    if (bytes.size() == size) {
        std::ranges::copy(bytes, id.m_bytes.begin());
    }
    return id;
}

Id Id::fromString(const QString& hex)
{
    return fromBytes(QByteArray::fromHex(hex.toLatin1()));
}

QString Id::toString() const
{
    return QString::fromLatin1(bytes().toByteArray().toHex());
}

QString shortName(const Id& id)
{
    return id.toString().left(16);
}

} // namespace core
