#pragma once

// Small files of each format, spelt out in the tests that read them.

#include <QByteArrayList>
#include <QList>
#include <QMap>

/// A line in Courier, whose letters are 0.6 of its size wide. `y` counts down from the top of an A4 page.
struct PdfText {
    double x = 0;
    double y = 0;
    QByteArray text; ///< In Windows-1252.
    double size = 10;
    bool bold = false;
};

using PdfPage = QList<PdfText>;

/// These lines one below another, 12 points apart. An empty one leaves a gap.
PdfPage pdfLines(double x, double y, const QByteArray& lines);

/// A page with no text is painted grey, as a scan would be. `trailer` is added to the trailer's entries.
QByteArray makePdf(const QList<PdfPage>& pages, const QByteArray& trailer = {});

/// The objects are numbered from 1, and the first is the catalogue.
QByteArray pdfOfObjects(const QByteArrayList& objects, const QByteArray& trailer = {});
QByteArray pdfStream(const QByteArray& entries, const QByteArray& content);

QByteArray makeZip(const QMap<QByteArray, QByteArray>& entries);

/// Each argument is what the root element of that part holds.
QByteArray makeDocx(const QByteArray& body, const QByteArray& styles = {}, const QByteArray& numbering = {});
