#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <QRectF>
#include <QSize>

#include <chrono>
#include <memory>
#include <stop_token>
#include <vector>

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

/// What Poppler may spend on one File. Times are the processor's.
struct Limits {
    std::chrono::milliseconds step{}; ///< To open the file, or for one page.
    std::chrono::milliseconds all{};
    qint64 memory = 0; ///< Bytes of address space.

    /// They grow with the file's size in bytes, since they bound what a small file can cause.
    static Limits forReading(qint64 size);
    /// Drawing also unpacks the pictures.
    static Limits forDrawing(qint64 size);
};

class Process;

/// A PDF that Poppler holds in a process of its own, for the thread that opened it. Pages count from 1.
///
/// An error says that a limit was reached, that Poppler crashed, or that `stop` was requested. It is final.
class File {
public:
    /// Here the error may also say that it is encrypted or damaged.
    static Result<File> open(const QByteArray& bytes, const Limits& limits, const std::stop_token& stop);

    int pages() const { return m_pages; }
    const QString& title() const { return m_title; }
    Result<PageWords> words(int page) const;
    /// Empty if the page is damaged.
    Result<Picture> draw(int page, int width) const;

private:
    std::shared_ptr<Process> m_process;
    int m_pages = 0;
    QString m_title;
};

} // namespace core::pdf
