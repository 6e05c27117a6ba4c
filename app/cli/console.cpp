#include "app/cli/console.h"

#include "core/base/json.h"

#include <cstdio>

namespace cli {
namespace {

QByteArray printable(QString line)
{
    for (QChar& c : line) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t') {
            c = u' ';
        }
    }
    return line.toUtf8() + '\n';
}

} // namespace

void write(const QByteArray& bytes)
{
    // main() checks the stream once, at the end.
    (void)std::fwrite(bytes.data(), 1, size_t(bytes.size()), stdout);
}

void printJson(const core::Json& json, int indent)
{
    write(core::dumpJson(json, indent) + '\n');
}

void print(const QString& line)
{
    write(printable(line));
}

void warn(const QString& line)
{
    (void)std::fputs(printable(line).constData(), stderr);
}

} // namespace cli
