// Whether what is compared or added measures the same thing.

#include "core/insight/inspection.h"

#include "core/base/text.h"
#include "core/logic/bounds.h"
#include "core/reasoning/shares.h"

namespace core::insight {
namespace {

using namespace logic;

/// Nothing for a bare number, or a name whose unit nobody has given: those fit anything.
using Measure = std::optional<Dimension>;

Measure measureOfUnit(const QString& text)
{
    const auto unit = text.isEmpty() ? std::nullopt : findUnit(text);
    return unit ? Measure(unit->dimension) : std::nullopt;
}

class Measurer {
public:
    explicit Measurer(Inspection& inspection)
        : m_inspection(inspection)
    {
        const Card& card = inspection.card;
        for (const QString& name : card.names) {
            const Entry entry = card.context.glossary.value(name);
            m_names.insert(name, measureOfUnit(constantValue(entry).value_or(Quantity{0, entry.unit}).unit));
        }
        // A name takes its measure from the first thing that it is compared with.
        for (const Use& use : card.uses) {
            if (!m_names.value(use.name.text())) {
                m_names.insert(use.name.text(), measure(use.other));
            }
        }
        m_reporting = true;
    }

    Measure measure(const Formula& term)
    {
        switch (term.op()) {
        case Op::Number: return measureOfUnit(term.quantity().unit);
        case Op::Name: return m_names.value(term.text());
        case Op::Multiply:
        case Op::Divide: return product(term);
        default: return common(term);
        }
    }

private:
    Measure product(const Formula& term)
    {
        const auto factor = [this](const Formula& part) {
            const Measure found = measure(part);
            return !found && part.op() == Op::Number ? Dimension() : found;
        };
        Measure left = factor(term.operand());
        Measure right = factor(term.operand(1));
        if (!left || !right) {
            return std::nullopt;
        }
        using reasoning::factorOf;
        using reasoning::Share;
        const Share share = shareIn(term.op(), factorOf(*left, left->isPlain()), factorOf(*right, right->isPlain()));
        if (share != Share::Neither) {
            (share == Share::Left ? left : right) = Dimension();
        }
        const Dimension result = term.op() == Op::Multiply ? *left * *right : *left / *right;
        return result.isPlain() ? Measure() : result;
    }

    /// The measure that all operands must share.
    Measure common(const Formula& node)
    {
        Measure shared;
        Span source;
        for (const Formula& operand : node.operands()) {
            const Measure found = measure(operand);
            if (!shared) {
                shared = found;
                source = operand.span();
            } else if (found && found != shared && m_reporting) {
                m_inspection.report(Code::UnitClash, node.span(),
                                    tr("%1 and %2 are in units that cannot be converted into each other.")
                                        .arg(m_inspection.at(source), m_inspection.at(operand.span())));
            }
        }
        return shared;
    }

    Inspection& m_inspection;
    QHash<QString, Measure> m_names;
    bool m_reporting = false;
};

} // namespace

void checkUnits(Inspection& inspection)
{
    Measurer measurer(inspection);
    for (const Formula& relation : relationsIn(inspection.formula)) {
        measurer.measure(relation);
    }
}

} // namespace core::insight
