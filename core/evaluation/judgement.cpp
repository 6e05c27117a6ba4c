#include "core/evaluation/judgement.h"

#include "core/base/json.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"

namespace core::evaluation {
namespace {

/// The entry of this key among those that the pair may match.
std::optional<int> choiceWith(const Id& key, const std::vector<Id>& keys, const Pair& pair)
{
    if (pair.anywhere) {
        const auto found = std::ranges::find(keys, key);
        return found == keys.end() ? std::nullopt : std::optional(int(found - keys.begin()));
    }
    const auto found = std::ranges::find(pair.choices, key, [&](int entry) { return keys[entry]; });
    return found == pair.choices.end() ? std::nullopt : std::optional(*found);
}

} // namespace

Judgements::Judgements(const View& view)
{
    for (const Event* event : view.standing(Kind::Judgement)) {
        const Json body = event->fields();
        const auto id = [&body](const char* name) { return Id::fromString(textOf(body, name)); };
        m_byPair[id("pair")].push_back({event->author, id("choices"), id("entry")});
    }
}

std::vector<Judgement> Judgements::on(const Comparison& comparison, int document, const Pair& pair) const
{
    const auto all = m_byPair.constFind(pair.key);
    if (all == m_byPair.constEnd()) {
        return {};
    }
    std::vector<Judgement> judgements;
    for (const Stored& stored : *all) {
        const auto entry = choiceWith(stored.entry, comparison.entryKeys.at(document), pair);
        const bool saidOfTheseChoices = std::ranges::any_of(
            *all, [&](const Stored& each) { return each.judge == stored.judge && each.choices == pair.choicesKey; });
        const bool applies = saidOfTheseChoices ? stored.choices == pair.choicesKey : entry.has_value();
        if (const Judgement judgement{stored.judge, entry}; applies && std::ranges::count(judgements, judgement) == 0) {
            judgements.push_back(judgement);
        }
    }
    sortStably(judgements, &Judgement::judge);
    return judgements;
}

Result<Change> judge(const Comparison& comparison, int document, const Pair& pair, std::optional<int> entry)
{
    const QString& viewer = comparison.view.viewer();
    if (viewer.isEmpty()) {
        return Error{ErrorCode::BadInput, tr("A judgement needs the name of its judge.")};
    }
    if (!pair.canBeJudged()) {
        return Error{ErrorCode::BadInput,
                     tr("There is nothing to judge: the pair is a repeat, or no entry is about its sentence.")};
    }
    Json body = {
        {"pair", pair.key.toString()}, {"choices", pair.choicesKey.toString()}, {"verdict", entry ? "right" : "wrong"}};
    if (entry) {
        body["entry"] = comparison.entryKeys.at(document).at(*entry).toString();
    }
    Event event = comparison.view.documents()[document].eventAbout(Kind::Judgement);
    event.subject = Id::named({u"judgement"_s, viewer, pair.key.toString(), pair.choicesKey.toString()});
    event.audience = comparison.reference.isOwnWork ? Audience::Author : Audience::Everyone;
    event.body = dumpJson(body);
    return Change{.events = {std::move(event)}};
}

} // namespace core::evaluation
