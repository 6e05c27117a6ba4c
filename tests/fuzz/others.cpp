#include "core/base/files.h"
#include "core/base/text.h"
#include "core/dialects/formulafiles.h"
#include "core/discovery/concepts/manchester.h"
#include "core/discovery/concepts/owlreader.h"
#include "core/discovery/synthesis/transducer.h"
#include "core/logic/parser.h"
#include "core/logs/monitor.h"
#include "core/logs/reading/reader.h"
#include "tests/documents/samples.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "tests/support/testing.h"

namespace fuzz {
namespace {

using namespace core;

bool manchester(const QByteArray& input)
{
    using namespace concepts;
    static const Ontology ontology
        = *readOntology(*readFile(fixturePath(u"concepts/fixtures/fleet.ttl"_s)), u"fleet.ttl"_s);
    const auto expression = parseConcept(QString::fromUtf8(input), ontology);
    if (!accepted(expression)) {
        return false;
    }
    const QString text = print(*expression, ontology);
    const auto again = parseConcept(text, ontology);
    require(again && print(*again, ontology) == text, "a concept is printed as it was read", text);
    return true;
}

bool part(const QByteArray& input)
{
    const auto partition = synthesis::readPartitionFile(scratchFile(input));
    return accepted(partition) && accepted(synthesis::pose({u"F(knock & open)"_s, *partition}));
}

const synthesis::Problem& door()
{
    static const auto problem = synthesis::pose({u"F(knock & dark & open & lamp)"_s, {u"knock dark"_s}});
    return *problem;
}

bool plays(const QByteArray& input)
{
    using namespace synthesis;
    const auto read = readPlays(QString::fromUtf8(input), door().alphabet, Side::Both);
    if (!accepted(read)) {
        return false;
    }
    for (const Play& play : *read) {
        const QString text = toText(play, door().alphabet);
        const auto again = readPlays(text, door().alphabet, Side::Both);
        require(again && *again == std::vector{play}, "a play is written as it was read", text);
    }
    return true;
}

bool transducer(const QByteArray& input)
{
    using namespace synthesis;
    const auto read = readTransducer(QString::fromUtf8(input), door());
    if (!accepted(read)) {
        return false;
    }
    const QString text = toText(*read, door().alphabet);
    const auto again = readTransducer(text, door());
    require(again && again->states.size() == read->states.size(), "a transducer can be written and read again", text);
    return true;
}

/// A formula, and on a second line what the name `x` stands for.
bool binding(const QByteArray& input)
{
    using namespace logs;
    static const Log log = *readLog(
        {u"log"_s, {}, "time,height (m),mode,armed\n0,0,idle,0\n0.5,2.5,climb,1\n2,,climb,1\n2.25,-1e9,land,0\n"},
        {.keys = {u"height"_s, u"mode"_s, u"armed"_s}});
    const QString text = QString::fromUtf8(input);
    const Rule rule{text.section(u'\n', 0, 0), {.bindings = {{u"x"_s, {text.section(u'\n', 1)}}}}};
    const Outcome outcome = check(rule, log, Ending::Finished);
    require(outcome.row < log.rowCount, "a finding is about a row of the log");
    return outcome.verdict != Verdict::NotChecked;
}

bool dialects(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    if (!logic::parse(text)) {
        return false;
    }
    const Statement statement{u"R1"_s, text, {.formulas = {text}}};
    for (const auto write : {writeSpot, writeNusmv, writeNuxmv, writeRtamt, writeLatex}) {
        const Written written = write({&statement, 1});
        require(!written.bytes.isEmpty() || !written.leftOut.isEmpty(), "a formula is written or said to be left out");
    }
    return true;
}

/// The body, the styles and the numbering, apart at form feeds.
bool docx(const QByteArray& input)
{
    const QByteArrayList parts = input.split('\f');
    return checkDocument(makeDocx(parts[0], parts.value(1), parts.value(2)), u"manual.docx"_s);
}

/// Entries apart at form feeds, each with its name on its first line.
bool workbook(const QByteArray& input)
{
    QMap<QByteArray, QByteArray> entries{{"mimetype", "none"}};
    for (const QByteArray& entry : input.split('\f')) {
        const qsizetype end = entry.indexOf('\n');
        if (const QByteArray name = entry.left(end);
            end > 0 && name.toPercentEncoding("/") == name && name[end - 1] != '/') {
            entries.insert(name, entry.sliced(end + 1));
        }
    }
    return checkDocument(makeZip(entries), u"manual.xlsx"_s);
}

/// Pages apart at form feeds, with "x|y|size|text" a line. A size below zero is bold.
bool pdf(const QByteArray& input)
{
    QList<PdfPage> pages;
    for (const QByteArray& page : input.split('\f').mid(0, 4)) {
        pages.emplace_back();
        for (const QByteArray& line : page.split('\n')) {
            if (const QByteArrayList cells = line.split('|'); cells.size() == 4) {
                const double size = cells[2].toShort();
                pages.back().append(
                    {double(cells[0].toShort()), double(cells[1].toShort()), cells[3], std::abs(size), size < 0});
            }
        }
    }
    return checkDocument(makePdf(pages), u"manual.pdf"_s);
}

} // namespace

bool others(const QByteArray& input)
{
    static const QHash<QByteArray, bool (*)(const QByteArray&)> readers{
        {"manchester", manchester},
        {"ontology", [](const QByteArray& bytes) { return accepted(concepts::readOntology(bytes, u"owl"_s)); }},
        {"part", part},
        {"plays", plays},
        {"transducer", transducer},
        {"log", checkLog},
        {"binding", binding},
        {"dialects", dialects},
        {"docx", docx},
        {"workbook", workbook},
        {"pdf", pdf}};
    static const QByteArrayList endings = {"md", "txt", "html", "json", "csv", "reqif"};

    const qsizetype end = input.indexOf('\n');
    const QByteArray name = input.left(end);
    const QByteArray rest = input.sliced(end + 1);
    if (endings.contains(name)) {
        return checkDocument(rest, u"manual."_s + QLatin1String(name));
    }
    return readers.contains(name) && readers[name](rest);
}

} // namespace fuzz
