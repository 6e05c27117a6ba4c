#pragma once

#include "core/base/result.h"

#include <functional>

class QObject;

/// Keys in the system's keychain, each under the origin that it was entered for. Use it from the main thread. The
/// answers come through the event loop, unless `receiver` has gone by then.
namespace core::keychain {

/// Whether a key was stored. It asks only the program's settings, and so never makes the keychain ask for a password.
bool has(const QString& origin);

void read(const QString& origin, const QObject* receiver, const std::function<void(Result<QString>)>& then);

/// An empty key removes the entry. With no keychain it fails, and never falls back on a file.
void write(const QString& origin, const QString& key, const QObject* receiver,
           const std::function<void(Result<>)>& then);

} // namespace core::keychain
