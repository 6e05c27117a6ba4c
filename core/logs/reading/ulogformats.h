#pragma once

#include <QHash>
#include <QString>

#include <optional>
#include <string_view>
#include <vector>

namespace core::logs {

/// One value within a ULog message.
struct ULogField {
    enum class Type { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double, Bool, Text };

    QString name; ///< Such as "esc[1].rpm".
    Type type = Type::UInt8;
    size_t offset = 0;
    size_t size = 0;

    /// The message must be long enough.
    double numberIn(std::string_view message) const;
    std::string_view textIn(std::string_view message) const;
};

/// The layouts that a ULog file defines.
class ULogFormats {
public:
    /// From a text such as "name:uint64_t timestamp;float[3] xyz;".
    void define(std::string_view format);

    /// With arrays and nested types spread out, and without padding. Nothing if a type is unknown, or holds itself, or
    /// is too large for a message.
    std::optional<std::vector<ULogField>> fieldsOf(const QString& message);
    /// The same for one declaration, such as "float MPC_LAND_SPEED".
    std::optional<std::vector<ULogField>> fieldsOfKey(const QString& declaration);

    /// Whether the layouts so far spread out to far more than any logger's do. No more are spread out then.
    bool isExhausted() const;

private:
    struct Spread;
    bool spread(const QString& declarations, const QString& prefix, int depth, Spread& result);

    QHash<QString, QString> m_declarations;
    size_t m_work = 0; ///< In characters read and written. Empty types take no room, so size does not bound it.
};

} // namespace core::logs
