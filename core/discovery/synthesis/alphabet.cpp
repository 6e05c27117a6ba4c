#include "core/discovery/synthesis/alphabet.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/discovery/synthesis/comparisons.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/logic/bounds.h"
#include "core/logic/parser.h"
#include "core/reasoning/evaluator.h"
#include "core/reasoning/propositions.h"

#include <QSet>

namespace core::synthesis {
namespace {

using logic::Formula;
using logic::Op;

Error tooManySignals()
{
    return {ErrorCode::TooLarge, tr("There may be %L1 inputs and outputs at most.").arg(Alphabet::mostSignals)};
}

/// Says who sets each name.
class Owners {
public:
    Owners(const Partition& partition, const logic::Context& context)
        : m_context(context)
    {
        if (!partition.inputs || !partition.outputs) {
            m_others = partition.inputs ? Side::Outputs : Side::Inputs;
        }
    }

    Result<> declare(const QString& list, Side side, const QSet<QString>& used)
    {
        const QList<QStringView> words = partsOf(list, u" ,;，；、\t\n");
        if (words.size() > Alphabet::mostSignals) {
            return tooManySignals();
        }
        for (const QStringView word : words) {
            QString name = word.toString();
            if (!used.contains(name)) {
                const auto read = readFormula(word);
                if (!read || read->op() != Op::Name) {
                    return refusal(
                        tr("“%1” is not a name. List only the names of the inputs and outputs.").arg(excerpt(word)));
                }
                name = read->text();
            }
            // A misspelt name would hand the one that is meant to the other side.
            if (m_others && !used.contains(name)) {
                return refusal(
                    tr("%1 is not in the formula. If that is right, list both the inputs and the outputs.").arg(name));
            }
            if (m_sides.value(name, side) != side) {
                return refusal(tr("%1 is both an input and an output.").arg(name));
            }
            if (!m_sides.contains(name)) {
                m_sides.insert(name, side);
                declared << name;
            }
        }
        return Done{};
    }

    Result<Side> sideOf(const Formula& proposition) const
    {
        const QString hint = proposition.op() == Op::Name
            ? QString()
            : u' ' + tr("Write a value in single quotes, as in mode = 'RTL'.");
        std::optional<Side> found;
        for (const QString& name : logic::atomNames(proposition)) {
            const logic::Entry entry = m_context.glossary.value(name);
            if (entry.kind == logic::NameKind::Constant && !logic::constantValue(entry)) {
                return refusal(tr("The constant %1 needs a value in the glossary.").arg(name));
            }
            if (proposition.op() != Op::Name && (entry.kind == logic::NameKind::Constant || isValue(name))) {
                continue;
            }
            const auto side = m_sides.contains(name) ? m_sides[name] : m_others;
            if (!side) {
                return refusal(tr("%1 is neither an input nor an output.").arg(name) + hint);
            }
            if (found && found != side) {
                return refusal(tr("%1 compares an input with an output, so neither side can set it.")
                                   .arg(logic::print(proposition))
                               + hint);
            }
            found = side;
        }
        return found.value_or(Side::Inputs);
    }

    QStringList declared;

private:
    bool isValue(const QString& name) const
    {
        return std::ranges::any_of(m_context.glossary,
                                   [&](const logic::Entry& entry) { return entry.values.contains(name); });
    }

    const logic::Context& m_context;
    QHash<QString, Side> m_sides;
    std::optional<Side> m_others;
};

} // namespace

Result<Partition> readPartitionFile(const QString& path)
{
    const auto text = readInput(path);
    if (!text) {
        return text.error();
    }
    Partition partition;
    std::optional<QString>* list = nullptr;
    for (const Line& line : linesOf(*text)) {
        const QStringView rest = line.text.sliced(int(line.text.startsWith(u'.')));
        const QStringView word(rest.begin(), std::ranges::find_if_not(rest, [](QChar c) { return c.isLetter(); }));
        QStringView names = rest.sliced(word.size()).trimmed();
        const bool isHeading = rest.size() < line.text.size() || names.startsWith(u':');
        const bool isInputs = word.compare(u"inputs", Qt::CaseInsensitive) == 0;
        if (isHeading && (isInputs || word.compare(u"outputs", Qt::CaseInsensitive) == 0)) {
            list = isInputs ? &partition.inputs : &partition.outputs;
            names = names.sliced(int(names.startsWith(u':')));
        } else if (isHeading || !list) {
            return refusal(
                tr("Line %1 of %2 must start with “.inputs:” or “.outputs:”.").arg(QString::number(line.number), path));
        } else {
            names = line.text;
        }
        *list = (list->value_or(QString()) + u' ' + names.trimmed().toString()).trimmed();
    }
    return partition;
}

Result<Alphabet> Alphabet::make(const Formula& formula, const Partition& partition, const logic::Context& context,
                                const reasoning::Deadline& deadline)
{
    if (!partition.inputs && !partition.outputs) {
        return refusal(tr("Name the inputs, which the environment sets, or the outputs, which the controller sets."));
    }
    QSet<QString> used;
    logic::forEachNode(formula, [&](const Formula& node) {
        if (node.op() == Op::Name) {
            used << node.text();
        }
    });
    if (used.size() > mostSignals) {
        return tooManySignals();
    }
    Owners owners(partition, context);
    for (const auto& [list, side] : {std::pair(partition.inputs, Side::Inputs), {partition.outputs, Side::Outputs}}) {
        if (const auto declared = owners.declare(list.value_or(QString()), side, used); !declared) {
            return declared.error();
        }
    }
    const std::vector<Formula> written = reasoning::propositionsOf(formula);
    reasoning::Propositions propositions;
    for (const QString& name : std::as_const(owners.declared)) {
        if (const Formula named = Formula::name(name); !used.contains(name) || std::ranges::count(written, named) > 0) {
            propositions.append(named);
        }
    }
    std::ranges::for_each(written, [&](const Formula& each) { propositions.collect(each); });
    if (propositions.list().size() > mostSignals) {
        return tooManySignals();
    }
    std::array<std::vector<Formula>, 2> sides;
    for (const Formula& proposition : propositions.list()) {
        const auto side = owners.sideOf(proposition);
        if (!side) {
            return side.error();
        }
        sides.at(size_t(*side)).push_back(proposition);
    }
    Alphabet alphabet;
    alphabet.m_inputCount = int(sides.front().size());
    for (size_t side = 0; side < sides.size(); ++side) {
        const auto possible = possibleValues(sides.at(side), context, deadline);
        if (!possible) {
            return possible.error();
        }
        alphabet.m_possible.at(side) = *possible;
        std::ranges::for_each(sides.at(side), [&](const Formula& each) { alphabet.add(each); });
    }
    return alphabet;
}

void Alphabet::add(const Formula& proposition)
{
    const QString text = logic::print(proposition);
    m_byLabel.insert(text, size());
    if (proposition.op() == Op::Name) {
        m_byName.insert(proposition.text(), size());
    }
    m_rows.push_back({text, proposition});
}

QStringList Alphabet::labels(Side side) const
{
    QStringList found;
    for (int signal = 0; signal < size(); ++signal) {
        if (isOn(signal, side)) {
            found << label(signal);
        }
    }
    return found;
}

Result<int> Alphabet::find(QStringView text, Side side) const
{
    if (const int signal = m_byLabel.value(text.toString(), -1); signal >= 0 && isOn(signal, side)) {
        return signal;
    }
    const auto proposition = readFormula(text);
    return proposition ? find(*proposition, side) : proposition.error();
}

Result<int> Alphabet::find(const Formula& proposition, Side side) const
{
    const int signal = proposition.op() == Op::Name ? m_byName.value(proposition.text(), -1)
                                                    : m_byLabel.value(logic::print(proposition), -1);
    if (signal >= 0 && isOn(signal, side)) {
        return signal;
    }
    const std::array sentences = {tr("%1 is not one of the inputs (%2)."), tr("%1 is not one of the outputs (%2)."),
                                  tr("%1 is not one of the inputs and outputs (%2).")};
    return refusal(
        sentences.at(size_t(side)).arg(excerpt(logic::print(proposition)), excerpt(commaList(labels(side)), 300)));
}

bool Alphabet::holds(const Formula& condition, const Letter& letter) const
{
    const auto truth
        = reasoning::holdsOn(condition, {m_rows, {{letter}}}, {}, reasoning::Deadline({std::chrono::hours(1)}));
    return truth && *truth;
}

} // namespace core::synthesis
