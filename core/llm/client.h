#pragma once

#include "core/llm/endpoint.h"

#include <QStringList>

#include <stop_token>

namespace core {

// Both block until the server answers or `stop` is requested.

/// The names of the server's models, sorted. The endpoint needs no model.
Result<QStringList> listModels(const Endpoint& endpoint, std::stop_token stop);

/// Sends the model a tiny request, and gives a sentence to show.
Result<QString> testConnection(const Endpoint& endpoint, std::stop_token stop);

} // namespace core
