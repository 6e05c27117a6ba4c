#include "core/logic/parser.h"

#include "core/base/text.h"
#include "core/logic/edit.h"
#include "core/logic/operators.h"

namespace core::logic {
namespace {

/// Whether an operand is bracketed: where the binding asks for it, and where few readers know the binding.
bool needsBrackets(const Formula& parent, size_t index)
{
    const Formula& operand = parent.operand(index);
    const Binding outer = bindingOf(parent.op());
    const Binding inner = bindingOf(operand.op());
    switch (outer) {
    case Binding::Iff:
    case Binding::Implies: return inner <= Binding::Implies || inner == Binding::Until;
    case Binding::Or:
    case Binding::And: return inner <= Binding::Until;
    case Binding::Until: return inner <= Binding::Until || inner == Binding::Comparison;
    case Binding::Unary: return parent.op() != Op::Not || (inner != Binding::Unary && inner != Binding::Atom);
    case Binding::Sum:
    case Binding::Product:
        return inner < outer
            || (index > 0
                && (inner == outer
                    || (operand.op() == Op::Number && print(operand).contains(u'/') && parent.op() == Op::Divide)));
    case Binding::Sign: return inner != Binding::Atom;
    default: return false;
    }
}

class Printer {
public:
    QString text;

    void write(const Formula& formula)
    {
        switch (formula.op()) {
        case Op::Name: text += spelledName(formula.text()); break;
        case Op::Text: text += inQuotes(formula.text(), u'\''); break;
        case Op::Number: text += formula.quantity().toString(); break;
        case Op::Abs: writeList(formula, 0, u"|", u"|"); break;
        case Op::Min:
        case Op::Max:
            text += symbolOf(formula.op());
            writeList(formula, 0, u"(", u")");
            break;
        case Op::In:
            write(formula.operand());
            writeList(formula, 1, u" ∈ {", u"}");
            break;
        case Op::Chain:
            write(formula.operand().operand());
            for (const Formula& link : formula.operands()) {
                writeInfix(link);
                write(link.operand(1));
            }
            break;
        default: writeOperation(formula);
        }
    }

private:
    void writeOperation(const Formula& formula)
    {
        if (formula.operands().size() < 2) {
            writeOperator(formula);
        }
        for (size_t i = 0; i < formula.operands().size(); ++i) {
            if (i > 0) {
                writeInfix(formula);
            }
            const bool bracketed = needsBrackets(formula, i);
            text += bracketed ? u"("_s : QString();
            write(formula.operand(i));
            text += bracketed ? u")"_s : QString();
        }
    }

    void writeInfix(const Formula& formula)
    {
        text += u' ';
        writeOperator(formula);
        text += u' ';
    }

    void writeOperator(const Formula& formula)
    {
        text += symbolOf(formula.op());
        const Bound* bound = formula.bound();
        if (!bound) {
            return;
        }
        text += bound->lowerOpen ? u'(' : u'[';
        write(bound->lower);
        if (!bound->upper) {
            text += u",∞"_s;
        } else if (!bound->single) {
            text += u',';
            write(*bound->upper);
        }
        text += bound->upperOpen || !bound->upper ? u')' : u']';
    }

    void writeList(const Formula& formula, size_t first, QStringView opener, QStringView closer)
    {
        for (size_t i = first; i < formula.operands().size(); ++i) {
            text += i == first ? opener : QStringView(u", ");
            write(formula.operand(i));
        }
        text += closer;
    }
};

} // namespace

QString print(const Formula& formula)
{
    Printer printer;
    printer.write(formula);
    return printer.text;
}

} // namespace core::logic
