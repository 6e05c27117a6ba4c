#pragma once

// This header is slow to compile: include it in .cpp files only. Headers use jsonfwd.h.

#include "core/base/jsonfwd.h"
#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(core::Json& json, const QString& text) { json = text.toStdString(); }
};

namespace core {

constexpr int maxJsonDepth = 64;

/// Parses one value. The error gives the line and column.
Result<Json> parseJson(QByteArrayView bytes);

/// One line, or indented by `indent` spaces.
QByteArray dumpJson(const Json& json, int indent = -1);

// These readers never throw: what is missing or of another type reads as null, empty or nothing.

const Json& member(const Json& object, const char* key);
const Json::array_t& elements(const Json& array);
/// A string as it is, and a number as it is written.
QString asText(const Json& value);
/// A whole number that fits an int, written as a number or a string.
std::optional<int> asInt(const Json& value);

inline QString textOf(const Json& object, const char* key)
{
    return asText(member(object, key));
}

/// The elements of an array member, as texts.
QStringList textsOf(const Json& object, const char* key);

} // namespace core
