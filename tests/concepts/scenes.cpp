#include "tests/concepts/scenes.h"

#include "core/base/files.h"
#include "core/discovery/proposers.h"
#include "tests/support/testing.h"

#include <QTemporaryFile>

using namespace core;
using namespace core::concepts;

QByteArray turtle(const QByteArray& statements)
{
    return "@prefix : <http://example.org/t#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
           "@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .\n"
           "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> "
           ".\n"
        + statements + '\n';
}

QString fleetPath()
{
    return fixturePath(u"concepts/fixtures/fleet.ttl"_s);
}

TaskResult pose(const QByteArray& ontology, const QString& positives, const QString& negatives, Separation separation)
{
    QTemporaryFile file;
    file.open();
    file.write(ontology);
    file.close();
    return ConceptTask::make({file.fileName(), {u"pos"_s, positives}, {u"neg"_s, negatives}, separation},
                             {usualReadingTime});
}

discovery::Report searchFor(const ConceptTask& task)
{
    return discovery::discover(task, *task.search(), discovery::usualLimits(Provider::Rules));
}

TaskResult KnownAnswer::pose(Separation separation) const
{
    const QString folder = sharedPath("data/concepts/"_L1 + problem);
    return ConceptTask::make({folder + "/../"_L1 + ontology,
                              {u"pos"_s, *readTextFile(folder + "/pos.txt"_L1)},
                              {u"neg"_s, *readTextFile(folder + "/neg.txt"_L1)},
                              separation},
                             {usualReadingTime});
}

std::vector<KnownAnswer> knownAnswers()
{
    std::vector<KnownAnswer> answers;
    const Result<QString> table = readTextFile(sharedPath(u"data/concepts/answers.tsv"_s));
    for (const QString& line : table ? table->split(u'\n', Qt::SkipEmptyParts).mid(1) : QStringList()) {
        const QStringList cells = line.split(u'\t');
        answers.push_back({cells[0],
                           cells[1],
                           cells[2] == "reference"_L1,
                           cells[3],
                           {cells[6].toInt(), cells[7].toInt()},
                           {cells[10].toInt(), cells[11].toInt()}});
    }
    return answers;
}

QByteArray randomFacts(std::mt19937& random, int individuals)
{
    QByteArray text = ":r a owl:ObjectProperty . :s a owl:ObjectProperty . :A a owl:Class . :B a owl:Class . "
                      ":C a owl:Class . :D a owl:Class . :E a owl:Class . :F a owl:Class .\n";
    for (int individual = 0; individual < individuals; ++individual) {
        text += ":i" + QByteArray::number(individual) + " :d " + QByteArray::number(uint(random() % 10));
        for (char name = 'A'; name <= 'F'; ++name) {
            text += random() % 3 == 0 ? "; a :" + QByteArray(1, name) : QByteArray();
        }
        for (auto links = random() % 5; links > 0; --links) {
            text += random() % 2 == 0 ? "; :r :i" : "; :s :i";
            text += QByteArray::number(uint(random() % individuals));
        }
        text += " .\n";
    }
    return text;
}

QString randomConcept(std::mt19937& random, int depth, bool denials)
{
    const auto pick = [&](const QStringList& choices) { return choices[qsizetype(random() % choices.size())]; };
    if (depth == 0) {
        return pick({u"A"_s, u"B"_s, u"C"_s, u"D"_s, u"E"_s, u"F"_s, u"(d some xsd:integer[>= 5])"_s});
    }
    QStringList forms{u"%1 and %2"_s, u"%1 or %2"_s, u"%3 some %1"_s, u"%3 some %1"_s};
    if (denials) {
        forms << u"not %1"_s << u"%3 only %1"_s << u"%3 min 2 %1"_s << u"%3 max 1 %1"_s;
    }
    QString text = pick(forms);
    text.replace("%3"_L1, pick({u"r"_s, u"s"_s, u"inverse r"_s}));
    text.replace("%1"_L1, randomConcept(random, depth - 1, denials));
    text.replace("%2"_L1, randomConcept(random, int(random() % depth), denials));
    return u'(' + text + u')';
}

TaskResult plant(const QByteArray& ontology, const QString& expression, int examples, Separation separation)
{
    QStringList names;
    for (int example = 0; example < examples; ++example) {
        names << u"i%1"_s.arg(example);
    }
    const TaskResult all = pose(ontology, names.front(), names.mid(1).join(u'\n'), separation);
    const auto check = all ? (*all)->verify(expression, {usualReadingTime}) : all.error();
    if (!check || !check->isJudged()) {
        return check ? Error{ErrorCode::Service, check->feedback} : check.error();
    }
    QString positives;
    QString negatives;
    const std::vector<Standing> standings = (*all)->standingsOf(expression);
    for (int example = 0; example < examples; ++example) {
        if (standings[example] != Standing::Open || separation != Separation::Strong) {
            (standings[example] == Standing::In ? positives : negatives) += names[example] + u'\n';
        }
    }
    return pose(ontology, positives, negatives, separation);
}
