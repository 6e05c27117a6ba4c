#include "core/discovery/concepts/factsyntax.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace core::concepts {

namespace {

using Kind = Axiom::Kind;

/// FaCT++ has integers, and reals with the precision of a float. Only the order of values matters, so each that is no
/// integer becomes the real that is its rank, and each space a stretch of the reals.
class Scale {
public:
    Scale(const Ontology& ontology, std::span<const Expression> queries)
    {
        const auto note = [&](const Expression& part) {
            if (part.op == Op::Value || part.isComparison()) {
                m_values.push_back(part.value);
            }
        };
        ontology.forEachExpression(note);
        for (const Expression& query : queries) {
            forEachPart(query, note);
        }
        for (const Space space : {Space::Decimal, Space::Double, Space::Float, Space::String}) {
            m_values.insert(m_values.end(), {end(space, -1), end(space, 1)});
        }
        m_values.insert(m_values.end(), {{Space::Boolean, 0}, {Space::Boolean, 1}});
        std::sort(m_values.begin(), m_values.end());
        m_values.erase(std::unique(m_values.begin(), m_values.end()), m_values.end());
    }

    QByteArray value(const Literal& literal) const
    {
        return literal.isInteger() ? integer(literal.number) : real(literal);
    }

    QByteArray type(const Datatype& type) const
    {
        if (type.space == Space::Boolean) {
            return "(or " + real({Space::Boolean, 0}) + real({Space::Boolean, 1}) + ')';
        }
        if (type.isWhole) {
            return "(and (number)" + (type.least ? "(ge " + integer(*type.least) + ')' : QByteArray())
                + (type.most ? "(le " + integer(*type.most) + ')' : QByteArray()) + ')';
        }
        const QByteArray reals = between("gt", end(type.space, -1), "lt", end(type.space, 1));
        return type.space == Space::Decimal ? "(or (number)" + reals + ')' : reals;
    }

    QByteArray comparison(Op op, const Literal& limit) const
    {
        const bool isLower = op == Op::AtLeast || op == Op::Above;
        const bool isStrict = op == Op::Above || op == Op::Below;
        // The rank of an integer stands for no value. It always goes with the upper side, so that it adds no case.
        const bool keepsLimit = limit.isInteger() ? isLower : !isStrict;
        QByteArray reals = isLower ? between(keepsLimit ? "ge" : "gt", limit, "lt", end(limit.space, 1))
                                   : between("gt", end(limit.space, -1), keepsLimit ? "le" : "lt", limit);
        if (limit.space != Space::Decimal) {
            return reals;
        }
        const double floor = std::floor(limit.number);
        const double ceiling = std::ceil(limit.number);
        return isLower ? "(or (ge " + integer(isStrict ? floor + 1 : ceiling) + ')' + reals + ')'
                       : "(or (le " + integer(isStrict ? ceiling - 1 : floor) + ')' + reals + ')';
    }

private:
    static Literal end(Space space, int side) { return {space, side * std::numeric_limits<double>::infinity()}; }
    static QByteArray integer(double number) { return "(number " + QByteArray::number(qint64(number)) + ')'; }

    QByteArray real(const Literal& literal) const
    {
        const qint64 rank = std::lower_bound(m_values.begin(), m_values.end(), literal) - m_values.begin();
        return "(real " + QByteArray::number(rank) + ')';
    }

    QByteArray between(const QByteArray& above, const Literal& low, const QByteArray& below, const Literal& high) const
    {
        return "(and (" + above + ' ' + real(low) + ")(" + below + ' ' + real(high) + "))";
    }

    std::vector<Literal> m_values;
};

class Writer {
public:
    Writer(const Ontology& ontology, std::span<const Expression> queries)
        : m_scale(ontology, queries)
    {
        declare("defprimconcept", 'c', ontology.classes);
        declare("defprimrole", 'r', ontology.objectProperties);
        declare("defdatarole", 'd', ontology.dataProperties);
        declare("defindividual", 'i', ontology.individuals);
        for (const Axiom& axiom : ontology.axioms) {
            write(axiom);
        }
        for (const Membership& membership : ontology.memberships) {
            form("instance", Name{'i', membership.individual}, membership.expression);
        }
        for (const Link& link : ontology.links) {
            form("related", Name{'i', link.subject}, Role{link.property}, Name{'i', link.object});
        }
        for (size_t query = 0; query < queries.size(); ++query) {
            form("equal_c", Name{'q', int(query)}, queries[query]);
        }
    }

    const QByteArray& text() const { return m_text; }

private:
    struct Name {
        char letter;
        int number;
    };

    template <typename... Parts>
    void form(const char* head, const Parts&... parts)
    {
        m_text.append('(').append(head);
        ((m_text.append(' '), write(parts)), ...);
        m_text.append(')');
    }

    void declare(const char* head, char letter, const Names& names)
    {
        for (int entity = 0; entity < names.size(); ++entity) {
            form(head, Name{letter, entity});
        }
    }

    void write(const QByteArray& text) { m_text.append(text); }
    void write(int number) { write(QByteArray::number(number)); }

    void write(Name name)
    {
        m_text.append(name.letter);
        write(name.number);
    }

    void write(Role role)
    {
        if (role.kind == Role::Kind::Inverse) {
            form("inv", role.inverse());
        } else {
            write(Name{role.isData() ? 'd' : 'r', role.property});
        }
    }

    template <typename Part>
    void write(const std::vector<Part>& parts)
    {
        for (const Part& part : parts) {
            write(part);
            m_text.append(' ');
        }
    }

    void write(const Expression& part)
    {
        switch (part.op) {
        case Op::Thing: return write("*TOP*");
        case Op::Nothing: return write("*BOTTOM*");
        case Op::Class: return write(Name{'c', part.number});
        case Op::Individual: return form("one-of", Name{'i', part.number});
        case Op::Not: return form("not", part.operands);
        case Op::And: return form("and", part.operands);
        case Op::Or: return form("or", part.operands);
        case Op::Some: return form("some", part.role, part.operands);
        case Op::Only: return form("all", part.role, part.operands);
        case Op::Min: return form("atleast", part.number, part.role, part.operands);
        case Op::Max: return form("atmost", part.number, part.role, part.operands);
        case Op::Exactly:
            return form("and", restricted(Op::Min, part.role, part.operand(), part.number),
                        restricted(Op::Max, part.role, part.operand(), part.number));
        case Op::Self: return form("self-ref", part.role);
        case Op::Type: return write(m_scale.type(*part.type));
        case Op::Value: return write(m_scale.value(part.value));
        default: return write(m_scale.comparison(part.op, part.value));
        }
    }

    void write(const Axiom& axiom)
    {
        static constexpr std::array heads{"implies_c",   "equal_c",    "disjoint_c", "domain",     "range",
                                          "implies_r",   "disjoint_r", "functional", "transitive", "reflexive",
                                          "irreflexive", "asymmetric", "same",       "different"};
        const char* head = heads[size_t(axiom.kind)];
        const std::vector<Role>& roles = axiom.roles;
        if (axiom.kind >= Kind::Same) {
            std::vector<Name> individuals;
            individuals.reserve(axiom.expressions.size());
            for (const Expression& individual : axiom.expressions) {
                individuals.push_back({'i', individual.number});
            }
            if (individuals.size() > 1) {
                form(head, individuals);
            }
        } else if (axiom.kind == Kind::Asymmetric) {
            form(head, roles);
            form("irreflexive", roles); // It follows, but FaCT++ does not see that.
        } else if (axiom.kind == Kind::DisjointRoles) {
            for (size_t first = 0; first < roles.size(); ++first) {
                for (size_t second = 0; second < first; ++second) {
                    form(head, roles[first], roles[second]);
                }
            }
        } else if (axiom.kind == Kind::SubRole && roles.size() > 2) {
            write("(implies_r ");
            form("compose", std::vector(roles.begin(), roles.end() - 1));
            write(roles.back());
            write(")");
        } else if (axiom.kind != Kind::Disjoint || axiom.expressions.size() > 1) {
            form(head, roles, axiom.expressions);
        }
    }

    Scale m_scale;
    QByteArray m_text;
};

} // namespace

QByteArray factSyntax(const Ontology& ontology, std::span<const Expression> queries)
{
    return Writer(ontology, queries).text();
}

} // namespace core::concepts
