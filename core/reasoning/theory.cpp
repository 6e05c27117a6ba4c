#include "core/reasoning/theory.h"

#include "core/reasoning/smt.h"

#include <ranges>
#include <set>

namespace core::reasoning {

namespace {

/// The largest whole number that is at most, or below, the bound.
Rational wholeBelow(Rational bound, bool strict)
{
    const qint64 quotient = bound.numerator() / bound.denominator();
    const bool tooHigh = bound.isWhole() ? strict : bound.numerator() < 0;
    return quotient - (tooHigh ? 1 : 0);
}

} // namespace

Theory::Theory(Graph& graph)
    : m_graph(graph)
{
}

Theory::~Theory() = default;

int Theory::addVariable(Variable variable)
{
    m_variables.push_back(std::move(variable));
    return int(m_variables.size()) - 1;
}

std::vector<int> Theory::partsOf(int variable) const
{
    return m_variables[variable].parts.empty() ? std::vector{variable} : m_variables[variable].parts;
}

int Theory::addComposite(const std::vector<int>& parts, std::vector<int> factors)
{
    std::vector<int> plain;
    for (const int part : parts) {
        std::ranges::copy(partsOf(part), std::back_inserter(plain));
    }
    const bool rigid = std::ranges::all_of(plain, [&](int part) { return m_variables[part].rigid; });
    return addVariable({.rigid = rigid, .parts = std::move(plain), .factors = std::move(factors)});
}

int Theory::productOf(int left, int right)
{
    std::vector<int> factors;
    for (const int side : {left, right}) {
        const std::vector<int>& inner = m_variables[side].factors;
        std::ranges::copy(inner.empty() ? std::vector{side} : inner, std::back_inserter(factors));
    }
    std::ranges::sort(factors);
    const auto [entry, isNew] = m_products.try_emplace(factors);
    if (isNew) {
        entry->second = addComposite(factors, factors);
    }
    return entry->second;
}

Linear Theory::product(const Linear& left, const Linear& right)
{
    constexpr size_t maxProducts = 64;
    Linear result = right.times(left.constant).add({.sum = left.sum, .exact = left.exact}, right.constant);
    if (left.sum.size() * right.sum.size() > maxProducts) {
        return {.exact = false};
    }
    for (const auto& [one, factor] : left.sum) {
        for (const auto& [other, coefficient] : right.sum) {
            result.add({{{productOf(one, other), coefficient}}}, factor);
        }
    }
    return result;
}

Linear Theory::reciprocal(const Linear& value)
{
    if (value.isConstant()) {
        const auto inverse = Rational(1).dividedBy(value.constant);
        return {.constant = inverse.value_or(1), .exact = value.exact && inverse};
    }
    const auto [entry, isNew] = m_reciprocals.try_emplace(value);
    if (isNew) {
        const auto variables = std::views::keys(value.sum);
        entry->second = addComposite({variables.begin(), variables.end()}, {});
    }
    return {.sum = {{entry->second, 1}}, .exact = value.exact};
}

std::optional<Ref> Theory::belowZero(const Linear& value, bool strict)
{
    if (value.isConstant()) {
        const bool holds = strict ? value.constant < 0 : value.constant <= 0;
        return value.exact ? std::optional(holds ? trueRef : falseRef) : std::nullopt;
    }
    const Rational lead = value.sum.begin()->second;
    Linear normal = product(value, reciprocal({.constant = lead}));
    // Dividing by a negative number turns `≤` into `≥`, which is the negation of `<`.
    const bool turned = lead < 0;
    strict = strict != turned;
    const bool whole = std::ranges::all_of(value.sum, [&](const auto& term) { return m_variables[term.first].whole; });
    if (whole) {
        for (const int variable : std::views::keys(value.sum)) {
            normal = normal.times(normal.sum[variable].denominator());
        }
    }
    if (!normal.exact) {
        return std::nullopt;
    }
    const Rational bound = whole ? wholeBelow(-normal.constant, strict) : -normal.constant;
    return thresholdAtom(std::move(normal.sum), bound, strict && !whole).negatedIf(turned);
}

Ref Theory::thresholdAtom(Sum sum, Rational bound, bool strict)
{
    const auto [entry, isNew] = m_formOf.try_emplace(sum, int(m_forms.size()));
    if (isNew) {
        const bool rigid = std::ranges::all_of(sum, [&](const auto& term) { return m_variables[term.first].rigid; });
        m_forms.push_back({std::move(sum), rigid, {}});
    }
    std::vector<Threshold>& thresholds = m_forms[entry->second].thresholds;
    const auto order = [](const Threshold& threshold) { return std::pair(threshold.bound, !threshold.strict); };
    auto place = std::ranges::lower_bound(thresholds, std::pair(bound, !strict), {}, order);
    if (place == thresholds.end() || place->bound != bound || place->strict != strict) {
        // The letter with nothing true, which every search tries first, then says that all variables are zero.
        const bool holdsAtZero = strict ? bound > 0 : bound >= 0;
        place = thresholds.insert(place, {bound, strict, m_graph.newAtom().negatedIf(holdsAtZero)});
        m_analysed = false;
    }
    return place->atom;
}

Ref Theory::rigidity()
{
    std::vector<Ref> unchanging;
    for (const Form& form : m_forms | std::views::filter(&Form::rigid)) {
        for (const Threshold& threshold : form.thresholds) {
            unchanging.push_back(m_graph.any({m_graph.always(Direction::Future, threshold.atom),
                                              m_graph.always(Direction::Future, !threshold.atom)}));
        }
    }
    return m_graph.all(std::move(unchanging));
}

/// The variables that can take any value of their type: plain ones, and products whose parts occur nowhere else.
std::vector<bool> Theory::freeVariables() const
{
    std::set<int> used;
    for (const Form& form : m_forms) {
        std::ranges::copy(std::views::keys(form.sum), std::inserter(used, used.end()));
    }
    std::vector<int> uses(m_variables.size());
    for (const int variable : used) {
        for (const int part : partsOf(variable)) {
            ++uses[part];
        }
    }
    std::vector<bool> free;
    for (const Variable& variable : m_variables) {
        const auto isOwn = [&](int part) { return uses[part] == 1; };
        const auto canScale = [&](int index) {
            const Variable& factor = m_variables[index];
            return factor.parts.empty() && !factor.whole && factor.rigid == variable.rigid;
        };
        free.push_back(
            variable.parts.empty()
            || (std::ranges::all_of(variable.parts, isOwn) && std::ranges::any_of(variable.factors, canScale)));
    }
    return free;
}

/// A form with a variable of its own can be given any value whatever the others need, so it is set aside. That may
/// leave another with a variable of its own. What remains is tangled.
void Theory::analyse()
{
    if (std::exchange(m_analysed, true)) {
        return;
    }
    const std::vector<bool> free = freeVariables();
    std::vector<int> uses(m_variables.size());
    const auto count = [&](const Form& form, int change) {
        for (const int variable : std::views::keys(form.sum)) {
            for (const int part : free[variable] ? std::vector{variable} : partsOf(variable)) {
                uses[part] += change;
            }
        }
    };
    const auto setAside = [&](const Form& form) {
        const bool whole
            = std::ranges::all_of(form.sum, [&](const auto& term) { return m_variables[term.first].whole; });
        const bool independent = std::ranges::any_of(form.sum, [&](const auto& term) {
            const Variable& variable = m_variables[term.first];
            const bool reachesAll = !variable.whole || (whole && std::abs(term.second.numerator()) == 1);
            return free[term.first] && uses[term.first] == 1 && variable.rigid == form.rigid && reachesAll;
        });
        count(form, independent ? -1 : 0);
        return independent;
    };
    m_tangled = m_forms;
    for (const Form& form : m_forms) {
        count(form, 1);
    }
    while (std::erase_if(m_tangled, setAside) > 0) { }

    m_nonLinear = false;
    m_tiesSteps = false;
    for (const Form& form : m_tangled) {
        for (const int variable : std::views::keys(form.sum)) {
            m_nonLinear = m_nonLinear || !free[variable];
            m_tiesSteps = m_tiesSteps || m_variables[variable].rigid;
        }
    }
    m_checked.clear();
    m_smt.reset();
}

const std::vector<Form>& Theory::tangled()
{
    analyse();
    return m_tangled;
}

bool Theory::isNonLinear()
{
    analyse();
    return m_nonLinear;
}

Letter Theory::tangledPart(const Letter& letter) const
{
    Letter part;
    for (const Form& form : m_tangled) {
        for (const Threshold& threshold : form.thresholds) {
            part.push_back(letter[m_graph.number(threshold.atom)] != threshold.atom.negated());
        }
    }
    return part;
}

Smt& Theory::smt()
{
    if (!m_smt) {
        m_smt = std::make_unique<Smt>(m_variables, m_tangled);
    }
    return *m_smt;
}

Consistency Theory::check(const Letter& letter, const Deadline& deadline)
{
    if (isOrderEnough()) {
        return {Answer::Yes, {}};
    }
    const auto entry = m_checked.try_emplace(tangledPart(letter)).first;
    if (entry->second.answer == Answer::Unknown) {
        entry->second = smt().check({entry->first}, deadline);
        if (entry->second.answer == Answer::No) {
            m_conflicts.push_back(entry->second.conflict);
        }
    }
    return entry->second;
}

Answer Theory::allows(const Lasso& lasso, const Deadline& deadline)
{
    if (isOrderEnough()) {
        return Answer::Yes;
    }
    if (m_nonLinear) {
        return Answer::Unknown;
    }
    std::set<Letter> distinct;
    for (const Lasso::Run& run : lasso.runs) {
        if (const Answer answer = check(run.letter, deadline).answer; answer != Answer::Yes) {
            return answer;
        }
        distinct.insert(tangledPart(run.letter));
    }
    if (!m_tiesSteps || distinct.size() == 1) {
        return Answer::Yes;
    }
    return smt().check({distinct.begin(), distinct.end()}, deadline).answer;
}

Cause Theory::doubt() const
{
    if (m_nonLinear) {
        return Cause::NonLinear;
    }
    return m_tiesSteps ? Cause::UnknownConstant : Cause::TooLarge;
}

} // namespace core::reasoning
