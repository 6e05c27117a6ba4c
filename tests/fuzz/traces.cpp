#include "core/base/text.h"
#include "core/discovery/traces/tracefile.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

using namespace core::traces;

void checkExample(const Example& example, const Sample& sample)
{
    require(!example.steps.empty(), "a trace has a step");
    require(size_t(example.loopStart.value_or(0)) < example.steps.size(), "a loop goes back to a step");
    for (const Letter letter : example.steps) {
        require(sample.letters().at(letter).size() == sample.propositions.size(),
                "a step has a value for each proposition");
    }
}

bool isSame(const Example& left, const Sample& ofLeft, const Example& right, const Sample& ofRight)
{
    return left.good == right.good && left.loopStart == right.loopStart
        && std::ranges::equal(left.steps, right.steps, [&](Letter one, Letter other) {
               return ofLeft.letters()[one] == ofRight.letters()[other];
           });
}

} // namespace

bool traces(const QByteArray& input)
{
    const auto sample = parseTraces(input);
    if (!accepted(sample)) {
        return false;
    }
    for (const Example& example : sample->examples) {
        checkExample(example, *sample);
    }
    const QByteArray written = writeTraces(*sample);
    const auto again = parseTraces(written);
    require(again.hasValue(), "what is written can be read", again ? QString() : again.error().message);
    require(std::ranges::equal(
                sample->examples, again->examples,
                [&](const Example& left, const Example& right) { return isSame(left, *sample, right, *again); }),
            "what is written has the same traces", QString::fromUtf8(written));
    return true;
}

} // namespace fuzz
