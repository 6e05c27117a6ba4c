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

/// Builds a value as the library does, except that an object which grows moves its values. The library copies them,
/// with all that they hold.
class Builder final : public nlohmann::json_sax<Json> {
public:
    explicit Builder(Json& root)
        : m_next(&root)
    {
    }

    const QString& problem() const { return m_problem; }

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*written*/) override { return put(value); }
    bool string(string_t& value) override { return put(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Json::value_t::object); }
    bool start_array(size_t /*size*/) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        auto& members = m_open.back()->get_ref<Json::object_t&>();
        if (members.size() == members.capacity()) {
            Json::object_t larger;
            larger.reserve(std::max<size_t>(4, members.size() * 3));
            for (auto& [each, value] : members) {
                larger.emplace_back(each, std::move(value));
            }
            members.swap(larger);
        }
        m_next = &members[name];
        return true;
    }

    bool parse_error(size_t /*position*/, const std::string& /*token*/, const Json::exception& exception) override
    {
        // The library's message starts with its own identifier in square brackets.
        m_problem = QString::fromUtf8(exception.what()).section("] "_L1, 1).left(300);
        return false;
    }

private:
    Json& place() { return !m_open.empty() && m_open.back()->is_array() ? m_open.back()->emplace_back() : *m_next; }

    bool put(Json value)
    {
        place() = std::move(value);
        return true;
    }

    bool open(Json::value_t kind)
    {
        m_open.push_back(&(place() = Json(kind)));
        return true;
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    Json* m_next; ///< Where the next value goes, unless it is an element of an array.
    std::vector<Json*> m_open;
    QString m_problem;
};

} // namespace

Result<Json> parseJson(QByteArrayView bytes)
{
    if (const auto shape = checkShape(bytes); !shape) {
        return shape.error();
    }
    Json json;
    Builder builder(json);
    if (!Json::sax_parse(bytes.begin(), bytes.end(), &builder, Json::input_format_t::json, true, true)) {
        return Error{ErrorCode::BadInput, builder.problem()};
    }
    return json;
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
