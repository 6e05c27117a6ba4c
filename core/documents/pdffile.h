#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <QRectF>
#include <QSize>

#include <memory>
#include <vector>

namespace poppler {
// NOLINTNEXTLINE(readability-identifier-naming)
class document;
} // namespace poppler

namespace core::pdf {

/// Lengths are in points, from the top left of the page turned so that the word is upright.
struct Word {
    QString text;
    float left = 0;
    float right = 0;
    float y = 0; ///< Its middle.
    float size = 0;
    size_t font = 0; ///< The same number for the same font.
    bool bold = false;
    bool lineGoesOn = false; ///< The next word follows it on its line.
    QRectF box; ///< On the page as it is shown.
};

struct PageWords {
    std::vector<Word> words; ///< Those that run the way most do.
    float height = 0;
    bool damaged = false;
};

struct Picture {
    QSize size;
    QByteArray pixels; ///< Rows of 32-bit ARGB.
    double scale = 1; ///< Pixels in a point.
};

/// A PDF in memory, for one thread at a time. Pages count from 1.
class File {
public:
    /// The error says whether it is encrypted or damaged.
    static Result<File> open(const QByteArray& bytes);

    int pages() const;
    QString title() const;
    PageWords words(int page) const;
    /// Empty if the page is damaged.
    Picture draw(int page, int width) const;

private:
    QByteArray m_bytes;
    std::shared_ptr<poppler::document> m_document;
};

} // namespace core::pdf
