#include "core/base/json.h"

#include "core/base/text.h"

#include <cmath>

namespace core {
namespace {

/// Objects keep their order and look keys up one by one, so a huge one would take quadratic time.
constexpr int maxMembers = 10'000;

/// Of the comment that `rest` begins with, or else 1. As in the library, a null byte ends a line's comment too.
qsizetype commentLength(QByteArrayView rest)
{
    if (rest.startsWith("/*")) {
        const qsizetype end = rest.indexOf("*/", 2);
        return end < 0 ? rest.size() : end + 2;
    }
    const auto endsLine = [](char c) { return c == '\n' || c == '\r' || c == 0; };
    return rest.startsWith("//") ? std::ranges::find_if(rest, endsLine) - rest.begin() : 1;
}

/// Copying and printing a value recurse, so the depth is checked before any value is built.
Result<> checkShape(QByteArrayView bytes)
{
    std::vector<int> members;
    bool quoted = false;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        const char c = bytes[at];
        if (quoted) {
            at += c == '\\' ? 1 : 0;
            quoted = c != '"';
        } else if (c == '"') {
            quoted = true;
        } else if (c == '/') {
            at += commentLength(bytes.sliced(at)) - 1;
        } else if (c == '[' || c == '{') {
            members.push_back(0);
            if (members.size() > maxJsonDepth) {
                return Error{ErrorCode::TooLarge, tr("the JSON is nested more than %1 deep").arg(maxJsonDepth)};
            }
        } else if (!members.empty() && (c == ']' || c == '}')) {
            members.pop_back();
        } else if (!members.empty() && c == ':' && ++members.back() > maxMembers) {
            return Error{ErrorCode::TooLarge, tr("a JSON object has more than %1 members").arg(maxMembers)};
        }
    }
    return Done{};
}

} // namespace

Result<Json> parseJson(QByteArrayView bytes)
{
    if (const auto shape = checkShape(bytes); !shape) {
        return shape.error();
    }
    try {
        return Json::parse(bytes.begin(), bytes.end(), nullptr, true, true);
    } catch (const Json::exception& exception) {
        // The library's message starts with its own identifier in square brackets.
        return Error{ErrorCode::BadInput, QString::fromUtf8(exception.what()).section("] "_L1, 1).left(300)};
    }
}

QByteArray dumpJson(const Json& json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

const Json& member(const Json& object, const char* key)
{
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

const Json::array_t& elements(const Json& array)
{
    static const Json::array_t none;
    return array.is_array() ? array.get_ref<const Json::array_t&>() : none;
}

QString asText(const Json& value)
{
    if (value.is_string()) {
        return QString::fromStdString(value.get_ref<const std::string&>());
    }
    return value.is_number() ? QString::fromStdString(value.dump()) : QString();
}

QStringList textsOf(const Json& object, const char* key)
{
    QStringList texts;
    for (const Json& element : elements(member(object, key))) {
        texts << asText(element);
    }
    return texts;
}

std::optional<int> asInt(const Json& value)
{
    bool isNumber = value.is_number();
    const double number = isNumber ? value.get<double>() : asText(value).toDouble(&isNumber);
    if (!isNumber || number != std::trunc(number) || std::abs(number) > std::numeric_limits<int>::max()) {
        return std::nullopt;
    }
    return int(number);
}

} // namespace core
