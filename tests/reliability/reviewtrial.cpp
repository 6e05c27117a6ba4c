#include "tests/reliability/trial.h"

#include "core/base/text.h"
#include "core/review/runs.h"
#include "tests/support/desk.h"

using namespace core;

namespace {

constexpr int cards = 40;
constexpr int moves = 24;

QString proposedFor(int sentence)
{
    return u"F open_%1"_s.arg(sentence);
}

/// What the reviewer's lines say that the window showed last.
struct Sight {
    QByteArray states;
    int underWay = -1; ///< The sentence of a move whose result has not been shown. It may be stored or not.
};

Sight sightIn(const QByteArray& output)
{
    Sight sight{QByteArray(cards, char('0' + int(CardState::Open)))};
    for (const QByteArray& line : output.split('\n')) {
        if (line.startsWith("at ")) {
            sight.underWay = line.mid(3).toInt();
        } else if (line.startsWith("shown ")) {
            const QByteArray before = std::exchange(sight.states, line.mid(6));
            if (sight.underWay >= 0 && before[sight.underWay] != sight.states.at(sight.underWay)) {
                sight.underWay = -1;
            }
        } else if (line == "done") {
            sight.underWay = -1;
        }
    }
    return sight;
}

class ReviewTrial final : public Trial {
public:
    ReviewTrial()
        : m_desk(u"The valve opens.\n\n"_s.repeated(cards))
    {
        RunWriter writer(u"run"_s, u"import"_s);
        Change change;
        for (int sentence = 0; sentence < cards; ++sentence) {
            change.append(writer.proposal(m_desk.view(), m_desk.document(),
                                          Specification{.sentences = {sentence}, .formulas = {proposedFor(sentence)}}));
        }
        m_desk.commit(change);
        m_desk.close();
    }

    Command prepare(const QDir& folder, QRandomGenerator& random) override
    {
        QFile::copy(m_desk.path(), folder.filePath(project));
        const std::array choices = {"A"_L1, "A"_L1, "U"_L1, "R"_L1, "E"_L1, "AZ"_L1, "EZ"_L1};
        QString script;
        while (script.size() < moves) {
            script += choices.at(random.bounded(quint32(choices.size())));
        }
        return {reviewerPath(), {folder.filePath(project), script}};
    }

    Result<int> judge(const QDir& folder, const Ending& ending) override
    {
        if (const auto opened = reopen(folder); !opened) {
            return opened.error();
        }
        const Workspace workspace = must(Workspace::open(folder.filePath(project), Access::Read, u"Ada"_s));
        const View& view = workspace.view();
        const Sight sight = sightIn(ending.out);
        int decisions = 0;
        for (int sentence = 0; sentence < cards; ++sentence) {
            const auto shown = CardState(sight.states.at(sentence) - '0');
            const CardState kept = stateOf(view, {}, view.documents().front(), sentence);
            if (kept != shown && sentence != sight.underWay) {
                return loss(u"card %1 was shown as %2, and is kept as %3"_s.arg(QString::number(sentence),
                                                                                stateLabel(shown), stateLabel(kept)));
            }
            const QStringList formulas
                = readCard(view, {}, view.documents().front(), sentence).work.specification.formulas;
            if ((kept == CardState::Edited && formulas != QStringList(u"G edited_%1"_s.arg(sentence)))
                || (kept == CardState::Accepted && formulas != QStringList(proposedFor(sentence)))) {
                return loss(u"card %1 is kept with %2"_s.arg(QString::number(sentence), formulas.join(u';')));
            }
            decisions += shown == CardState::Open ? 0 : 1;
        }
        if (!ending.killed && ending.status == 0 && decisions == 0) {
            return loss(u"the window showed no decision"_s);
        }
        return decisions;
    }

private:
    Desk m_desk;
};

} // namespace

std::unique_ptr<Trial> reviewTrial()
{
    return std::make_unique<ReviewTrial>();
}

QString reviewerPath()
{
    return QStringLiteral(COUNTERSIGN_REVIEWER);
}
