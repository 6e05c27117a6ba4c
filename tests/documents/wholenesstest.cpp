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

/// What another program reads in the file, with an empty line wherever it shows that a statement ends.
QString referenceText(const QString& path, const QString& column)
{
    const QString ending = QFileInfo(path).suffix();
    if (ending == "pdf"_L1) {
        // In the order of writing, a cell is whole. Ids and references to standards stand in cells of their own.
        static const QRegularExpression cell(
            uR"((?m)^(?:[A-Z]{2,4}\.[\d.]*\d(?= \P{Ll}|$)|(?=ISO ?8|IEC ?6|[A-Z]\w+:|\d+$))| [A-Z]{2,4}\.[\d.]*\d$(?!\n\p{Ll})|\f)"_s);
        return outputOf(u"pdftotext"_s, {u"-raw"_s, path, u"-"_s}).replace(cell, u"\n\n"_s);
    }
    if (ending == "txt"_L1) {
        static const QRegularExpression pageBreak(uR"(\n+.*\[Page \d+\]\n\f\n?.*\n+)"_s);
        return readTextFile(path)->replace(pageBreak, u"\n"_s);
    }
    if (ending == "docx"_L1 || ending == "html"_L1 || ending == "md"_L1) {
        static const QRegularExpression inlineMarkup(
            uR"(<sup>.*?</sup>|</?(?:a|em|strong|code|span|cite|u|sub)\b[^>]*>|&\w+;)"_s);
        static const QRegularExpression tag(uR"(<[^>]*>)"_s);
        return outputOf(u"pandoc"_s, {path, u"--wrap=none"_s, u"-thtml"_s})
            .remove(inlineMarkup)
            .replace(tag, u"\n\n"_s);
    }
    return outputOf(peerPath(u"python/bin/python"_s), {fixturePath(u"documents/reference.py"_s), path, column});
}

QString letters(QString text)
{
    static const QRegularExpression other(uR"([^\p{L}\p{N}])"_s);
    return text.normalized(QString::NormalizationForm_KC).remove(other);
}

/// Each sentence with "shall" or "MUST" is within one of ours, and those words are as many.
void check(const QString& path, int fewest)
{
    static const QRegularExpression modal(uR"(\b(?:shall|MUST)\b)"_s);
    static const QRegularExpression end(uR"((?<=[.!?:])[\x22”)]?\s+(?=\P{Ll})|\n\s*\n|\n\s*(?:[-o*•]|\d+[.)])\s)"_s);
    const auto document = readDocument(path);
    VERIFY_OK(document);
    QString ours;
    qsizetype modals = 0;
    for (int index = 0; index < document->sentenceCount(); ++index) {
        ours += letters(document->sentenceText(index).toString()) + u' ';
        modals += document->sentenceText(index).toString().count(modal);
    }
    const QString reference = referenceText(path, document->column);
    const QStringList sentences = reference.split(end).filter(modal);
    QStringList broken = sentences;
    broken.removeIf([&](const QString& sentence) { return ours.contains(letters(sentence)); });
    qInfo("%d of %d sentences are whole", int(sentences.size() - broken.size()), int(sentences.size()));
    QVERIFY2(broken.isEmpty(), qPrintable(broken.join("\n--\n"_L1)));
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
            "1. You shall wipe it.\n   - It shall be dry.\n\n> It shall rest.\n\nTerm\n\n:   It shall be short.\n\n"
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
