#include "core/discovery/synthesis/play.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"

namespace core::synthesis {
namespace {

class Reader {
public:
    Reader(const Alphabet& alphabet, Side side)
        : m_alphabet(alphabet)
        , m_side(side)
    {
    }

    Result<Play> read(QStringView text)
    {
        Play play;
        QList<QStringView> steps = partsOf(text, u";,");
        if (!steps.isEmpty() && steps.back().startsWith(u"loop", Qt::CaseInsensitive)) {
            const QStringView loop = steps.takeLast().sliced(4).trimmed();
            if (const auto added = append(play, steps); !added) {
                return added.error();
            }
            play.loopStart = play.steps.size();
            const bool isClosed = loop.startsWith(u'(') && loop.endsWith(u')');
            steps = isClosed ? partsOf(loop.sliced(1).chopped(1), u";,") : QList<QStringView>();
        } else if (m_side == Side::Inputs) {
            return refusal(tr("A sequence goes on for ever, so it ends in a loop, as in {a}; loop({}; {a, b})."));
        }
        if (steps.isEmpty()) {
            return refusal(tr("Write at least one step, and those of a loop in round brackets, as in loop({a})."));
        }
        const auto added = append(play, steps);
        return added ? Result<Play>(std::move(play)) : added.error();
    }

private:
    Result<> append(Play& play, const QList<QStringView>& steps)
    {
        for (const QStringView step : steps) {
            const qsizetype close = step.lastIndexOf(u'}');
            const QStringView times = step.sliced(close + 1).trimmed();
            const qint64 count = times.isEmpty()              ? 1
                : QStringView(u"×x*").contains(times.front()) ? times.sliced(1).toLongLong()
                                                              : 0;
            if (!step.startsWith(u'{') || close < 0 || count < 1) {
                return refusal(
                    tr("“%1” is not a step. A step lists what is true, as in {a, b}, and {}×3 is three with nothing.")
                        .arg(excerpt(step)));
            }
            if (count > m_stepsLeft) {
                return Error{ErrorCode::TooLarge, tr("There may be %L1 steps in all at most.").arg(mostSteps)};
            }
            m_stepsLeft -= count;
            const auto letter = letterOf(step.first(close).sliced(1));
            if (!letter) {
                return letter.error();
            }
            play.steps.insert(play.steps.end(), size_t(count), *letter);
        }
        return Done{};
    }

    Result<Letter> letterOf(QStringView text)
    {
        if (const auto known = m_letters.constFind(text); known != m_letters.cend()) {
            return *known;
        }
        Letter letter(size_t(m_alphabet.size()));
        for (const QStringView name : partsOf(text, u",")) {
            const auto signal = m_alphabet.find(name, m_side);
            if (!signal) {
                return signal.error();
            }
            letter[size_t(*signal)] = true;
        }
        const logic::Formula& possible = m_alphabet.possible(Side::Inputs);
        if (possible.op() != logic::Op::True && !m_alphabet.holds(possible, letter)) {
            return refusal(tr("No numbers make just {%1} true.").arg(excerpt(text)));
        }
        return *m_letters.insert(text, letter);
    }

    const Alphabet& m_alphabet;
    Side m_side;
    qint64 m_stepsLeft = mostSteps;
    QHash<QStringView, Letter> m_letters;
};

} // namespace

Result<std::vector<Play>> readPlays(const QString& text, const Alphabet& alphabet, Side side)
{
    Reader reader(alphabet, side);
    std::vector<Play> plays;
    for (const Line& line : linesOf(text)) {
        auto play = reader.read(line.text);
        if (!play) {
            return onLine(line.number, play.error());
        }
        plays.push_back(std::move(*play));
    }
    return plays;
}

reasoning::Trace traceOf(const Play& play, const Alphabet& alphabet)
{
    reasoning::Trace trace{alphabet.rows()};
    for (size_t step = 0; step < play.steps.size(); ++step) {
        if (step == play.loopStart) {
            trace.loopStart = int(trace.columns.size());
        } else if (step > 0 && play.steps[step] == play.steps[step - 1]) {
            ++trace.columns.back().length;
            continue;
        }
        trace.columns.push_back({play.steps[step]});
    }
    return trace;
}

QString toText(const Play& play, const Alphabet& alphabet)
{
    return reasoning::toText(traceOf(play, alphabet));
}

} // namespace core::synthesis
