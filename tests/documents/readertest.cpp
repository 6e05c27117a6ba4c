#include "core/base/files.h"
#include "core/base/json.h"
#include "core/documents/studyjson.h"
#include "tests/documents/outline.h"
#include "tests/documents/studypages.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace core;

namespace {

QString lettersAndDigits(QStringView sentence)
{
    static const QRegularExpression ignored(uR"(^\d+\.(?!\d)|[^\p{L}\p{N}])"_s);
    return sentence.toString().remove(ignored).toLower();
}

/// The promises of document.h.
bool isWellFormed(const Document& document)
{
    int next = 0;
    auto sentence = document.sentences.begin();
    for (const Block& block : document.blocks) {
        if (block.span.begin != next || block.span.length() <= 0 || block.span.in(document.text).contains(u'\n')) {
            return false;
        }
        for (; sentence != document.sentences.end() && sentence->span.begin < block.span.end; ++sentence) {
            if (sentence->span.begin < next || sentence->span.length() <= 0 || sentence->span.end > block.span.end
                || sentence->line < 1 || block.kind == BlockKind::Heading || block.kind == BlockKind::TableHeader) {
                return false;
            }
            next = sentence->span.end;
        }
        next = block.span.end + 1;
    }
    return next == document.text.size() + 1 && sentence == document.sentences.end();
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

    Result<Document> read(const QString& name, const QByteArray& bytes)
    {
        const auto written = writeFile(m_folder.filePath(name), bytes);
        return written ? readDocument(m_folder.filePath(name)) : written.error();
    }

    QTemporaryDir m_folder;

private slots:
    void goesByTheEndingInAnyCase()
    {
        const auto document = read(u"Pump v1.2.MD"_s, "It *runs*.");
        VERIFY_OK(document);
        QCOMPARE(document->text, u"It runs."_s);
        QCOMPARE(document->title, u"Pump v1.2"_s);
    }

    void lineEndsShiftNothing()
    {
        QVERIFY(*read(u"a.rst"_s, "One\r\ntwo. Three.\r\n") == *read(u"a.rst"_s, "One\ntwo. Three.\n"));
    }

    void countsSectionsAndSentencesFromZero()
    {
        const auto document = read(u"a.md"_s, "# Pump\n## Use\nOne. Two.\n## Care\nThree.");
        VERIFY_OK(document);
        QCOMPARE(dumpJson(toStudyJson(*document)),
                 R"({"title":"Pump","sections":[{"section-id":0,"title":"Use","sentences":[)"
                 R"({"sentence-id":0,"text":"One.","line":3},{"sentence-id":1,"text":"Two.","line":3}]},)"
                 R"({"section-id":1,"title":"Care","sentences":[{"sentence-id":0,"text":"Three.","line":5}]}]})");
    }

    void keepsTheStudysIdsAndTexts()
    {
        const QString json = uR"({"title": "Pump", "sections": [{"section-id": 7, "title": "Use", "sentences": [
            {"sentence-id": 4, "text": "It  runs. It stops."}, {"sentence-id": "2", "text": "It needs:"},
            {"sentence-id": 9, "text": "1.Water.", "line": 40}]},
            {"section-id": 3, "title": "Use : Warning", "sentences": [{"sentence-id": 4, "text": "Hot."}]}]})"_s;

        QCOMPARE(outline(json, DocumentFormat::StudyJson),
                 u"# Pump\n## Use\n«It  runs. It stops.» «It needs:»\n>«1.Water.»\n[Warning] «Hot.»"_s);
        QCOMPARE(sourceLines(json, DocumentFormat::StudyJson), QList({2, 2, 40, 4}));
        const Document document = *parseStudyJson(json);
        QCOMPARE(document.sections[1].id, 3);
        QCOMPARE(document.sentences[1].id, 2);
        QVERIFY(*parseStudyJson(QString::fromUtf8(dumpJson(toStudyJson(document)))) == document);
    }

    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << QString::fromUtf8(name) << bytes << QString::fromUtf8(cause);
        };
        const auto section = [](const QByteArray& sentences) {
            return R"({"sections": [{"section-id": 1, "sentences": [)" + sentences + "]}]}";
        };

        row("unknown.odt", "It runs.", ".md");
        row("empty.txt", "", "no sentences");
        row("heading.md", "# Pump", "no sentences");
        row("latin1.txt", "40 \xB0", "UTF-8");
        row("cut.json", "{\n\"sections\": [", "line 2");
        row("other.json", "[1]", "\"sections\"");
        row("no-section-id.json", R"({"sections": [{"sentences": []}]})", "section-id");
        row("same-section.json",
            R"({"sections": [{"section-id": 1, "sentences": []}, {"section-id": 1, "sentences": []}]})",
            "Two sections");
        row("no-id.json", section(R"({"text": "A."})"), "sentence-id");
        row("no-text.json", section(R"({"sentence-id": 0})"), "\"text\"");
        row("same-id.json", section(R"({"sentence-id": 5, "text": "A."}, {"sentence-id": 5, "text": "B."})"),
            "the id 5");
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);

        const auto document = read(name, bytes);

        QVERIFY(!document);
        QVERIFY2(document.error().message.contains(name) && document.error().message.contains(cause),
                 qPrintable(document.error().message));
    }

    void readsAHugeParagraph()
    {
        const QString text = u"The *pump stops at 5 bar.\n"_s.repeated(50'000);
        for (const auto format :
             {DocumentFormat::Markdown, DocumentFormat::ReStructuredText, DocumentFormat::PlainText}) {
            const auto document = parseDocument(text, format);
            VERIFY_OK(document);
            QCOMPARE(document->sentenceCount(), 50'000);
            QCOMPARE(document->sentences.back().line, 50'000);
        }
    }

    void anyMixOfMarkupGivesAWellFormedDocument()
    {
        const QStringList pieces
            = u"\n~\n~\n~\n\n~ ~   ~\t~It runs.~a~泵~- ~1. ~# ~> ~*~**~`~``~_~|~ | ~\\~::~:::~::: tip~!!! note~.. ~"
              ".. note::~.. list-table::~.. csv-table::~* - ~\"~,~:a:~[1]_~+--+--+~+==+~|a |~== ==~====~---~|-|-|~<~>~"
              "<table><tr><td>~<h1>~<li>~</ul>~<!--~&amp;~&#0;~$$~```~![~](~)~.. |a| replace:: ~|a|~\f~REQ-1~: ~It shall run~ [R-2]~Contents~...~ 3"_s
                  .split(u'~');
        QRandomGenerator random(20);
        for (int round = 0; round < 20'000; ++round) {
            QString text;
            for (int count = random.bounded(30); count > 0; --count) {
                text += pieces[random.bounded(pieces.size())];
            }
            const auto document = parseDocument(text, DocumentFormat(round % 4));
            QVERIFY2(!document || isWellFormed(*document), qPrintable(text));
        }
    }

    void findsTheStudysSentencesInItsRawPages()
    {
        SKIP_WITHOUT_SHARED_DATA();
        int total = 0;
        int found = 0;
        for (const QDir& folder : studyFolders()) {
            const auto page = readDocument(rawPageIn(folder));
            const auto split = readDocument(folder.filePath(u"sentences.json"_s));
            VERIFY_OK(page);
            VERIFY_OK(split);
            QVERIFY(isWellFormed(*page) && isWellFormed(*split));
            QSet<QString> ours;
            for (int index = 0; index < page->sentenceCount(); ++index) {
                ours << lettersAndDigits(page->sentenceText(index));
            }
            for (int index = 0; index < split->sentenceCount(); ++index, ++total) {
                found += ours.contains(lettersAndDigits(split->sentenceText(index))) ? 1 : 0;
            }
        }
        qInfo("%d of %d sentences", found, total);
        QVERIFY(total > 700 && found >= 0.98 * total);
    }
};

QTEST_GUILESS_MAIN(ReaderTest)
#include "readertest.moc"
