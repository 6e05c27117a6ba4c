#include "core/reasoning/renaming.h"

#include "core/base/text.h"
#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/deadline.h"
#include "core/reasoning/solver.h"

namespace core::reasoning {

namespace {

using logic::Formula;
using Names = QHash<QString, QString>;

Formula renamed(const Formula& formula, const Names& names)
{
    if (formula.op() == logic::Op::Name) {
        return Formula::name(names.value(formula.text(), formula.text()));
    }
    if (formula.operands().empty()) {
        return formula;
    }
    std::vector<Formula> operands;
    for (const Formula& operand : formula.operands()) {
        operands.push_back(renamed(operand, names));
    }
    std::optional<logic::Bound> bound;
    if (formula.bound()) {
        bound = *formula.bound();
        bound->lower = renamed(bound->lower, names);
        if (bound->upper) {
            bound->upper = renamed(*bound->upper, names);
        }
    }
    return Formula::make(formula.op(), std::move(operands), std::move(bound));
}

/// A formula and the names in it that have no partner yet.
struct Side {
    explicit Side(const std::vector<Formula>& conjunction)
        : formula(allOf(conjunction))
        , terms(logic::atomNames(formula))
    {
        for (const Formula& proposition : propositionsOf(formula)) {
            if (proposition.op() == logic::Op::Name && terms.removeOne(proposition.text())) {
                propositions.append(proposition.text());
            }
        }
    }

    Formula formula;
    QStringList terms;
    QStringList propositions;
};

/// Gives the left's names partners one by one, those in terms first.
class Matcher {
public:
    Matcher(const Side& left, const Side& right, const logic::Context& context, const Budget& budget)
        : m_taken(left.terms + left.propositions + right.terms + right.propositions)
        , m_rightNames(right.terms + right.propositions)
        , m_context(context)
        , m_deadline(budget)
    {
    }

    Renaming run(const Side& left, const Side& right)
    {
        // What the solver cannot read at all, it need not be asked under every renaming.
        if (same(left.formula, left.formula) == Answer::Yes && same(right.formula, right.formula) == Answer::Yes
            && match(left, right)) {
            m_names.removeIf([](Names::iterator entry) { return entry.key() == entry.value(); });
            return {Answer::Yes, m_names};
        }
        return {m_doubt ? Answer::Unknown : Answer::No, {}, m_doubt};
    }

private:
    bool match(Side left, const Side& right);
    bool mayMatch(const Side& left, const Side& right) const;
    QStringList partnersFor(const QString& name, QStringList candidates, qsizetype rivals) const;
    bool isDeclared(const QString& name) const;
    QString unusedName(QString name) const;
    Answer same(const Formula& left, const Formula& right);

    QStringList m_taken;
    QStringList m_rightNames;
    const logic::Context& m_context;
    Deadline m_deadline;
    Names m_names;
    std::optional<Reason> m_doubt;
};

bool Matcher::match(Side left, const Side& right)
{
    if (m_deadline.expired()) {
        m_doubt = reasonFor(m_deadline.cause());
        return false;
    }
    if (left.terms.isEmpty() && left.propositions.isEmpty()) {
        return same(renamed(left.formula, m_names), right.formula) == Answer::Yes;
    }
    if (left.terms.isEmpty() && !mayMatch(left, right)) {
        return false;
    }
    const auto kind = left.terms.isEmpty() ? &Side::propositions : &Side::terms;
    const QString name = (left.*kind).takeFirst();
    for (const QString& partner : partnersFor(name, right.*kind, (left.*kind).size())) {
        Side rest = right;
        (rest.*kind).removeOne(partner);
        m_names.insert(name, partner);
        if (match(left, rest)) {
            return true;
        }
    }
    m_names.remove(name);
    return false;
}

/// If the rest can be matched at all, the two are equivalent with all of the rest made one proposition.
bool Matcher::mayMatch(const Side& left, const Side& right) const
{
    const QString shared = unusedName(u"_"_s);
    const auto merged = [&](const Side& side, Names names) {
        for (const QString& name : side.propositions) {
            names.insert(name, shared);
        }
        return renamed(side.formula, names);
    };
    return equivalent(merged(left, m_names), merged(right, {}), m_context, m_deadline.rest()).answer != Answer::No;
}

/// `rivals` is the number of the left's other names that still want one of the candidates.
QStringList Matcher::partnersFor(const QString& name, QStringList candidates, qsizetype rivals) const
{
    const bool surplus = rivals >= candidates.size();
    if (isDeclared(name)) {
        candidates.removeIf([&](const QString& other) { return other != name && isDeclared(other); });
    }
    if (candidates.removeOne(name)) {
        candidates.prepend(name);
    }
    // A name without a partner can only be one that has no effect.
    if (surplus || candidates.isEmpty()) {
        candidates.append(m_rightNames.contains(name) ? unusedName(name) : name);
    }
    return candidates;
}

bool Matcher::isDeclared(const QString& name) const
{
    return m_context.glossary.contains(name) || std::ranges::any_of(m_context.glossary, [&](const logic::Entry& entry) {
               return entry.values.contains(name);
           });
}

QString Matcher::unusedName(QString name) const
{
    while (m_taken.contains(name) || !m_names.key(name).isNull() || isDeclared(name)) {
        name += u'_';
    }
    return name;
}

Answer Matcher::same(const Formula& left, const Formula& right)
{
    const Outcome outcome = equivalent(left, right, m_context, m_deadline.rest());
    if (outcome.reason) {
        m_doubt = outcome.reason;
    }
    return outcome.answer;
}

} // namespace

Renaming findRenaming(const std::vector<Formula>& left, const std::vector<Formula>& right,
                      const logic::Context& context, const Budget& budget)
{
    const Side from(left);
    const Side to(right);
    if (equivalent(from.formula, to.formula, context, {budget.time / 4, budget.stop}).answer == Answer::Yes) {
        return {Answer::Yes};
    }
    return Matcher(from, to, context, {budget.time - budget.time / 4, budget.stop}).run(from, to);
}

} // namespace core::reasoning
