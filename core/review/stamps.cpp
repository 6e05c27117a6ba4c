#include "core/review/stamps.h"

namespace core {
namespace {

bool isShared(const Event& event, const QHash<Id, const Event*>& past)
{
    constexpr std::array kinds = {Kind::Entry, Kind::Setting, Kind::Match, Kind::Version, Kind::Pass};
    if (event.kind != Kind::Withdraw) {
        return std::ranges::count(kinds, event.kind) > 0;
    }
    return std::ranges::any_of(event.supersedes, [&](const Id& id) {
        const Event* earlier = past.value(id);
        return !earlier || earlier->kind == Kind::Withdraw || isShared(*earlier, past);
    });
}

} // namespace

std::vector<Stamp> stampsOf(const View& view, const QHash<Id, const Event*>& past)
{
    // Events never change and their ids are random, so the sum of the ids' hashes stands for a set of them.
    std::vector<Stamp> stamps(size_t(view.documents().size()));
    size_t shared = qHash(view.viewer()) + qHash(view.contested());
    for (const Event* event : past) {
        if (isShared(*event, past)) {
            shared += qHash(event->id);
        } else if (const int index = view.indexOf(event->document); index >= 0) {
            stamps[size_t(index)].own += qHash(event->id);
        }
    }
    for (qsizetype index = 0; index < view.documents().size(); ++index) {
        stamps[size_t(index)].shared = shared;
        stamps[size_t(index)].roster = view.documents()[index].roster();
    }
    return stamps;
}

} // namespace core
