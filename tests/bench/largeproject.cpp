#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/review/runs.h"
#include "tests/bench/benches.h"
#include "tests/support/desk.h"

using namespace core;

namespace {

constexpr int sentencesInReply = 200;

Specification offerFor(int sentence, int run)
{
    const QString number = QString::number(sentence);
    const int seconds = 2 + sentence % 7;
    const std::array forms = {u"G(pressure_%1 > 40kPa ∧ running → F[0,%2s] valve_%1_open)"_s,
                              u"pressure_%1 > 40kPa → F[0,%2s] valve_%1_open"_s,
                              u"G(running ∧ pressure_%1 > 40kPa → (¬alarm U[0,%2s] valve_%1_open))"_s};
    return {{sentence},
            Category::StateChange,
            {forms.at(size_t(run == 0 ? 0 : sentence / 2 % 3)).arg(number).arg(seconds)},
            {{"pressure_"_L1 + number, "the pressure in line "_L1 + number},
             {u"running"_s, u"the plant is running"_s},
             {u"valve_%1_open"_s.arg(number), u"relief valve %1 is open"_s.arg(number)}},
            u"Whenever the pressure is too high while the plant runs, the valve must open before the deadline."_s};
}

} // namespace

QString generatedManual(int sentences)
{
    QString text;
    for (int index = 0; index < sentences; ++index) {
        text += index % 40 == 0 ? u"\n\n## Line %1\n\n"_s.arg(index) : (index % 4 == 0 ? u"\n\n"_s : u" "_s);
        text += index % 2 == 0
            ? u"If the pressure in line %1 exceeds 40 kPa while the plant runs, its relief valve opens within %2 seconds."_s
                  .arg(index)
                  .arg(2 + index % 7)
            : u"Operators usually inspect fitting %1 during the weekly round."_s.arg(index);
    }
    return text;
}

void generateProject(const QString& path, int sentences)
{
    Workspace workspace = must(Workspace::open(path, Access::Create, u"Ada"_s));
    must(workspace.commit(
        workspace.addition(u"plant"_s, must(parseDocument(generatedManual(sentences), DocumentFormat::Markdown)))));
    const View& view = workspace.view();
    const DocumentRecord document = view.documents().front();

    Change change;
    for (const int run : {0, 1}) {
        RunWriter writer(u"model-%1"_s.arg(run + 1), u"two-stage"_s, {}, 3);
        for (int first = 0; first < sentences; first += sentencesInReply) {
            Reply reply;
            for (int sentence = first; sentence < std::min(first + sentencesInReply, sentences); sentence += 2) {
                reply.offers.push_back(offerFor(sentence, run));
            }
            for (int pass = 0; pass <= 3; ++pass) {
                reply.stage = pass < 3 ? Stage::Annotation : Stage::Conversion;
                reply.text = reply.key = u"%1 %2"_s.arg(first).arg(pass);
                change.append(writer.reply(view, document, reply));
            }
        }
    }
    for (int sentence = sentences / 4 * 2; sentence < sentences; sentence += 2) {
        change.append(
            must(decide(view, {}, document, {.verdict = Kind::Accept, .specification = offerFor(sentence, 0)})));
    }
    must(workspace.commit(std::move(change)));
}
