#include "tests/documents/samples.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QTemporaryDir>

#include <zip.h>

PdfPage pdfLines(double x, double y, const QByteArray& lines)
{
    PdfPage page;
    for (const QByteArray& line : lines.split('\n')) {
        if (!line.isEmpty()) {
            page.append({x, y, line});
        }
        y += 12;
    }
    return page;
}

QByteArray pdfStream(const QByteArray& entries, const QByteArray& content)
{
    return "<<" + entries + "/Length " + QByteArray::number(content.size()) + ">>\nstream\n" + content + "\nendstream";
}

QByteArray pdfOfObjects(const QByteArrayList& objects, const QByteArray& trailer)
{
    QByteArray file = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + QByteArray::number(objects.size() + 1) + "\n0000000000 65535 f \n";
    for (qsizetype index = 0; index < objects.size(); ++index) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(index + 1) + " 0 obj\n" + objects[index] + "\nendobj\n";
    }
    return file + table + "trailer\n<</Size " + QByteArray::number(objects.size() + 1) + "/Root 1 0 R" + trailer
        + ">>\nstartxref\n" + QByteArray::number(file.size()) + "\n%%EOF\n";
}

QByteArray makePdf(const QList<PdfPage>& pages, const QByteArray& trailer)
{
    const auto number = [](auto value) { return QByteArray::number(value); };
    QList<QByteArray> objects = {"<</Type/Catalog/Pages 2 0 R>>",
                                 {},
                                 "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
                                 "<</Type/Font/Subtype/Type1/BaseFont/Courier-Bold/Encoding/WinAnsiEncoding>>"};
    QByteArray kids;
    for (const PdfPage& page : pages) {
        QByteArray content = page.isEmpty() ? "0.5 g 50 50 400 700 re f" : "";
        for (const PdfText& each : page) {
            content += "BT /" + QByteArray(each.bold ? "B " : "R ") + number(each.size) + " Tf " + number(each.x) + ' '
                + number(842 - each.y) + " Td <" + each.text.toHex() + "> Tj ET\n";
        }
        objects << pdfStream({}, content);
        const QByteArray stream = number(objects.size());
        objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</R 3 0 R/B 4 0 R>>>>/Contents "
                + stream + " 0 R>>";
        kids += number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + number(pages.size()) + "/Kids[" + kids + "]>>";
    return pdfOfObjects(objects, trailer);
}

QByteArray makeZip(const QMap<QByteArray, QByteArray>& entries)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"sample.zip"_s);
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE, nullptr);
    for (const auto [name, bytes] : entries.asKeyValueRange()) {
        const auto index = zip_file_add(archive, name.constData(),
                                        zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return *core::readFile(path);
}

QByteArray makeDocx(const QByteArray& body, const QByteArray& styles, const QByteArray& numbering)
{
    const auto part = [](const QByteArray& root, const QByteArray& content) -> QByteArray {
        return "<w:" + root + " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>" + content
            + "</w:" + root + '>';
    };
    const auto relation = [](const QByteArray& type, const QByteArray& target) -> QByteArray {
        return "<Relationship Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + type
            + "' Target='" + target + "'/>";
    };
    return makeZip(
        {{"_rels/.rels", "<Relationships>" + relation("officeDocument", "word/document.xml") + "</Relationships>"},
         {"word/_rels/document.xml.rels",
          "<Relationships>" + relation("styles", "styles.xml") + relation("numbering", "/word/numbering.xml")
              + "</Relationships>"},
         {"word/document.xml", part("document", "<w:body>" + body + "</w:body>")},
         {"word/styles.xml", part("styles", styles)},
         {"word/numbering.xml", part("numbering", numbering)}});
}
