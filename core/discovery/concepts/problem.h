#pragma once

#include "core/discovery/concepts/facts.h"

namespace core::concepts {

enum class Separation {
    Entailment, ///< The ontology entails the concept for every positive, and for no negative.
    Strong, ///< It also entails the concept's negation for every negative.
    ClosedWorld, ///< The facts are taken to be all that is true, and names to name different things.
};

/// The spelling in JSON and on the command line, such as "closed-world".
QString separationName(Separation separation);
/// A sentence that says what it asks of a concept.
QString describe(Separation separation);

/// The individuals that a text lists, each once: by IRI, local name or label, one a line or with commas between them.
/// `source` names the text in errors.
Result<std::vector<int>> readExamples(const QString& text, const QString& source, const Ontology& ontology);

/// What holds of an example and a concept. In a closed world nothing is Open. Under plain entailment the reasoner is
/// not asked about the negation, so nothing is Out.
enum class Standing { In, Out, Open };

struct Problem {
    Ontology ontology;
    Facts facts;
    std::vector<int> examples; ///< The positive individuals, then the negative.
    size_t positiveCount = 0;
    Separation separation = Separation::Entailment;

    bool isPositive(size_t example) const { return example < positiveCount; }
    bool isRight(size_t example, Standing standing) const;

    /// The standing of each example. It is Cancelled when the budget ends.
    Result<std::vector<Standing>> judge(const Expression& candidate, const reasoning::Budget& budget) const;
};

} // namespace core::concepts
