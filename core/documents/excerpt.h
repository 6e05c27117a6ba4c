#pragma once

#include "core/documents/document.h"
#include "core/documents/pdffile.h"

#include <QStringList>

#include <variant>

namespace core {

/// Lines of a file, or paragraphs of a Word document, each with its number and a tab in front.
struct TextExcerpt {
    QString text;
    std::vector<Span> marks;
};

/// Rows of a sheet, or the attributes of a ReqIF object.
struct GridExcerpt {
    QStringList columnNames;
    QStringList rowNames;
    std::vector<QStringList> rows;
    int row = 0;
    int column = 0;
};

struct PageExcerpt {
    pdf::Picture picture;
    int page = 0;
    int pages = 0;
    QList<QRectF> marks; ///< In the picture's pixels.
};

using Excerpt = std::variant<TextExcerpt, GridExcerpt, PageExcerpt>;

/// The file that a document was read from.
struct SourceFile {
    QString name;
    QByteArray bytes;
};

/// Which page of a PDF to draw, and how wide in pixels.
struct PageRequest {
    int page = 0; ///< 0 for the one where the sentence starts.
    int width = 1000;
    std::stop_token stop;
};

/// The surroundings of a sentence in its source, with the sentence marked.
Result<Excerpt> excerptOf(const SourceFile& source, const Document& document, int sentence,
                          const PageRequest& request = {});

} // namespace core
