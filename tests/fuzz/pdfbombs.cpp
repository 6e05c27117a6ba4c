#include "tests/fuzz/pdfbombs.h"

#include "tests/documents/samples.h"
#include "tests/fuzz/oversized.h"

#include <bit>

namespace {

constexpr auto sentence = "BT /F 10 Tf 70 700 Td (It runs.) Tj ET ";
constexpr auto flate = "/Filter/FlateDecode";
constexpr auto flateTwice = "/Filter[/FlateDecode/FlateDecode]";

QByteArray packed(const QByteArray& bytes)
{
    return qCompress(bytes).sliced(4); // Qt puts the length first.
}

/// `head` and 4,000 MB of `filler`, in zlib's format.
QByteArray flood(const QByteArray& head, char filler)
{
    constexpr qsizetype gzipHeader = 10;
    return "\x78\x9C" + gzipBomb(head, filler, 4000).sliced(gzipHeader);
}

QByteArray floodStream(const QByteArray& entries, const QByteArray& head = " ", char filler = ' ')
{
    return pdfStream(entries + flateTwice, packed(flood(head, filler)));
}

/// Each code stands for one space more than the one before, which makes 7 MB of each full table.
QByteArray lzwSpaces(int tables)
{
    constexpr unsigned clear = 256;
    QByteArray bytes;
    unsigned waiting = 0;
    int bits = 0;
    const auto put = [&](unsigned code, int width) {
        waiting = waiting << width | code;
        for (bits += width; bits >= 8; bits -= 8) {
            bytes += char(waiting >> (bits - 8));
        }
    };
    for (int table = 0; table < tables; ++table) {
        put(clear, table == 0 ? 9 : 12);
        put(' ', 9);
        for (unsigned code = clear + 2; code < 4090; ++code) {
            put(code, int(std::bit_width(code + 1)));
        }
    }
    return bytes;
}

QByteArray reference(qsizetype object)
{
    return QByteArray::number(object) + " 0 R";
}

struct Sample {
    QByteArray font; ///< More entries for the font F.
    QByteArray resources;
    QByteArrayList streams; ///< The objects from 4 on.
    QList<int> pages{4}; ///< The contents of each.

    QByteArrayList objects() const
    {
        QByteArrayList all{
            "<</Type/Catalog/Pages 2 0 R>>", {}, "<</Type/Font/Subtype/Type1/BaseFont/Courier" + font + ">>"};
        all += streams;
        QByteArray kids;
        for (const int contents : pages) {
            all << "<</Type/Page/Parent 2 0 R/Contents " + reference(contents) + ">>";
            kids += reference(all.size()) + ' ';
        }
        all[1] = "<</Type/Pages/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>" + resources + ">>/Count "
            + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>>";
        return all;
    }

    QByteArray file() const { return pdfOfObjects(objects()); }

    /// With the object 5 as a further table of objects.
    QByteArray hybridFile() const
    {
        return pdfOfObjects(objects(), "/XRefStm " + QByteArray::number(file().indexOf("\n5 0 obj") + 1));
    }
};

QByteArray withContents(const QByteArray& stream)
{
    return Sample{.streams = {stream}}.file();
}

/// The page draws a form so many times, which does the same with the next.
QByteArray forms(int levels, int times, const QByteArray& innermost)
{
    const QByteArray draws = packed(QByteArray("/X Do ").repeated(times));
    Sample sample{.resources = "/XObject<</X 5 0 R>>", .streams = {pdfStream(flate, draws)}};
    for (int level = 1; level <= levels; ++level) {
        sample.streams << pdfStream("/Subtype/Form/BBox[0 0 9 9]/Resources<</XObject<</X " + reference(5 + level)
                                        + ">>>>" + flate,
                                    level < levels ? draws : packed(innermost));
    }
    return sample.file();
}

} // namespace

QList<PdfBomb> pdfBombs()
{
    const QByteArray text = pdfStream({}, sentence);
    const QByteArray spaces = floodStream({});
    return {
        {"Flate", withContents(pdfStream(flate, flood(" ", ' ')))},
        {"Flate twice", withContents(spaces)},
        {"LZW", withContents(pdfStream("/Filter/LZWDecode", lzwSpaces(500)))},
        {"run length",
         withContents(
             pdfStream("/Filter[/FlateDecode/RunLengthDecode]", packed(QByteArray("\x81 ").repeated(8 << 20))))},
        {"one string", withContents(floodStream({}, "(", 'a'))},
        {"font", Sample{"/FontDescriptor<</Type/FontDescriptor/FontFile 5 0 R>>", {}, {text, spaces}}.file()},
        {"ToUnicode", Sample{"/ToUnicode 5 0 R", {}, {text, spaces}}.file()},
        {"xref stream",
         Sample{.streams = {text, floodStream("/Type/XRef/W[1 8 8]/Size 30000000", {1, '\0'}, '\0')}}.hybridFile()},
        {"object stream",
         Sample{.streams = {text, pdfStream("/Type/XRef/W[1 1 1]/Size 10/Index[9 1]", {"\2\6\0", 3}),
                            floodStream("/Type/ObjStm/N 1/First 4", "9 0 ")},
                .pages = {9}}
             .hybridFile()},
        {"a form drawn many times", forms(1, 100'000, QByteArray(1 << 20, ' '))},
        {"nested forms", forms(12, 10, "0 g")},
    };
}

QByteArray pdfOfSpaces()
{
    return withContents(floodStream({}));
}

QByteArray pdfOfSavedStates()
{
    return withContents(pdfStream(flate, packed(QByteArray("q ").repeated(4 << 20))));
}

QByteArray pdfOfSharedContents(int pages)
{
    return Sample{.streams = {pdfStream(flate, packed(sentence + QByteArray(1 << 20, ' ')))},
                  .pages = QList<int>(pages, 4)}
        .file();
}

QByteArray pdfOfAHugePicture()
{
    return Sample{.resources = "/XObject<</X 6 0 R>>",
                  .streams
                  = {pdfStream({}, sentence), pdfStream({}, "595 0 0 842 0 0 cm /X Do"),
                     floodStream("/Subtype/Image/Width 60000/Height 60000/ColorSpace/DeviceGray/BitsPerComponent 8")},
                  .pages = {4, 5}}
        .file();
}
