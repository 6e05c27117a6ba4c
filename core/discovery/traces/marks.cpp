#include "core/discovery/traces/marks.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/logic/parser.h"

namespace core::traces {
namespace {

/// Each case has a subject of its own, so that the marks of two copies of a project add up.
Change put(const View& view, const logs::StoredLog& log, const QString& caseName, Json body)
{
    const Id subject = Id::named({u"example"_s, log.subject.toString(), caseName});
    const Event* known = view.standing(subject);
    if (body.is_null()) {
        return known ? Change{.events = {withdrawalOf(*known)}} : Change{};
    }
    body["log"] = log.subject.toString();
    body["case"] = caseName;
    const Event event{.kind = Kind::Discovery, .subject = subject, .body = dumpJson(body)};
    return known && known->saysTheSameAs(event) && !view.isContested(subject) ? Change{} : Change{.events = {event}};
}

} // namespace

QHash<Id, Marking> markingsOf(const View& view)
{
    QHash<Id, Marking> markings;
    for (const Event* event : view.standing(Kind::Discovery)) {
        const Json body = event->fields();
        if (!body.contains("log")) {
            continue;
        }
        Marking& marking = markings[Id::fromString(textOf(body, "log"))];
        const Mark mark = member(body, "good") == true ? Mark::Good : Mark::Bad;
        if (const QString name = textOf(body, "case"); !name.isEmpty()) {
            marking.cases.insert(name, mark);
        } else {
            marking.split = textOf(body, "split");
            marking.whole = marking.split.isEmpty() ? mark : Mark::None;
        }
    }
    return markings;
}

Change setMark(const View& view, const logs::StoredLog& log, const QString& caseName, Mark mark)
{
    return put(view, log, caseName, mark == Mark::None ? Json() : Json{{"good", mark == Mark::Good}});
}

Result<Change> setSplit(const View& view, const logs::StoredLog& log, const QString& condition)
{
    if (condition.trimmed().isEmpty()) {
        return put(view, log, {}, {});
    }
    if (const auto parsed = logic::parse(condition); !parsed) {
        return Error{ErrorCode::BadInput, parsed.error().message};
    }
    return put(view, log, {}, {{"split", condition.trimmed()}});
}

QString markLabel(Mark mark)
{
    return std::array{QString(), tr("✓ good"), tr("× bad")}.at(size_t(mark));
}

QString describe(const Marking& marking)
{
    QStringList parts = {marking.split.isEmpty() ? markLabel(marking.whole) : tr("good if %1").arg(marking.split)};
    if (!marking.cases.isEmpty()) {
        parts << counted(marking.cases.size(), tr("%1 case marked"), tr("%1 cases marked"));
    }
    parts.removeAll(QString());
    return parts.join(", "_L1);
}

} // namespace core::traces
