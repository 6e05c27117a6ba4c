#include "core/base/text.h"
#include "core/documents/formats.h"
#include "core/documents/html.h"

#include <QRegularExpression>

namespace core {
namespace {

constexpr size_t maxDepth = 500;
constexpr qsizetype maxTags = 2'000'000;

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

/// Whether the tag that `text` starts with ends in "/>", which counts only in a picture.
bool closesItself(QLatin1String text)
{
    const auto* end = std::find_if(text.begin() + 1, text.end(), [](char c) { return c == '>' || c == '<'; });
    return end != text.end() && end[-1] == '/';
}

/// Follows the nesting roughly as a parser would, which takes time in the square of the depth.
bool isTooDeep(const QByteArray& source)
{
    const QLatin1String text(source);
    std::vector<std::string> open;
    for (qsizetype at = source.indexOf('<'); at >= 0 && open.size() <= maxDepth; at = source.indexOf('<', at + 1)) {
        const bool closes = source.constData()[at + 1] == '/';
        std::string name;
        for (const char* c = source.constData() + at + (closes ? 2 : 1);
             uchar(*c) < 0x80 && (QChar::isLetterOrNumber(uchar(*c)) || *c == '-' || *c == ':'); ++c) {
            name += char(QChar::toLower(char32_t(*c)));
        }
        if (!closes && (name == "script" || name == "style")) {
            at = text.indexOf(QLatin1String("</" + name), at, Qt::CaseInsensitive);
            if (at < 0) {
                break;
            }
            continue;
        }
        if (name.empty() || isAmong(name, {"br", "hr", "img", "input", "meta", "link", "col", "wbr", "area", "source"})
            || (closesItself(text.sliced(at)) && (name == "svg" || std::ranges::count(open, "svg") > 0))) {
            continue;
        }
        const bool endsItsLike = isAmong(name, {"p", "li", "dt", "dd", "tr", "td", "th", "option", "a"});
        if (closes || endsItsLike) {
            const auto found = std::find_if(open.rbegin(), open.rend(), [&](const std::string& each) {
                return each == name || (!closes && isAmong(each, {"table", "ul", "ol", "dl"}))
                    || (each == "div"
                        && (name == "p"
                            || html::roleOfTag(QByteArray::fromStdString('<' + name + '>')) != html::Role::Block));
            });
            if (found != open.rend() && *found == name) {
                open.erase(std::prev(found.base()), open.end());
            }
        }
        if (!closes) {
            open.push_back(std::move(name));
        }
    }
    return open.size() > maxDepth;
}

} // namespace

Result<Document> parseHtml(const QString& text)
{
    // XHTML may close these in their start tag, which in HTML would hide or swallow the rest of the page.
    static const QRegularExpression selfClosed(uR"(<(?:script|title|iframe|a|div|span)\b[^<>]*+(?<=/)>)"_s);
    const QByteArray source
        = (text.left(1000).contains("/1999/xhtml"_L1) ? QString(text).remove(selfClosed) : text).toUtf8();
    if (source.count('<') > maxTags || isTooDeep(source)) {
        return Error{
            ErrorCode::TooLarge,
            tr("Its elements are nested more than %1 deep, or it has more than %L2 tags.").arg(maxDepth).arg(maxTags)};
    }
    try {
        return html::readPage(source);
    } catch (const std::bad_alloc&) {
        return Error{ErrorCode::TooLarge,
                     tr("Its unclosed tags would be repeated to many times the size of the page.")};
    }
}

} // namespace core
