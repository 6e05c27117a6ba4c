#include "core/discovery/concepts/problem.h"

#include "core/base/text.h"
#include "core/discovery/concepts/valuation.h"

#include <QRegularExpression>

namespace core::concepts {

namespace {

QString unquoted(const QString& text)
{
    const QString name = text.trimmed();
    const bool isQuoted
        = name.size() > 1 && name.front() == name.back() && (name.front() == u'"' || name.front() == u'\'');
    return isQuoted ? name.sliced(1, name.size() - 2).trimmed() : name;
}

/// The names on a line. A label or an IRI may itself hold what otherwise parts two names.
QStringList namesOn(const QString& line, const Names& individuals)
{
    static const QRegularExpression separator(u"[,;，；、\t]"_s);
    if (!individuals.meanings(unquoted(line)).isEmpty()) {
        return {unquoted(line)};
    }
    QStringList names;
    for (const QString& cell : line.split(separator)) {
        const QString name = unquoted(cell);
        const QStringList words = name.simplified().split(u' ', Qt::SkipEmptyParts);
        const bool isWords = words.isEmpty()
            || (individuals.meanings(name).isEmpty() && !individuals.meanings(words.front()).isEmpty());
        names.append(isWords ? words : QStringList{name});
    }
    return names;
}

} // namespace

QString separationName(Separation separation)
{
    return QStringList{u"entailment"_s, u"strong"_s, u"closed-world"_s}.at(int(separation));
}

QString describe(Separation separation)
{
    switch (separation) {
    case Separation::Entailment:
        return tr(
            "Separation by entailment: the ontology entails the concept for every positive individual, and for no "
            "negative one.");
    case Separation::Strong:
        return tr("Strong separation: the ontology entails the concept for every positive individual, and its negation "
                  "for every negative one.");
    default:
        return tr("Closed world: what is not known counts as false, and different names as different things. The "
                  "ontology need not entail the result.");
    }
}

Result<std::vector<int>> readExamples(const QString& text, const QString& source, const Ontology& ontology)
{
    std::vector<int> examples;
    std::vector<bool> isListed(ontology.individuals.size());
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        if (line.trimmed().startsWith(u'#')) {
            continue;
        }
        for (const QString& name : namesOn(line, ontology.individuals)) {
            const Result<int> individual = ontology.individuals.resolve(name, Entity::Individual);
            if (!individual) {
                return Error{ErrorCode::BadInput,
                             tr("%1, line %2: %3").arg(source, QString::number(number), individual.error().message)};
            }
            if (!isListed[*individual]) {
                isListed[*individual] = true;
                examples.push_back(*individual);
            }
        }
    }
    if (examples.empty()) {
        return Error{ErrorCode::BadInput, tr("%1: no individual is listed. Name at least one.").arg(source)};
    }
    return examples;
}

bool Problem::isRight(size_t example, Standing standing) const
{
    if (isPositive(example)) {
        return standing == Standing::In;
    }
    return separation == Separation::Entailment ? standing != Standing::In : standing == Standing::Out;
}

Result<std::vector<Standing>> Problem::judge(const Expression& candidate, const reasoning::Budget& budget) const
{
    std::vector<NodeSet> sides; // Who is in, and who is out.
    if (separation == Separation::ClosedWorld) {
        const NodeSet in = Valuation(ontology, facts, World::Closed).of(candidate);
        sides = {in, ~in};
    } else {
        std::vector<Expression> queries{candidate};
        if (separation == Separation::Strong) {
            queries.push_back(negated(candidate));
        }
        Result<std::vector<NodeSet>> answer = instancesOf(queries, facts, ontology, budget);
        if (!answer) {
            return answer.error();
        }
        sides = std::move(*answer);
        sides.resize(2, NodeSet(facts.nodeCount));
    }
    std::vector<Standing> standings;
    standings.reserve(examples.size());
    for (const int individual : examples) {
        const size_t node = facts.representatives[individual];
        standings.push_back(sides[0][node] ? Standing::In : sides[1][node] ? Standing::Out : Standing::Open);
    }
    return standings;
}

} // namespace core::concepts
