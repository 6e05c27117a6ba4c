#include "core/base/files.h"
#include "tests/documents/outline.h"
#include <QProcess>
#include <QTemporaryDir>

using namespace core;

namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// What another program reads in the file, with an empty line wherever a statement may end with no full stop.
QString referenceText(const QString& path, const QString& column)
{
    const QString ending = QFileInfo(path).suffix();
    if (ending == "pdf"_L1) {
        // In the order of writing a cell is whole, but nothing tells its end from that of a line.
        static const QRegularExpression mayEnd(uR"(\n(?=\P{Ll}))"_s);
        return outputOf(u"pdftotext"_s, {u"-raw"_s, path, u"-"_s}).replace(mayEnd, u"\n\n"_s);
    }
    if (ending == "txt"_L1) {
        static const QRegularExpression pageBreak(uR"((?<=.{40})\n+.*\[Page \d+\]\n\f\n?.*\n+)"_s);
        return readTextFile(path)->replace(pageBreak, u"\n"_s);
    }
    if (ending == "docx"_L1 || ending == "html"_L1 || ending == "md"_L1) {
        static const QRegularExpression inlineMarkup(
            uR"(<a [^>]*#fn.*?</a>|</?(?:a|em|strong|code|span|cite|u|sub|sup|br)\b[^>]*>|&\w+;)"_s);
        static const QRegularExpression tag(uR"(<[^>]*>)"_s);
        return outputOf(u"pandoc"_s, {path, u"--wrap=none"_s, u"-thtml"_s})
            .remove(inlineMarkup)
            .replace(tag, u"\n\n"_s);
    }
    return outputOf(peerPath(u"python/bin/python"_s), {fixturePath(u"documents/reference.py"_s), path, column});
}

/// A text's letters and digits, and where each stands in it.
std::pair<QString, std::vector<qsizetype>> lettersOf(QStringView text)
{
    std::pair<QString, std::vector<qsizetype>> letters;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isLetterOrNumber()) {
            letters.first += text[at];
            letters.second.push_back(at);
        }
    }
    return letters;
}

/// Each of our sentences with "shall" or "MUST" stands unbroken in the reference, from where a sentence starts to
/// where one ends. And both have those words equally often.
void check(const QString& path, int fewest)
{
    static const QRegularExpression modal(uR"(\b(?:shall|MUST)\b)"_s);
    static const QRegularExpression start(uR"((?:[.!?:]\W*\s|\n\s*\n|\n\s*[-o*•]\s)\W*(?:\(?\w{1,2}[.)]\W+)?$)"_s);
    static const QRegularExpression end(uR"(^\W*?(?:[.!?:]|\n\s*\n|\n\s*(?:[-o*•]|\d+[.)])\s| [A-Z]+\.\d+\n))"_s);
    const auto document = readDocument(path);
    VERIFY_OK(document);
    const QString reference
        = "\n\n"_L1 + referenceText(path, document->column).normalized(QString::NormalizationForm_KC) + "\n\n"_L1;
    const auto [letters, places] = lettersOf(reference);
    qsizetype modals = 0;
    int count = 0;
    QStringList broken;
    for (int index = 0; index < document->sentenceCount(); ++index) {
        const QString sentence = document->sentenceText(index).toString().normalized(QString::NormalizationForm_KC);
        if (!sentence.contains(modal)) {
            continue;
        }
        ++count;
        modals += sentence.count(modal);
        const QString wanted = lettersOf(sentence).first;
        const QString id = lettersOf(document->requirementId(index)).first;
        bool whole = false;
        for (qsizetype at = letters.indexOf(wanted); at >= 0 && !whole; at = letters.indexOf(wanted, at + 1)) {
            const bool starts = reference.left(places[size_t(at)]).right(80).contains(start)
                || (!id.isEmpty() && letters.left(at).endsWith(id));
            whole = starts && reference.mid(places[size_t(at + wanted.size() - 1)] + 1, 80).contains(end);
        }
        if (!whole) {
            broken << sentence.left(100);
        }
    }
    qInfo("%d of %d sentences are whole", count - int(broken.size()), count);
    QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u'\n')));
    QCOMPARE(modals, reference.count(modal));
    QVERIFY(modals >= fewest);
}

} // namespace

class WholenessTest : public QObject {
    Q_OBJECT

private slots:
    void onOtherPeoplesFiles_data()
    {
        SKIP_WITHOUT_SHARED_DATA();
        SKIP_WITHOUT_PEER(u"python/bin/python"_s);
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sharedPath(u"data/documents"_s)).entryInfoList(QDir::Files)) {
            if (file.fileName() != "SOURCE.md"_L1) {
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
            }
        }
    }

    void onOtherPeoplesFiles()
    {
        QFETCH(const QString, path);
        check(path, 0);
    }

    void onWhatPandocWrites()
    {
        const QTemporaryDir folder;
        const QString source = folder.filePath(u"a.md"_s);
        VERIFY_OK(writeFile(
            source,
            "# Pump\n\nIt *shall* stop (e.g. at `x != 5`). It MUST[^1] beep.\n\n## Care\n\n"
            "1. You shall wipe it.\n   - It shall be dry.\n\nTerm\n\n:   It shall be short.\n\n> It shall rest.\n\n"
            "| Id | Text |\n|-|-|\n| R-1 | The lamp shall light. |\n| R-2 | It shall be red. |\n\n[^1]: It shall be "
            "loud.\n"));
        for (const QString& ending : {u"docx"_s, u"html"_s}) {
            const QString path = folder.filePath("a."_L1 + ending);
            outputOf(u"pandoc"_s, {source, u"-s"_s, u"--toc"_s, u"-o"_s, path});
            check(path, 9);
        }
    }
};

QTEST_GUILESS_MAIN(WholenessTest)
#include "wholenesstest.moc"
