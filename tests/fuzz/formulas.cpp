#include "core/base/text.h"
#include "core/logic/bounds.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/logic/tokens.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

using namespace core::logic;

void checkTokens(const QString& text)
{
    int end = 0;
    for (const Token& token : colourTokens(text)) {
        require(isInside(token.span, text) && token.span.begin >= end && token.span.length() > 0,
                "tokens lie in the text, in order");
        end = token.span.end;
    }
    require(QStringView(text).sliced(end).trimmed().isEmpty(), "tokens reach the end of the text");
}

void checkNodes(const Formula& formula, const QString& text)
{
    require(formula.depth() <= maxFormulaDepth, "a formula is no deeper than the limit");
    forEachNode(formula, [&](const Formula& node) {
        require(isInside(node.span(), text) && node.span().length() > 0, "a node lies in the text");
        if (const Bound* bound = node.bound()) {
            const auto steps = stepsOf(*bound, {});
            require(accepted(steps) ? steps->first >= 0 : isInside(steps.error().span, text),
                    "a bound covers steps from 0, or is an error in the text");
        }
    });
}

void requireSame(const Formula& formula, const QString& text, const char* property)
{
    if (text.size() <= maxFormulaLength) {
        const auto again = parse(text);
        require(again && *again == formula, property, text);
    }
}

/// To names that are operators elsewhere, and back.
void checkRenaming(const Formula& formula, const QString& text)
{
    const QStringList names = atomNames(formula);
    QStringList others = {u"G"_s, u"U"_s, u"ms"_s, u"a b"_s, u"min"_s};
    others.removeIf([&](const QString& other) { return names.contains(other); });
    QHash<QString, QString> there;
    QHash<QString, QString> back;
    for (qsizetype index = 0; index < std::min(names.size(), others.size()); ++index) {
        there.insert(names[index], others[index]);
        back.insert(others[index], names[index]);
    }
    requireSame(formula, renameAtoms(renameAtoms(text, there), back), "renaming there and back changes nothing");
}

} // namespace

bool formulas(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    checkTokens(text);
    const auto formula = parse(text);
    if (!accepted(formula)) {
        const SyntaxError& error = formula.error();
        require(isInside(error.span, text) && (error.span.length() > 0 || text.isEmpty()), "an error lies in the text");
        require(!error.fix || error.fix->formula != text, "a fix changes the text");
        return false;
    }
    checkNodes(*formula, text);
    requireSame(*formula, print(*formula), "what is printed parses as the same formula");
    requireSame(*formula, withSymbols(text), "symbols in place of ASCII change nothing");
    checkRenaming(*formula, text);
    return true;
}

} // namespace fuzz
