// The syntax is that of "Spot's Temporal Logic Formulas".

#include "core/base/text.h"
#include "core/dialects/translator.h"
#include "core/logic/edit.h"

#include <QRegularExpression>

namespace core {

using namespace dialects;
using logic::Op;

namespace {

Text proposition(const QString& identifier)
{
    // A capital letter could be an operator, and anything at all may stand in quotes.
    static const QRegularExpression plain(uR"(\A(?!(?i:true|false|xor|first_match)\z)[a-z][A-Za-z0-9_]*\z)"_s);
    return {identifier.contains(plain) ? identifier : logic::inQuotes(identifier, u'"'), true};
}

Dialect spot()
{
    return {.tool = u"Spot"_s,
            .operators = withUsualOperators({{Op::StrongNext, u"X[!]"_s}, {Op::WeakUntil, u"W"_s}}),
            .comparisons = Dialect::Comparisons::AsPropositions,
            .maxSteps = 10'000, // Spot spells a bound out, and recurses over the result.
            .identifier = [](const QString& name) { return name.simplified(); },
            .proposition = proposition,
            .bound = [](qint64 first, qint64 last, logic::Rational) { return u"[%1:%2]"_s.arg(first).arg(last); }};
}

} // namespace

Written writeSpot(std::span<const Statement> statements)
{
    Written written;
    Translator translator(spot());
    for (const Translation& translation : translator.translate(statements, written)) {
        // Spot refuses a line that has only a comment.
        QStringList remarks = {translation.statement->id + ": "_L1 + translation.statement->text};
        for (const Symbol* symbol : translation.symbols) {
            if (const QString description = symbol->description(); !description.isEmpty()) {
                remarks << symbol->identifier + ": "_L1 + description;
            }
        }
        const QString comment = remarks.join(" | "_L1).simplified().replace("*/"_L1, "* /"_L1).remove(QChar(0));
        written.bytes += u"%1 /* %2 */\n"_s.arg(translation.formula, comment).toUtf8();
    }
    if (!translator.step().isEmpty()) {
        written.notes << tr("Bounds count steps of %1.").arg(translator.step());
    }
    return written;
}

} // namespace core
