#include "tests/support/commandline.h"

#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QProcess>

namespace {

core::Json parsed(const QByteArray& text, const Output& output)
{
    auto json = core::parseJson(text);
    if (!json) {
        qFatal("The output is not JSON: %s %s", output.out.left(400).constData(), output.err.constData());
    }
    return std::move(*json);
}

} // namespace

core::Json Output::json() const
{
    return parsed(out, *this);
}

QStringList Output::field(const char* name) const
{
    QStringList values;
    for (const QByteArray& line : out.trimmed().split('\n')) {
        values << core::textOf(parsed(line, *this), name);
    }
    return values;
}

Output runCli(const QString& folder, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(commandLinePath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Output runCli(const QString& folder, const QString& arguments, const QByteArray& input)
{
    return runCli(folder, QProcess::splitCommand(arguments), input);
}
