#include "core/base/text.h"
#include "core/documents/reader.h"
#include "core/project/courier.h"
#include "core/review/merging.h"
#include "tests/bench/benches.h"
#include "tests/support/desk.h"

#include <cstdio>

using namespace core;

namespace {

std::array<double, 4> timeMerge(int decisions)
{
    Desk ada(generatedManual(decisions));
    ada.finish();
    Desk ben(ada, u"Ben"_s);
    Change change;
    for (int sentence = 0; sentence < decisions; ++sentence) {
        const Specification said{
            {sentence}, Category::StateChange, {u"G(request_%1 → F[0,5s] valve_open)"_s.arg(sentence)}};
        change.append(must(decide(ben.view(), {}, ben.document(), {.verdict = Kind::Edit, .specification = said})));
    }
    ben.commit(finish(ben.view(), ben.document(), std::move(change)));

    const QString file = ben.path(u"review"_s);
    Parcel parcel;
    return {millisecondsOf([&] { must(writeReview(file, must(Courier(ben.workspace()).packOwn()))); }),
            millisecondsOf([&] { parcel = must(readParcel(file)); }),
            millisecondsOf([&] { describe(must(Courier(ada.workspace()).foresight()(parcel))); }),
            millisecondsOf([&] { must(Courier(ada.workspace()).merge(parcel)); })};
}

void benchMerge()
{
    const auto small = timeMerge(10'000);
    const auto large = timeMerge(100'000);
    constexpr std::array steps = {"return the review", "read it", "preview the merge", "merge, to disk and in view"};
    std::printf("%-34s %9d %9d %7s\n", "milliseconds, by decisions", 10'000, 100'000, "ratio");
    for (size_t step = 0; step < steps.size(); ++step) {
        std::printf("%-34s %9.0f %9.0f %7.1f\n", steps.at(step), small.at(step), large.at(step),
                    large.at(step) / small.at(step));
    }
}

void benchVersions()
{
    std::printf("%-34s %9d %9d %7s\n", "milliseconds, by sentences", 2000, 20'000, "ratio");
    for (const auto& [name, word] :
         {std::pair("one sentence in 14 changed", "within 5"_L1), std::pair("every sentence changed", "the"_L1)}) {
        const auto timeFor = [word = word](int sentences) {
            Desk desk(generatedManual(sentences));
            const Document next = must(
                parseDocument(generatedManual(sentences).replace(word, "at most 9"_L1), DocumentFormat::Markdown));
            return millisecondsOf([&] { desk.commit(desk.workspace().addition(u"manual"_s, next)); });
        };
        const double small = timeFor(2000);
        const double large = timeFor(20'000);
        std::printf("%-34s %9.0f %9.0f %7.1f\n", name, small, large, large / small);
    }
}

const Bench merging("merge", benchMerge);
const Bench versions("versions", benchVersions);

} // namespace
