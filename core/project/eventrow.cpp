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

} // namespace

qint64 checksum(QByteArrayView bytes, qint64 before)
{
    // zlib takes a null pointer as a request to start over.
    return bytes.isEmpty() ? before
                           : qint64(crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

Result<> insert(Database& database, const Event& event, qint64 position)
{
    QByteArray supersedes;
    for (const Id& id : event.supersedes) {
        supersedes.append(id.bytes());
    }
    const std::array<QByteArray, column::Checksum> cells = {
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
    std::array<Database::Value, column::Count> values;
    qint64 sum = 0;
    for (int i = 0; i < column::Checksum; ++i) {
        const QByteArrayView cell = cells.at(i);
        values.at(i) = i < column::KindName ? Database::Value(Database::Blob{cell}) : cell;
        sum = checksum(cell, sum);
    }
    values[column::Checksum] = sum;
    values[column::Position] = position;
    return database.run("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values);
}

std::optional<Event> Reader::read(const Database::Row& row, qint64 position)
{
    std::array<QByteArrayView, column::Checksum> cells;
    qint64 sum = 0;
    for (int i = 0; i < column::Checksum; ++i) {
        cells.at(i) = row.bytes(i);
        sum = checksum(cells.at(i), sum);
    }
    const auto kind = parseKind(cells[column::KindName]);
    if (!kind || sum != row.number(column::Checksum) || position != row.number(column::Position)) {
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
    return event;
}

QString Reader::shared(QByteArrayView name)
{
    const auto found = m_names.constFind(QByteArray::fromRawData(name.data(), name.size()));
    return found != m_names.constEnd() ? *found : *m_names.insert(name.toByteArray(), QString::fromUtf8(name));
}

} // namespace core::eventrow
