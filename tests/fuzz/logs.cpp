#include "core/base/text.h"
#include "core/logs/reading/reader.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

#include <ranges>

namespace fuzz {
namespace {

using namespace core::logs;

void checkColumn(const Column& column, const Log& log)
{
    const Series& cells = *column.cells;
    require(cells.size() == (column.sampling ? column.sampling->times.size() : 1), "each cell has a time", column.name);
    for (size_t sample = 0; sample < cells.size(); ++sample) {
        const double cell = cells[sample];
        require(!hasCode(cell, absentCode), "no cell is left absent", column.name);
        require(!isWord(cell) || codeOf(cell) - firstWordCode < size_t(column.words.size()),
                "a word is one of its column's", column.name);
        require(column.hasOthers || !std::isnan(cell), "a column says that it has more than numbers", column.name);
        if (sample > 0 && log.cases.empty()) {
            require(column.sampling->times[sample - 1] <= column.sampling->times[sample], "times are in order");
        }
    }
}

} // namespace

bool checkLog(const QByteArray& bytes)
{
    const Source source{u"log"_s, {}, bytes};
    const auto listed = readLog(source, {});
    if (!accepted(listed)) {
        return false;
    }
    constexpr size_t mostRead = 30;
    Request request;
    for (const Column& column : listed->columns() | std::views::take(mostRead)) {
        request.keys << keyOf(column.name);
    }
    const auto log = readLog(source, request);
    if (!accepted(log)) {
        return false;
    }
    require(log->rowCount == listed->rowCount && log->columns().size() == listed->columns().size(),
            "asking for columns changes no count");
    for (const Column& column : log->columns()) {
        if (column.cells) {
            checkColumn(column, *log);
        }
    }
    size_t next = 0;
    for (const Case& each : log->cases) {
        require(each.begin == next && each.count > 0, "cases follow one another");
        next += each.count;
    }
    require(log->cases.empty() || next == log->rowCount, "cases cover the rows");
    return true;
}

bool ulog(const QByteArray& input)
{
    return input.startsWith("ULog\x01\x12\x35") && checkLog(input);
}

} // namespace fuzz
