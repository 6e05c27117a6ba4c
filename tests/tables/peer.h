#pragma once

#include <QStringList>

/// What a program printed, trimmed. If it fails, that is "failed: " and its errors.
QString runPeer(const QString& program, const QStringList& arguments);

/// The same, of Python with the packages that ./dev installs.
QString runPython(const QStringList& arguments);
