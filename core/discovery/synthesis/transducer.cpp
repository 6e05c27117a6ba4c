#include "core/discovery/synthesis/transducer.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/logic/parser.h"

namespace core::synthesis {
namespace {

using logic::Formula;
using logic::Op;
using Output = Transducer::Output;
using Rule = Transducer::Rule;

QStringView takeName(QStringView& text)
{
    const QStringView name(text.begin(),
                           std::ranges::find_if_not(text, [](QChar c) { return c.isLetterOrNumber() || c == u'_'; }));
    text = text.sliced(name.size()).trimmed();
    return name;
}

bool take(QStringView& text, QStringView word)
{
    const bool isThere = text.startsWith(word);
    text = isThere ? text.sliced(word.size()).trimmed() : text;
    return isThere;
}

/// Where the braces that end the text open, or -1.
qsizetype lastBraces(QStringView text)
{
    int depth = 0;
    for (qsizetype at = text.endsWith(u'}') ? text.size() - 1 : -1; at >= 0; --at) {
        depth += int(text[at] == u'}') - int(text[at] == u'{');
        if (depth == 0) {
            return at;
        }
    }
    return -1;
}

class Reader {
public:
    explicit Reader(const Problem& problem)
        : m_problem(problem)
    {
    }

    Result<> add(QStringView text)
    {
        QStringView rest = text;
        const QStringView from = takeName(rest);
        const QStringView to = take(rest, u"->") || take(rest, u"→") ? takeName(rest) : QStringView();
        const qsizetype braces = lastBraces(rest);
        QStringView guard = rest.left(braces).trimmed();
        const bool isGuarded = !guard.isEmpty();
        if (from.isEmpty() || to.isEmpty() || braces < 0 || (isGuarded && takeName(guard) != u"if")) {
            return refusal(
                tr("“%1” is not a rule. A rule reads: STATE -> STATE if CONDITION {OUTPUTS}").arg(excerpt(text)));
        }
        if (++m_rules > Transducer::mostRules) {
            return Error{ErrorCode::TooLarge,
                         tr("A transducer may have %L1 rules at most.").arg(Transducer::mostRules)};
        }
        const auto condition = isGuarded ? conditionOf(guard) : m_always;
        auto outputs = condition ? outputsOf(rest.sliced(braces + 1).chopped(1)) : condition.error();
        if (!outputs) {
            return outputs.error();
        }
        const int source = stateFor(from);
        Rule rule{stateFor(to), *condition, std::move(*outputs)};
        std::vector<Rule>& rules = transducer.states[size_t(source)].rules;
        if (m_problem.order == MoveOrder::Moore && !isBlind(rule, rules.empty() ? rule : rules.front())) {
            return refusal(
                tr("The controller moves first, so all rules of %1 must set the same outputs, without conditions.")
                    .arg(from));
        }
        rules.push_back(std::move(rule));
        return Done{};
    }

    Transducer transducer;

private:
    static bool isBlind(const Rule& rule, const Rule& first)
    {
        return std::ranges::equal(rule.outputs, first.outputs, [](const Output& one, const Output& other) {
            return one.signal == other.signal && one.condition.op() == Op::True;
        });
    }

    int stateFor(QStringView name)
    {
        int& number = m_numbers[name];
        if (number == 0) {
            transducer.states.push_back({name.toString()});
            number = int(transducer.states.size());
        }
        return number - 1;
    }

    Result<> check(const Formula& condition) const
    {
        if (condition.op() == Op::Name || logic::isComparison(condition.op())) {
            const auto signal = m_problem.alphabet.find(condition, Side::Inputs);
            return signal ? Result<>(Done{}) : signal.error();
        }
        if (logic::isTemporal(condition.op())) {
            return refusal(
                tr("A condition is about this step's inputs, so it has no temporal operator. Let states remember."));
        }
        for (const Formula& operand : condition.operands()) {
            if (auto checked = check(operand); !checked) {
                return checked;
            }
        }
        return Done{};
    }

    Result<Formula> conditionOf(QStringView text)
    {
        if (const auto known = m_conditions.constFind(text); known != m_conditions.cend()) {
            return *known;
        }
        const auto condition = readFormula(text);
        const auto checked = condition ? check(*condition) : condition.error();
        return checked ? Result<Formula>(*m_conditions.insert(text, *condition)) : checked.error();
    }

    Result<std::vector<Output>> outputsOf(QStringView text)
    {
        std::vector<Output> outputs;
        for (const QStringView part : partsOf(text, u",")) {
            const QList<QStringView> words = part.contains(u' ') ? partsOf(part, u" ") : QList<QStringView>();
            const qsizetype place = words.indexOf(QStringView(u"if"), 1);
            const auto signal = m_problem.alphabet.find(
                place < 0 ? part : QStringView(part.begin(), words[place - 1].end()), Side::Outputs);
            if (!signal) {
                return signal.error();
            }
            const auto condition
                = place < 0 ? m_always : conditionOf(QStringView(words[place].end(), part.end()).trimmed());
            if (!condition) {
                return condition.error();
            }
            outputs.push_back({*signal, *condition});
        }
        std::ranges::sort(outputs, {}, &Output::signal);
        if (const auto twice = std::ranges::adjacent_find(outputs, {}, &Output::signal); twice != outputs.end()) {
            return refusal(tr("%1 is set twice in one rule.").arg(m_problem.alphabet.label(twice->signal)));
        }
        return outputs;
    }

    const Problem& m_problem;
    const Formula m_always;
    QHash<QStringView, int> m_numbers; ///< From 1.
    QHash<QStringView, Formula> m_conditions;
    int m_rules = 0;
};

} // namespace

Result<Transducer> readTransducer(const QString& text, const Problem& problem)
{
    Reader reader(problem);
    for (const Line& line : linesOf(text)) {
        for (const QStringView rule : line.text.contains(u';') ? partsOf(line.text, u";") : QList{line.text}) {
            if (const auto added = reader.add(rule); !added) {
                return onLine(line.number, added.error());
            }
        }
    }
    if (reader.transducer.states.empty()) {
        return refusal(tr("A transducer needs at least one rule."));
    }
    return std::move(reader.transducer);
}

QString labelOf(const Rule& rule, const Alphabet& alphabet)
{
    QString label = rule.condition.op() == Op::True ? u"{"_s : "if "_L1 + logic::print(rule.condition) + " {"_L1;
    for (const Output& output : rule.outputs) {
        label += &output == rule.outputs.data() ? ""_L1 : ", "_L1;
        label += alphabet.label(output.signal);
        if (output.condition.op() != Op::True) {
            label += " if "_L1 + logic::print(output.condition);
        }
    }
    return label + u'}';
}

QString toText(const Transducer& transducer, const Alphabet& alphabet)
{
    QStringList lines;
    for (const Transducer::State& state : transducer.states) {
        for (const Rule& rule : state.rules) {
            lines << state.name + " -> "_L1 + transducer.states[size_t(rule.target)].name + u' '
                    + labelOf(rule, alphabet);
        }
    }
    return lines.join(u'\n');
}

} // namespace core::synthesis
