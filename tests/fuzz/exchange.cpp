#include "core/base/json.h"
#include "core/base/text.h"
#include "core/interchange/importing.h"
#include "core/logs/storedlog.h"
#include "core/project/courier.h"
#include "core/project/eventrow.h"
#include "core/project/reviewtext.h"
#include "core/review/queue.h"
#include "core/review/runs.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/targets.h"
#include "tests/support/desk.h"

namespace fuzz {
namespace {

using namespace core;

/// Puts the hashes, checksums and count of an altered review right, so that the change gets past them.
QByteArray sealed(QByteArray review)
{
    for (const QByteArray& line : review.split('\n')) {
        const QByteArrayList cells = line.split('\t');
        const auto text = cells.size() == 3 && cells[0] == "text" ? parseJson(cells[2]) : Error();
        if (text && cells[1].size() == 2 * Id::size) {
            review.replace(cells[1], Id::ofContent(asText(*text).toUtf8()).toString().toLatin1());
        }
    }
    QByteArrayList lines;
    for (const QByteArray& line : review.split('\n')) {
        QByteArrayList cells = line.split('\t');
        if (cells[0] == "event" && cells.size() == eventrow::cellCount + 2) {
            eventrow::Cells row;
            for (int index = 0; index < eventrow::cellCount; ++index) {
                row.at(index) = index < eventrow::idColumns ? QByteArray::fromHex(cells[index + 1]) : cells[index + 1];
            }
            cells.back() = QByteArray::number(eventrow::checksumOf(row));
        }
        if (!cells[0].isEmpty() && cells[0] != "end") {
            lines << cells.join('\t');
        }
    }
    return lines.join('\n') + "\nend\t" + QByteArray::number(lines.size() - 1) + '\n';
}

/// Reads what the window would show of it.
void checkView(const View& view)
{
    const Glossary glossary(view);
    logs::logsOf(view);
    for (const DocumentRecord& document : view.documents()) {
        const Queue queue(view, glossary, document);
        const int count = document.content().sentenceCount();
        require(queue.size() == count, "each sentence has a state");
        for (int sentence = 0; sentence < count; ++sentence) {
            for (const int each : readCard(view, glossary, document, sentence).work.specification.sentences) {
                require(each >= 0 && each < count, "a card's sentences exist");
            }
        }
        for (const QString& run : runNames(view)) {
            repliesOf(view, document, run);
        }
    }
}

bool checkReview(const QByteArray& bytes, Desk& desk)
{
    auto parcel = reviewtext::read(bytes, u"review"_s);
    if (!accepted(parcel)) {
        return false;
    }
    parcel->identity = desk.workspace().project().identity();
    const auto outlook = Courier(desk.workspace()).foresight()(*parcel);
    if (!accepted(outlook)) {
        return false;
    }
    checkView(outlook->after);
    const auto again = reviewtext::read(reviewtext::write(*parcel), u"review"_s);
    require(again && again->change.events == parcel->change.events, "a review is written as it was read");
    return true;
}

/// Records lose what is ignored on import, so it is their second writing that must not change.
void checkRecords(const std::vector<Record>& records)
{
    const auto rewritten = [](const QByteArray& bytes) {
        const auto read = readRecords(QString::fromUtf8(bytes));
        require(read.hasValue(), "records that were read can be written and read again",
                read ? QString() : read.error().message + QString::fromUtf8(bytes));
        return writeRecords(*read);
    };
    const QByteArray second = rewritten(writeRecords(records));
    require(rewritten(second) == second, "records are written as they were read", QString::fromUtf8(second));
}

bool checkImport(const QByteArray& bytes, const Desk& desk)
{
    const auto file = loadImportFile(scratchFile(bytes));
    if (!accepted(file)) {
        return false;
    }
    if (file->format == ImportFormat::Records) {
        checkRecords(file->parts.front().records);
    }
    const Party party = bytes.size() % 2 == 0 ? Party{Party::Role::Run, u"run"_s} : Party{Party::Role::Reviewer};
    const auto import = prepareImport(desk.view(), 0, party, {&*file, 1}, {});
    if (!accepted(import)) {
        return false;
    }
    for (const Event& event : import->change.events) {
        require(!event.body.contains('\n') && (event.body.isEmpty() || parseJson(event.body)),
                "an event's body is one line of JSON");
        for (const Span span : event.spans) {
            require(isInside(span, desk.document().content().text), "an event's spans lie in the document");
        }
    }
    return import->imported > 0;
}

} // namespace

bool exchange(const QByteArray& input)
{
    static Desk desk;
    if (!reviewtext::isReview(input)) {
        return checkImport(input, desk);
    }
    return checkReview(input, desk) || checkReview(sealed(input), desk);
}

} // namespace fuzz
