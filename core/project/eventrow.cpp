#include "core/project/eventrow.h"

#include <zlib.h>

#include <charconv>

namespace core::eventrow {
namespace {

namespace column {
enum : int {
    EventId,
    Subject,
    Supersedes,
    DocumentId,
    Version,
    KindName, ///< The first that holds text.
    AudienceName,
    Author,
    Time,
    Sequence,
    Round,
    Run,
    Spans,
    Body,
    Checksum,
    Position,
    Count
};
} // namespace column
static_assert(cellCount == column::Checksum && idColumns == column::KindName);

/// Far above any real count, and safe to count on from.
constexpr qint64 maxSequence = qint64(1) << 52;
constexpr int maxRound = 1 << 20;

constexpr QByteArrayView everyone = "everyone";
constexpr QByteArrayView author = "author";

QByteArray writeSpans(const std::vector<Span>& spans)
{
    QByteArrayList numbers;
    for (const Span& span : spans) {
        numbers << QByteArray::number(span.begin) << QByteArray::number(span.end);
    }
    return numbers.join(' ');
}

std::vector<Span> readSpans(QByteArrayView text)
{
    std::vector<Span> spans;
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto next = [&] {
        int number = 0;
        at = std::from_chars(at, end, number).ptr;
        at += at < end ? 1 : 0;
        return number;
    };
    while (at < end) {
        spans.push_back({next(), next()});
    }
    return spans;
}

qint64 sumOf(const auto& cells)
{
    qint64 sum = 0;
    for (const QByteArrayView cell : cells) {
        sum = checksum(cell, sum);
    }
    return sum;
}

} // namespace

qint64 checksum(QByteArrayView bytes, qint64 before)
{
    // zlib takes a null pointer as a request to start over.
    return bytes.isEmpty() ? before
                           : qint64(crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

Cells cellsOf(const Event& event)
{
    QByteArray supersedes;
    for (const Id& id : event.supersedes) {
        supersedes.append(id.bytes());
    }
    return {
        event.id.bytes().toByteArray(),
        event.subject.bytes().toByteArray(),
        supersedes,
        event.document.bytes().toByteArray(),
        event.version.bytes().toByteArray(),
        kindName(event.kind).data(),
        (event.audience == Audience::Everyone ? everyone : author).toByteArray(),
        event.author.toUtf8(),
        QByteArray::number(event.time),
        QByteArray::number(event.sequence),
        QByteArray::number(event.round),
        event.run.toUtf8(),
        writeSpans(event.spans),
        event.body,
    };
}

qint64 checksumOf(const Cells& cells)
{
    return sumOf(cells);
}

Result<> insert(Database& database, const Event& event, qint64 position)
{
    const Cells cells = cellsOf(event);
    std::array<Database::Value, column::Count> values;
    for (int i = 0; i < cellCount; ++i) {
        const QByteArrayView cell = cells.at(i);
        values.at(i) = i < idColumns ? Database::Value(Database::Blob{cell}) : cell;
    }
    values[column::Checksum] = sumOf(cells);
    values[column::Position] = position;
    return database.run("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values);
}

std::optional<Event> Reader::read(const Database::Row& row, qint64 position)
{
    CellViews cells;
    for (int i = 0; i < cellCount; ++i) {
        cells.at(i) = row.bytes(i);
    }
    return position == row.number(column::Position) ? read(cells, row.number(column::Checksum)) : std::nullopt;
}

std::optional<Event> Reader::read(const CellViews& cells, qint64 expectedChecksum)
{
    const auto kind = parseKind(cells[column::KindName]);
    if (!kind || sumOf(cells) != expectedChecksum) {
        return std::nullopt;
    }
    Event event{
        .kind = *kind,
        .subject = Id::fromBytes(cells[column::Subject]),
        .audience = cells[column::AudienceName] == everyone ? Audience::Everyone : Audience::Author,
        .document = Id::fromBytes(cells[column::DocumentId]),
        .version = Id::fromBytes(cells[column::Version]),
        .spans = readSpans(cells[column::Spans]),
        .run = shared(cells[column::Run]),
        .body = cells[column::Body].toByteArray(),
        .id = Id::fromBytes(cells[column::EventId]),
        .author = shared(cells[column::Author]),
        .time = cells[column::Time].toLongLong(),
        .sequence = cells[column::Sequence].toLongLong(),
        .round = cells[column::Round].toInt(),
    };
    for (QByteArrayView ids = cells[column::Supersedes]; ids.size() >= Id::size; ids = ids.sliced(Id::size)) {
        event.supersedes.push_back(Id::fromBytes(ids.first(Id::size)));
    }
    const bool inRange
        = event.sequence > 0 && event.sequence < maxSequence && event.round > 0 && event.round < maxRound;
    return inRange ? std::optional(std::move(event)) : std::nullopt;
}

QString Reader::shared(QByteArrayView name)
{
    const auto found = m_names.constFind(QByteArray::fromRawData(name.data(), name.size()));
    return found != m_names.constEnd() ? *found : *m_names.insert(name.toByteArray(), QString::fromUtf8(name));
}

} // namespace core::eventrow
