#pragma once

#include "core/base/jsonfwd.h"
#include "core/discovery/synthesis/problem.h"

namespace core::synthesis {

/// A finite-state controller. It starts in its first state, and at each step follows that state's first rule whose
/// condition holds. Conditions are formulas of inputs and connectives.
struct Transducer {
    struct Output {
        int signal = 0;
        logic::Formula condition;
    };
    struct Rule {
        int target = 0;
        logic::Formula condition;
        std::vector<Output> outputs; ///< By signal. All others are false.
    };
    struct State {
        QString name;
        std::vector<Rule> rules; ///< None is needed once the play is won.
    };

    static constexpr int mostRules = 200'000;

    std::vector<State> states;
};

/// Reads rules such as "idle -> busy if request {grant, alarm if fault}", apart at line ends or semicolons. Under
/// MoveOrder::Moore, outputs that depend on the step's inputs are an error.
Result<Transducer> readTransducer(const QString& text, const Problem& problem);

QString toText(const Transducer& transducer, const Alphabet& alphabet);
/// A rule without its states, such as "if request {grant}".
QString labelOf(const Transducer::Rule& rule, const Alphabet& alphabet);

/// `{order, inputs, outputs, start, states: [{name, rules: [{if, outputs: {name: condition}, to}]}]}`
Json toJson(const Transducer& transducer, const Problem& problem);

/// Writes JSON, Graphviz DOT or the rules, by the file's ending: .json, .dot or .gv, or .txt.
Result<> exportTo(const QString& path, const Transducer& transducer, const Problem& problem);
Result<> checkExportPath(const QString& path);

} // namespace core::synthesis
