#pragma once

#include "core/base/jsonfwd.h"

#include <QStringView>

namespace core {

/// The key of the member that marks where a value broke off. An object that broke off has it, and a list that broke
/// off ends in an object that has nothing else.
constexpr const char* brokenOffKey = "(broken off)";

/// A list of the JSON objects and lists of objects that stand anywhere in `text`, in time linear in its length.
/// It reads what models write: comments, missing or trailing commas, single quotes, bare words, line breaks and
/// quotation marks within strings, and LaTeX's backslashes, which are kept. Numbers and bare words become strings.
Json findLooseJson(QStringView text);

} // namespace core
