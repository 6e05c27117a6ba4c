#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/bench/benches.h"
#include "tests/documents/samples.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace {

struct Cost {
    double milliseconds = std::numeric_limits<double>::max();
    double megabytes = 0;
};

/// The fastest of up to five runs of the whole process, and its peak memory as GNU time reports it.
Cost costOf(const QStringList& command)
{
    Cost cost;
    QElapsedTimer all;
    all.start();
    for (int run = 0; run < 5 && all.elapsed() < 3000; ++run) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        QElapsedTimer timer;
        timer.start();
        process.start(u"time"_s, QStringList{u"-f"_s, u"%M"_s} + command);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            qFatal("%s failed: %s", qPrintable(command.join(u' ')), process.readAllStandardError().constData());
        }
        cost = {std::min(cost.milliseconds, double(timer.nsecsElapsed()) / 1e6),
                process.readAllStandardError().trimmed().split('\n').back().toDouble() / 1024};
    }
    return cost;
}

/// With an empty template, pandoc only reads.
void compare(const QString& path, const QString& emptyTemplate)
{
    const Cost ours = costOf({commandLinePath(), u"sentences"_s, path, u"--json"_s});
    const Cost peer = costOf(path.endsWith(".pdf"_L1)
                                 ? QStringList{u"pdftotext"_s, path, u"-"_s}
                                 : QStringList{u"pandoc"_s, path, u"-tnative"_s, "--template="_L1 + emptyTemplate});
    std::printf("%-36s %8.0f %8.0f %7.2f %8.0f %8.0f %7.2f\n", qPrintable(QFileInfo(path).fileName()),
                ours.milliseconds, peer.milliseconds, peer.milliseconds / ours.milliseconds, ours.megabytes,
                peer.megabytes, ours.megabytes / peer.megabytes);
}

QByteArray pdfOf(const QString& markdown)
{
    constexpr qsizetype lettersInLine = 75;
    constexpr qsizetype linesInPage = 55;
    QByteArrayList lines;
    for (const QByteArray& paragraph : markdown.toLatin1().split('\n')) {
        lines << QByteArray();
        for (const QByteArray& word : paragraph.split(' ')) {
            if (lines.back().size() + word.size() > lettersInLine) {
                lines << QByteArray();
            }
            lines.back() += word.isEmpty() ? word : word + ' ';
        }
    }
    QList<PdfPage> pages;
    for (qsizetype first = 0; first < lines.size(); first += linesInPage) {
        pages << pdfLines(70, 90, lines.mid(first, linesInPage).join('\n'));
        pages.back().append({290, 800, QByteArray::number(pages.size())});
    }
    return makePdf(pages);
}

void benchReaders()
{
    const QTemporaryDir folder;
    const QString emptyTemplate = folder.filePath(u"empty.native"_s);
    must(core::writeFile(emptyTemplate, {}));
    std::printf("%-36s %8s %8s %7s %8s %8s %7s\n", "against pandoc, or pdftotext", "ms", "peer", "faster", "MB", "peer",
                "share");
    for (const int sentences : {2000, 20'000}) {
        const QString stem = folder.filePath(u"%1-sentences."_s.arg(sentences));
        must(core::writeFile(stem + "md"_L1, generatedManual(sentences).toUtf8()));
        must(core::writeFile(stem + "pdf"_L1, pdfOf(generatedManual(sentences))));
        for (const auto ending : {"md"_L1, "html"_L1, "docx"_L1, "pdf"_L1}) {
            if (!QFileInfo::exists(stem + ending)) {
                QProcess::execute(u"pandoc"_s, {stem + "md"_L1, u"-o"_s, stem + ending});
            }
            compare(stem + ending, emptyTemplate);
        }
    }
    for (const QFileInfo& file :
         QDir(sharedPath(u"data/documents"_s)).entryInfoList({u"ros*.md"_s, u"*.html"_s, u"*.docx"_s, u"*.pdf"_s})) {
        compare(file.filePath(), emptyTemplate);
    }
}

const Bench registered("readers", benchReaders);

} // namespace
