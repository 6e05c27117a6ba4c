#include "core/release/release.h"

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/release/releasefile.h"

namespace core {
namespace {

constexpr int shortestHash = 6;

/// Two who froze the same ground truth under one name made one release, and every copy must show the same of the two.
const Event* eventOf(const View& view, const Id& subject)
{
    auto heads = view.heads(subject);
    heads.removeIf([](const Event* head) { return head->kind != Kind::Release; });
    return heads.isEmpty() ? nullptr : std::ranges::min(heads, comesBefore);
}

QStringList titlesOf(const std::vector<ReleaseInfo>& releases)
{
    QStringList titles;
    std::ranges::transform(releases, std::back_inserter(titles), &ReleaseInfo::title);
    return titles;
}

} // namespace

std::vector<ReleaseInfo> releasesOf(const View& view)
{
    std::vector<ReleaseInfo> releases;
    QHash<QString, int> uses;
    for (const Event* event : view.standing(Kind::Release)) {
        if (std::ranges::count(releases, event->subject, &ReleaseInfo::id) == 0) {
            ++uses[releases.emplace_back(readReleaseInfo(*eventOf(view, event->subject))).name.toCaseFolded()];
        }
    }
    for (ReleaseInfo& release : releases) {
        if (uses[release.name.toCaseFolded()] > 1) {
            release.title = u"%1 (%2)"_s.arg(release.name, shortHash(release.hash));
        }
    }
    return releases;
}

Result<ReleaseInfo> findRelease(const View& view, const QString& name)
{
    const std::vector<ReleaseInfo> all = releasesOf(view);
    const QString wanted = name.simplified();
    std::vector<ReleaseInfo> found;
    for (const ReleaseInfo& release : all) {
        if (release.title == wanted) {
            return release;
        }
        if (release.name.compare(wanted, Qt::CaseInsensitive) == 0
            || (wanted.size() >= shortestHash && release.hash.startsWith(wanted, Qt::CaseInsensitive))) {
            found.push_back(release);
        }
    }
    if (found.size() > 1) {
        return Error{ErrorCode::BadInput,
                     tr("\"%1\" fits several releases. Give one of: %2.").arg(name, commaList(titlesOf(found)))};
    }
    if (found.empty()) {
        return unknownName(tr("The project has no release \"%1\".").arg(name), titlesOf(all));
    }
    return found.front();
}

Result<Release> readRelease(const Workspace& workspace, const ReleaseInfo& info, const std::stop_token& stop)
{
    const Event* event = eventOf(workspace.view(), info.id);
    if (!event) {
        return Error{ErrorCode::NotFound, tr("The project has no release \"%1\".").arg(info.title)};
    }
    const auto content = workspace.content(storedContentOf(*event));
    return content ? decodeRelease(info, *content, stop) : content.error();
}

Result<Release> readRelease(const Workspace& workspace, const QString& name, const std::stop_token& stop)
{
    const auto info = findRelease(workspace.view(), name);
    return info ? readRelease(workspace, *info, stop) : info.error();
}

Whereabouts locate(const Release& release, const ReleaseItem& item, const View& view)
{
    return locate(release.documents.at(size_t(item.document)), item.spans, view);
}

Whereabouts locate(const ReleasedDocument& document, const std::vector<Span>& spans, const View& view)
{
    const int index = view.indexOf(documentId(document.name));
    if (index < 0) {
        return {};
    }
    return {index,
            view.documents()[index].sentencesOf({.kind = Kind::Truth, .version = document.version, .spans = spans})};
}

std::vector<Record> recordsOf(const Release& release)
{
    std::vector<Record> records;
    std::ranges::transform(release.items, std::back_inserter(records), &ReleaseItem::record);
    return records;
}

QString shortHash(const QString& hash)
{
    return hash.left(12);
}

} // namespace core
