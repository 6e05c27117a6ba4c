#include "core/discovery/concepts/manchester.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace core::concepts {

namespace {

struct Token {
    QString text; ///< Empty at the end.
    qsizetype position = 0;
};

std::vector<Token> tokensOf(const QString& text)
{
    static const QRegularExpression token(
        uR"re(<[A-Za-z][\w+.-]*:[^\s<>]*>|'[^']*'|"(?:[^"\\]|\\.)*+"|\^\^|[<>]=?|[^\s(){}\[\],<>"'^]+|\S)re"_s);
    std::vector<Token> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        tokens.push_back({match.captured(), match.capturedStart()});
    }
    tokens.push_back({{}, text.size()});
    return tokens;
}

/// Recursive descent. After the first error it consumes nothing more, and what it returns means nothing.
class Parser {
public:
    Parser(const QString& text, const Ontology& ontology)
        : m_ontology(ontology)
        , m_tokens(tokensOf(text))
    {
    }

    Result<Expression> parse()
    {
        Expression expression = junction(Op::Or);
        if (!peek().isEmpty()) {
            due(tr("“and”, “or” or the end"));
        }
        if (m_error) {
            return *m_error;
        }
        if (const QString objection = m_ontology.objectionTo(expression); !objection.isEmpty()) {
            return Error{ErrorCode::BadInput, tr("The concept cannot be checked: %1.").arg(objection)};
        }
        return expression;
    }

private:
    const QString& peek(size_t ahead = 0) const
    {
        return m_tokens[m_error ? m_tokens.size() - 1 : std::min(m_next + ahead, m_tokens.size() - 1)].text;
    }

    bool isAt(QLatin1StringView word, size_t ahead = 0) const
    {
        // Models write AND and SOME, which are names only if the ontology has them.
        const QString& text = peek(ahead);
        return text == word
            || (text.compare(word, Qt::CaseInsensitive) == 0 && m_ontology.classes.meanings(text).isEmpty()
                && m_ontology.objectProperties.meanings(text).isEmpty()
                && m_ontology.dataProperties.meanings(text).isEmpty());
    }

    bool take(QLatin1StringView word)
    {
        const bool isThere = isAt(word);
        m_next += isThere ? 1 : 0;
        return isThere;
    }

    void fail(const QString& message)
    {
        if (!m_error) {
            m_error = Error{ErrorCode::BadInput, message};
        }
    }

    void due(const QString& what)
    {
        fail(peek().isEmpty() ? tr("The concept ends where %1 is due.").arg(what)
                              : tr("“%1” stands at character %2, where %3 is due.")
                                    .arg(peek().left(60), QString::number(m_tokens[m_next].position + 1), what));
    }

    void expect(QLatin1StringView word)
    {
        if (!take(word)) {
            due(u"“%1”"_s.arg(word));
        }
    }

    QString nameAhead() const
    {
        const QString& text = peek();
        return text.size() > 1 && text.startsWith(u'\'') ? text.sliced(1, text.size() - 2) : text;
    }

    int entity(const Names& names, Entity expected, const QString& description)
    {
        const QString& text = peek();
        if (text.isEmpty() || isKeyword(text) || (text.size() == 1 && !text.front().isLetterOrNumber())) {
            due(description);
            return 0;
        }
        const Result<int> found = names.resolve(nameAhead(), expected);
        if (!found) {
            fail(found.error().message);
            return 0;
        }
        ++m_next;
        return *found;
    }

    Expression junction(Op op)
    {
        std::vector<Expression> operands;
        do {
            operands.push_back(op == Op::Or ? junction(Op::And) : primary());
        } while (op == Op::Or ? take("or"_L1) : take("and"_L1) || take("that"_L1));
        return joined(op, std::move(operands));
    }

    Expression primary()
    {
        if (++m_depth > maxNesting) {
            fail(tr("The concept is nested more than %1 deep.").arg(maxNesting));
        }
        Expression expression = m_error ? Expression() : take("not"_L1) ? negated(primary()) : positive();
        --m_depth;
        return expression;
    }

    Expression positive()
    {
        if (!m_space && isAtRestriction()) {
            return restriction();
        }
        if (take("("_L1)) {
            Expression inner = junction(Op::Or);
            expect(")"_L1);
            return inner;
        }
        if (take("{"_L1)) {
            std::vector<Expression> members;
            do {
                members.push_back(single());
            } while (take(","_L1));
            expect("}"_L1);
            return joined(Op::Or, std::move(members));
        }
        if (m_space) {
            return datatypeRange();
        }
        if (take("Thing"_L1) || take("owl:Thing"_L1) || take("<http://www.w3.org/2002/07/owl#Thing>"_L1)) {
            return {Op::Thing};
        }
        if (take("Nothing"_L1) || take("owl:Nothing"_L1) || take("<http://www.w3.org/2002/07/owl#Nothing>"_L1)) {
            return {Op::Nothing};
        }
        return {Op::Class, entity(m_ontology.classes, Entity::Class, tr("a class or a restriction"))};
    }

    bool isAtRestriction() const
    {
        for (const auto word : {"some"_L1, "only"_L1, "value"_L1, "min"_L1, "max"_L1, "exactly"_L1, "Self"_L1}) {
            if (isAt(word, 1)) {
                return true;
            }
        }
        const bool isBracketedInverse
            = isAt("("_L1) && isAt("inverse"_L1, 1) && (isAt("("_L1, 2) ? isAt(")"_L1, 5) : isAt(")"_L1, 3));
        const bool isProperty = m_ontology.classes.meanings(nameAhead()).isEmpty()
            && !(m_ontology.objectProperties.meanings(nameAhead()) + m_ontology.dataProperties.meanings(nameAhead()))
                    .isEmpty();
        return isAt("inverse"_L1) || isBracketedInverse || isProperty;
    }

    Role role()
    {
        const bool isBracketed = take("("_L1);
        Role result;
        if (take("inverse"_L1)) {
            const bool hasBrackets = take("("_L1);
            result
                = {entity(m_ontology.objectProperties, Entity::ObjectProperty, tr("a property")), Role::Kind::Inverse};
            if (hasBrackets) {
                expect(")"_L1);
            }
        } else if (m_ontology.dataProperties.meanings(nameAhead()).isEmpty()) {
            result = {entity(m_ontology.objectProperties, Entity::Property, tr("a property"))};
        } else {
            result = {entity(m_ontology.dataProperties, Entity::Property, tr("a property")), Role::Kind::Data};
        }
        if (isBracketed) {
            expect(")"_L1);
        }
        return result;
    }

    Expression restriction()
    {
        const Role along = role();
        if (!along.isData() && take("Self"_L1)) {
            return {.op = Op::Self, .role = along};
        }
        if (along.isData() && !m_error) {
            m_space = m_ontology.spaces[along.property];
        }
        Expression result;
        if (take("value"_L1)) {
            result = restricted(Op::Some, along, single());
        } else if (const bool isSome = take("some"_L1); isSome || take("only"_L1)) {
            result = restricted(isSome ? Op::Some : Op::Only, along, primary());
        } else {
            result = counting(along);
        }
        m_space.reset();
        return result;
    }

    Expression counting(Role along)
    {
        const Op op = take("min"_L1) ? Op::Min
            : take("max"_L1)         ? Op::Max
            : take("exactly"_L1)     ? Op::Exactly
                                     : Op::Thing;
        if (op == Op::Thing) {
            due(tr("“some”, “only”, “value”, “min”, “max” or “exactly”"));
        }
        bool isNumber = false;
        const int count = peek().toInt(&isNumber);
        if (!isNumber || count < 0 || count > maxCount) {
            due(tr("a whole number up to %1").arg(maxCount));
            return {};
        }
        ++m_next;
        const bool hasFiller = !peek().isEmpty() && !isAt(")"_L1) && !isAt("and"_L1) && !isAt("or"_L1);
        return restricted(op, along, hasFiller ? primary() : Expression(), count);
    }

    Expression single()
    {
        if (m_space) {
            return {.op = Op::Value, .value = literal(*m_space)};
        }
        return {Op::Individual, entity(m_ontology.individuals, Entity::Individual, tr("an individual"))};
    }

    const Datatype& datatype()
    {
        const Datatype* type = findDatatype(localName(peek()).remove(u'>'));
        if (!type) {
            due(tr("a datatype such as xsd:integer"));
            return datatypeOf(Space::Decimal);
        }
        ++m_next;
        return *type;
    }

    /// A bare number lies in `usual` if that holds numbers, since 1.5 as a decimal equals no double.
    Literal literal(Space usual)
    {
        static const QRegularExpression escape(uR"(\\(.))"_s);
        QString text = peek();
        const Datatype* type = &datatypeOf(usual < Space::Boolean ? usual : Space::Decimal);
        if (text.size() > 1 && text.startsWith(u'"')) {
            text = text.sliced(1, text.size() - 2).replace(escape, uR"(\1)"_s);
            type = &datatypeOf(Space::String);
        } else if (text == "true"_L1 || text == "false"_L1) {
            type = &datatypeOf(Space::Boolean);
        } else if (text.endsWith(u'f', Qt::CaseInsensitive)) {
            text.chop(1);
            type = &datatypeOf(Space::Float);
        }
        const size_t start = m_next++;
        if (take("^^"_L1)) {
            type = &datatype();
        }
        const std::optional<Literal> value = readLiteral(text, *type);
        if (!value) {
            m_next = start;
            due(tr("a value"));
        }
        return value.value_or(Literal());
    }

    Expression datatypeRange()
    {
        if (take("rdfs:Literal"_L1) || take("Literal"_L1)) {
            return {Op::Thing};
        }
        const Datatype& type = datatype();
        std::vector<Expression> parts{{.op = Op::Type, .type = &type}};
        if (type.space < Space::Boolean && take("["_L1)) {
            do {
                const Op op = take(">="_L1) ? Op::AtLeast
                    : take(">"_L1)          ? Op::Above
                    : take("<="_L1)         ? Op::AtMost
                    : take("<"_L1)          ? Op::Below
                                            : Op::Thing;
                if (op == Op::Thing) {
                    due(tr("one of <, <=, > and >="));
                }
                const Literal limit = literal(type.space);
                if (limit.space != type.space) {
                    fail(tr("The limit %1 is no value of xsd:%2.").arg(spell(limit), QLatin1StringView(type.name)));
                }
                parts.push_back({.op = op, .value = limit});
            } while (take(","_L1));
            expect("]"_L1);
        }
        return joined(Op::And, std::move(parts));
    }

    const Ontology& m_ontology;
    std::vector<Token> m_tokens;
    size_t m_next = 0;
    int m_depth = 0;
    std::optional<Space> m_space; ///< That of the data property whose range is being read.
    std::optional<Error> m_error;
};

} // namespace

Result<Expression> parseConcept(const QString& text, const Ontology& ontology)
{
    if (text.size() > maxConceptLength) {
        return Error{ErrorCode::TooLarge, tr("The concept is longer than %1 characters.").arg(maxConceptLength)};
    }
    return Parser(text, ontology).parse();
}

} // namespace core::concepts
