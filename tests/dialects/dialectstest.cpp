#include "core/base/files.h"
#include "core/base/json.h"
#include "core/dialects/formulafiles.h"
#include "core/logic/parser.h"
#include "tests/oracle/bruteforce.h"
#include "tests/oracle/randomformulas.h"
#include "tests/support/testing.h"
#include "tests/tables/peer.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace core;
using logic::Formula;
using logic::NameKind;

namespace {

logic::Context pumpContext()
{
    logic::Context context{.time = {u"500ms"_s, u"s"_s}};
    for (const logic::Entry& entry : std::vector<logic::Entry>{
             {.name = u"level"_s, .kind = NameKind::Number, .meaning = u"the water level"_s, .unit = u"cm"_s},
             {.name = u"depth"_s, .kind = NameKind::Number, .unit = u"m"_s},
             {.name = u"starts"_s, .kind = NameKind::Number, .wholeNumber = true},
             {.name = u"mode"_s, .kind = NameKind::Enumeration, .values = {u"idle"_s, u"in"_s, u"fault"_s}},
             {.name = u"wanted"_s, .kind = NameKind::Enumeration, .values = {u"fault"_s, u"off"_s}},
             {.name = u"lit"_s},
             {.name = u"LIMIT"_s, .kind = NameKind::Constant, .unit = u"m"_s, .value = u"2"_s},
             {.name = u"COLD"_s, .kind = NameKind::Constant, .value = u"-5"_s},
             {.name = u"DELAY"_s, .kind = NameKind::Constant, .value = u"2s"_s},
             {.name = u"GAIN"_s, .kind = NameKind::Constant}}) {
        context.glossary.insert(entry.name, entry);
    }
    return context;
}

std::vector<Statement> statementsOf(const QStringList& formulas, const logic::Context& context = pumpContext())
{
    std::vector<Statement> statements;
    for (const QString& formula : formulas) {
        statements.push_back({QString::number(statements.size()),
                              u"Odd */ text\n\\end{x} -- 5% $a_b ≤ ~"_s,
                              {.formulas = {formula}},
                              context});
    }
    return statements;
}

/// Random formulas over the propositions, and words to judge them on.
struct Trial {
    std::vector<Formula> formulas;
    std::vector<Statement> statements;
    oracle::RandomFormulas random{7};

    Trial(const QStringList& propositions, oracle::Language language, int count)
    {
        std::vector<Formula> atoms;
        for (const QString& text : propositions) {
            atoms.push_back(*logic::parse(text));
        }
        QStringList texts;
        for (int index = 0; index < count; ++index) {
            texts << logic::print(formulas.emplace_back(random.formula(1 + index % 4, atoms, language)));
        }
        statements = statementsOf(texts, {});
    }

    std::vector<int> values(int length, int limit)
    {
        std::vector<int> some(static_cast<size_t>(length));
        std::ranges::generate(some, [&] { return random.below(limit); });
        return some;
    }

    /// A plus for each formula that holds, and a minus for each other.
    QString verdicts(const oracle::Word& word) const
    {
        QString signs;
        for (const Formula& formula : formulas) {
            signs += oracle::satisfies(word, formula) ? u'+' : u'-';
        }
        return signs;
    }

    /// A word that loops, over "aaa" and "bbb", which are the two bits of each letter.
    static oracle::Word lasso(const std::vector<int>& letters, int loopStart)
    {
        return {int(letters.size()), loopStart, [letters](const Formula& name, int step) {
                    return (letters[size_t(step)] & (name.text() == u"aaa" ? 1 : 2)) != 0;
                }};
    }
};

} // namespace

class DialectsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QByteArray& bytes) const
    {
        const QString path = m_folder.filePath(u"file"_s);
        return writeFile(path, bytes) ? path : QString();
    }

    QString rtamt(const Written& written, int periodMs, const Json& traces) const
    {
        return runPython({fixturePath(u"dialects/monitor.py"_s), saved(written.bytes), QString::number(periodMs),
                          QString::fromUtf8(dumpJson(traces))});
    }

private slots:
    void writes_data();
    void writes();
    void listsWhatCannotBeExpressed_data();
    void listsWhatCannotBeExpressed();
    void keepsDifferentAtomsApart();
    void notesNamesThatJoinDocuments();
    void spotReadsTheSameMeaning();
    void rtamtReadsTheSameMeaning();
    void rtamtReadsUnitsAndDeclarations();
    void nusmvReadsTheSameMeaning();
    void pandocReadsTheLatex();
};

using Write = Written (*)(std::span<const Statement>);
Q_DECLARE_METATYPE(Write)

namespace {

void addColumns()
{
    QTest::addColumn<Write>("write");
    QTest::addColumn<QString>("formula");
    QTest::addColumn<QString>("expected");
}

void addRow(Write write, const char* formula, const char* expected)
{
    QTest::newRow(QByteArray(QByteArray(formula).left(60) + " as " + expected).simplified().constData())
        << write << QString::fromUtf8(formula) << QString::fromUtf8(expected);
}

} // namespace

void DialectsTest::writes_data()
{
    addColumns();
    addRow(writeSpot, "G(Go → F[0,DELAY] level ≤ 1m)", "G(\"Go\" -> F[0:4](\"level <= 1m\")) /*");
    addRow(writeSpot, "level > 1", "level: the water level, in cm");
    addRow(writeNusmv, "G(mode ≠ idle)", "G(!(mode = idle));");
    addRow(writeNusmv, "mode = idle", "mode : {idle, in_, fault};");
    addRow(writeNusmv, "level ≤ 5", "level_le_5 : boolean; -- level <= 5");
    addRow(writeNusmv, "A R count", "A_ V count_");
    addRow(writeNuxmv, "level ≤ 1.5m", "level <= 150;");
    addRow(writeNuxmv, "level ≤ 1.5m", "level : real; -- the water level, in cm");
    addRow(writeNuxmv, "30cm < depth", "0.3 < depth");
    addRow(writeNuxmv, "level < depth + 1", "level < ((depth + 1) * 100)");
    addRow(writeNuxmv, "level < LIMIT", "level < (LIMIT * 100)");
    addRow(writeNuxmv, "level < LIMIT", "DEFINE\n  LIMIT := 2; -- 2 m");
    addRow(writeNuxmv, "depth / 50% < LIMIT", "(1.0 * depth / 0.5) < LIMIT");
    addRow(writeNuxmv, "x < 30% / 60%", "x < (1.0 * 30 / 60)");
    addRow(writeNuxmv, "level < 50% * LIMIT", "level < ((0.5 * LIMIT) * 100)");
    addRow(writeNuxmv, "speed < 60km/h", "speed < (f'50/3)");
    addRow(writeNuxmv, "speed < 60km/h", "speed : real; -- in m/s");
    addRow(writeNuxmv, "1200ml/h ≥ flow", "flow : real; -- in m^3/s");
    addRow(writeNuxmv, "heat > 70°C", "heat : real; -- in °C");
    addRow(writeNuxmv, "speed * 2s < 3km", "speed : real; -- in base units");
    addRow(writeNuxmv, "starts / 2 > GAIN", "(1.0 * starts / 2) > GAIN");
    addRow(writeNuxmv, "starts > GAIN", "starts : integer;\nFROZENVAR\n  GAIN : real;");
    addRow(writeNuxmv, "heat > COLD", "heat > (-5)");
    addRow(writeNuxmv, "door ∈ {'open', 'shut'}", "door : {open, shut, door_other};");
    addRow(writeNuxmv, "mode = 'absent'", ":= FALSE;");
    addRow(writeNuxmv, "lit = true ∧ lit ≠ other", "lit & !(lit <-> other)");
    addRow(writeRtamt, "F[1,2] lit", "eventually[1000ms:2000ms](lit > 0.5)");
    addRow(writeLatex, "G(lid_open → F[0,2s] ¬a)",
           "$\\mathbf{G}\\,(\\textit{lid\\_open} \\rightarrow \\mathbf{F}_{[0,2\\,\\text{s}]}\\,\\lnot \\textit{a})$");
    addRow(writeLatex, "(a ∨ b) ∧ x - (y - z) < 1",
           "(\\textit{a} \\lor \\textit{b}) \\land \\textit{x} - (\\textit{y} - \\textit{z}) < 1");
}

void DialectsTest::writes()
{
    QFETCH(const Write, write);
    QFETCH(const QString, formula);
    QFETCH(const QString, expected);
    const Written written = write(statementsOf({formula}));
    QCOMPARE(written.leftOut, QStringList());
    QVERIFY2(QString::fromUtf8(written.bytes).contains(expected), written.bytes.constData());
}

void DialectsTest::listsWhatCannotBeExpressed_data()
{
    addColumns();
    addRow(writeSpot, "G(a → O b)", "no operators of the past");
    addRow(writeSpot, "F[0,3h] a", "21600 steps");
    addRow(writeSpot, "level < 3", "as propositions");
    addRow(writeNusmv, "level < 3", "as propositions");
    addRow(writeNuxmv, "F[0,GAIN] a", "GAIN");
    addRow(writeNuxmv, "F[0,700ms] a", "step");
    addRow(writeNuxmv, "level < 3s", "unit");
    addRow(writeRtamt, "x + 1 < 3cm", "bare number");
    addRow(writeLatex, "G(a", "does not parse");
    const QString nested = u"(a U[1,2] "_s.repeated(40) + u'b' + u")"_s.repeated(40);
    addRow(writeSpot, qPrintable(nested), "too long");
}

void DialectsTest::listsWhatCannotBeExpressed()
{
    QFETCH(const Write, write);
    QFETCH(const QString, formula);
    QFETCH(const QString, expected);
    const Written written = write(statementsOf({formula, u"G fine"_s}));
    QVERIFY2(written.remarks().join(u'\n').contains(expected), qPrintable(written.remarks().join(u'\n')));
    QVERIFY(written.bytes.contains("fine"));
}

void DialectsTest::keepsDifferentAtomsApart()
{
    auto statements
        = statementsOf({u"p ∧ door"_s, u"p ∧ door"_s, u"p ∧ door"_s, u"door > 1"_s, u"X late"_s, u"X late"_s});
    statements[0].specification.atoms = {{u"p"_s, {}, u"one"_s}, {u"door"_s, u"It is open."_s}};
    statements[1].specification.atoms = {{u"p"_s, {}, u"two"_s}};
    statements[2].specification.atoms = {{u"p"_s, {}, u"one"_s}, {u"door"_s, u"it is shut"_s}};
    statements[5].context.time.step = u"1s"_s;

    const Written written = writeNuxmv(statements);

    for (const char* line : {"0 := p & door;", "1 := p_2 & door;", "2 := p & door_2;", "3 := door_3 > 1;"}) {
        QVERIFY2(written.bytes.contains(line), written.bytes.constData());
    }
    QCOMPARE(written.leftOut, QStringList(u"5: X late (Its step is 1s, and that of the others is 500ms.)"_s));
}

void DialectsTest::notesNamesThatJoinDocuments()
{
    std::vector<Statement> statements = statementsOf({u"G(door_open → lit ∧ A)"_s, u"G(door_open → ¬lit ∧ A)"_s});
    QCOMPARE(writeNuxmv(statements).notes, QStringList());

    statements.back().document = u"pump"_s;
    QVERIFY(writeNuxmv(statements).notes.value(0).contains("that use it: door_open. "_L1));
}

void DialectsTest::spotReadsTheSameMeaning()
{
    SKIP_WITHOUT_PEER(u"spot/bin/ltlfilt"_s);
    const QString ltlfilt = peerPath(u"spot/bin/ltlfilt"_s);
    const Written odd = writeSpot(statementsOf({u"G(\"a \\\"b\\\"\" ∧ Fo ∧ xor → mode = 'idle' U 0 ≤ level < 1m)"_s}));
    QCOMPARE(runPeer(ltlfilt, {u"-F"_s, saved(odd.bytes), u"--format=%a"_s}), u"6"_s);

    Trial trial({u"aaa"_s, u"bbb"_s}, {.maxBound = 3}, 300);
    const Written written = writeSpot(trial.statements);
    QCOMPARE(written.leftOut, QStringList());
    for (int length = 1; length <= 8; ++length) {
        const std::vector<int> letters = trial.values(length, 4);
        const int loopStart = trial.random.below(length);
        QString word;
        for (int step = 0; step < length; ++step) {
            word += u"%1%2aaa & %3bbb%4"_s.arg(step == loopStart ? u"cycle{" : u"",
                                               letters[size_t(step)] & 1 ? u"" : u"!",
                                               letters[size_t(step)] & 2 ? u"" : u"!", step + 1 < length ? u";" : u"}");
        }
        const QString lines
            = runPeer(ltlfilt, {u"-F"_s, saved(written.bytes), u"--accept-word"_s, word, u"--format=%L"_s});
        QString signs(std::ssize(trial.formulas), u'-');
        for (const QString& line : lines.split(u'\n')) {
            QVERIFY2(line.toInt() > 0, qPrintable(lines));
            signs[line.toInt() - 1] = u'+';
        }
        QCOMPARE(signs, trial.verdicts(Trial::lasso(letters, loopStart)));
    }
}

void DialectsTest::rtamtReadsTheSameMeaning()
{
    SKIP_WITHOUT_PEER(u"python/bin/python"_s);
    // No value falls on a threshold, where the robustness would be 0.
    Trial trial({u"x < 1.5"_s, u"max(x, y) - |x - 2| ≥ 0.5"_s, u"-0.5 < min(x, -y + 2)"_s},
                {.past = true, .maxBound = 3}, 150);
    for (Statement& statement : trial.statements) {
        statement.specification.atoms = {{u"x"_s, {}, u"all"_s}, {u"y"_s, {}, u"all"_s}};
    }
    Json traces = Json::array();
    QStringList expected;
    for (int length = 5; length < 15; ++length) {
        const std::vector<int> x = trial.values(length, 4);
        const std::vector<int> y = trial.values(length, 4);
        traces.push_back({{"x", x}, {"y", y}});
        const auto value = [&](const Formula& comparison, int step) {
            return oracle::holdsAt(comparison, x[size_t(step)], y[size_t(step)]);
        };
        const QString signs = trial.verdicts({length, {}, value});
        expected << signs + (signs.contains(u'-') ? u'-' : u'+');
    }
    QCOMPARE(rtamt(writeRtamt(trial.statements), 1000, traces).split(u'\n'), expected);
}

void DialectsTest::rtamtReadsUnitsAndDeclarations()
{
    SKIP_WITHOUT_PEER(u"python/bin/python"_s);
    const Written written = writeRtamt(statementsOf(
        {u"level < LIMIT"_s, u"G(level < LIMIT)"_s, u"F[0,1] lit"_s, u"F[0,1.5] lit"_s,
         u"mode = idle ∧ X(mode = wanted)"_s, u"mode = wanted"_s, u"input ↔ depth > COLD"_s, u"X true ∧ ¬false"_s}));
    const Json trace = {{"level", {199, 201, 0, 0, 0}}, {"lit", {0, 0, 0, 1, 0}},    {"mode", {0, 2, 0, 0, 0}},
                        {"wanted", {0, 0, 0, 0, 0}},    {"input_", {1, 1, 1, 1, 1}}, {"depth", {-4, 0, 0, 0, 0}}};
    QCOMPARE(rtamt(written, 500, Json::array({trace})), u"+--++-++-"_s);
}

void DialectsTest::nusmvReadsTheSameMeaning()
{
    const QString nusmv = QStandardPaths::findExecutable(u"NuSMV"_s);
    if (nusmv.isEmpty()) {
        QSKIP("NuSMV is not on the PATH. Neither Debian nor conda-forge has it");
    }
    // It checks the specifications in an order of its own, so their verdicts are sorted.
    const auto verdicts = [&](const QByteArray& model) {
        QString signs;
        const QString output = runPeer(nusmv, {u"-dcx"_s, saved(model)});
        for (const QString& line : output.split(u'\n').filter(u"-- specification"_s)) {
            signs += line.endsWith(u"is true") ? u'+' : u'-';
        }
        std::ranges::sort(signs);
        return signs.isEmpty() ? output : signs;
    };
    QCOMPARE(verdicts(writeNusmv(statementsOf({u"G(mode ∈ {idle, 'in', fault})"_s, u"G(A → level ≤ LIMIT)"_s,
                                               u"mode = wanted → mode = fault"_s, u"door = 'open'"_s}))
                          .bytes),
             u"++--"_s);

    Trial trial({u"aaa"_s, u"bbb"_s}, {.past = true, .maxBound = 3}, 300);
    for (int length = 1; length <= 8; ++length) {
        const std::vector<int> letters = trial.values(length, 4);
        const int loopStart = trial.random.below(length);
        QString model = u"VAR at : 0..%1;\nINIT at = 0\nTRANS next(at) = (at = %1 ? %2 : at + 1)\n"_s.arg(length - 1)
                            .arg(loopStart);
        for (int step = 0; step < length; ++step) {
            model += u"INVAR at = %1 -> %2aaa & %3bbb\n"_s.arg(
                QString::number(step), letters[size_t(step)] & 1 ? u"" : u"!", letters[size_t(step)] & 2 ? u"" : u"!");
        }
        const QString signs = trial.verdicts(Trial::lasso(letters, loopStart));
        std::vector<Statement> truths = trial.statements;
        for (qsizetype index = 0; index < signs.size(); ++index) {
            QString& formula = truths[size_t(index)].specification.formulas.front();
            formula = signs[index] == u'+' ? formula : u"¬(%1)"_s.arg(formula);
        }
        QCOMPARE(verdicts(writeNusmv(truths).bytes + model.toUtf8()), QString(signs.size(), u'+'));
    }
}

void DialectsTest::pandocReadsTheLatex()
{
    const QString pandoc = QStandardPaths::findExecutable(u"pandoc"_s);
    if (pandoc.isEmpty()) {
        QSKIP("pandoc is not installed");
    }
    const Written written = writeLatex(statementsOf({u"G(\"50% & #1\" → X[!] a U(0,∞) |x| * 2 ≥ min(1/3, 5°C))"_s,
                                                     u"mode ∈ {idle, 'a_b'} ↔ 0 ≤ level < 1m ∨ true"_s}));
    const QString page
        = runPeer(pandoc, {u"--from=latex"_s, u"--mathml"_s, u"--fail-if-warnings"_s, saved(written.bytes)});
    QVERIFY2(page.simplified().contains(u"Odd */ text \\end{x}") && page.contains(u"<mfrac>"), qPrintable(page));
}

QTEST_GUILESS_MAIN(DialectsTest)
#include "dialectstest.moc"
