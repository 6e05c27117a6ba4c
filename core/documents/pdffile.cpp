#include "core/documents/pdffile.h"

#include "core/base/text.h"
#include "core/documents/cues.h"

#include <QRegularExpression>

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

namespace core::pdf {
namespace {

/// Poppler reports to one function for the whole process, on the thread that met the fault.
thread_local bool streamIsBroken = false;

void noteFault(const std::string& message, void* /*closure*/)
{
    for (const char* sign : {"flate stream", "Illegal character", "Unterminated", "Unknown operator"}) {
        streamIsBroken |= message.find(sign) != std::string::npos;
    }
}

QString toQString(const poppler::ustring& text)
{
    return QStringView(text.data(), qsizetype(text.size())).toString();
}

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

QSizeF shownSize(const poppler::page& page)
{
    const QSizeF size(page.page_rect().width(), page.page_rect().height());
    const bool turned = page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
    return turned ? size.transposed() : size;
}

} // namespace

Result<File> File::open(const QByteArray& bytes)
{
    [[maybe_unused]] static const bool listening = (poppler::set_debug_error_function(noteFault, nullptr), true);
    constexpr qsizetype reach = 4096;
    if (!bytes.left(reach).contains("%PDF-")) {
        return Error{ErrorCode::Damaged, tr("It is damaged, or is not a PDF.")};
    }
    // Poppler would show what is left of such a file, and say nothing of the rest.
    if (bytes.lastIndexOf("%%EOF") < std::max(bytes.lastIndexOf("endobj"), qsizetype(0))) {
        return Error{ErrorCode::Damaged, tr("It is damaged: its end is cut off. Copy or download it again.")};
    }
    File file;
    file.m_bytes = bytes;
    file.m_document.reset(poppler::document::load_from_raw_data(file.m_bytes.constData(), int(bytes.size())));
    if (file.m_document && file.m_document->is_locked()) {
        return Error{ErrorCode::BadInput,
                     tr("It is encrypted. Open it with its password, and save a copy without one.")};
    }
    if (!file.m_document || file.pages() < 1) {
        return Error{ErrorCode::Damaged, tr("It is damaged: its pages cannot be found.")};
    }
    return file;
}

int File::pages() const
{
    return m_document->pages();
}

QString File::title() const
{
    return toQString(m_document->get_title()).simplified();
}

PageWords File::words(int page) const
{
    static const QRegularExpression boldName(uR"(Bold|Black|Heavy|Demi|-Medi\b|BX|CMB\d)"_s);
    streamIsBroken = false;
    const std::unique_ptr<poppler::page> content(m_document->create_page(page - 1));
    if (!content) {
        return {.damaged = true};
    }
    const std::vector<poppler::text_box> boxes = content->text_list(poppler::page::text_list_include_font);
    std::array<int, 4> counts{};
    for (const poppler::text_box& box : boxes) {
        ++counts.at(size_t(box.rotation()) % counts.size());
    }
    const int rotation = int(std::ranges::max_element(counts) - counts.begin());
    const QSizeF size = shownSize(*content);
    PageWords result{.height = float(rotation % 2 == 0 ? size.height() : size.width()), .damaged = streamIsBroken};
    result.words.reserve(boxes.size());
    std::string font;
    bool bold = false;
    for (const poppler::text_box& box : boxes) {
        const QRectF shown(box.bbox().x(), box.bbox().y(), box.bbox().width(), box.bbox().height());
        QString text = readable(toQString(box.text()));
        if (box.rotation() != rotation || text.isEmpty()
            || !std::isfinite(shown.right() + shown.bottom() + box.get_font_size())) {
            continue;
        }
        if (std::string name = box.get_font_name(); name != font) {
            font = std::move(name);
            bold = QString::fromStdString(font).contains(boldName);
        }
        const QRectF turned = upright(shown, rotation, size);
        result.words.push_back({std::move(text), float(turned.left()), float(turned.right()),
                                float(turned.center().y()), std::max(float(box.get_font_size()), 1.0F),
                                std::hash<std::string>()(font), bold, box.has_space_after(), shown});
    }
    return result;
}

Picture File::draw(int page, int width) const
{
    const std::unique_ptr<poppler::page> content(m_document->create_page(page - 1));
    if (!content || shownSize(*content).isEmpty()) {
        return {};
    }
    constexpr double mostHeights = 4; // In widths.
    constexpr double pointsInInch = 72;
    const QSizeF size = shownSize(*content);
    const double scale = width / std::max(size.width(), size.height() / mostHeights);
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const poppler::image image = renderer.render_page(content.get(), scale * pointsInInch, scale * pointsInInch);
    if (!image.is_valid()) {
        return {};
    }
    return {{image.width(), image.height()},
            {image.const_data(), qsizetype(image.bytes_per_row()) * image.height()},
            scale};
}

} // namespace core::pdf
