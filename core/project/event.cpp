#include "core/project/event.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {
namespace {

constexpr std::array kindNames = {
    "reviewer"_L1, "version"_L1,   "run"_L1,    "annotation"_L1, "conversion"_L1, "proposal"_L1, "draft"_L1,
    "accept"_L1,   "edit"_L1,      "reject"_L1, "unsure"_L1,     "comment"_L1,    "finish"_L1,   "pass"_L1,
    "round"_L1,    "protocol"_L1,  "truth"_L1,  "entry"_L1,      "setting"_L1,    "match"_L1,    "waiver"_L1,
    "release"_L1,  "judgement"_L1, "log"_L1,    "binding"_L1,    "discovery"_L1,  "withdraw"_L1,
};
static_assert(kindNames.size() == size_t(Kind::Withdraw) + 1);

} // namespace

QLatin1String kindName(Kind kind)
{
    return kindNames.at(size_t(kind));
}

std::optional<Kind> parseKind(QByteArrayView name)
{
    const auto* found = std::ranges::find(kindNames, QLatin1String(name.data(), name.size()));
    return found == kindNames.end() ? std::nullopt : std::optional(Kind(found - kindNames.begin()));
}

Json Event::fields() const
{
    auto json = parseJson(body);
    return json ? std::move(*json) : Json::object();
}

bool Event::saysTheSameAs(const Event& other) const
{
    const auto said = [](const Event& e) { return std::tie(e.kind, e.document, e.version, e.spans, e.run, e.body); };
    return said(*this) == said(other);
}

Event withdrawalOf(const Event& event)
{
    return {.kind = Kind::Withdraw,
            .subject = event.subject,
            .audience = event.audience,
            .document = event.document,
            .round = event.round};
}

Id Change::store(const QByteArray& content)
{
    const Id hash = Id::ofContent(content);
    contents.insert(hash, content);
    return hash;
}

void Change::append(Change other)
{
    std::ranges::move(other.events, std::back_inserter(events));
    contents.insert(other.contents);
}

} // namespace core
