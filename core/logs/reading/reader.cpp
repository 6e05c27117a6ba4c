#include "core/logs/reading/reader.h"

#include "core/base/text.h"
#include "core/logic/units.h"
#include "core/logs/reading/formats.h"
#include "core/logs/reading/times.h"

namespace core::logs {
namespace {

Result<Settings> settingsOf(const Request& request)
{
    const Layout& layout = request.layout;
    Settings settings{request};
    if (!layout.timeUnit.isEmpty() && ticksIn(layout.timeUnit) == 0) {
        return Error{ErrorCode::BadInput, tr("“%1” is not a unit of time, such as s, ms or us.").arg(layout.timeUnit)};
    }
    if (layout.longestHold == "none"_L1) {
        settings.longestHold = endless;
    } else if (!layout.longestHold.isEmpty()) {
        const auto length = logic::parseQuantity(layout.longestHold);
        const Ticks unit = length ? ticksIn(length->unit.isEmpty() ? u"s"_s : length->unit) : 0;
        const double ticks = length ? length->value.toDouble() * double(unit) : 0;
        if (ticks < 1) {
            return Error{ErrorCode::BadInput,
                         tr("“%1” is neither a length of time, such as 2s, nor “none”.").arg(layout.longestHold)};
        }
        settings.longestHold = std::llround(std::min(ticks, double(latestTime)));
    }
    return settings;
}

Result<Log> readContent(Input& input, const Settings& settings)
{
    constexpr size_t lookAhead = 1024;
    input.need(lookAhead);
    const std::string_view start = input.rest().substr(0, lookAhead);
    const size_t first = start.find_first_not_of(" \t\r\n");
    if (start.starts_with(uLogMagic)) {
        return readULog(input, settings);
    }
    if (input.rest().find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return Error{ErrorCode::NotFound, tr("%1 is empty.").arg(input.name())};
    }
    if (start.find('\0') != std::string_view::npos) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is not a log. Logs are CSV, TSV, JSON Lines, XES or ULog files.").arg(input.name())};
    }
    const char lead = first == std::string_view::npos ? ' ' : start[first];
    if (lead == '[' && start.find('{') == start.find_first_not_of(" \t\r\n", first + 1)) {
        return Error{
            ErrorCode::BadInput,
            tr("%1 is one JSON array. Write it as JSON Lines, with an object on each line.").arg(input.name())};
    }
    return (lead == '<' ? readXes : lead == '{' ? readJsonLines : readSeparated)(input, settings);
}

} // namespace

Result<> checkLayout(const Layout& layout)
{
    const auto settings = settingsOf({layout});
    return settings ? Result<>(Done{}) : settings.error();
}

Result<Log> readLog(const Source& source, const Request& request)
{
    const auto settings = settingsOf(request);
    if (!settings) {
        return settings.error();
    }
    Input input(source, request);
    auto log = readContent(input, *settings);
    if (input.failure()) {
        return *input.failure();
    }
    return log;
}

QStringList logPatterns()
{
    return u"*.csv *.tsv *.txt *.log *.jsonl *.ndjson *.xes *.ulg *.gz"_s.split(u' ');
}

} // namespace core::logs
