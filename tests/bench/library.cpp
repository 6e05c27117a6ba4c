#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/logs/storedlog.h"
#include "core/release/draft.h"
#include "core/review/glossaryedits.h"
#include "core/review/runs.h"
#include "tests/bench/corpus.h"
#include "tests/support/desk.h"

#include <QRandomGenerator>

using namespace core;

namespace {

using enum Corpus::Wording;

constexpr int passes = 3;

void addRun(Workspace& workspace, const Corpus& corpus, int run)
{
    constexpr std::array wordings = {Right,         Right,         Right,   Right,   Equivalent,    Stricter,
                                     WithoutAlways, WithoutAlways, Letters, Letters, OtherCategory, Malformed};
    QRandomGenerator random(static_cast<quint32>(run));
    RunWriter writer(u"model-%1"_s.arg(run), u"two-stage"_s, {}, passes);
    Change change;
    for (int manual = 0; manual < corpus.manuals(); ++manual) {
        Reply reply;
        for (int index = 0; index < Corpus::sentencesInManual; ++index) {
            if (random.bounded(100) < (Corpus::isRequirement(manual, index) ? 100 - 10 * run : 3 * run)) {
                reply.offers.push_back(
                    corpus.specification(manual, index, wordings.at(random.bounded(quint32(wordings.size())))));
            }
        }
        for (int pass = 0; pass <= passes; ++pass) {
            reply.stage = pass < passes ? Stage::Annotation : Stage::Conversion;
            reply.text = reply.key = u"%1 %2"_s.arg(manual).arg(pass);
            change.append(writer.reply(workspace.view(), workspace.view().documents()[manual], reply));
        }
    }
    must(workspace.commit(std::move(change)));
}

/// The reviewer's blind passes of the manuals from `first` up to `end`.
void review(Workspace& workspace, const Corpus& corpus, const QString& reviewer, int first, int end)
{
    constexpr std::array departures = {Equivalent, Equivalent, Stricter, Letters, OtherCategory};
    workspace.setReviewer(reviewer);
    const View& view = workspace.view();
    const Glossary glossary(view);
    QRandomGenerator random(quint32(first) + reviewer.front().unicode());
    Change all;
    for (int manual = first; manual < end; ++manual) {
        Change pass;
        for (int index = 0; index < Corpus::sentencesInManual; ++index) {
            if (!Corpus::isRequirement(manual, index)) {
                continue;
            }
            const size_t roll = random.bounded(25U);
            Decision decision{.verdict = Kind::Edit,
                              .specification = corpus.specification(
                                  manual, index, roll < departures.size() ? departures.at(roll) : Right)};
            if (roll == departures.size()) {
                decision.verdict = Kind::Reject;
                decision.reason = Reason::Vague;
            } else if (roll == departures.size() + 1) {
                decision.verdict = Kind::Unsure;
            }
            pass.append(must(decide(view, glossary, view.documents()[manual], decision)));
        }
        all.append(finish(view, view.documents()[manual], std::move(pass)));
    }
    must(workspace.commit(std::move(all)));
}

} // namespace

void generateLibrary(const QString& path, const Corpus& corpus)
{
    Workspace workspace = must(Workspace::open(path, Access::Create, u"Ada"_s));
    const View& view = workspace.view();
    Change change;
    for (const logic::Entry& entry : corpus.names()) {
        change.append(must(defineEntry(view, {}, entry, {})));
    }
    for (int manual = 0; manual < corpus.manuals(); ++manual) {
        const Document content = must(parseDocument(corpus.markdown(manual), DocumentFormat::Markdown));
        Q_ASSERT(content.sentenceCount() == Corpus::sentencesInManual);
        change.append(workspace.addition(Corpus::manualName(manual), content));
    }
    const int columns = int(corpus.names().size());
    change.append(must(logs::addLogs(
        view, path,
        {{u"monday.csv"_s, {}, corpus.log(300, columns, 1)}, {u"tuesday.csv"_s, {}, corpus.log(300, columns, 2)}},
        {})));
    must(workspace.commit(std::move(change)));

    for (const int run : {1, 2, 3}) {
        addRun(workspace, corpus, run);
    }
    const std::array ends = {corpus.manuals() / 10, corpus.manuals() / 2, corpus.manuals()};
    for (const size_t release : {1, 2}) {
        for (const QString& reviewer : {u"Ben"_s, u"Ada"_s}) {
            review(workspace, corpus, reviewer, ends.at(release - 1), ends.at(release));
        }
        Release draft = must(draftOf(workspace, *findDocuments(view)));
        must(workspace.commit(freeze(view, std::move(draft), u"v%1"_s.arg(release))));
    }
}
