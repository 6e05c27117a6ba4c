#include "core/base/files.h"
#include "core/base/json.h"
#include "core/exports/exportformats.h"
#include "core/tables/zip.h"
#include "tests/reliability/hostile.h"
#include "tests/support/commandline.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QXmlStreamReader>

using namespace core;

namespace {

void readJson(Onlooker& onlooker, const Json& json)
{
    // A chat's answers are JSON within JSON.
    const QString text = asText(json);
    if (const auto inner = parseJson(text.toUtf8()); inner && inner->is_structured()) {
        readJson(onlooker, *inner);
    } else if (json.is_structured()) {
        std::for_each(json.begin(), json.end(), [&](const Json& each) { readJson(onlooker, each); });
    } else {
        onlooker.read(u"a string"_s, text);
    }
}

void readXml(Onlooker& onlooker, const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters) {
            text += xml.text();
        } else if (xml.isStartElement() && (xml.name() == "zq"_L1 || xml.name() == "f"_L1)) {
            onlooker.object(u"XML"_s, u"markup or a formula became an element"_s);
        }
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            onlooker.read(u"an attribute"_s, attribute.value().toString());
        }
    }
    xml.hasError() ? onlooker.object(u"XML"_s, xml.errorString()) : onlooker.read(u"XML"_s, text);
}

void readCsv(Onlooker& onlooker, const QByteArray& bytes)
{
    // Not our reader, which takes a protecting apostrophe off again.
    static const QRegularExpression field(u"\"((?:[^\"]|\"\")*)\"|([^,\r\n]+)"_s);
    for (const QRegularExpressionMatch& match : field.globalMatch(QString::fromUtf8(bytes.sliced(3)))) {
        const QString cell = match.captured(1) + match.captured(2);
        bool isNumber = false;
        cell.toDouble(&isNumber);
        if (!isNumber && !cell.isEmpty() && u"=+-@"_s.contains(cell.front())) {
            onlooker.object(u"a cell that a spreadsheet would run"_s, cell);
        }
        onlooker.read(u"a cell"_s, cell);
    }
}

/// What TeX would set, as far as the markup goes. A character that it would not set as itself is dropped.
QString typeset(const QString& source)
{
    static const QRegularExpression token(
        uR"(\\(text[a-z]+|char`?\\?.)(\{\})?|\\([&%{}#$_])|%[^\n]*|\\[a-zA-Z]+|[&{}<>|]|(.))"_s,
        QRegularExpression::DotMatchesEverythingOption);
    static const QHash<QString, QString> named = {{u"textless"_s, u"<"_s},
                                                  {u"textgreater"_s, u">"_s},
                                                  {u"textbackslash"_s, u"\\"_s},
                                                  {u"textbar"_s, u"|"_s},
                                                  {u"textquotedbl"_s, u"\""_s}};
    QString text;
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        text += named.value(match.captured(1)) + match.captured(3) + match.captured(4);
    }
    return text;
}

void readFileAs(Onlooker& onlooker, const QString& ending, const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    QTextDocument page;
    if (ending == "json"_L1) {
        readJson(onlooker, must(parseJson(bytes)));
    } else if (ending == "jsonl"_L1) {
        std::ranges::for_each(bytes.trimmed().split('\n'),
                              [&](const auto& line) { readJson(onlooker, must(parseJson(line))); });
    } else if (ending == "csv"_L1) {
        readCsv(onlooker, bytes);
    } else if (ending == "xlsx"_L1) {
        ZipArchive zip = must(ZipArchive::open(bytes, {}));
        std::ranges::for_each(zip.names(), [&](const QString& name) { readXml(onlooker, must(zip.read(name))); });
    } else if (ending == "reqif"_L1 || ending == "svg"_L1 || ending == "xml"_L1) {
        readXml(onlooker, bytes);
    } else if (ending == "html"_L1 || ending == "md"_L1) {
        ending == "md"_L1 ? page.setMarkdown(text) : page.setHtml(text);
        onlooker.read(ending, page.toPlainText());
    } else if (ending == "tex"_L1) {
        onlooker.read(ending, typeset(text));
    } else if (text.contains("\nzqline"_L1)) {
        onlooker.object(ending, u"a text's second line left its comment"_s);
    }
}

} // namespace

/// Every file that the command line writes of a project in which all texts look like markup.
class MarkupFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { makeShowcase(m_folder.filePath(u"project"_s), hostile); }

    void markupStaysText_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("ending");
        const QStringList run = {u"--run"_s, hostile(Voice::Run, u"model"_s)};
        const QMap<QString, QStringList> parties = {
            {u"run"_s, run}, {u"reviewer"_s, {}}, {u"release"_s, {u"--release"_s, hostile(Voice::Release, u"v1"_s)}}};
        for (const ExportFormat& format : exportFormats()) {
            for (const auto [party, options] : parties.asKeyValueRange()) {
                if (format.write || party == "release"_L1) {
                    QTest::addRow("%s of a %s", qPrintable(format.name), qPrintable(party))
                        << QStringList{u"export"_s, u"project"_s, u"--format"_s, format.name} + options
                        << format.ending;
                }
            }
        }
        for (const QString& ending : {u"csv"_s, u"md"_s, u"tex"_s, u"svg"_s}) {
            QTest::addRow("scores as %s", qPrintable(ending))
                << QStringList{u"evaluate"_s, u"project"_s} + run << ending;
        }
        QTest::newRow("verdicts as JUnit") << QStringList{u"monitor"_s, u"project"_s} << u"xml"_s;
    }

    void markupStaysText()
    {
        QFETCH(QStringList, arguments);
        QFETCH(const QString, ending);
        const QString file = m_folder.filePath("out."_L1 + ending);
        QFile::remove(file);
        arguments << u"--reviewer"_s << hostile(Voice::Reviewer, u"Ben"_s)
                  << (ending == "xml"_L1 ? u"--junit"_s : u"-o"_s) << file;

        const Output output = runCli(m_folder.path(), arguments);

        QVERIFY2(QFile::exists(file), output.err);
        Onlooker onlooker;
        readFileAs(onlooker, ending, must(readFile(file)));
        QVERIFY2(onlooker.faults().isEmpty(), qPrintable(onlooker.faults()));
        // These hold few words, or cut them short.
        const bool isTerse = QStringList{u"ltl"_s, u"smv"_s, u"stl"_s, u"txt"_s, u"svg"_s}.contains(ending);
        QVERIFY(isTerse || onlooker.hasSeen(Voice::Sentence) || onlooker.hasSeen(Voice::Run));
    }
};

QTEST_MAIN(MarkupFilesTest)
#include "markupfilestest.moc"
