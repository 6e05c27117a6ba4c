#pragma once

#include "core/discovery/concepts/ontology.h"
#include "core/discovery/concepts/triples.h"

namespace core::concepts {

/// Reads the terms of a graph as OWL's entities and expressions, and names the entities in an ontology as it meets
/// them. An error is a phrase that says why the term cannot be passed on.
class OwlTerms {
public:
    enum class Use : char { Unknown, Object, Data, Annotation };

    OwlTerms(const Triples& graph, Ontology& ontology);

    /// What kind of property a term is: as declared, or else as it is used.
    Use useOf(int term) const { return m_uses[term]; }

    Result<Role> role(int term);
    Result<Expression> individual(int term);
    Result<Expression> value(int term) const;
    Result<Expression> classExpression(int term);
    /// A concept, or for a data property a range of values.
    Result<Expression> filler(Role of, int term);
    /// The individual, or for a data property the value.
    Result<Expression> target(Role of, int term) { return of.isData() ? value(term) : individual(term); }
    /// What the set operator or restriction on `term` defines, whether or not the term has a name.
    Result<Expression> definition(int term);

    Result<std::vector<int>> list(int head) const;

private:
    enum class Sort { Class, Data };

    void findUses();
    Result<Expression> read(int term, Sort sort, int depth);
    Result<Expression> readName(int term, Sort sort);
    Result<Expression> readStructure(int term, Sort sort, int depth);
    Result<Expression> readRestriction(int term, int property, int depth);
    Result<Expression> readFacets(int type, int facets);

    const Triples& m_graph;
    Ontology& m_ontology;
    std::vector<Use> m_uses;
    /// Expressions may share blank nodes, so a small file can spell a huge one.
    size_t m_partsLeft;
};

} // namespace core::concepts
