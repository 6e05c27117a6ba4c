#pragma once

#include "app/cli/program.h"
#include "core/llm/endpoint.h"

namespace cli {

/// How a command is told which model to ask.
struct ModelOptions {
    QString provider;
    QString baseUrl;
    QStringList models;
    QString folder;
    int parallel = core::Endpoint().parallel;
    int contextTokens = 0;
    int replyTokens = 0;
    int timeout = int(std::chrono::duration_cast<std::chrono::seconds>(core::Endpoint().timeout).count());
};

QStringList providerNames();

/// Declares --provider, which it returns, and the options that go with it.
Argument addModelOptions(const Command& command, ModelOptions& options);

/// The first model, with its key. With none named, it asks the server and takes its only one.
///
/// The key in the environment is for the address in the environment if there is one. Otherwise it is for the first
/// address that the command gives for its provider, which may be that of `first`.
core::Result<core::Endpoint> endpointOf(const ModelOptions& options, const core::Endpoint* first = nullptr);

/// The paths of the prompts that wait for a reply in the endpoint's folder, if it has one.
QStringList unansweredPrompts(const core::Endpoint& endpoint);

/// Declares the commands `models` and `key`.
void addModelCommands(Program& program);

} // namespace cli
