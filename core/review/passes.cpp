#include "core/review/passes.h"

#include "core/base/json.h"

namespace core {

const Event* blindPassEvent(const View& view, const DocumentRecord& document, const QString& reviewer)
{
    if (!document.roster().isOpenTo(view.viewer())) {
        return nullptr;
    }
    // A new version may have opened a second round before all had finished the first. Passes are blind up to the
    // round that was the first for all.
    QList<const Event*> passes = view.standing(Kind::Pass);
    passes.removeIf([&](const Event* pass) { return pass->document != document.id(); });
    QHash<QString, int> firstRounds;
    for (const Event* pass : std::as_const(passes)) {
        firstRounds[pass->author] = std::min(pass->round, firstRounds.value(pass->author, pass->round));
    }
    const auto pass = std::ranges::find_if(passes, [&](const Event* each) {
        return each->author == reviewer && each->round >= std::ranges::max(firstRounds);
    });
    return pass == passes.end() ? nullptr : *pass;
}

std::optional<std::vector<Decision>> blindPass(const QHash<Id, const Event*>& past, const View& view,
                                               const Glossary& glossary, const DocumentRecord& document,
                                               const QString& reviewer)
{
    const Event* pass = blindPassEvent(view, document, reviewer);
    if (!pass) {
        return std::nullopt;
    }
    std::vector<Decision> decisions;
    // One who finished in two copies has two lists.
    const QList<const Event*> lists = view.heads(pass->subject);
    QMultiHash<Id, const Event*> listed;
    for (const Event* list : lists) {
        const Json body = list->fields();
        for (const Json& id : elements(member(body, "decisions"))) {
            const Event* event = past.value(Id::fromString(asText(id)));
            if (!event || !isDecision(event->kind)) {
                continue;
            }
            if (lists.size() > 1) {
                if (std::ranges::any_of(listed.values(event->subject),
                                        [&](const Event* other) { return other->saysTheSameAs(*event); })) {
                    continue;
                }
                listed.insert(event->subject, event);
            }
            decisions.push_back(readDecision(*event, view, glossary));
        }
    }
    return decisions;
}

} // namespace core
