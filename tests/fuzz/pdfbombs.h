#pragma once

// Small PDFs that would keep Poppler busy for minutes, or fill the memory.

#include <QByteArray>
#include <QList>

struct PdfBomb {
    const char* name;
    QByteArray bytes;
};

/// Each goes off when it is opened, or when its text is read.
QList<PdfBomb> pdfBombs();

/// Its contents are 4,000 MB of spaces, packed twice.
QByteArray pdfOfSpaces();
/// It saves the graphics state without end, which takes memory far faster than time.
QByteArray pdfOfSavedStates();
/// All these pages share contents of a megabyte.
QByteArray pdfOfSharedContents(int pages);
/// Its first page says "It runs.", and its second has only a picture of 3,600 MB.
QByteArray pdfOfAHugePicture();
