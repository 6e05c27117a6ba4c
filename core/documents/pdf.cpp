#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/documents/builder.h"
#include "core/documents/cues.h"
#include "core/documents/formats.h"
#include "core/documents/hyphenation.h"
#include "core/documents/pdfflow.h"
#include "core/documents/pdffurniture.h"
#include "core/documents/pdfpages.h"
#include "core/documents/requirementids.h"

#include <numeric>
#include <set>

namespace core {
namespace {

using namespace pdf;

QString textOf(const Paragraph& paragraph)
{
    QString text;
    for (const Line& line : paragraph.lines) {
        text += (text.isEmpty() || text.endsWith(u'-') || text.endsWith(u'_') ? QString() : u" "_s) + line.text;
    }
    return text;
}

size_t lengthOf(const Cell& cell)
{
    return std::transform_reduce(cell.begin(), cell.end(), size_t(0), std::plus(),
                                 [](const Paragraph& paragraph) { return size_t(textOf(paragraph).size()); });
}

class Writer {
public:
    Writer(const std::vector<Page>& pages, const Body& body)
        : m_body(body)
    {
        for (const Page& page : pages) {
            bool broken = false;
            for (const Row& row : page.rows) {
                const bool follows = std::exchange(broken, false);
                for (const Line& line : row.lines) {
                    m_hyphenation.learn(line.text, follows);
                    broken |= line.text.endsWith(u'-');
                }
                if (row.size > 1.1F * body.size && cues::mayBeHeading(row.text)) {
                    m_headingSizes.insert(qRound(row.size));
                }
            }
        }
    }

    void write(Band band)
    {
        const Line& first = band.front().front().lines.front();
        if (band.size() > 1 && band.front().size() == 1 && isRequirementId(textOf(band.front().front()))) {
            m_builder.setRequirement(textOf(band.front().front()));
            m_requirementLeft = first.right;
            band.erase(band.begin());
        } else if (first.left < m_requirementLeft) {
            m_builder.setRequirement({});
        }
        // The lines of the longest cell are paragraphs and lists in their own right.
        Cell& main = *std::ranges::max_element(band, {}, lengthOf);
        if (band.size() > 1) {
            writeRow(band, main);
        }
        for (size_t at = band.size() > 1 ? 1 : 0; at < main.size(); ++at) {
            writeParagraph(main[at]);
        }
    }

    Document finish() { return m_builder.finish(SourceKind::Pages); }

private:
    void writeRow(const Band& band, const Cell& main)
    {
        leaveListsFrom(0);
        const bool isHeader = std::ranges::all_of(band, [](const Cell& cell) {
            return cell.front().lines.front().isBold() && !cues::demands(textOf(cell.front()));
        });
        m_builder.startRow(isHeader ? BlockKind::TableHeader : BlockKind::TableRow);
        for (const Cell& cell : band) {
            m_builder.startCell();
            for (const Paragraph& paragraph : std::span(cell).first(&cell == &main ? 1 : cell.size())) {
                writeLines(paragraph, 0);
            }
        }
        m_builder.endRow();
    }

    /// 0 for what is no heading.
    int rankOf(const Paragraph& paragraph) const
    {
        const Line& first = paragraph.lines.front();
        const bool large = first.size > 1.1F * m_body.size;
        if (paragraph.lines.size() > 3 || !(large || (first.isBold() && first.size > 0.95F * m_body.size))) {
            return 0;
        }
        const QString text = textOf(paragraph);
        const int depth = cues::depthOfNumber(text);
        if (!cues::mayBeHeading(text) || (!large && (text.front().isLower() || !paragraph.lines.back().isBold()))) {
            return 0;
        }
        const int larger = int(std::distance(m_headingSizes.upper_bound(qRound(first.size)), m_headingSizes.end()));
        return std::min(depth > 0 ? depth + 1 : larger + 1, 6);
    }

    void writeParagraph(const Paragraph& paragraph)
    {
        const Line& first = paragraph.lines.front();
        const int rank = rankOf(paragraph);
        const cues::ListMarker marker = rank > 0 ? cues::ListMarker() : cues::listMarker(first.text);
        leaveListsFrom(rank > 0 ? 0 : first.left + (marker.length > 0 ? 0.8F * first.size : -2));
        if (rank > 0) {
            m_builder.startHeading(rank);
        } else if (marker.length > 0) {
            if (m_listLefts.empty() || m_listLefts.back() < first.left - 0.8F * first.size) {
                m_listLefts.push_back(first.left);
                m_builder.enterList();
            }
            m_builder.startItem(marker.number);
        }
        writeLines(paragraph, marker.length);
    }

    void leaveListsFrom(float left)
    {
        while (!m_listLefts.empty() && m_listLefts.back() >= left) {
            m_listLefts.pop_back();
            m_builder.leaveList();
        }
    }

    void writeLines(const Paragraph& paragraph, qsizetype skipped)
    {
        for (auto line = paragraph.lines.begin(); line != paragraph.lines.end(); ++line) {
            const QStringView text = QStringView(line->text).sliced(std::exchange(skipped, 0));
            const QStringView next = line + 1 == paragraph.lines.end() ? QStringView() : (line + 1)->text;
            const bool broken = !next.isEmpty() && cues::breaksWord(text, next);
            m_builder.append(broken && m_hyphenation.isSoft(text, next) ? text.chopped(1) : text, line->page);
            m_builder.append(broken ? u"" : u"\n", line->page);
        }
        m_builder.endBlock();
    }

    Body m_body;
    Hyphenation m_hyphenation;
    std::set<int> m_headingSizes;
    DocumentBuilder m_builder;
    std::vector<float> m_listLefts;
    float m_requirementLeft = 0; ///< What starts to the left of this is no longer part of the requirement.
};

bool isBlank(const File& file, int page)
{
    constexpr int thumbnail = 48;
    const auto picture = file.draw(page, thumbnail);
    return picture && std::ranges::all_of(picture->pixels, [](char byte) { return byte == '\xFF'; });
}

QString listOf(const std::vector<int>& pages)
{
    constexpr size_t most = 12;
    QStringList numbers;
    for (const int page : std::span(pages).first(std::min(pages.size(), most))) {
        numbers << QString::number(page);
    }
    return commaList(pages.size() > most ? numbers << u"…"_s : numbers);
}

} // namespace

Result<Reading> parsePdf(const QByteArray& bytes, const ReadOptions& options)
{
    auto read = readPages(bytes, Limits::forReading(bytes.size()), options.stop);
    if (!read) {
        return read.error();
    }
    std::vector<Page>& pages = read->pages;
    std::vector<int>& textless = read->textless;
    const std::vector<int>& damaged = read->damaged;
    const Body body = bodyOf(pages);
    dropFurniture(pages, body.size);
    Writer writer(pages, body);
    for (Band& band : flowOf(std::move(pages), body)) {
        writer.write(std::move(band));
    }

    Reading reading{writer.finish()};
    if (reading.document.blocks.empty()) {
        return damaged.empty()
            ? Error{ErrorCode::BadInput,
                    tr("It is scanned: its pages are pictures with no text. Run text recognition (OCR) on it, and add "
                       "the result.")}
            : Error{ErrorCode::Damaged, tr("It is damaged: the text of its pages cannot be unpacked.")};
    }
    if (reading.document.title.isEmpty()) {
        reading.document.title = read->file.title();
    }
    constexpr size_t mostDrawn = 20;
    if (textless.size() <= mostDrawn) {
        std::erase_if(textless, [&](int page) { return isBlank(read->file, page); });
    }
    if (options.stop.stop_requested()) {
        return Error{ErrorCode::Cancelled, tr("Cancelled.")};
    }
    if (!damaged.empty()) {
        reading.warnings << tr("These pages are damaged, and text may be missing from them: %1.").arg(listOf(damaged));
    }
    if (!textless.empty()) {
        reading.warnings
            << tr("These pages are scanned or hold only pictures, and were not read: %1.").arg(listOf(textless));
    }
    return reading;
}

} // namespace core
