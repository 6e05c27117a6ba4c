#include "core/logs/picture.h"

#include <algorithm>

namespace core::logs {
namespace {

using logic::Formula;
using logic::Op;
using Kind = Program::Node::Kind;

/// What one lane shows: a node of the program, or else a term.
struct Subject {
    QString label;
    std::optional<Program::Ref> truth;
    Term term;
    QString unit;
};

class Subjects {
public:
    Subjects(Monitor& monitor, const Vocabulary& vocabulary)
        : m_program(monitor.program())
        , m_vocabulary(vocabulary)
    {
        visit(monitor.formula(), false);
        // The columns behind the bindings, unless a lane shows them as they are.
        for (const Column* column : m_program.columns()) {
            if (!m_shown.contains(column)) {
                all.push_back({column->name, {}, Term::of(*column), column->unit});
            }
        }
    }

    std::vector<Subject> all;

private:
    void visit(const Formula& formula, bool isCompared)
    {
        for (const Formula& operand : formula.operands()) {
            visit(operand, isCompared || logic::isComparison(formula.op()));
        }
        const QString& name = formula.text();
        if (formula.op() != Op::Name || std::ranges::count(all, name, &Subject::label) > 0) {
            return;
        }
        const auto bound = m_program.resolver().bindingOf(name);
        const bool isRenamed = !bound || bound->op() == Op::Name;
        if (!isCompared || (!isRenamed && !logic::isTerm(bound->op()))) {
            const Program::Ref ref = m_program.add(formula);
            all.push_back({name, ref});
            if (const Program::Node& node = m_program.nodes()[ref]; isRenamed && node.kind == Kind::Comparison) {
                const Term& term = m_program.comparisons()[node.comparison].left;
                m_shown << (term.wordValues.empty() ? term.column : nullptr);
            }
            return;
        }
        const Term term = m_program.resolver().measure(formula, Scope::Rule).term;
        std::vector<const Column*> columns;
        term.listColumns(columns);
        const auto sampled = m_program.columns();
        const auto isSampled = [&](const Column* column) { return std::ranges::count(sampled, column) > 0; };
        if (columns.empty() || !std::ranges::all_of(columns, isSampled)) {
            return;
        }
        QStringList units = {m_vocabulary.context.glossary.value(name).unit, m_vocabulary.bindings.value(name).unit,
                             isRenamed ? columns.front()->unit : QString()};
        units.removeAll(QString());
        all.push_back({name, {}, term, units.value(0)});
        m_shown << (columns.size() == 1 ? columns.front() : nullptr);
    }

    Program& m_program;
    const Vocabulary& m_vocabulary;
    QSet<const Column*> m_shown;
};

/// Finds when a formula's value at a sample is settled.
class Deadlines {
public:
    Deadlines(const Program& program, Trace& trace)
        : m_program(program)
        , m_trace(trace)
        , m_times(*trace.times())
    {
    }

    Ticks of(Program::Ref formula, size_t sample)
    {
        const Program::Node& node = m_program.nodes()[formula];
        if (!node.looksAhead) {
            return m_times[sample];
        }
        const std::pair key(formula, sample);
        if (!m_known.contains(key)) {
            const Ticks deadline = workOut(node, holds(formula)[sample], sample);
            m_known.insert(key, deadline);
        }
        return m_known[key];
    }

private:
    const Bits& holds(Program::Ref formula) { return m_trace.holds(formula, {}); }

    Ticks workOut(const Program::Node& node, bool value, size_t sample)
    {
        const Ticks end = m_trace.timeline().end;
        if (node.kind == Kind::Next) {
            return sample + 1 < m_trace.size() ? of(node.operands.front(), sample + 1) : end;
        }
        if (node.kind == Kind::Until) {
            const Ticks now = m_times[sample];
            const auto after = [&](Ticks length) { return now + std::min(length, end - now); };
            const size_t last = std::max(m_times.countUpTo(after(node.window.last)), sample + 1) - 1;
            const size_t first = std::max(sample, m_times.countUpTo(after(node.window.first) - 1));
            if (value) {
                return of(node.operands[1], std::min(holds(node.operands[1]).next(true, first), last));
            }
            const size_t broken = holds(node.operands[0]).next(false, sample);
            return broken <= last ? of(node.operands[0], broken)
                                  : std::max(after(node.window.last), of(node.operands[1], last));
        }
        // One false operand settles a conjunction, and one true operand a disjunction.
        const bool oneSettles = node.kind == (value ? Kind::Or : Kind::And);
        Ticks deadline = oneSettles ? end : m_times[sample];
        for (const Program::Ref operand : node.operands) {
            if (!oneSettles) {
                deadline = std::max(deadline, of(operand, sample));
            } else if (holds(operand)[sample] == value) {
                deadline = std::min(deadline, of(operand, sample));
            }
        }
        return deadline;
    }

    const Program& m_program;
    Trace& m_trace;
    const Clock& m_times;
    QHash<std::pair<size_t, size_t>, Ticks> m_known;
};

void addMarks(Picture& picture, Monitor& monitor, Trace& trace, Reading reading, size_t settled)
{
    const size_t size = trace.size();
    const Clock& times = *picture.times;
    std::vector<std::pair<Program::Ref, Bits>> failures;
    picture.failing = Bits(size);
    for (const Monitor::Clause& clause : monitor.clauses()) {
        Bits later(size);
        later.setFrom(clause.always ? settled : 1);
        const Bits& fails
            = failures.emplace_back(clause.body, ~trace.holds(clause.body, reading) & (clause.always ? later : ~later))
                  .second;
        picture.failing |= fails;
    }
    Deadlines deadlines(monitor.program(), trace);
    for (size_t first = picture.failing.next(true); first < size;) {
        const size_t after = picture.failing.next(false, first);
        if (picture.markCount++ < Picture::mostMarks) {
            Mark& mark = picture.marks.emplace_back(Mark{times[first], times[first], after > first + 1});
            for (const auto& [body, fails] : failures) {
                if (!fails[after - 1]) {
                    continue;
                }
                // A forbidden state lasts until the next sample.
                const bool obliges = monitor.program().nodes()[body].looksAhead;
                mark.deadline = std::max(mark.deadline,
                                         obliges ? deadlines.of(body, after - 1) : times[std::min(after, size - 1)]);
                mark.hasDeadline |= obliges && picture.verdict == Verdict::Violated;
            }
        }
        first = picture.failing.next(true, after);
    }
}

Lane truthLane(const QString& label, Program::Ref formula, Trace& trace)
{
    const Bits& sure = trace.holds(formula, {Reading::Future::Harsh, Reading::Missing::Harsh});
    const Bits& possible = trace.holds(formula, {Reading::Future::Kind, Reading::Missing::Kind});
    const auto valueAt = [&](size_t sample) { return sure[sample] ? 1 : possible[sample] ? missingCell : 0; };
    return {label, Lane::Kind::Truth, std::make_shared<const Series>(Series::of(trace.size(), valueAt))};
}

Lane valueLane(const Subject& subject, const Program& program, const Samples& samples, const Case* shown)
{
    std::shared_ptr<const Series> values = evaluate(subject.term, samples);
    if (shown) {
        values = std::make_shared<const Series>(
            Series::of(shown->count, [&](size_t at) { return (*values)[shown->begin + at]; }));
    }
    const Column* column = subject.term.column;
    Lane lane(subject.label, column && !column->hasNumbers ? Lane::Kind::Words : Lane::Kind::Number, values);
    lane.unit = subject.unit;
    lane.words = column ? column->words : QStringList();
    for (const auto& [op, left, right] : program.comparisons()) {
        if (left == subject.term && right.isConstant() && std::isfinite(right.value)) {
            lane.thresholds.push_back(right.value);
        }
    }
    return lane;
}

} // namespace

Picture pictureOf(const Rule& rule, const Log& log, Ending ending, size_t caseIndex)
{
    Monitor monitor(rule, log);
    const Outcome outcome = monitor.judge(ending);
    if (outcome.verdict == Verdict::NotChecked) {
        return {};
    }
    const Subjects subjects(monitor, rule.vocabulary);
    const Samples samples(log, monitor.program().columns());
    const Case* shown = log.cases.empty() ? nullptr : &log.cases[caseIndex];
    Trace trace(monitor.program(), log, samples);
    if (shown) {
        trace = trace.ofCase(*shown);
    }
    Picture picture{.times = trace.times(),
                    .timed = log.timed,
                    .origin = shown ? (*trace.times())[0] : log.start,
                    .end = trace.timeline().end,
                    .verdict = shown ? outcome.cases[caseIndex].verdict : outcome.verdict};
    for (const Subject& subject : subjects.all) {
        picture.lanes.push_back(subject.truth ? truthLane(subject.label, *subject.truth, trace)
                                              : valueLane(subject, monitor.program(), samples, shown));
    }
    if (picture.verdict == Verdict::Unknown) {
        addMarks(picture, monitor, trace, {Reading::Future::None, Reading::Missing::Harsh}, samples.settled());
    } else {
        addMarks(picture, monitor, trace,
                 violationReading(picture.verdict == Verdict::Pending ? Ending::Finished : ending), 0);
    }
    return picture;
}

} // namespace core::logs
