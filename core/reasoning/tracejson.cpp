#include "core/base/json.h"
#include "core/reasoning/trace.h"

namespace core::reasoning {

Json toJson(const Trace& trace)
{
    Json rows = Json::array();
    for (const Row& row : trace.rows) {
        rows.push_back(row.label);
    }
    Json columns = Json::array();
    qint64 start = 0;
    for (const Column& column : trace.columns) {
        columns.push_back({{"start", start}, {"length", column.length}, {"values", column.cells}});
        start += column.length;
    }
    return {{"rows", rows}, {"columns", columns}, {"loop", trace.loopStart ? Json(*trace.loopStart) : Json()}};
}

} // namespace core::reasoning
