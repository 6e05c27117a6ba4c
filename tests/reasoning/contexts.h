#pragma once

#include "core/base/text.h"
#include "core/logic/glossary.h"
#include "core/reasoning/budget.h"

/// Enough for any question of the tests on the slowest machine.
inline core::reasoning::Budget ample()
{
    return {std::chrono::seconds(60)};
}

/// COUNTERSIGN_ROUNDS multiplies the number of cases, for a longer run by hand.
inline int rounds(int usual)
{
    return usual * std::max(1, qEnvironmentVariableIntValue("COUNTERSIGN_ROUNDS"));
}

/// A glossary with one name of each kind.
inline core::logic::Context vehicleContext()
{
    using enum core::logic::NameKind;
    const std::vector<core::logic::Entry> entries{
        {.name = u"armed"_s, .kind = Boolean},
        {.name = u"landed"_s, .kind = Boolean},
        {.name = u"alt"_s, .kind = Number, .unit = u"cm"_s},
        {.name = u"speed"_s, .kind = Number, .unit = u"m/s"_s},
        {.name = u"sats"_s, .kind = Number, .wholeNumber = true},
        {.name = u"motors"_s, .kind = Number, .wholeNumber = true},
        {.name = u"mode"_s, .kind = Enumeration, .values = {u"RTL"_s, u"LAND"_s, u"AUTO"_s}},
        {.name = u"wanted"_s, .kind = Enumeration, .values = {u"LAND"_s, u"BRAKE"_s}},
        {.name = u"CEILING"_s, .kind = Constant, .unit = u"m"_s, .value = u"120"_s},
        {.name = u"DELAY"_s, .kind = Constant, .unit = u"ms"_s, .value = u"3000"_s},
        {.name = u"LIMIT"_s, .kind = Constant},
    };
    core::logic::Context context;
    for (const core::logic::Entry& entry : entries) {
        context.glossary.insert(entry.name, entry);
    }
    return context;
}
