#include "core/documents/excerpt.h"

#include "core/base/text.h"
#include "core/documents/pdfflow.h"
#include "core/documents/reader.h"
#include "core/documents/reqif.h"
#include "core/tables/sheet.h"

#include <ranges>

namespace core {
namespace {

/// How many lines or rows are shown each way.
constexpr int reach = 200;

/// A text's letters and digits, so that markup, hyphens and spaces do not hide a sentence.
struct Letters {
    QString text;
    std::vector<int> origins;

    void add(QStringView more, int origin, int step)
    {
        for (const QChar character : more) {
            if (character.isLetterOrNumber()) {
                text += character;
                origins.push_back(origin);
            }
            origin += step;
        }
    }
};

/// The pieces of `source` that spell a sentence, the first of them starting in `start`.
std::vector<Span> findPieces(QStringView source, Span start, QStringView wanted)
{
    constexpr qsizetype longestGap = 3000;
    std::vector<Span> pieces;
    for (qsizetype from = start.begin, limit = start.end; !wanted.isEmpty();) {
        const auto find
            = [&](qsizetype length) { return source.left(limit + length - 1).indexOf(wanted.first(length), from); };
        const auto lengths = std::views::iota(qsizetype(1), wanted.size() + 1);
        const qsizetype length
            = std::ranges::partition_point(lengths, [&](qsizetype each) { return find(each) >= 0; }) - lengths.begin();
        if (length > 0) {
            const qsizetype at = find(length);
            pieces.push_back({int(at), int(at + length)});
            from = at + length;
            limit = from + longestGap;
        }
        wanted = wanted.sliced(std::max<qsizetype>(length, 1));
    }
    // Common words may have been found too early.
    for (size_t index = pieces.size(); index > 1; --index) {
        Span& piece = pieces[index - 2];
        const int at = int(source.first(pieces[index - 1].begin).lastIndexOf(piece.in(source)));
        piece = {at, at + piece.length()};
    }
    return pieces;
}

/// As above, passing over the sentences with the same words that come before it on its line or page.
std::vector<Span> findSentence(const Letters& source, Span start, const Document& document, int sentence)
{
    Letters wanted;
    wanted.add(document.sentenceText(sentence).left(2000), 0, 0);
    const int line = document.sentences[size_t(sentence)].line;
    for (int earlier = sentence - 1; earlier >= 0 && document.sentences[size_t(earlier)].line == line; --earlier) {
        if (document.sentenceText(earlier) == document.sentenceText(sentence)) {
            const auto pieces = findPieces(source.text, start, wanted.text);
            start.begin = pieces.empty() ? start.begin : pieces.front().end;
        }
    }
    return findPieces(source.text, start, wanted.text);
}

QString numbered(int number, QStringView line)
{
    return (number > 0 ? QString::number(number) : QString()) + u'\t' + line.toString() + u'\n';
}

Result<Excerpt> linesOf(const SourceFile& source, const Document& document, int sentence)
{
    const auto text = decodeDocument(source.bytes, source.name);
    if (!text) {
        return text.error();
    }
    const int line = document.sentences[size_t(sentence)].line;
    const QList<QStringView> lines = QStringView(*text).split(u'\n');
    TextExcerpt excerpt;
    Letters letters;
    Span start;
    for (int number = std::max(line - reach, 1); number <= std::min<qsizetype>(qsizetype(line) + reach, lines.size());
         ++number) {
        excerpt.text += numbered(number, lines[number - 1]).replace(u'\f', u' ');
        if (number >= line) {
            letters.add(lines[number - 1], int(excerpt.text.size() - lines[number - 1].size()) - 1, 1);
            start.end = number == line ? int(letters.text.size()) : start.end;
        }
    }
    for (const Span piece : findSentence(letters, start, document, sentence)) {
        const int end = letters.origins[size_t(piece.end) - 1] + 1;
        for (int begin = letters.origins[size_t(piece.begin)]; begin < end;) { // Line by line, without the numbers.
            const int lineEnd = std::min(int(excerpt.text.indexOf(u'\n', begin)), end);
            excerpt.marks.push_back({begin, lineEnd});
            begin = lineEnd == end ? end : *std::ranges::lower_bound(letters.origins, lineEnd);
        }
    }
    // A page of HTML may be one line.
    constexpr int mostLetters = 30'000;
    const int cut = std::max(excerpt.marks.empty() ? 0 : excerpt.marks.front().begin - mostLetters, 0);
    excerpt.text = excerpt.text.mid(cut, qsizetype(2) * mostLetters);
    std::erase_if(excerpt.marks, [&](Span mark) { return mark.end - cut > excerpt.text.size(); });
    for (Span& mark : excerpt.marks) {
        mark = {mark.begin - cut, mark.end - cut};
    }
    return Excerpt(std::move(excerpt));
}

TextExcerpt paragraphsOf(const Document& document, int sentence)
{
    const Span own = document.sentences[size_t(sentence)].span;
    const qsizetype home = &document.blockOf(document.sentences[size_t(sentence)]) - document.blocks.data();
    TextExcerpt excerpt;
    for (qsizetype index = std::max<qsizetype>(home - reach, 0);
         index < std::min(home + reach, qsizetype(document.blocks.size())); ++index) {
        const Span block = document.blocks[size_t(index)].span;
        const auto first = std::ranges::lower_bound(document.sentences, block.begin, {},
                                                    [](const Sentence& s) { return s.span.begin; });
        const bool hasSentence = first != document.sentences.end() && block.contains(first->span.begin);
        excerpt.text += numbered(hasSentence ? first->line : 0, block.in(document.text));
        const int shift = int(excerpt.text.size()) - 1 - block.end;
        if (block.begin < own.end && own.begin < block.end) {
            excerpt.marks.push_back({std::max(own.begin, block.begin) + shift, std::min(own.end, block.end) + shift});
        }
    }
    return excerpt;
}

Error notFound(const SourceFile& source)
{
    return {ErrorCode::NotFound, tr("The sentence cannot be found in %1.").arg(source.name)};
}

Result<Excerpt> cellsOf(const SourceFile& source, const QString& place, int number)
{
    const auto sheets = readSheets(source.bytes, source.name);
    if (!sheets) {
        return sheets.error();
    }
    const auto sheet = std::ranges::find_if(*sheets, [&](const Sheet& each) {
        return !each.hidden && !each.rows.empty() && (!place.contains(u'!') || each.name == place.section(u'!', 0, -2));
    });
    if (sheet == sheets->end()) {
        return notFound(source);
    }
    GridExcerpt excerpt;
    const qsizetype header = qsizetype(findHeader(sheet->rows));
    const qsizetype home = std::ranges::lower_bound(sheet->rows, number, {}, &SheetRow::number) - sheet->rows.begin();
    for (qsizetype index = std::max<qsizetype>(home - reach, 0);
         index < std::min(home + reach, qsizetype(sheet->rows.size())); ++index) {
        const SheetRow& row = sheet->rows[size_t(index)];
        excerpt.row = index == home ? int(excerpt.rows.size()) : excerpt.row;
        excerpt.rowNames << QString::number(row.number);
        excerpt.rows.push_back(row.cells);
        for (qsizetype column = excerpt.columnNames.size(); column < row.cells.size(); ++column) {
            const QString title
                = home > header ? sheet->rows[size_t(header)].cell(column).simplified().left(30) : QString();
            excerpt.columnNames << columnLetters(column) + (title.isEmpty() ? title : u": "_s + title);
            excerpt.column = place.section(u'!', -1) == columnLetters(column) + QString::number(number)
                ? int(column)
                : excerpt.column;
        }
    }
    return Excerpt(std::move(excerpt));
}

Result<Excerpt> attributesOf(const SourceFile& source, const Document& document, int sentence)
{
    const auto reqif = parseReqif(source.bytes, source.name);
    if (!reqif) {
        return reqif.error();
    }
    const auto object = std::ranges::find(reqif->objects, document.blockOf(document.sentences[size_t(sentence)]).place,
                                          &ReqifObject::identifier);
    if (object == reqif->objects.end()) {
        return notFound(source);
    }
    GridExcerpt excerpt{.columnNames = {tr("Value")}};
    for (const ReqifValue& value : object->values) {
        if (value.name == document.column
            || (document.column.isEmpty() && value.text.simplified().contains(document.sentenceText(sentence)))) {
            excerpt.row = int(excerpt.rows.size());
        }
        excerpt.rowNames << value.name;
        excerpt.rows.push_back({value.text});
    }
    return Excerpt(std::move(excerpt));
}

/// A box for each line of the sentence on `page`.
Result<QList<QRectF>> boxesOn(int page, const pdf::File& file, const Document& document, int sentence)
{
    const int first = document.sentences[size_t(sentence)].line;
    if (page != first && page != first + 1) {
        return QList<QRectF>();
    }
    Letters letters;
    std::vector<std::pair<QRectF, int>> words; // With a number for its line, which is negative on the other page.
    Span start;
    int lines = 0;
    for (int number = first; number <= std::min(first + 1, file.pages()); ++number) {
        auto read = file.words(number);
        if (!read) {
            return read.error();
        }
        const std::vector<pdf::Page> pages = {pdf::arrange(std::move(*read), number)};
        for (const pdf::Band& band : pdf::flowOf(pages, pdf::bodyOf(pages))) {
            for (const pdf::Paragraph& paragraph : band | std::views::join) {
                for (const pdf::Line& line : paragraph.lines) {
                    ++lines;
                    for (const pdf::Word& word : line.words) {
                        letters.add(word.text, int(words.size()), 0);
                        words.emplace_back(word.box, number == page ? lines : -1);
                    }
                }
            }
        }
        start.end = number == first ? int(letters.text.size()) : start.end;
    }
    QMap<int, QRectF> boxes;
    for (const Span piece : findSentence(letters, start, document, sentence)) {
        for (int word = letters.origins[size_t(piece.begin)]; word <= letters.origins[size_t(piece.end) - 1]; ++word) {
            boxes[words[size_t(word)].second] |= words[size_t(word)].first;
        }
    }
    boxes.remove(-1);
    return boxes.values();
}

Result<Excerpt> pageOf(const SourceFile& source, const Document& document, int sentence, const PageRequest& request)
{
    const auto file = pdf::File::open(source.bytes, pdf::Limits::forDrawing(source.bytes.size()), request.stop);
    if (!file) {
        return file.error();
    }
    const int page
        = std::clamp(request.page > 0 ? request.page : document.sentences[size_t(sentence)].line, 1, file->pages());
    auto picture = file->draw(page, request.width);
    const auto boxes = picture ? boxesOn(page, *file, document, sentence) : picture.error();
    if (!boxes) {
        return boxes.error();
    }
    PageExcerpt excerpt{std::move(*picture), page, file->pages()};
    if (excerpt.picture.pixels.isEmpty()) {
        return Error{ErrorCode::Damaged, tr("Page %1 is damaged, and cannot be shown.").arg(page)};
    }
    for (const QRectF& box : *boxes) {
        excerpt.marks << QRectF(box.topLeft() * excerpt.picture.scale, box.size() * excerpt.picture.scale);
    }
    return Excerpt(std::move(excerpt));
}

} // namespace

Result<Excerpt> excerptOf(const SourceFile& source, const Document& document, int sentence, const PageRequest& request)
{
    const Sentence& own = document.sentences[size_t(sentence)];
    switch (document.sourceKind) {
    case SourceKind::Lines: return linesOf(source, document, sentence);
    case SourceKind::Pages: return pageOf(source, document, sentence, request);
    case SourceKind::Paragraphs: return Excerpt(paragraphsOf(document, sentence));
    case SourceKind::Cells: return cellsOf(source, document.blockOf(own).place, own.line);
    case SourceKind::Objects: return attributesOf(source, document, sentence);
    }
    Q_UNREACHABLE();
}

} // namespace core
