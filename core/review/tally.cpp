#include "core/review/tally.h"

#include "core/base/json.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/project/roster.h"

namespace core {

QString Tally::summary() const
{
    QStringList parts = {tr("%1 agreed").arg(agreed)};
    if (imported > 0) {
        parts << tr("%1 imported").arg(imported);
    }
    if (disputed > 0) {
        parts << tr("%1 disputed").arg(disputed);
    }
    if (outdated > 0) {
        parts << tr("%1 outdated").arg(outdated);
    }
    if (blindPassesOpen) {
        const QString who = listOfNames(waitingFor);
        parts << (waiting > 0 ? tr("%1 waiting for %2").arg(QString::number(waiting), who)
                              : tr("waiting for %1").arg(who));
    }
    if (notReviewed > 0) {
        parts << counted(notReviewed, tr("%1 document not reviewed"), tr("%1 documents not reviewed"));
    }
    return clauseList(parts);
}

Json toJson(const Tally& tally)
{
    return {
        {"agreed", tally.agreed},           {"imported", tally.imported},
        {"disputed", tally.disputed},       {"outdated", tally.outdated},
        {"waiting", tally.waiting},         {"waiting_for", tally.blindPassesOpen ? Json(tally.waitingFor) : Json()},
        {"not_reviewed", tally.notReviewed}};
}

Tally tallyFromJson(const Json& json)
{
    const auto count = [&](const char* key) { return asInt(member(json, key)).value_or(0); };
    return {.agreed = count("agreed"),
            .imported = count("imported"),
            .disputed = count("disputed"),
            .outdated = count("outdated"),
            .waiting = count("waiting"),
            .blindPassesOpen = member(json, "waiting_for").is_array(),
            .waitingFor = textsOf(json, "waiting_for"),
            .notReviewed = count("not_reviewed")};
}

} // namespace core
