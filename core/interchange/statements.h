#pragma once

#include "core/dialects/formulafiles.h"
#include "core/interchange/record.h"

namespace core {

inline Statement statementOf(const Record& record)
{
    return {record.id, record.text(), record.specification, record.terms.value_or(logic::Context()), record.document};
}

} // namespace core
