#pragma once

// What the checks behind checkFormulas() share.

#include "core/insight/findings.h"
#include "core/insight/uses.h"

#include <map>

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
    QHash<QString, std::vector<Use>> usesByName;
    QHash<QString, QString> meanings; ///< Those that the card gives.

    /// From the card, or else from the glossary.
    QString meaningOf(const QString& name) const;
    logic::Entry suggestedEntryFor(const QString& name) const;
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
    /// Where the sign of a comparison or of a unary operator stands.
    Span signOf(const logic::Formula& node) const;
    bool has(Code code) const;
    /// Whether further findings of this code are left out, so that looking for them is wasted.
    bool hasEnough(Code code) const;
    /// Adds a finding, unless one says the same already or there are enough of its code. The reference lasts until
    /// the next call.
    Finding& report(Code code, Span span, const QString& message);
    /// The fix that puts `replacement` in place of `span`.
    logic::Fix fix(const QString& title, Span span, const QString& replacement) const;

private:
    std::map<Code, int> m_counts;
    Finding m_surplus; ///< Takes what is written to a finding that is left out.
};

Severity severityOf(Code code);

void checkShape(Inspection& inspection);
void checkSpelling(Inspection& inspection);
void checkKinds(Inspection& inspection);
void checkUnits(Inspection& inspection);
void checkBounds(Inspection& inspection);
void checkAgainstSource(Inspection& inspection);
/// A part of checkAgainstSource(). `statement` is the sentence without its asides.
void checkWording(Inspection& inspection, const QString& statement);

/// The only check that calls the solver. It gives the verdict and its reason, and comes after the others.
Check checkLogic(Inspection& inspection, const reasoning::Budget& budget);

} // namespace core::insight
