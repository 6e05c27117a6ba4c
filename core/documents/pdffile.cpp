#include "core/documents/pdffile.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/pdfprocess.h"

#include <QRegularExpression>

#include <cstring>

using namespace std::chrono_literals;

namespace core::pdf {
namespace {

/// Takes an answer apart from its start.
struct Parts {
    QByteArrayView rest;

    QByteArrayView take(qsizetype bytes) { return std::exchange(rest, rest.sliced(bytes)).first(bytes); }
    QByteArrayView takeBytes() { return take(take<qint64>()); }

    template <typename Part>
    Part take()
    {
        Part part{};
        std::memcpy(&part, take(sizeof part).data(), sizeof part);
        return part;
    }

    QString takeText()
    {
        const QByteArrayView bytes = takeBytes(); // They may lie at an odd address.
        QString text(bytes.size() / 2, Qt::Uninitialized);
        std::ranges::copy(bytes, reinterpret_cast<char*>(text.data()));
        return text;
    }
};

/// Without ligatures and private codes. A lone sign that has no character is a bullet.
QString readable(QString word)
{
    if (std::ranges::all_of(std::as_const(word), [](QChar c) { return c > u' ' && c <= u'~'; })) {
        return word;
    }
    QString text;
    for (const QChar character : std::as_const(word)) {
        if (character.row() == 0xF0) {
            text += cues::fromSymbolFont(character);
        } else if (character.row() == 0xFB || character.row() == 0x2F) {
            text += QString(character).normalized(QString::NormalizationForm_KC);
        } else if (character.category() != QChar::Other_Control && character.category() != QChar::Other_PrivateUse) {
            text += character;
        }
    }
    return text.isEmpty() ? u"•"_s : text.normalized(QString::NormalizationForm_C).trimmed();
}

QRectF upright(const QRectF& box, int rotation, QSizeF page)
{
    switch (rotation) {
    case 1: return {box.top(), page.width() - box.right(), box.height(), box.width()};
    case 2: return {page.width() - box.right(), page.height() - box.bottom(), box.width(), box.height()};
    case 3: return {page.height() - box.bottom(), box.left(), box.height(), box.width()};
    default: return box;
    }
}

} // namespace

Limits Limits::forReading(qint64 size)
{
    constexpr qint64 megabyte = 1 << 20;
    return {3s + 250ms * size / megabyte, 4s + 20'000ms * size / megabyte, 512 * megabyte + 4 * size};
}

Limits Limits::forDrawing(qint64 size)
{
    constexpr int factor = 4;
    const Limits reading = forReading(size);
    return {factor * reading.step, factor * reading.all, factor * reading.memory};
}

Result<File> File::open(const QByteArray& bytes, const Limits& limits, const std::stop_token& stop)
{
    constexpr qsizetype reach = 4096;
    if (!bytes.left(reach).contains("%PDF-")) {
        return Error{ErrorCode::Damaged, tr("It is damaged, or is not a PDF.")};
    }
    // Poppler would show what is left of such a file, and say nothing of the rest.
    if (bytes.lastIndexOf("%%EOF") < std::max(bytes.lastIndexOf("endobj"), qsizetype(0))) {
        return Error{ErrorCode::Damaged, tr("It is damaged: its end is cut off. Copy or download it again.")};
    }
    File file;
    file.m_process = std::make_shared<Process>(limits, stop);
    const auto answer = file.m_process->open(bytes);
    if (!answer) {
        return answer.error();
    }
    Parts parts{*answer};
    const auto opened = parts.take<worker::Opened>();
    if (opened.locked) {
        return Error{ErrorCode::BadInput,
                     tr("It is encrypted. Open it with its password, and save a copy without one.")};
    }
    if (opened.pages < 1) {
        return Error{ErrorCode::Damaged, tr("It is damaged: its pages cannot be found.")};
    }
    file.m_pages = opened.pages;
    file.m_title = parts.takeText().simplified();
    return file;
}

Result<PageWords> File::words(int page) const
{
    static const QRegularExpression boldName(uR"(Bold|Black|Heavy|Demi|-Medi\b|BX|CMB\d)"_s);
    const auto answer = m_process->ask({.page = page});
    if (!answer) {
        return answer.error();
    }
    Parts parts{*answer};
    const auto head = parts.take<worker::Text>();
    PageWords result{.height = float(head.rotation % 2 == 0 ? head.height : head.width), .damaged = head.damaged};
    result.words.reserve(size_t(head.words));
    QByteArrayView font;
    bool bold = false;
    while (!parts.rest.isEmpty()) {
        const auto box = parts.take<worker::Box>();
        const QRectF shown(box.x, box.y, box.width, box.height);
        QString text = readable(parts.takeText());
        if (const QByteArrayView name = parts.takeBytes(); name != font) {
            font = name;
            bold = QString::fromUtf8(font).contains(boldName);
        }
        if (!text.isEmpty() && std::isfinite(shown.right() + shown.bottom() + box.fontSize)) {
            const QRectF turned = upright(shown, head.rotation, {head.width, head.height});
            result.words.push_back({std::move(text), float(turned.left()), float(turned.right()),
                                    float(turned.center().y()), std::max(float(box.fontSize), 1.0F), qHash(font), bold,
                                    box.spaceAfter, shown});
        }
    }
    return result;
}

Result<Picture> File::draw(int page, int width) const
{
    const auto answer = m_process->ask({page, std::max(width, 1)});
    if (!answer) {
        return answer.error();
    }
    Parts parts{*answer};
    const auto drawing = parts.take<worker::Drawing>();
    return Picture{{drawing.width, drawing.height}, parts.takeBytes().toByteArray(), drawing.scale};
}

} // namespace core::pdf
