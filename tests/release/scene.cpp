#include "tests/release/scene.h"

#include "core/base/json.h"
#include "tests/support/testing.h"

#include <QProcess>

using namespace core;

QString numberedSentences(int count)
{
    QString text;
    for (int index = 0; index < count; ++index) {
        text += u"Rule %1 holds.\n\n"_s.arg(index);
    }
    return text;
}

void review(Desk& desk, const QString& reviewer, const std::vector<Specification>& approved)
{
    desk.sitDown(reviewer);
    for (const Specification& specification : approved) {
        desk.decide(Kind::Edit, specification);
    }
    desk.finish();
}

void reviewPump(Desk& desk)
{
    const auto editProposal = [&](const QString& formula) {
        Decision decision = desk.card(0).work;
        decision.verdict = Kind::Edit;
        decision.specification.formulas = {formula};
        desk.commit(decide(desk.view(), desk.glossary(), desk.document(), decision));
    };
    desk.propose(u"fast"_s,
                 {{0},
                  Category::PostAction,
                  {u"request → F pump_on"_s},
                  {{u"request"_s, u"a request arrives"_s}, {u"pump_on"_s, u"the pump runs"_s}}});
    const Specification level{
        {2}, Category::SystemConstraint, {u"G(level ≤ 2m)"_s}, {{u"level"_s, u"the water level"_s}}};
    editProposal(u"G(request → F pump_on)"_s);
    editProposal(u"G(request → F[0,3] pump_on)"_s);
    review(desk, u"Ada"_s,
           {{{1}, Category::PostAction, {u"G(pump_on → F valve_open)"_s}},
            level,
            {{3}, Category::StateChange, {u"G(alarm → X ¬pump_on)"_s}}});
    desk.sitDown(u"Ben"_s);
    editProposal(u"G(¬request ∨ F[0,3] pump_on)"_s);
    review(desk, u"Ben"_s,
           {{{1}, Category::StateChange, {u"G(pump_on → F valve_open)"_s}},
            level,
            {{3}, Category::StateChange, {u"G(alarm → F ¬pump_on)"_s}},
            {{5}, Category::SystemConstraint, {u"G(pump_on → lamp_lit)"_s}}});
    desk.sitDown(u"Ada"_s);
}

void importTruth(Desk& desk, const QString& id, int sentence, const QString& formula)
{
    const Json record
        = {{"id", id}, {"sentence", desk.document().content().sentenceText(sentence).toString()}, {"formula", formula}};
    must(desk.import({Party::Role::GroundTruth}, dumpJson(record)));
}

FinishedPasses passesOf(Desk& desk)
{
    return must(finishedPasses(desk.workspace(), desk.view(), *findDocuments(desk.view())));
}

Release draftOf(Workspace& workspace)
{
    return must(draftOf(workspace, *findDocuments(workspace.view())));
}

Release freezeAs(Workspace& workspace, const QString& name)
{
    must(workspace.commit(freeze(workspace.view(), draftOf(workspace), name)));
    return must(readRelease(workspace, name));
}

Json askPeer(const QString& script, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(peerPath(u"python/bin/python"_s), QStringList(fixturePath("release/"_L1 + script)) + arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(script), process.readAllStandardError().constData());
    }
    return must(parseJson(process.readAllStandardOutput()));
}

Json peerFigures(const std::vector<Ratings>& cases)
{
    Json input = Json::array();
    for (const Ratings& ratings : cases) {
        Json& raters = input.emplace_back(Json::array());
        for (size_t at = 0; at < ratings.labels.size(); ++at) {
            const int label = ratings.labels[at];
            raters[at % size_t(ratings.raters)].push_back(label == Ratings::missing ? Json() : Json(label));
        }
    }
    return askPeer(u"peerfigures.py"_s, {}, dumpJson(input));
}
