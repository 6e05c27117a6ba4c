#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logs/reading/table.h"

#include <QRegularExpression>

namespace core::logs {
namespace {

/// Python writes what is not finite as NaN or Infinity, which JSON lacks. In quotation marks they read as meant.
std::string withQuotedWords(std::string_view line)
{
    static const QRegularExpression word(uR"("(?:[^"\\]|\\.)*+"(*SKIP)(*FAIL)|(NaN|-?Infinity))"_s);
    return textFrom(line).replace(word, uR"("\1")"_s).toStdString();
}

/// Lists an object's values as text, under names such as "battery.cells[2]". It builds no tree, and so keeps every
/// digit of a timestamp.
class Flattener final : public nlohmann::json_sax<Json> {
public:
    std::vector<std::pair<std::string, std::string>> values;
    QString problem;

    bool null() override { return add("null"); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool start_object(size_t /*size*/) override { return open(-1); }
    bool start_array(size_t /*size*/) override { return !m_levels.empty() && open(0); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        m_path.resize(m_levels.back().length);
        m_path.append(m_path.empty() ? "" : ".").append(name);
        return true;
    }

    bool parse_error(size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override
    {
        problem = tr("It is not JSON at character %1.").arg(position);
        return false;
    }

    /// False unless the line is one object.
    bool read(std::string_view line) { return parse(line) || parse(withQuotedWords(line)); }

private:
    bool parse(std::string_view line)
    {
        values.clear();
        problem.clear();
        m_levels.clear();
        m_path.clear();
        return Json::sax_parse(line, this);
    }

    struct Level {
        size_t length = 0; ///< Of its own path.
        int next = -1; ///< In an array, the index of the next element.
    };

    void nameElement()
    {
        if (!m_levels.empty() && m_levels.back().next >= 0) {
            m_path.resize(m_levels.back().length);
            m_path += '[' + std::to_string(m_levels.back().next++) + ']';
        }
    }

    bool add(const std::string& text)
    {
        nameElement();
        values.emplace_back(m_path, text);
        if (values.size() > maxColumns) {
            problem = tooManyColumns();
        } else if (m_path.size() > longestNestedName) {
            problem = tr("A name, with those above it, may have %L1 bytes at most.").arg(longestNestedName);
        }
        return !m_levels.empty() && problem.isEmpty();
    }

    bool open(int next)
    {
        nameElement();
        m_levels.push_back({m_path.size(), next});
        problem
            = std::ssize(m_levels) > maxJsonDepth ? tr("It nests deeper than %1 levels.").arg(maxJsonDepth) : problem;
        return problem.isEmpty();
    }

    bool close()
    {
        m_levels.pop_back();
        return true;
    }

    std::vector<Level> m_levels;
    std::string m_path;
};

} // namespace

Result<Log> readJsonLines(Input& input, const Settings& settings)
{
    TableBuilder table(input, settings, TableBuilder::Format::JsonLines);
    Flattener record;
    // The first line may be a preamble, so the time is looked for in some more.
    constexpr int linesLookedAt = 20;
    while (input.rest().find('\n') == std::string_view::npos && input.more()) { }
    std::string_view start = input.rest();
    for (int line = 0; line < linesLookedAt && !start.empty(); ++line) {
        const std::string_view whole = start.substr(0, start.find('\n'));
        start.remove_prefix(std::min(whole.size() + 1, start.size()));
        if (record.read(whole)) {
            std::ranges::for_each(record.values, [&](const auto& value) { table.field(value.first); });
        }
    }
    if (const auto begun = table.begin(); !begun) {
        return begun.error();
    }
    for (size_t line = 1; !input.rest().empty() || input.more(); ++line) {
        while (input.rest().find('\n') == std::string_view::npos && input.more()) { }
        const std::string_view whole = input.rest().substr(0, input.rest().find('\n'));
        input.consume(std::min(whole.size() + 1, input.rest().size()));
        if (trimmed(whole).empty()) {
            continue;
        }
        if (!record.read(whole)) {
            return input.badLine(line,
                                 QString(tr("Each line must be one JSON object.") + u' ' + record.problem).trimmed());
        }
        for (const auto& [name, text] : record.values) {
            table.put(table.field(name), trimmed(text));
        }
        if (!table.endRow()) {
            return input.badLine(line, table.problem());
        }
    }
    return table.finish(u"JSON Lines"_s);
}

} // namespace core::logs
