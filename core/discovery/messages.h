#pragma once

#include "core/base/result.h"

// What the readers and verifiers of all three loops word their messages with.

namespace core::discovery {

inline Error refusal(QString message)
{
    return {ErrorCode::BadInput, std::move(message)};
}

/// `line` counts from 1.
Error onLine(int line, const Error& error);

/// The text, cut short if it would swamp a message.
QString excerpt(QStringView text, qsizetype longest = 80);

} // namespace core::discovery
