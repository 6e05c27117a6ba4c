#include "core/project/reviewtext.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/eventrow.h"

namespace core::reviewtext {
namespace {

constexpr QByteArrayView signature = "countersign-review\t";
constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

QByteArrayView withoutMark(QByteArrayView bytes)
{
    return bytes.startsWith(byteOrderMark) ? bytes.sliced(byteOrderMark.size()) : bytes;
}

/// Takes what comes before the separator, and the separator, off the front.
QByteArrayView take(QByteArrayView& rest, char separator)
{
    const qsizetype at = rest.indexOf(separator);
    const QByteArrayView part = at < 0 ? rest : rest.first(at);
    rest = rest.sliced(std::min(rest.size(), part.size() + 1));
    return part;
}

QByteArray fromHex(QByteArrayView hex)
{
    return QByteArray::fromHex(QByteArray::fromRawData(hex.data(), hex.size()));
}

QByteArray lineOf(const Id& hash, const QByteArray& content)
{
    const QByteArray name = hash.toString().toLatin1();
    return QString::fromUtf8(content).toUtf8() == content
        ? "text\t" + name + '\t' + dumpJson(content.toStdString()) + '\n'
        : "data\t" + name + '\t' + content.toBase64() + '\n';
}

void appendLine(QByteArray& text, const Event& event)
{
    const eventrow::Cells cells = eventrow::cellsOf(event);
    text += "event";
    for (int i = 0; i < eventrow::cellCount; ++i) {
        text += '\t';
        text += i < eventrow::idColumns ? cells.at(i).toHex() : cells.at(i);
    }
    text += '\t' + QByteArray::number(eventrow::checksumOf(cells)) + '\n';
}

bool readEvent(QByteArrayView line, eventrow::Reader& reader, Change& change)
{
    std::array<QByteArray, eventrow::idColumns> ids;
    eventrow::CellViews cells;
    for (int i = 0; i < eventrow::cellCount; ++i) {
        const QByteArrayView cell = take(line, '\t');
        cells.at(i) = i < eventrow::idColumns ? QByteArrayView(ids.at(i) = fromHex(cell)) : cell;
    }
    auto event = reader.read(cells, line.toLongLong());
    if (event) {
        change.events.push_back(std::move(*event));
    }
    return event.has_value();
}

bool readContent(QByteArrayView type, QByteArrayView line, Change& change)
{
    const Id hash = Id::fromBytes(fromHex(take(line, '\t')));
    if (type == "data") {
        return change.store(QByteArray::fromBase64(line.toByteArray())) == hash;
    }
    const auto text = parseJson(line);
    return type == "text" && text && text->is_string()
        && change.store(QByteArray::fromStdString(text->get<std::string>())) == hash;
}

} // namespace

bool isReview(QByteArrayView bytes)
{
    return withoutMark(bytes).trimmed().startsWith(signature.chopped(1));
}

QByteArray write(const Parcel& parcel)
{
    QByteArray text = signature.toByteArray() + QByteArray::number(formatVersion) + '\t'
        + parcel.identity.project.toString().toLatin1() + '\n';
    auto unwritten = parcel.change.contents;
    qsizetype lines = 0;
    for (const Event& event : parcel.change.events) {
        forEachHash(event, [&](const Id& hash) {
            if (unwritten.contains(hash)) {
                text += lineOf(hash, unwritten.take(hash));
                ++lines;
            }
        });
        appendLine(text, event);
        ++lines;
    }
    return text + "end\t" + QByteArray::number(lines) + '\n';
}

Result<Parcel> read(QByteArrayView bytes, const QString& name)
{
    Parcel parcel;
    eventrow::Reader reader;
    qsizetype lines = 0;
    bytes = withoutMark(bytes);
    for (qsizetype number = 1; !bytes.isEmpty(); ++number) {
        QByteArrayView line = take(bytes, '\n').trimmed();
        const QByteArrayView type = take(line, '\t');
        if (type.isEmpty()) {
            continue;
        }
        bool sound = true;
        if (type == signature.chopped(1) && parcel.identity.project.isNull()) {
            if (const int version = take(line, '\t').toInt(); version > formatVersion) {
                return newerFormat(name, version);
            }
            parcel.identity.project = Id::fromBytes(fromHex(line));
            sound = !parcel.identity.project.isNull();
        } else if (type == "end") {
            if (line.toLongLong() == lines && bytes.trimmed().isEmpty()) {
                return parcel;
            }
            if (bytes.isEmpty() && QByteArray::number(lines).startsWith(line)) {
                break;
            }
            return Error{ErrorCode::Damaged,
                         tr("Lines were added to %1 or taken out of it. Ask for the file again.").arg(name)};
        } else {
            sound = type == "event" ? readEvent(line, reader, parcel.change) : readContent(type, line, parcel.change);
            ++lines;
        }
        if (!sound && !bytes.isEmpty()) {
            return Error{ErrorCode::Damaged,
                         tr("Line %1 of %2 was changed after it was written. Ask for the file again.")
                             .arg(QString::number(number), name)};
        }
    }
    return Error{ErrorCode::Damaged, tr("%1 is cut off. Ask for the file again.").arg(name)};
}

} // namespace core::reviewtext
