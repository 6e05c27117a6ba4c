#include "app/session.h"
#include "core/base/text.h"
#include "core/project/courier.h"
#include "core/project/restoring.h"
#include "tests/bench/benches.h"
#include "tests/support/desk.h"

#include <QEventLoop>
#include <QTimer>

#include <cstdio>

using namespace core;

namespace {

constexpr int decisions = 100'000;

std::shared_ptr<const Parcel> reviewFor(Desk& sender)
{
    Desk ben(sender, u"Ben"_s);
    Change change;
    for (int sentence = 0; sentence < decisions; ++sentence) {
        const Specification said{.sentences = {sentence}, .formulas = {u"G(request_%1 → F open)"_s.arg(sentence)}};
        change.append(must(decide(ben.view(), {}, ben.document(), {.verdict = Kind::Edit, .specification = said})));
    }
    ben.commit(std::move(change));
    return std::make_shared<Parcel>(must(Courier(ben.workspace()).packOwn()));
}

/// The longest that the event loop stood still while the session merged.
double longestPause(app::Session& session, const std::shared_ptr<const Parcel>& parcel)
{
    QEventLoop loop;
    QTimer ticks;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    bool merged = false;
    ticks.callOnTimeout([&] {
        longest = std::max(longest, sinceTick.restart());
        if (merged) {
            loop.quit();
        }
    });
    sinceTick.start();
    ticks.start(1);
    session.merge(parcel, &loop, [&](const Result<>& result) {
        must(result);
        merged = true;
    });
    loop.exec();
    return double(longest);
}

void benchStoring()
{
    Desk desk(generatedManual(decisions));
    const auto parcel = reviewFor(desk);
    desk.close();
    {
        app::Session session(must(Workspace::open(desk.path(), Access::Write, u"Ada"_s)));
        double pause = 0;
        const double whole = millisecondsOf([&] { pause = longestPause(session, parcel); });
        std::printf(
            "Backing up and merging %d decisions: %.0f ms, of which the window's longest pause %.0f ms (%.2f)\n",
            decisions, whole, pause, pause / whole);
    }
    Backup backup;
    const double backingUp = millisecondsOf([&] { backup = must(backUp(desk.path(), Backup::Cause::Request)); });
    const double restoring = millisecondsOf([&] { must(restore(desk.path(), backup, {})); });
    std::printf("The project of %.0f MB: backed up in %.0f ms, restored in %.0f ms\n", double(backup.size) / 1e6,
                backingUp, restoring);
}

const Bench storing("storing", benchStoring);

} // namespace
