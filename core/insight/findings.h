#pragma once

#include "core/base/specification.h"
#include "core/logic/glossary.h"
#include "core/logic/parser.h"
#include "core/reasoning/budget.h"

namespace core::insight {

enum class Code {
    SyntaxError,
    Unbalanced,
    Unsatisfiable,
    Tautology,
    TypeClash,
    UnitClash,
    BadBound,
    DeadTrigger,
    IdleAtom,
    MissingAlways,
    Escapable,
    NeverReleased,
    GluedOperator,
    ExactBound,
    BetweenSteps,
    UnboundParameter,
    Fabricated,
    Oversimplified,
    HiddenLimit,
    MisreadLimit,
    SingleValue,
    ShortHistory,
    TwoReadings,
    UndeclaredValue,
    OperatorAsName,
};

enum class Severity {
    Error, ///< It cannot be what was meant.
    Warning, ///< It is probably not what was meant.
    Hint, ///< It may well be right.
};

/// At most one of `fix`, `entry` and `step` is set.
struct Finding {
    Code code = Code::SyntaxError;
    Severity severity = Severity::Error;
    QString message;
    Span span; ///< In the formula's text. Empty for something that the formula lacks.
    std::optional<logic::Fix> fix;
    QHash<QString, QString> renamed; ///< Old name to new, if `fix` renames: carry the meaning over, in all formulas.
    /// A glossary entry to offer. It has an id if it changes one that exists. A Constant still needs its value.
    std::optional<logic::Entry> entry;
    QString step; ///< A TimeSettings::step that fits.

    bool operator==(const Finding&) const = default;
};

/// What is on a card.
struct Subject {
    QStringList formulas; ///< A conjunction.
    std::vector<Atom> atoms;
    QString sentence; ///< Without it, nothing is checked against the source.
    QString surroundings; ///< The text near the sentence, such as its section.
};

enum class Verdict { Contingent, Tautology, Unsatisfiable, Unknown, SyntaxError };

struct Check {
    Verdict verdict = Verdict::Unknown; ///< Of this formula alone.
    QString reason; ///< Why it is Unknown.
    std::vector<Finding> findings; ///< In the order of Code, so the gravest first.

    bool operator==(const Check&) const = default;
};

/// One check for each formula. A finding about the card as a whole goes with the first formula that it concerns.
/// The budget is for the whole call; when it is spent, the findings that need no solver are still given. Thread-safe.
std::vector<Check> checkFormulas(const Subject& subject, const logic::Context& context,
                                 const reasoning::Budget& budget = {});

/// The formula at `index` with every finding of one code fixed, or nothing if it has none with a fix. It calls no
/// solver, so it suits a loop over every card. A fix that renames is left out, since it also changes the card's atoms.
std::optional<logic::Fix> fixFor(Code code, const Subject& subject, int index, const logic::Context& context);

/// The spellings of the command line, such as "missing-always", "warning" and "syntax-error".
QString codeName(Code code);
QString severityName(Severity severity);
QString verdictName(Verdict verdict);

/// A translated heading of a few words, such as "Checked only at the start".
QString codeLabel(Code code);

} // namespace core::insight
