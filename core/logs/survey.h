#pragma once

#include "core/logs/bindings.h"
#include "core/logs/library.h"

namespace core::logs {

/// A formula as it stands on one of the viewer's cards.
struct CardRule {
    Rule rule;
    Id document;
    int sentence = 0;
    QString text; ///< Of the sentence.
    QString place; ///< The document's name, and where in it.
    bool approved = false;
    std::vector<Atom> atoms; ///< Those that the formula uses.
    std::vector<Outcome> outcomes; ///< By log.

    /// Whether its condition was met in some log. A formula with no condition is triggered by any that it is checked
    /// on.
    bool isTriggered() const;
    size_t logsThatAre(Verdict verdict) const;
};

struct SurveyedLog {
    StoredLog stored;
    std::shared_ptr<const Log> log; ///< Null if it could not be read.
    QString problem;
};

/// A name that formulas use, and how it fares in the logs.
struct NameUse {
    Atom atom;
    QString unit;
    int formulas = 0;
    std::optional<Binding> binding;
    bool contested = false;
    int unboundIn = 0; ///< How many logs have nothing for it.
    std::vector<Binding> suggestions;
    bool isValue = false; ///< It is no signal, but what one is compared with, as CLOSING in state = CLOSING.
};

/// Some formulas, each checked against each of the project's logs.
struct Survey {
    std::vector<SurveyedLog> logs;
    std::vector<CardRule> rules;
    // Set by addNames().
    std::vector<NameUse> names;
    QStringList columns; ///< Of all logs, as an expression names them.

    int readableLogs() const;
};

/// What stands on each card that the viewer has not rejected: their own work, ground truth, or the first proposal.
std::vector<CardRule> cardRules(const View& view, const Glossary& glossary, const std::stop_token& stop = {});

/// The rules of one specification, as it is being typed.
std::vector<CardRule> cardRules(const Specification& specification, const DocumentRecord& document,
                                const Bindings& bindings, const Glossary& glossary);

/// It is incomplete if it was stopped.
Survey surveyOf(std::vector<CardRule> rules, const View& view, Library& library, const std::stop_token& stop = {},
                const std::function<void(double fraction)>& progress = {});

/// Lists the rules' names, and suggests bindings for those that some log lacks.
void addNames(Survey& survey, const View& view, const Glossary& glossary, const QString& project,
              const std::stop_token& stop = {});

/// Such as "bound", "found by its name" or "missing in 2 of 3 logs".
QString statusOf(const NameUse& use, const Survey& survey);

/// The gravest verdict that any log gives the rules together, leaving out those on which they were not checked.
struct Tally {
    Verdict verdict = Verdict::NotChecked;
    size_t rule = 0; ///< With `log`, the first pair that has this verdict.
    size_t log = 0;
    QString text; ///< Such as "Violated in 3 of 12 logs".
};
Tally tallyOf(const Survey& survey);

} // namespace core::logs
