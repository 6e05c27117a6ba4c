#include "core/extraction/replyreader.h"
#include "core/base/files.h"
#include "core/documents/reader.h"
#include "core/extraction/support.h"
#include "tests/documents/studypages.h"

#include <QRandomGenerator>

#include <span>

using namespace core;

namespace {

Reply read(const QString& text)
{
    static const Document document = *parseDocument(
        u"# Use\nThe lid locks when a cycle starts. It beeps.\n# Care\nThe tank holds 4 litres. It beeps."_s,
        DocumentFormat::Markdown);
    static const SentenceMatcher matcher(document);
    return readReply(document, matcher, text);
}

/// "0 2" for an annotation, and "0:G a 2:" for a conversion. Then "?" for each unmatched item, and "!" for a problem.
QString summary(const Reply& reply)
{
    QStringList parts;
    for (const Specification& offer : reply.offers) {
        QStringList sentences;
        for (const int sentence : offer.sentences) {
            sentences << QString::number(sentence);
        }
        parts << sentences.join(u'+')
                + (reply.stage == Stage::Conversion ? u':' + offer.formulas.join(u'&') : QString());
    }
    return parts.join(u' ') + QString(reply.unmatched.size(), u'?') + (reply.problem.isEmpty() ? ""_L1 : "!"_L1);
}

/// In `text`, ‹ and › stand for a quotation mark, and @0 to @3 for the ids of a sentence.
void addReply(const char* name, const char* text, const char* expected)
{
    QString reply = QString::fromUtf8(text);
    for (int sentence = 0; sentence < 4; ++sentence) {
        reply.replace(u"@%1"_s.arg(sentence),
                      u"‹section-id›: %1, ‹sentence-id›: %2"_s.arg(sentence / 2).arg(sentence % 2));
    }
    QTest::newRow(name) << reply.replace(u'‹', u'"').replace(u'›', u'"') << QString::fromUtf8(expected);
}

/// What the recorded replies in one of a study folder's subfolders give.
std::vector<Reply> readAll(const Document& document, const QDir& folder, const QString& subfolder)
{
    const SentenceMatcher matcher(document);
    std::vector<Reply> replies;
    for (const QFileInfo& file : QDir(folder.filePath(subfolder)).entryInfoList(QDir::Files)) {
        replies.push_back(readReply(document, matcher, *readTextFile(file.filePath())));
    }
    return replies;
}

} // namespace

class ReplyReaderTest : public QObject {
    Q_OBJECT

private slots:
    void listsAnItemWhoseSentenceRunsOn()
    {
        const Reply reply = read(
            u"[{'sentence': 'It beeps.' oops, 'formula': 'F beep'}, {'sentence': 'It beeps.', 'formula': 'G beep'}]"_s
                .replace(u'\'', u'"'));
        QCOMPARE(reply.offers.size(), 1U);
        QCOMPARE(reply.unmatched.size(), 1);
    }

    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");

        addReply("bare", "{‹specifications›: [{@0}, {@2}]}", "0 2");
        addReply("among prose", "It's [1] {odd}: F[0,5] [] a.\n```json\n[{@1}]\n```\nThat's {all", "1");
        addReply("several fences", "```\n[{@0}]\n```\nAnd:\n```\n[{@0}, {@3}]\n```", "0 3");
        addReply("thinking", "<think>Say [{@0}]?</think>[{@1}]", "1");
        addReply("thinking with no opening tag", "Say [{@0}]?\n</think>\n[{@1}]", "1");
        addReply("thinking that never ends", "<think>Say [{@0}]", "!");
        addReply("commas and comments", "[ // first\n{@0, /* x */}, {@1 // y\n} {@2}, ... ]", "0 1 2");
        addReply("other spellings", "[{'Section_ID': '1', sentenceId: ‹0›}]", "2");
        addReply("grouped",
                 "[{‹section-id›: 1, ‹sentence-ids›: [0, 1, 7]}, {‹section-id›: 0, ‹sentences›: [{‹sentence-id›: 1}]}]",
                 "2 3 1?");
        addReply(
            "ids that do not exist",
            "[{@0}, {‹section-id›: 9, ‹sentence-id›: 0}, {‹section-id›: ‹x›, ‹sentence-id›: 1}, {‹sentence-id›: 1}]",
            "0???");
        addReply("empty list", "None here. {‹specifications›: []}", "");
        addReply("bare empty list", "```json\n[]\n```", "");
        addReply("prose alone", "I would write [] a, or G []", "!");
        addReply("other JSON", "{‹answer›: 42}", "!");
        addReply("cut in a number", "[{@0}, {‹section-id›: 1, ‹sentence-id›: 1", "0!");
        addReply("cut between items", "{‹specifications›: [{@0},", "0!");
        addReply("cut in a formula", "[{@0, ‹formula›: ‹G a›}, {@1, ‹formula›: ‹G(b", "0:G a!");
        addReply("only the last brace is missing", "```\n{‹specifications›: [{@0}]\n```", "0");
        addReply("a malformed item", "[{@0 ‹x›}, {@1}]", "1!");
        addReply("kept as written", "[{@0, ‹formula›: ‹G(a  b ->\n   \\n F[0,5] \\u00acc›}]", "0:G(a  b -> F[0,5] ¬c");
        addReply("LaTeX", "[{@0, ‹formula›: ‹\\Box(\\neg a \\to \\forall \\text{b} \\rightarrow \\\\top)›}]",
                 "0:\\Box(\\neg a \\to \\forall \\text{b} \\rightarrow \\top)");
        addReply("quotation marks", "[{@0, ‹formula›: ‹G(m = ‹on›, or ‹off›)›}]", "0:G(m = \"on\", or \"off\")");
        addReply("no formula", "[{@0, ‹formula›: ‹N/A›}, {@1, ‹formula›: ‹›}, {@2, ‹formula›: null}]", "0: 1: 2:");
        addReply("several formulas", "[{@0, ‹formulas›: [‹a›, ‹b›]}, {@2, ‹formulas›: [{‹formula›: ‹c›}]}]",
                 "0:a 0:b 2:c");
        addReply("echo",
                 "[{‹sentence›: ‹the tank hold 4 litres›, ‹formula›: ‹a›}, {‹sentence›: ‹It beeps.›, ‹formula›: ‹b›}]",
                 "2:a 3:b");
        addReply("echo of two", "[{‹sentence›: ‹The lid locks when a cycle starts. It beeps.›, ‹formula›: ‹a›}]",
                 "0+1:a");
        addReply("echo that fits nothing", "[{‹sentence›: ‹The fan hums all day.›, ‹formula›: ‹a›}]", "?");
        addReply("echo against ids", "[{@0, ‹sentence›: ‹The tank holds 4 litres.›, ‹formula›: ‹a›}]", "2:a");
        addReply("ids among identical echoes", "[{@3, ‹sentence›: ‹It beeps.›, ‹formula›: ‹a›}]", "3:a");
        addReply("a document", "{‹title›: ‹A›, ‹sections›: [{‹section-id›: 0, ‹sentences›: [{‹sentence-id›: 0}]}]}",
                 "!");
    }

    void reads()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(summary(read(text)), expected);
    }

    void keepsCategoryAtomsAndExplanation()
    {
        const Reply reply
            = read(u"[{section-id: 1, sentence-id: 0, category: 'System Constraints', formula: 'G(level <= 4)', "
                   "atoms: {level: 'in litres'}, explanation: 'A limit.'}]"_s);
        const Specification expected{
            {2}, Category::SystemConstraint, {u"G(level <= 4)"_s}, {{u"level"_s, u"in litres"_s}}, u"A limit."_s};
        QVERIFY(reply.offers == std::vector{expected});
    }

    void readsDeepStlAsAConversion()
    {
        const Reply reply = read(u"{temporal_logic_formulars: [{section-id: 1, sentence-id: 0, tl: 'always a'}]}"_s);
        QCOMPARE(reply.stage, Stage::Conversion);
        QVERIFY(reply.offers == std::vector<Specification>({{.sentences = {2}, .formulas = {u"always a"_s}}}));
    }

    void suggestsSentencesForEndToEndFormulas()
    {
        const Document document = *parseDocument(
            u"The pump starts when the tank is low. The alarm sounds if the lid opens. The heater stays below 90 °C."_s,
            DocumentFormat::Markdown);
        const QString text
            = u"[{formula: 'G(lidOpened -> F alarm_sounding)'}, {formula: 'G(wings_iced -> F deicer_on)'},"
              "{formula: 'G(A -> B)', explanation: 'A low tank starts the pump.'}]"_s;

        const Reply reply = readReply(document, SentenceMatcher(document), text);

        QCOMPARE(reply.stage, Stage::EndToEnd);
        QCOMPARE(reply.offers.at(0).sentences, std::vector{1});
        QVERIFY(reply.offers.at(1).sentences.empty());
        QCOMPARE(reply.offers.at(2).sentences, std::vector{0});
        QVERIFY(!readReply(document, SentenceMatcher(document), text, Stage::Conversion).problem.isEmpty());
    }

    /// Conversion replies say which sentence each formula is about, which makes them an answer key.
    void suggestsTheSentencesOfTheStudysFormulas()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto stranger = *readDocument(u":/example/manual.md"_s);
        int all = 0;
        int right = 0;
        int loose = 0;
        int flaggedAtHome = 0;
        int flaggedAbroad = 0;
        for (const QDir& folder : studyFolders()) {
            const Document document = *readDocument(folder.filePath(u"sentences.json"_s));
            for (const Reply& reply : readAll(document, folder, u"conversion"_s)) {
                auto offers = reply.offers;
                std::ranges::for_each(offers, [](Specification& offer) { offer.sentences.clear(); });
                suggestSentences(document, {0, document.sentenceCount()}, offers);
                for (size_t index = 0; index < offers.size(); ++index, ++all) {
                    right += int(offers[index].sentences == reply.offers[index].sentences);
                }
            }
            for (Reply& reply : readAll(document, folder, u"end-to-end"_s)) {
                loose += int(reply.offers.size());
                flaggedAtHome += int(std::ranges::count(reply.offers, std::vector<int>(), &Specification::sentences));
                std::ranges::for_each(reply.offers, [](Specification& offer) { offer.sentences.clear(); });
                suggestSentences(stranger, {0, stranger.sentenceCount()}, reply.offers);
                flaggedAbroad += int(std::ranges::count(reply.offers, std::vector<int>(), &Specification::sentences));
            }
        }
        qInfo("%d of %d right; of %d end-to-end formulas, %d flagged in their document and %d in another", right, all,
              loose, flaggedAtHome, flaggedAbroad);
        QVERIFY(right * 10 > all * 7 && flaggedAtHome * 10 < loose && flaggedAbroad * 10 > loose * 7);
    }

    void noticesEveryCutAndInventsNothing()
    {
        const QString text
            = u"{'specifications': [{'section-id': 0, 'sentence-id': 1, 'formula': 'G a', 'atoms': {'a': 'b'}},\n"
              "{'section-id': 1, 'sentence-id': 0, 'formula': 'F b'}]}"_s;
        const auto whole = read(text).offers;
        QCOMPARE(whole.size(), 2U);
        for (qsizetype length = 0; length <= text.lastIndexOf(u']'); ++length) {
            const Reply reply = read(text.first(length));
            QVERIFY2(!reply.problem.isEmpty(), qPrintable(reply.text));
            QVERIFY(std::ranges::equal(reply.offers, std::span(whole).first(reply.offers.size())));
        }
    }

    void survivesNoise()
    {
        const QStringList pieces
            = u"{~{~}~[~]~\"~'~:~,~\\~\\u~//~/*~\n~`~formula:~sentence-id:0,~section-id:1,~atoms:~sentence:~a~<think>"_s
                  .split(u'~');
        QRandomGenerator random(20);
        for (int round = 0; round < 20'000; ++round) {
            QString text;
            for (int count = random.bounded(25); count > 0; --count) {
                text += pieces[random.bounded(pieces.size())];
            }
            for (const Specification& offer : read(text).offers) {
                QVERIFY(std::ranges::all_of(offer.sentences, [](int sentence) { return sentence < 4; }));
            }
        }
        QVERIFY(!read(u"[{a:"_s.repeated(50'000)).problem.isEmpty());
    }

    void attachesTheStudysFormulas_data()
    {
        QTest::addColumn<bool>("raw");
        QTest::newRow("sentences.json") << false;
        QTest::newRow("raw pages") << true;
    }

    void attachesTheStudysFormulas()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const bool, raw);
        qsizetype attached = 0;
        qsizetype unmatched = 0;
        for (const QDir& folder : studyFolders()) {
            const Document document = *readDocument(raw ? rawPageIn(folder) : folder.filePath(u"sentences.json"_s));
            for (const Reply& reply : readAll(document, folder, u"conversion"_s)) {
                QCOMPARE(reply.problem, QString());
                QCOMPARE(reply.stage, Stage::Conversion);
                attached += std::ssize(reply.offers);
                unmatched += reply.unmatched.size();
            }
        }
        qInfo("%lld attached, %lld unmatched", attached, unmatched);
        QVERIFY(attached > 1000 && unmatched * 50 <= attached + unmatched);
    }

    void readsTheStudysOtherFiles()
    {
        SKIP_WITHOUT_SHARED_DATA();
        qsizetype marks = 0;
        qsizetype unknown = 0;
        for (const QDir& folder : studyFolders()) {
            const Document document = *readDocument(folder.filePath(u"sentences.json"_s));
            for (const Reply& reply : readAll(document, folder, u"annotation"_s)) {
                QVERIFY2(reply.problem.isEmpty() && reply.stage == Stage::Annotation, qPrintable(reply.text));
                marks += std::ssize(reply.offers);
                unknown += reply.unmatched.size();
            }
            for (const QString& kind : {u"end-to-end"_s, u"deepstl"_s}) {
                for (const Reply& reply : readAll(document, folder, kind)) {
                    QVERIFY2(reply.offers.empty()
                                 || reply.stage == (kind == "deepstl"_L1 ? Stage::Conversion : Stage::EndToEnd),
                             qPrintable(reply.text));
                    QVERIFY2(reply.problem.isEmpty() || !reply.offers.empty(), qPrintable(reply.text));
                }
            }
        }
        qInfo("%lld marks, %lld ids that do not exist", marks, unknown);
        QVERIFY(marks > 2000 && unknown * 50 < marks);
    }
};

QTEST_GUILESS_MAIN(ReplyReaderTest)
#include "replyreadertest.moc"
