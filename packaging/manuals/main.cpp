#include "core/base/files.h"
#include "core/base/text.h"
#include "packaging/manuals/completion.h"
#include "packaging/manuals/manpage.h"

#include <QCoreApplication>
#include <QDir>

namespace {

using namespace core;
using namespace manuals;

Result<> write(const QDir& output, const QString& path, const QString& text)
{
    output.mkpath(QFileInfo(path).path()); // If this fails, writing says so.
    return writeFile(output.filePath(path), text.toUtf8());
}

Result<> describe(const QString& program, const QDir& sources, const QDir& output)
{
    const QString name = QFileInfo(program).baseName();
    const auto pages = askForHelp(program);
    const auto closing = pages ? readTextFile(sources.filePath(name + ".roff"_L1)) : pages.error();
    const auto frame = closing ? readTextFile(sources.filePath(u"completion.bash"_s)) : closing;
    if (!frame) {
        return frame.error();
    }
    for (const HelpPage& page : *pages) {
        const QString text = manPageOf(page, page.words.size() == 1 ? *closing : closingOfCommand(page));
        if (auto written = write(output, u"man1/%1.1"_s.arg(page.words.join(u'-')), text); !written) {
            return written;
        }
    }
    return write(output, "completions/"_L1 + name, completionOf(*pages, *frame));
}

} // namespace

/// countersign-manuals SOURCES OUTPUT PROGRAM...
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    for (const QString& program : arguments.mid(3)) {
        if (const auto done = describe(program, arguments[1], arguments[2]); !done) {
            qCritical("%s", qUtf8Printable(done.error().message));
            return 1;
        }
    }
    return 0;
}
