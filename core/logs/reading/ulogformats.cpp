#include "core/logs/reading/ulogformats.h"

#include "core/base/text.h"
#include "core/logs/reading/formats.h"

#include <QtEndian>

namespace core::logs {
namespace {

struct Basic {
    QLatin1String name;
    size_t size;
};

/// In the order of ULogField::Type.
constexpr std::array basics = std::to_array<Basic>({{"int8_t"_L1, 1},
                                                    {"uint8_t"_L1, 1},
                                                    {"int16_t"_L1, 2},
                                                    {"uint16_t"_L1, 2},
                                                    {"int32_t"_L1, 4},
                                                    {"uint32_t"_L1, 4},
                                                    {"int64_t"_L1, 8},
                                                    {"uint64_t"_L1, 8},
                                                    {"float"_L1, 4},
                                                    {"double"_L1, 8},
                                                    {"bool"_L1, 1},
                                                    {"char"_L1, 1}});

constexpr size_t longestMessage = 65'535;

} // namespace

double ULogField::numberIn(std::string_view message) const
{
    const char* bytes = message.data() + offset;
    switch (type) {
    case Type::Int8: return qint8(*bytes);
    case Type::Int16: return qFromLittleEndian<qint16>(bytes);
    case Type::UInt16: return qFromLittleEndian<quint16>(bytes);
    case Type::Int32: return qFromLittleEndian<qint32>(bytes);
    case Type::UInt32: return qFromLittleEndian<quint32>(bytes);
    case Type::Int64: return double(qFromLittleEndian<qint64>(bytes));
    case Type::UInt64: return double(qFromLittleEndian<quint64>(bytes));
    case Type::Float: return qFromLittleEndian<float>(bytes);
    case Type::Double: return qFromLittleEndian<double>(bytes);
    default: return quint8(*bytes);
    }
}

std::string_view ULogField::textIn(std::string_view message) const
{
    const std::string_view text = message.substr(offset, size);
    return text.substr(0, text.find('\0'));
}

struct ULogFormats::Spread {
    std::vector<ULogField> fields;
    size_t size = 0;
};

void ULogFormats::define(std::string_view format)
{
    const QString text = textFrom(format);
    m_declarations.insert(text.section(u':', 0, 0), text.section(u':', 1));
}

bool ULogFormats::isExhausted() const
{
    constexpr size_t mostWork = 20'000'000;
    return m_work > mostWork;
}

bool ULogFormats::spread(const QString& declarations, const QString& prefix, int depth, Spread& result)
{
    constexpr int deepest = 16;
    m_work += size_t(declarations.size());
    if (isExhausted()) {
        return false;
    }
    for (const QString& declaration : declarations.split(u';', Qt::SkipEmptyParts)) {
        const QString name = declaration.section(u' ', 1);
        const QString type = declaration.section(u' ', 0, 0).section(u'[', 0, 0);
        const bool isArray = declaration.contains(u'[');
        size_t count = isArray ? declaration.section(u'[', 1).section(u']', 0, 0).toUShort() : 1;
        const auto* basic = std::ranges::find(basics, type, &Basic::name);
        const auto kind = ULogField::Type(basic - basics.begin());
        const size_t length = kind == ULogField::Type::Text ? std::exchange(count, 1) : 1;
        for (size_t index = 0; index < count; ++index) {
            const QString path
                = prefix + name + (isArray && kind != ULogField::Type::Text ? u"[%1]"_s.arg(index) : QString());
            m_work += size_t(path.size()) + 1;
            if (size_t(path.size()) > longestNestedName || isExhausted()) {
                return false;
            }
            if (basic != basics.end()) {
                if (!name.startsWith("_padding"_L1)) {
                    result.fields.push_back({path, kind, result.size, basic->size * length});
                }
                result.size += basic->size * length;
            } else if (depth == deepest || !m_declarations.contains(type)
                       || !spread(m_declarations[type], path + u'.', depth + 1, result)) {
                return false;
            }
            if (result.size > longestMessage) {
                return false;
            }
        }
    }
    return true;
}

std::optional<std::vector<ULogField>> ULogFormats::fieldsOf(const QString& message)
{
    return m_declarations.contains(message) ? fieldsOfKey(m_declarations[message]) : std::nullopt;
}

std::optional<std::vector<ULogField>> ULogFormats::fieldsOfKey(const QString& declaration)
{
    Spread result;
    return spread(declaration, {}, 0, result) ? std::optional(std::move(result.fields)) : std::nullopt;
}

} // namespace core::logs
