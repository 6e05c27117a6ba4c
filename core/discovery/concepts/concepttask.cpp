#include "core/discovery/concepts/concepttask.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/discovery/concepts/description.h"
#include "core/discovery/concepts/manchester.h"
#include "core/discovery/concepts/owlreader.h"
#include "core/discovery/concepts/search.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QFileInfo>

namespace core::concepts {

using discovery::Check;

namespace {

constexpr qsizetype mostWrongListed = 1000;
constexpr qsizetype mostOmittedSaved = 20;

} // namespace

Result<std::shared_ptr<const ConceptTask>> ConceptTask::make(const Inputs& inputs, const reasoning::Budget& budget)
{
    const Result<QByteArray> bytes = readFile(inputs.path);
    Result<Ontology> ontology = bytes ? readOntology(*bytes, inputs.path, budget.stop) : bytes.error();
    if (!ontology) {
        return ontology.error();
    }
    const auto task = std::make_shared<ConceptTask>();
    task->m_fileName = QFileInfo(inputs.path).fileName();
    task->m_fileHash = QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex();
    Problem& problem = task->m_problem;
    problem.ontology = std::move(*ontology);
    problem.separation = inputs.separation;
    for (const List* list : {&inputs.positives, &inputs.negatives}) {
        const Result<std::vector<int>> examples = readExamples(list->text, list->source, problem.ontology);
        if (!examples) {
            return examples.error();
        }
        problem.positiveCount = problem.examples.size();
        problem.examples.insert(problem.examples.end(), examples->begin(), examples->end());
    }

    QElapsedTimer timer;
    timer.start();
    Result<Facts> facts = gatherFacts(problem.ontology, budget);
    if (!facts) {
        return facts.error().code != ErrorCode::Cancelled || budget.stop.stop_requested()
            ? facts.error()
            : Error{ErrorCode::Service,
                    tr("The reasoner did not get through %1 within the limit of %2 s.")
                        .arg(inputs.path, QString::number(std::chrono::duration<double>(budget.time).count()))};
    }
    problem.facts = std::move(*facts);
    task->m_reasoningTime = std::chrono::milliseconds(timer.elapsed());
    return std::shared_ptr<const ConceptTask>(task);
}

QString ConceptTask::caveat() const
{
    const qsizetype count = m_problem.ontology.omitted.size();
    return count == 0
        ? QString()
        : counted(
              count,
              tr("%1 axiom could not be passed on to the reasoner, so the result rests on a part of the ontology."),
              tr("%1 axioms could not be passed on to the reasoner, so the result rests on a part of the ontology."));
}

std::vector<Standing> ConceptTask::standingsOf(const QString& candidate) const
{
    const std::scoped_lock lock(m_mutex);
    return m_judged.value(candidate);
}

QString ConceptTask::contradiction() const
{
    QHash<int, int> positives; // By representative.
    for (size_t example = 0; example < m_problem.examples.size(); ++example) {
        const int individual = m_problem.examples[example];
        const int node = m_problem.facts.representatives[individual];
        if (m_problem.isPositive(example)) {
            positives.insert(node, individual);
        } else if (positives.contains(node)) {
            const QString name = nameOf(individual, m_problem.ontology);
            return positives[node] == individual ? tr("%1 is both positive and negative.").arg(name)
                                                 : tr("The positive %1 and the negative %2 are the same individual.")
                                                       .arg(nameOf(positives[node], m_problem.ontology), name);
        }
    }
    return {};
}

QString ConceptTask::prompt() const
{
    return promptFor(m_problem);
}

QString ConceptTask::tidied(const QString& candidate) const
{
    const Result<Expression> expression = parseConcept(candidate, m_problem.ontology);
    return expression ? print(*expression, m_problem.ontology) : candidate;
}

Result<Check> ConceptTask::verify(const QString& candidate, const reasoning::Budget& budget) const
{
    const Result<Expression> expression = parseConcept(candidate, m_problem.ontology);
    if (!expression) {
        return Check::malformed(expression.error().message);
    }
    const Result<std::vector<Standing>> judged = m_problem.judge(*expression, budget);
    if (!judged && judged.error().code == ErrorCode::Cancelled) {
        return Check::undecided(tr("The reasoner ran out of time on this concept. A simpler one may do."));
    }
    if (!judged) {
        return judged.error();
    }
    Check check;
    const std::vector<Standing>& standings = *judged;
    for (size_t example = 0; example < standings.size(); ++example) {
        if (m_problem.isRight(example, standings[example])) {
            continue;
        }
        if (++check.faults == 1) {
            check.feedback = counterexampleOf(example, standings[example], m_problem);
        }
        if (check.faults <= mostWrongListed) {
            check.wrong.append((m_problem.isPositive(example) ? tr("%1, positive: %2") : tr("%1, negative: %2"))
                                   .arg(nameOf(m_problem.examples[example], m_problem.ontology),
                                        wordsFor(standings[example], m_problem.separation)));
        }
    }
    const std::scoped_lock lock(m_mutex);
    m_judged.insert(candidate, standings);
    return check;
}

std::unique_ptr<discovery::Proposer> ConceptTask::search() const
{
    return conceptSearch(m_problem, m_reasoningTime);
}

discovery::Account ConceptTask::account(const QString& verified) const
{
    const bool isClosed = m_problem.separation == Separation::ClosedWorld;
    const QStringList& omitted = m_problem.ontology.omittedAxioms;
    QString claim = isClosed
        ? u"In a closed world, this concept separates the %1 positive from the %2 negative individuals of %3."_s
        : u"This concept separates the %1 positive from the %2 negative individuals of %3."_s;
    claim = claim.arg(QString::number(m_problem.positiveCount),
                      QString::number(m_problem.examples.size() - m_problem.positiveCount),
                      omitted.isEmpty() ? m_fileName : u"a part of %1"_s.arg(m_fileName));
    discovery::Account account{.name = u"Concept from %1"_s.arg(QFileInfo(m_fileName).completeBaseName()),
                               .claim = claim,
                               .specification = {.kind = kind(), .text = verified}};
    account.grounds << describe(m_problem.separation) + u' '
            + (isClosed ? u"It was evaluated on the facts that FaCT++ inferred."_s : u"FaCT++ confirmed it."_s);
    if (!omitted.isEmpty()) {
        account.grounds << caveat() << omitted.mid(0, mostOmittedSaved);
    }
    account.grounds << u"Other concepts may separate the same individuals, so it need not be the one that is meant."_s;

    QStringList lines{u"ontology %1"_s.arg(m_fileName), u"sha256 %1"_s.arg(QLatin1StringView(m_fileHash)),
                      u"separation %1"_s.arg(separationName(m_problem.separation))};
    for (size_t example = 0; example < m_problem.examples.size(); ++example) {
        lines << (m_problem.isPositive(example) ? "positive "_L1 : "negative "_L1)
                + m_problem.ontology.individuals.iri(m_problem.examples[example]);
    }
    account.inputs = lines.join(u'\n').toUtf8();
    return account;
}

} // namespace core::concepts
