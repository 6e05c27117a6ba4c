#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QStringList>

#include <optional>
#include <stop_token>
#include <vector>

namespace core::concepts {

constexpr size_t maxTriples = 5'000'000;

/// An RDF graph. Terms are numbered, and each triple occurs once, in the order of the file.
class Triples {
public:
    struct Term {
        enum class Kind { Iri, Blank, Literal };

        Kind kind = Kind::Iri;
        /// The IRIs of OWL, RDF, RDFS and XML Schema are written with their usual prefixes, as in "owl:Thing".
        QString text;
        QString datatype; ///< Of a literal.

        bool isBuiltIn() const;
        bool operator==(const Term&) const = default;
    };

    struct Triple {
        int subject = 0;
        int predicate = 0;
        int object = 0;

        bool operator==(const Triple&) const = default;
    };

    /// Reads RDF/XML or Turtle, and opens no other file or address. `path` is for errors.
    static Result<Triples> parse(const QByteArray& bytes, const QString& path, const std::stop_token& stop);

    const std::vector<Triple>& all() const { return m_triples; }
    size_t termCount() const { return m_terms.size(); }
    const Term& term(int id) const { return m_terms[id]; }
    const QString& text(int id) const { return term(id).text; }
    bool isBlank(int id) const { return term(id).kind == Term::Kind::Blank; }
    bool isLiteral(int id) const { return term(id).kind == Term::Kind::Literal; }

    /// The places in all() of the triples with this subject.
    const std::vector<int>& about(int subject) const { return m_bySubject[subject]; }
    std::optional<int> object(int subject, QLatin1StringView predicate) const;
    /// The members of an RDF list. Nothing if it is broken or has no end.
    std::optional<std::vector<int>> list(int head) const;

private:
    struct Parser;

    std::vector<Term> m_terms;
    std::vector<Triple> m_triples;
    std::vector<std::vector<int>> m_bySubject;
};

} // namespace core::concepts
