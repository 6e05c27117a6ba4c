#include "core/logs/example.h"

#include "core/base/text.h"
#include "core/logs/bindings.h"
#include "core/logs/storedlog.h"
#include "core/project/workspace.h"

namespace core::logs {
namespace {

/// Values at some seconds, joined by straight lines.
using Curve = std::vector<std::pair<double, double>>;

struct Stretch {
    const char* name;
    double from;
    double to;
};

struct Cycle {
    const char* file;
    double seconds;
    Curve pressure; ///< In bar above the room's.
    Curve temperature;
    std::vector<Stretch> phases;
    std::vector<Stretch> switchedOn;
};

constexpr std::array switches
    = {"door_closed", "door_locked",      "start_pressed",      "stop_pressed",     "heater",
       "pump_on",     "steam_valve_open", "exhaust_valve_open", "drain_valve_open", "relief_valve_open",
       "buzzer_on",   "fault_lamp_on",    "waste_tank_full"};

std::vector<Cycle> cycles()
{
    const auto begun = [](std::vector<Stretch> rest) {
        rest.insert(rest.end(), {{"door_closed", 4, 1000}, {"start_pressed", 10, 10.5}, {"pump_on", 12, 100}});
        return rest;
    };
    return {
        {"cycle-0412.csv",
         720,
         {{12, 0},
          {60, -0.66},
          {99, -0.85},
          {101, -0.85},
          {200, 1.1},
          {280, 2.12},
          {531, 2.1},
          {580, -0.6},
          {670, -0.62},
          {690, 0}},
         {{100, 24}, {200, 112}, {278, 135.2}, {531, 135.4}, {690, 70}},
         {{"air removal", 12, 100}, {"heating", 100, 280}, {"holding", 280, 530}, {"drying", 530, 680}},
         begun({{"door_locked", 11, 700},
                {"heater", 100, 530},
                {"steam_valve_open", 100, 530},
                {"exhaust_valve_open", 531.5, 680},
                {"pump_on", 560, 680},
                {"drain_valve_open", 540, 600},
                {"buzzer_on", 680, 686}})},
        {"cycle-0413.csv",
         360,
         {{12, 0}, {60, -0.64}, {99, -0.84}, {101, -0.84}, {200, 1.3}, {255, 2.35}, {263.5, 2.7}, {275, 1.4}, {330, 0}},
         {{100, 26}, {200, 116}, {263, 137.4}, {330, 98}},
         {{"air removal", 12, 100}, {"heating", 100, 264}, {"aborted", 264, 1000}},
         begun({{"door_locked", 11.5, 345},
                {"heater", 100, 264},
                {"steam_valve_open", 100, 264},
                {"relief_valve_open", 263.5, 280},
                {"exhaust_valve_open", 266, 335},
                {"buzzer_on", 264, 270},
                {"fault_lamp_on", 264, 1000}})},
        {"cycle-0414.csv",
         260,
         {{12, 0}, {60, -0.67}, {99, -0.86}, {101, -0.86}, {190, 0.9}, {235, 0}},
         {{100, 31}, {190, 108}, {260, 84}},
         {{"air removal", 12, 100}, {"heating", 100, 190.5}},
         begun({{"door_locked", 11, 245},
                {"stop_pressed", 190, 190.5},
                {"heater", 100, 190.5},
                {"steam_valve_open", 100, 190.5},
                {"exhaust_valve_open", 192, 240}})}};
}

double valueAt(const Curve& curve, double time)
{
    const auto next = std::ranges::upper_bound(curve, time, {}, &Curve::value_type::first);
    if (next == curve.begin() || next == curve.end()) {
        return (next == curve.begin() ? curve.front() : curve.back()).second;
    }
    const auto& [from, value] = *(next - 1);
    return std::lerp(value, next->second, (time - from) / (next->first - from));
}

QByteArray csvOf(const Cycle& cycle)
{
    QByteArray csv = "time (s),phase,pressure (bar),chamber_temp (°C),probe_1 (°C),probe_2 (°C),water_level (L)";
    for (const char* name : switches) {
        csv.append(',').append(name);
    }
    for (int row = 0; row <= cycle.seconds * 2; ++row) {
        const double time = row / 2.0;
        const auto isOn = [time](const Stretch& each) { return each.from <= time && time < each.to; };
        const auto phase = std::ranges::find_if(cycle.phases, isOn);
        const double temperature = valueAt(cycle.temperature, time) + 0.3 * std::sin(time / 7);
        csv.append('\n')
            .append(QByteArray::number(time))
            .append(',')
            .append(phase == cycle.phases.end() ? "standby" : phase->name);
        for (const double value :
             {valueAt(cycle.pressure, time) + 0.01 * std::sin(time / 3), temperature, temperature + 0.2,
              temperature - 0.3 + 0.2 * std::sin(time / 11), 3.4 - time / 1000}) {
            csv.append(',').append(QByteArray::number(value, 'f', 2));
        }
        for (const std::string_view name : switches) {
            csv += std::ranges::any_of(cycle.switchedOn,
                                       [&](const Stretch& each) { return each.name == name && isOn(each); })
                ? ",1"
                : ",0";
        }
    }
    return csv + '\n';
}

} // namespace

Result<> addExampleLogs(const QString& project)
{
    auto workspace = Workspace::open(project, Access::Write);
    if (!workspace) {
        return workspace.error();
    }
    std::vector<Source> sources;
    for (const Cycle& cycle : cycles()) {
        sources.push_back({QString::fromLatin1(cycle.file), {}, csvOf(cycle)});
    }
    auto change = addLogs(workspace->view(), project, sources, {});
    // Some names are left for the suggestions to bind.
    const Bindings bindings(workspace->view(), {});
    for (const auto& [name, expression] : {std::pair(u"chamber_pressure"_s, u"pressure"_s),
                                           {u"door_open"_s, u"¬door_closed"_s},
                                           {u"heater_on"_s, u"heater"_s},
                                           {u"air_removal"_s, u"phase = 'air removal'"_s},
                                           {u"holding"_s, u"phase = 'holding'"_s},
                                           {u"cycle_running"_s, u"phase ∉ {'standby', 'aborted'}"_s},
                                           {u"cycle_starts"_s, u"phase ≠ 'standby' ∧ Y (phase = 'standby')"_s},
                                           {u"cycle_aborted"_s, u"phase = 'aborted'"_s},
                                           {u"HOLD_TEMP"_s, u"134°C"_s},
                                           {u"HOLD_TIME"_s, u"4min"_s}}) {
        auto bound = change ? bindings.bind({name}, {expression}) : change;
        if (!bound) {
            return bound.error();
        }
        change->append(std::move(*bound));
    }
    const auto committed = workspace->commit(std::move(change));
    return committed ? Result<>(Done{}) : committed.error();
}

} // namespace core::logs
