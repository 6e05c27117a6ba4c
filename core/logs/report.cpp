#include "core/logs/report.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logs/survey.h"

#include <QXmlStreamWriter>

namespace core::logs {
namespace {

Json findingJson(const Reported& reported, const Finding& finding)
{
    const bool violated = finding.verdict == Verdict::Violated;
    Json json = {{"formula", reported.formula},
                 {"log", reported.log},
                 {"verdict", verdictName(finding.verdict)},
                 {"first_violation", violated ? Json(finding.row) : Json()},
                 {"time", violated && reported.timed ? Json(double(finding.time) / ticksPerSecond) : Json()}};
    if (!reported.id.isEmpty()) {
        json["id"] = reported.id;
        json["sentence"] = reported.sentence;
    }
    return json;
}

/// XML cannot hold control characters, even escaped.
QString legible(QString text)
{
    std::ranges::replace_if(text, [](QChar c) { return (c < u' ' && c != u'\n') || c.isNonCharacter(); }, u' ');
    return text;
}

QString elementFor(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Violated: return u"failure"_s;
    case Verdict::NotChecked: return u"error"_s;
    case Verdict::Satisfied: return {};
    default: return u"skipped"_s;
    }
}

void writeCounts(QXmlStreamWriter& xml, const std::vector<const Reported*>& results)
{
    xml.writeAttribute(u"tests"_s, QString::number(results.size()));
    for (const auto& [attribute, verdict] : {std::pair(u"failures"_s, Verdict::Violated),
                                             {u"errors"_s, Verdict::NotChecked},
                                             {u"skipped"_s, Verdict::Pending}}) {
        const auto element = [](const Reported* each) { return elementFor(each->outcome.verdict); };
        xml.writeAttribute(attribute, QString::number(std::ranges::count(results, elementFor(verdict), element)));
    }
}

void writeTest(QXmlStreamWriter& xml, const Reported& result)
{
    const Outcome& outcome = result.outcome;
    xml.writeStartElement(u"testcase"_s);
    xml.writeAttribute(u"classname"_s, legible(result.log));
    xml.writeAttribute(u"name"_s, legible(result.id.isEmpty() ? result.formula : result.id + ": "_L1 + result.formula));
    if (const QString element = elementFor(outcome.verdict); !element.isEmpty()) {
        xml.writeStartElement(element);
        xml.writeAttribute(u"message"_s, legible(verdictLabel(outcome.verdict) + ". "_L1 + outcome.explanation));
        xml.writeCharacters(
            legible((QStringList{result.sentence, outcome.explanation} + outcome.remarks).join(u'\n').trimmed()));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

Reported reportedOn(const Log& log, const QString& name)
{
    Reported reported{.log = name, .timed = log.timed};
    std::ranges::transform(log.cases, std::back_inserter(reported.caseNames), &Case::name);
    return reported;
}

std::vector<Reported> reportsOf(const Survey& survey)
{
    std::vector<Reported> results;
    for (size_t index = 0; index < survey.logs.size(); ++index) {
        const auto& [stored, log, problem] = survey.logs[index];
        const Reported blank = log ? reportedOn(*log, stored.name) : Reported{.log = stored.name};
        for (const CardRule& card : survey.rules) {
            Reported& result = results.emplace_back(blank);
            result.formula = card.rule.formula;
            result.sentence = card.text;
            result.outcome = card.outcomes[index];
        }
    }
    return results;
}

Json toJson(const Reported& reported)
{
    const Outcome& outcome = reported.outcome;
    Json json = findingJson(reported, outcome);
    json["explanation"] = outcome.explanation;
    if (!outcome.unbound.isEmpty()) {
        json["unbound"] = outcome.unbound;
    }
    if (!outcome.cases.empty()) {
        json["case"]
            = outcome.verdict == Verdict::Violated ? Json(reported.caseNames[qsizetype(outcome.firstCase)]) : Json();
        Json& cases = json["cases"] = {
            {"total", outcome.cases.size()},
            {"satisfying", outcome.casesThatAre(Verdict::Satisfied) + outcome.casesThatAre(Verdict::NeverTriggered)}};
        for (const Verdict verdict :
             {Verdict::Violated, Verdict::Unknown, Verdict::Pending, Verdict::NeverTriggered, Verdict::Satisfied}) {
            cases[verdictName(verdict).toStdString()] = outcome.casesThatAre(verdict);
        }
    }
    return json;
}

Json toJson(const Reported& reported, size_t caseIndex)
{
    Json json = findingJson(reported, reported.outcome.cases[caseIndex]);
    json["case"] = reported.caseNames[qsizetype(caseIndex)];
    return json;
}

QByteArray junitXml(const std::vector<Reported>& results)
{
    std::vector<const Reported*> all;
    QStringList logs;
    QHash<QString, std::vector<const Reported*>> byLog;
    for (const Reported& result : results) {
        byLog[result.log].push_back(all.emplace_back(&result));
        logs << result.log;
    }
    logs.removeDuplicates();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuites"_s);
    xml.writeAttribute(u"name"_s, u"countersign"_s);
    writeCounts(xml, all);
    for (const QString& log : std::as_const(logs)) {
        xml.writeStartElement(u"testsuite"_s);
        xml.writeAttribute(u"name"_s, legible(log));
        writeCounts(xml, byLog[log]);
        for (const Reported* result : byLog[log]) {
            writeTest(xml, *result);
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

QString describe(const Log& log)
{
    const auto count = qsizetype(log.rowCount);
    QString size
        = log.rows ? counted(count, tr("%1 row"), tr("%1 rows")) : counted(count, tr("%1 sample"), tr("%1 samples"));
    if (!log.cases.empty()) {
        size = tr("%1 in %2")
                   .arg(counted(count, tr("%1 event"), tr("%1 events")),
                        counted(std::ssize(log.cases), tr("%1 case"), tr("%1 cases", "after in")));
    } else if (log.timed && log.end > log.start) {
        size = tr("%1 over %2").arg(size, durationText(log.end - log.start));
    }
    return u"%1, %2, %3"_s.arg(log.format, size, log.timing);
}

} // namespace core::logs
