#include "tests/synthesis/families.h"

#include "core/discovery/synthesis/syntax.h"
#include "tests/support/desk.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QRandomGenerator>

namespace games {
namespace {

/// The pattern for each number below `count`, which stands in for #.
QString forEach(int count, const QString& pattern, const QString& separator = u" "_s)
{
    QStringList parts;
    for (int number = 0; number < count; ++number) {
        parts << QString(pattern).replace(u'#', QString::number(number));
    }
    return parts.join(separator);
}

} // namespace

std::vector<Published> publishedInstances()
{
    std::vector<Published> instances;
    const auto table = readInput(sharedPath(u"data/synthesis/verdicts.tsv"_s));
    for (const QString& row : table ? table->split(u'\n', Qt::SkipEmptyParts).mid(1) : QStringList()) {
        const QStringList cells = row.split(u'\t');
        const QString path = sharedPath("data/synthesis/"_L1 + cells[0]);
        Statement statement{must(readInput(path + ".ltlf"_L1)), must(readPartitionFile(path + ".part"_L1))};
        for (const auto& [order, verdict] : {std::pair(MoveOrder::Moore, cells[1]), {MoveOrder::Mealy, cells[3]}}) {
            statement.order = order;
            instances.push_back({cells[0] + (order == MoveOrder::Moore ? " Moore"_L1 : " Mealy"_L1), statement,
                                 verdict == "TIMEOUT"_L1 ? std::nullopt : std::optional(verdict == "REALIZABLE"_L1)});
        }
    }
    return instances;
}

Statement countdown(int bits)
{
    QStringList rules{forEach(bits, u"(n# <-> start#)"_s, u" & "_s), u"F(%1)"_s.arg(forEach(bits, u"!n#"_s, u" & "_s))};
    for (int bit = 0; bit < bits; ++bit) {
        rules << u"G(X[!] true -> ((n%1 <-> X[!] n%1) <-> (%2)))"_s.arg(bit).arg(
            bit == 0 ? u"false"_s : forEach(bit, u"n#"_s, u" | "_s));
    }
    return {rules.join(" & "_L1), {forEach(bits, u"start#"_s), forEach(bits, u"n#"_s)}};
}

Statement arbiter(int clients)
{
    QStringList rules{forEach(clients, u"G(ask# -> X grant#)"_s, u" & "_s), u"F stop"_s};
    for (int client = 1; client < clients; ++client) {
        rules << u"G(grant%1 -> (%2))"_s.arg(client).arg(forEach(client, u"!grant#"_s, u" & "_s));
    }
    return {rules.join(" & "_L1), {"stop "_L1 + forEach(clients, u"ask#"_s), forEach(clients, u"grant#"_s)}};
}

Statement relay(int wires)
{
    return {forEach(wires, u"G(in# <-> out#)"_s, u" & "_s) + " & X[!] X[!] true"_L1,
            {forEach(wires, u"in#"_s), forEach(wires, u"out#"_s)}};
}

Statement schedule(int sequences, int steps)
{
    Statement statement{u"G(left -> F[0,3] west) & G(right -> F[0,3] east) & G !(west & east) & F stop"_s,
                        {u"left right stop"_s}};
    const QStringList letters{u"{};"_s, u"{left};"_s, u"{right};"_s, u"{left, right};"_s};
    QRandomGenerator random(8);
    for (int sequence = 0; sequence < sequences; ++sequence) {
        for (int step = 0; step < steps; ++step) {
            statement.admissible += letters[random.bounded(4)];
        }
        statement.admissible += "loop({stop})\n"_L1;
    }
    return statement;
}

std::optional<bool> askSpot(const Statement& statement, int seconds)
{
    const auto list = [](const std::optional<QString>& names) { return names->simplified().replace(u' ', u','); };
    QProcess spot;
    spot.start(peerPath(u"spot/bin/ltlfsynt"_s),
               {u"--realizability"_s,
                statement.order == MoveOrder::Moore ? u"--semantics=Moore"_s : u"--semantics=Mealy"_s,
                "--ins="_L1 + list(statement.partition.inputs), "--outs="_L1 + list(statement.partition.outputs),
                u"-f"_s, statement.formula.trimmed().replace(u'\n', " & "_L1)});
    if (!spot.waitForFinished(seconds * 1000)) {
        spot.kill();
        spot.waitForFinished();
        return std::nullopt;
    }
    const QByteArray verdict = spot.readAllStandardOutput().trimmed();
    if (!verdict.endsWith("REALIZABLE")) {
        qFatal("ltlfsynt failed: %s", spot.readAllStandardError().constData());
    }
    return verdict == "REALIZABLE";
}

} // namespace games
