#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/discovery/synthesis/transducer.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"

#include <QFileInfo>

namespace core::synthesis {
namespace {

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString dotString(QString text)
{
    return logic::inQuotes(text.replace(u'&', "&amp;"_L1), u'"');
}

QString toDot(const Transducer& transducer, const Alphabet& alphabet)
{
    QStringList lines{u"digraph strategy {"_s, u"  rankdir=LR;"_s, u"  node [shape=circle];"_s,
                      u"  start [shape=point];"_s, u"  start -> 0;"_s};
    for (size_t index = 0; index < transducer.states.size(); ++index) {
        const Transducer::State& state = transducer.states[index];
        lines << u"  %1 [label=%2];"_s.arg(QString::number(index), dotString(state.name));
        int rank = 0;
        for (const Transducer::Rule& rule : state.rules) {
            // A drawing keeps no order among the edges, and the first rule that fits is the one that counts.
            const QString number = state.rules.size() > 1 ? u"%1. "_s.arg(++rank) : QString();
            lines << u"  %1 -> %2 [label=%3];"_s.arg(QString::number(index), QString::number(rule.target),
                                                     dotString(number + labelOf(rule, alphabet)));
        }
    }
    return lines.join(u'\n') + "\n}"_L1;
}

} // namespace

Json toJson(const Transducer& transducer, const Problem& problem)
{
    Json states = Json::array();
    for (const Transducer::State& state : transducer.states) {
        Json rules = Json::array();
        for (const Transducer::Rule& rule : state.rules) {
            Json outputs = Json::object();
            for (const Transducer::Output& output : rule.outputs) {
                outputs[problem.alphabet.label(output.signal).toStdString()] = logic::print(output.condition);
            }
            Json& written = rules.emplace_back();
            written["if"] = logic::print(rule.condition);
            written["outputs"] = std::move(outputs);
            written["to"] = transducer.states[size_t(rule.target)].name;
        }
        Json& written = states.emplace_back();
        written["name"] = state.name;
        written["rules"] = std::move(rules);
    }
    Json json = {{"order", problem.order == MoveOrder::Mealy ? "mealy" : "moore"},
                 {"inputs", problem.alphabet.labels(Side::Inputs)},
                 {"outputs", problem.alphabet.labels(Side::Outputs)},
                 {"start", transducer.states.front().name}};
    json["states"] = std::move(states);
    return json;
}

Result<> checkExportPath(const QString& path)
{
    if (!QStringList{u"dot"_s, u"gv"_s, u"json"_s, u"txt"_s}.contains(endingOf(path))) {
        return refusal(tr("The name %1 must end in .dot, .json or .txt.").arg(path));
    }
    return Done{};
}

Result<> exportTo(const QString& path, const Transducer& transducer, const Problem& problem)
{
    if (auto checked = checkExportPath(path); !checked) {
        return checked;
    }
    if (endingOf(path) == "json"_L1) {
        return writeFile(path, dumpJson(toJson(transducer, problem), 2) + '\n');
    }
    const QString text
        = endingOf(path) == "txt"_L1 ? toText(transducer, problem.alphabet) : toDot(transducer, problem.alphabet);
    return writeFile(path, text.toUtf8() + '\n');
}

} // namespace core::synthesis
