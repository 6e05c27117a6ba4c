#include "core/project/parcel.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/backups.h"
#include "core/project/reviewtext.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace core {
namespace {

Result<Parcel> readProject(const QString& path)
{
    auto store = Store::open(path, Access::Read);
    auto events = store ? store->readEvents() : store.error();
    const auto hashes = events ? store->readHashes() : events.error();
    if (!hashes) {
        return hashes.error();
    }
    Parcel parcel{store->identity()};
    std::ranges::move(*events, std::back_inserter(parcel.change.events));
    for (const Id& hash : *hashes) {
        const auto content = store->readContent(hash);
        if (!content || parcel.change.store(*content) != hash) {
            return content || content.error().code == ErrorCode::NotFound ? store->damaged() : content.error();
        }
    }
    return parcel;
}

bool startsAsReview(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && reviewtext::isReview(file.read(64));
}

Result<> checkReplaceable(const QString& path, const Parcel& parcel)
{
    if (QFileInfo(path).size() == 0 || (!isProjectFile(path) && !startsAsReview(path))) {
        return Done{};
    }
    QSet<Id> kept;
    for (const Event& event : parcel.change.events) {
        kept << event.id;
    }
    const auto old = readParcel(path);
    if (!old || QFileInfo::exists(QFileInfo(path).canonicalFilePath() + ".lock"_L1)
        || !std::ranges::all_of(old->change.events, [&](const Event& event) { return kept.contains(event.id); })) {
        return Error{
            ErrorCode::BadInput,
            tr("%1 is in use, or holds work that the new file would not. Merge it first, or choose another name.")
                .arg(path)};
    }
    return Done{};
}

} // namespace

Result<Parcel> readParcel(const QString& path)
{
    if (isProjectFile(path) && !startsAsReview(path)) {
        return readProject(path);
    }
    const auto bytes = readFile(path);
    if (bytes && !reviewtext::isReview(*bytes)) {
        return Error{ErrorCode::BadInput, tr("%1 is neither a Countersign project nor a returned review.").arg(path)};
    }
    return bytes ? reviewtext::read(*bytes, path) : bytes.error();
}

Result<> writeProject(const QString& path, const Parcel& parcel)
{
    if (auto checked = checkReplaceable(path, parcel); !checked) {
        return checked;
    }
    // It is made elsewhere, so that no half-written project ever has its name.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return Error{ErrorCode::Storage, folder.errorString()};
    }
    const QString draft = folder.filePath(QFileInfo(path).fileName());
    auto store = Store::open(draft, Access::Create, parcel.identity);
    const auto written = store ? store->append(parcel.change) : store.error();
    const auto bytes = written ? readFile(draft, maxProjectBytes) : written.error();
    return bytes ? writeFile(path, *bytes) : bytes.error();
}

Result<> writeReview(const QString& path, const Parcel& parcel)
{
    if (isProjectFile(path) && !startsAsReview(path)) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is a project's name. Give the review one that ends in %2.").arg(path, reviewEnding)};
    }
    const auto checked = checkReplaceable(path, parcel);
    return checked ? writeFile(path, reviewtext::write(parcel)) : checked;
}

void forEachHash(const Event& event, const std::function<void(const Id&)>& visit)
{
    visit(event.version);
    if (isDecision(event.kind) || event.kind == Kind::Draft || event.kind == Kind::Pass) {
        return;
    }
    constexpr qsizetype digits = 2 * Id::size;
    const QByteArray& body = event.body;
    for (qsizetype at = body.indexOf('"'); at >= 0 && at + digits + 1 < body.size(); at = body.indexOf('"', at + 1)) {
        if (body[at + digits + 1] == '"') {
            visit(Id::fromBytes(QByteArray::fromHex(body.sliced(at + 1, digits))));
        }
    }
}

} // namespace core
