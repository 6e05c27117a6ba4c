#pragma once

// What the checks behind checkFormulas() share.

#include "core/insight/findings.h"
#include "core/insight/uses.h"

namespace core::insight {

/// A card with its formulas parsed.
struct Card {
    Card(const Subject& cardSubject, const logic::Context& cardContext);

    const Subject& subject;
    const logic::Context& context;
    std::vector<Result<logic::Formula, logic::SyntaxError>> parsed; ///< One for each text.
    std::vector<logic::Formula> formulas; ///< Those that parse.
    std::vector<Use> uses; ///< In all of them.
    QStringList names; ///< Those of the formulas and of the subject's atoms.

    /// From the card, or else from the glossary.
    QString meaningOf(const QString& name) const;
};

/// One well-formed formula of a card, and what has been found in it.
struct Inspection {
    Inspection(const Card& wholeCard, size_t index);

    const Card& card;
    const QString& text;
    const logic::Formula& formula;
    const bool isFirst; ///< No formula before it parses, so it takes the findings about the whole card.
    const std::vector<Use> uses;
    std::vector<Finding> findings;

    QString at(Span span) const { return span.in(text).toString(); }
    bool has(Code code) const;
    /// Adds a finding, unless one says the same already. The reference lasts until the next call.
    Finding& report(Code code, Span span, const QString& message);
    /// The fix that puts `replacement` in place of `span`.
    logic::Fix fix(const QString& title, Span span, const QString& replacement) const;
};

Severity severityOf(Code code);

void checkShape(Inspection& inspection);
void checkSpelling(Inspection& inspection);
void checkKinds(Inspection& inspection);
void checkUnits(Inspection& inspection);
void checkBounds(Inspection& inspection);
void checkAgainstSource(Inspection& inspection);

/// The only check that calls the solver. It gives the verdict and its reason, and comes after the others.
Check checkLogic(Inspection& inspection, const reasoning::Budget& budget);

} // namespace core::insight
