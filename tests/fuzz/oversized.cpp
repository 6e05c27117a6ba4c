#include "tests/fuzz/oversized.h"

#include "tests/documents/samples.h"
#include "tests/fuzz/pdfbombs.h"
#include "tests/logs/samplelogs.h"

#include <QtEndian>

#include <zlib.h>

namespace {

using Maker = std::function<QByteArray()>;

constexpr qint64 megabyte = 1 << 20;
constexpr qint64 huge = 4000 * megabyte;
constexpr int deep = 100'000;

Maker just(const QByteArray& bytes)
{
    return [=] { return bytes; };
}

Maker repeating(const QByteArray& head, const QByteArray& part, qsizetype count, const QByteArray& tail = {})
{
    return [=]() -> QByteArray { return head + part.repeated(count) + tail; };
}

/// With the numbers from 0 in place of the "#" of `part`.
QByteArray numbered(const QByteArray& part, int count)
{
    QByteArray all;
    for (int number = 0; number < count; ++number) {
        all += QByteArray(part).replace('#', QByteArray::number(number));
    }
    return all;
}

/// Declares the entity &e9;, which stands for ten thousand million letters.
QByteArray entities()
{
    QByteArray declarations = "<!DOCTYPE d [<!ENTITY e0 'aaaaaaaaaa'>";
    for (char level = '1'; level <= '9'; ++level) {
        declarations
            += QByteArray("<!ENTITY e") + level + " '" + (QByteArray("&e") + char(level - 1) + ';').repeated(10) + "'>";
    }
    return declarations + "]>";
}

/// What packs these parts in turn, each on its own, so that any may be repeated.
QByteArrayList deflated(QByteArrayList parts, int flush)
{
    constexpr int gzipFormat = 16;
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipFormat + MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    for (QByteArray& part : parts) {
        QByteArray packed(part.size() + 100, Qt::Uninitialized);
        stream.next_in = reinterpret_cast<Bytef*>(part.data());
        stream.avail_in = uInt(part.size());
        stream.next_out = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_out = uInt(packed.size());
        deflate(&stream, flush);
        part = packed.chopped(stream.avail_out);
    }
    deflateEnd(&stream);
    return parts;
}

/// An archive whose one entry of ten megabytes says that it has `size` bytes.
Maker claiming(const QByteArray& entry, quint32 size)
{
    return [=] {
        constexpr qsizetype sizeInDirectory = 24;
        QByteArray archive = makeZip({{entry, QByteArray(10 * megabyte, ' ')}});
        qToLittleEndian(size, archive.data() + archive.lastIndexOf("PK\1\2") + sizeInDirectory);
        return archive;
    };
}

Maker ods(const Maker& content)
{
    return [=] { return makeZip({{"content.xml", content()}}); };
}

Maker xlsx(const Maker& sheet, qsizetype sharedLength = 1)
{
    return [=] {
        return makeZip(
            {{"_rels/.rels", "<R><R Id='1' Type='/officeDocument' Target='book'/></R>"},
             {"_rels/book.rels", "<R><R Id='1' Target='sheet'/><R Id='2' Type='/sharedStrings' Target='texts'/></R>"},
             {"book", "<b><sheet name='A' id='1'/></b>"},
             {"texts", "<s><si><t>" + QByteArray(sharedLength, 'a') + "</t></si></s>"},
             {"sheet", sheet()}});
    };
}

/// Subscribes to the format "topic" so many times.
Maker flight(const QByteArrayList& formats, int subscriptions)
{
    return [=] {
        ULogWriter log;
        for (const QByteArray& format : formats) {
            log.add('F', format);
        }
        for (int id = 0; id < subscriptions; ++id) {
            log.subscribe(quint16(id), 0, "topic");
        }
        return log.bytes;
    };
}

/// 3,200 individuals link to one, which links to 3,200 more. These steps imply another link.
Maker chained(const QByteArray& steps)
{
    return [=]() -> QByteArray {
        return "@prefix owl: <http://www.w3.org/2002/07/owl#> . <p> a owl:ObjectProperty . <a> <p> <b> ."
               "<r> a owl:ObjectProperty; owl:propertyChainAxiom ("
            + steps + ") ." + numbered("<s#> <p> <b> . <b> <p> <o#> .", 3200);
    };
}

} // namespace

QByteArray gzipBomb(const QByteArray& head, char filler, int count)
{
    const QByteArrayList parts = deflated({head, QByteArray(megabyte, filler)}, Z_FULL_FLUSH);
    return parts[0] + parts[1].repeated(count);
}

QList<Oversized> oversizedDocuments()
{
    return {
        {"huge document", "sentences in.md", just({}), "limit of 64 MB", {}, huge},
        {"endless document", "sentences -", just({}), "limit of 64 MB", "It runs. "},
        {"deep Markdown quotations", "sentences in.md", repeating({}, "> ", deep, "It runs."), "200 deep"},
        {"deep Markdown lists", "sentences in.md", repeating({}, "1. ", deep, "It runs."), "200 deep"},
        {"Markdown table of short rows", "sentences in.md",
         repeating(QByteArray("a|").repeated(20'000) + '\n' + QByteArray("-|").repeated(20'000) + '\n', "b|\n", 20'000),
         "5,000,000 cells"},
        {"deep RST", "sentences in.rst", repeating({}, "- ", deep, "It runs."), "200 levels"},
        {"RST substitutions", "sentences in.rst", repeating(".. |a| replace:: ", "|a| ", 100, "\n\nIt is |a| long."),
         "substitutions"},
        {"deep HTML", "sentences in.html", repeating({}, "<div>", deep), "500 deep"},
        {"deep picture in HTML", "sentences in.html", repeating("<svg>", "<g>", deep, "</svg>"), "500 deep"},
        {"HTML tags", "sentences in.html", repeating({}, "<br>", 2'000'001), "2,000,000 tags"},
        {"HTML tags that are copied", "sentences in.html",
         repeating("<p>" + numbered("<b id=#>", 400), "<p>It runs.", 50'000), "unclosed tags"},
        {"deep JSON document", "sentences in.json", repeating({}, "[", deep), "64 deep"},
        {"deep ReqIF", "sentences in.reqif", repeating("<REQ-IF>", "<a>", deep), "256 deep"},
        {"ReqIF elements", "sentences in.reqif", repeating("<REQ-IF>", "<a/>", 3'000'001), "3,000,000 elements"},
        {"entities in ReqIF", "sentences in.reqif", just(entities() + "<REQ-IF>&e9;</REQ-IF>"), "DOCTYPE"},
        {"PDF pages", "sentences in.pdf", [] { return makePdf(QList<PdfPage>(10'001)); }, "10,000 pages"},
        {"PDF that takes time", "add p.countersign in.pdf", pdfOfSpaces, "limit of 3 s"},
        {"PDF that takes memory", "add p.countersign in.pdf", pdfOfSavedStates, "limit of 512 MB"},
        {"CSV cells", "sentences in.csv", repeating("a,b\n", ",", 5'000'001), "5000000 cells"},
    };
}

QList<Oversized> oversizedArchives()
{
    const auto row = [](const QByteArray& repeats, qsizetype length) {
        return ods(repeating("<d><table><table-row number-rows-repeated='" + repeats + "'><c number-columns-repeated='"
                                 + repeats + "'><p>",
                             "a", length, "</p></c></table-row></table></d>"));
    };
    return {
        {"Word bomb", "sentences in.docx", claiming("_rels/.rels", huge), "limit of 256 MB"},
        {"ReqIF bomb", "sentences in.reqifz", claiming("a.reqif", huge), "limit of 256 MB"},
        {"xlsx bomb", "import p.countersign --run r in.xlsx", claiming("_rels/.rels", huge), "limit of 256 MB"},
        {"ods bomb", "sentences in.ods", claiming("content.xml", huge), "limit of 256 MB"},
        {"bomb that claims to be small", "sentences in.docx", claiming("_rels/.rels", 100), "cannot be unpacked"},
        {"deep Word", "sentences in.docx", [] { return makeDocx(QByteArray("<p>").repeated(deep)); }, "256 deep"},
        {"entities in Word", "sentences in.docx", [] { return makeZip({{"_rels/.rels", entities() + "<d>&e9;</d>"}}); },
         "DOCTYPE"},
        {"deep xlsx", "sentences in.xlsx", xlsx(repeating("<s><row><c>", "<a>", deep)), "256 deep"},
        {"deep ods", "sentences in.ods", ods(repeating({}, "<a>", deep)), "256 deep"},
        {"entities in xlsx", "sentences in.xlsx", xlsx(just(entities() + "<s>&e9;</s>")), "entities"},
        {"entities in ods", "sentences in.ods", ods(just(entities() + "<d>&e9;</d>")), "entities"},
        {"xlsx cells", "sentences in.xlsx", xlsx(repeating("<s>", "<row><c r='XFD1'><v>1</v></c></row>", deep, "</s>")),
         "5000000 cells"},
        {"ods cells", "sentences in.ods", row("1000000", 1), "5000000 cells"},
        {"shared text in xlsx", "sentences in.xlsx",
         xlsx(repeating("<s>", "<row><c t='s'><v>0</v></c></row>", deep, "</s>"), megabyte), "100000000 characters"},
        {"repeated text in ods", "sentences in.ods", row("1000", megabyte), "100000000 characters"},
    };
}

QList<Oversized> oversizedLogs()
{
    const QByteArray timed = "topic:uint64_t timestamp;";
    return {
        {"endless row", "signals -", just("t,a\n0,"), "16 MB", "1"},
        {"endless quoted cell", "signals -", just("t,a\n0,\""), "16 MB", "1,2\n"},
        {"endless JSON line", "signals -", just("{\"a\": \""), "16 MB", "a"},
        {"endless XES value", "signals -", just("<log><trace><event><string value='"), "16 MB", "a"},
        {"endless XES event", "signals -", just("<log><trace><event>"), "100,000 columns", "<int key='a'/>"},
        {"log columns", "signals in.csv", repeating({}, "a,", 7'000'000, "\n1\n"), "100,000 columns"},
        {"JSON log columns", "signals in.jsonl", repeating("{\"a\": [", "1,", 7'000'000, "1]}"), "100,000 columns"},
        {"long name above many values", "signals in.jsonl",
         repeating("{\"" + QByteArray(deep, 'a') + "\": [", "1,", 90'000, "1]}"), "1,000 bytes"},
        {"deep JSON log", "signals in.jsonl", repeating({}, "{\"a\":", deep), "64 levels"},
        {"deep XES", "signals in.xes", repeating("<log>", "<a>", deep), "256 deep"},
        {"entities in XES", "signals in.xes", just(entities() + "<log>&e9;</log>"), "entities"},
        {"gzip bomb", "signals in.gz", [] { return gzipBomb(ULogWriter().bytes, 'Z', 4000); }, "500 times"},
        {"gzip bomb of empty rows", "signals in.gz", [] { return gzipBomb("t,a\n", '\n', 4000); }, "500 times"},
        {"gzip bomb of many members", "signals in.gz",
         [] { return deflated({ULogWriter().bytes + QByteArray(megabyte, 'Z')}, Z_FINISH).front().repeated(4000); },
         "500 times"},
        {"ULog signals", "signals in.ulg", flight({timed + "bool[60000] a"}, 2), "100,000 signals"},
        {"ULog names", "signals in.ulg", flight({timed + "bool[60000] " + QByteArray(900, 'a')}, 1), "layouts"},
        {"ULog types that take no room", "signals in.ulg",
         flight({"none:", "many:none[65535] a", timed + "many[65535] a"}, 60'000), "layouts"},
    };
}

QList<Oversized> otherOversizedInputs()
{
    const QByteArray name(201, 'a');
    const Maker record = just(R"({"sentence": "The pump shall start."})");
    return {
        {"long formula", "check --strict in.txt", repeating({}, "a & ", megabyte, "a"), "20000 characters", {}, 0, 1},
        {"deep formula", "check --strict in.txt", repeating({}, "(", 19'000), "1000 levels", {}, 0, 1},
        {"endless formulas", "check -", just({}), "limit of 256 MB", "G a\n"},
        {"endless records", "import p.countersign --run r -", just({}), "limit of 256 MB", "{\"sentence\": \"a\"}\n"},
        {"huge records", "import p.countersign --run r in.jsonl", just({}), "limit of 256 MB", {}, huge},
        {"deep record", "import p.countersign --reviewer Ada --format jsonl in.jsonl", repeating({}, "[", deep),
         "64 deep"},
        {"deep record behind a comment", "import p.countersign --reviewer Ada in.jsonl",
         repeating("{/* \" */ \"sentence\": " + QByteArray(megabyte, '['), "]", megabyte, "}"), "64 deep"},
        {"members of a record", "import p.countersign --reviewer Ada --format jsonl in.jsonl",
         [] { return QByteArray('{' + numbered("\"#\": 1,", deep) + "\"a\": 1}"); }, "10000 members"},
        {"deep recorded reply", "import p.countersign --run r in.txt", repeating("Here: ", "[{\"a\":", deep),
         "no list"},
        {"huge review",
         "merge p.countersign in.countersign-review",
         just("countersign-review\t1\t"),
         "limit of 256 MB",
         {},
         huge},
        {"long name of a document", "add p.countersign --name " + name + " in.md", just("It runs."), "200 characters"},
        {"long name of a reviewer", "import p.countersign --reviewer " + name + " in.jsonl", record, "200 characters"},
        {"long name of a run", "import p.countersign --run " + name + " in.jsonl", record, "200 characters"},
        {"long name of a release", "release p.countersign " + name + " --json", just({}), "200 characters"},
        {"long prompt", "prompts p.countersign second-look --set in.txt", repeating({}, "a", 100'001),
         "100,000 characters"},
        {"long guidelines", "protocol p.countersign --reviewer Ada --guidelines in.txt", repeating({}, "a", 20'001),
         "20,000 characters"},
    };
}

QList<Oversized> oversizedForLearners()
{
    const char* concepts = "learn-concept --positive names.txt --negative others.txt in.owl";
    const QByteArray rdf = "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>";
    // A candidate that cannot be read is a round that failed, and no error.
    const QByteArray askConcept = "learn-concept --positive names.txt --negative others.txt small.ttl --ask";
    return {
        {"endless traces", "learn-formula -", just({}), "limit of 256 MB", "1;0\n"},
        {"wide trace", "learn-formula in.trace", repeating({}, "1,", megabyte, "1\n---\n"), "1,000 values"},
        {"deep JSON traces", "learn-formula in.json", repeating({}, "{\"a\":", deep), "64 deep"},
        {"huge ontology", concepts, just({}), "limit of 256 MB", {}, huge},
        {"entities in an ontology", concepts, just(entities() + rdf + "<rdf:Description rdf:about='&e9;'/></rdf:RDF>"),
         "entity"},
        {"deep RDF/XML", concepts, repeating(rdf, "<rdf:Bag><rdf:li>", deep), "5000 deep"},
        {"deep Turtle", concepts, repeating("<urn:a> <urn:p> ", "[ <urn:p> ", deep), "exhausted"},
        {"triples", concepts, [] { return numbered("<s#> <p> " + numbered("#,", 99) + "99 .\n", 50'001); },
         "5000000 triples"},
        {"links", concepts, chained("<p> <p>"), "10000000 links"},
        {"links halfway along a chain", concepts, chained("<p> <p> <p>"), "10000000 links"},
        {"endless candidate", askConcept, just({}), "16 MB", "a"},
        {"long concept", askConcept, repeating({}, "Thing or ", deep, "Thing"), "200000 characters", {}, 0, 0},
        {"deep concept", askConcept, repeating({}, "(", deep), "100 deep", {}, 0, 0},
        {"count in a concept", askConcept, just("p min 1001 Thing"), "up to 1000", {}, 0, 0},
        {"long transducer",
         "synthesize --formula a --inputs a --ask",
         repeating({}, "s -> s {}; ", 200'001),
         "200,000 rules",
         {},
         0,
         0},
        {"huge goal", "synthesize --inputs a in.ltlf", just({}), "limit of 4 MB", {}, huge},
        {"deep goal", "synthesize --inputs a in.ltlf", repeating({}, "(", megabyte), "1000 deep"},
        {"long bound in a goal", "synthesize --inputs a in.ltlf", just("F[0,1000000000] a"), "4,000"},
        {"huge part file", "synthesize --formula a --part in.part", just({}), "limit of 4 MB", {}, huge},
        {"names in a part file", "synthesize --formula a --part in.part", repeating(".inputs:", " a", megabyte),
         "2,000"},
        {"long play", "synthesize --formula a --inputs a --admissible in.txt", just("{a}x2000000000; loop({})"),
         "200,000"},
    };
}
