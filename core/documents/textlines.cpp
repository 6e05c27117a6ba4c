#include "core/documents/textlines.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/furniture.h"
#include "core/documents/splitter.h"

#include <QRegularExpression>

#include <numeric>

namespace core::plaintext {
namespace {

/// Its lines that are not blank.
using Page = std::vector<Line>;

/// A page ends at a form feed or, where those were lost, at an RFC's footer.
std::vector<Page> pagesOf(const QString& text)
{
    static const QRegularExpression footer(uR"(\s\[Page \w+\]$)"_s);
    std::vector<Page> pages(1);
    int number = 0;
    for (QStringView line : QStringView(text).split(u'\n')) {
        ++number;
        if (line.contains(u'\f') && !pages.back().empty()) {
            pages.emplace_back();
        }
        line = line.startsWith(u'\f') ? line.sliced(1) : line;
        const QStringView trimmed = line.trimmed();
        if (trimmed.endsWith(u']') && footer.match(trimmed).hasMatch()) {
            pages.emplace_back();
        } else if (!trimmed.isEmpty()) {
            Line next{trimmed, number, trimmed.data() - line.data()};
            next.width = std::transform_reduce(trimmed.begin(), trimmed.end(), next.indent, std::plus(), columnsOf);
            pages.back().push_back(next);
        }
    }
    std::erase_if(pages, [](const Page& page) { return page.empty(); });
    return pages;
}

void dropRunningLines(std::vector<Page>& pages)
{
    static const QRegularExpression rfcHead(uR"(^(?:RFC \d+|Internet[- ]Draft)\s\s.*\d{4}$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr int mostLines = 2;
    for (int round = 0; round < 2 * mostLines && pages.size() > 1; ++round) {
        const auto edge = [round](Page& page) { return round % 2 == 0 ? page.begin() : page.end() - 1; };
        QHash<QString, qsizetype> keys;
        for (Page& page : pages) {
            ++keys[furniture::runningKey(edge(page)->text)];
        }
        for (Page& page : pages) {
            const QStringView text = edge(page)->text;
            const qsizetype times = keys[furniture::runningKey(text)];
            if (furniture::isPageNumber(text) || rfcHead.match(text).hasMatch()
                || (times > 1 && 3 * times > std::ssize(pages) && !endsSentence(text) && !cues::demands(text)
                    && !text.startsWith(u'+'))) {
                page.erase(edge(page));
            }
        }
        std::erase_if(pages, [](const Page& page) { return page.empty(); });
    }
}

bool crossesPages(const Line& last, const Line& first)
{
    constexpr qsizetype fullLine = 50;
    return !endsSentence(last.text) && !last.text.endsWith(u':') && cues::listMarker(first.text).length == 0
        && first.indent >= std::min<qsizetype>(last.indent, 1) && (last.indent > 0 || first.indent == 0)
        && (first.text.front().isLower() || last.width > fullLine);
}

} // namespace

std::vector<Paragraph> paragraphsOf(const QString& text)
{
    static const QRegularExpression rule(uR"(^[-=_*~#]{3,}$)"_s);
    std::vector<Page> pages = pagesOf(text);
    dropRunningLines(pages);
    QList<QStringView> texts;
    for (const Page& page : pages) {
        std::ranges::transform(page, std::back_inserter(texts), &Line::text);
    }
    const std::vector<bool> contents = furniture::contentsAmong(texts);

    std::vector<Paragraph> paragraphs;
    size_t index = 0;
    for (const Page& page : pages) {
        for (const Line& line : page) {
            Line* last = paragraphs.empty() ? nullptr : &paragraphs.back().back();
            const bool adjoins = last && last->number + 1 == line.number;
            if (contents[index++]) {
                continue;
            }
            if (!line.text.front().isLetter() && rule.match(line.text).hasMatch()) {
                if (adjoins) {
                    last->underlined = true;
                }
            } else if (adjoins || (last && &line == page.data() && crossesPages(*last, line))) {
                paragraphs.back().push_back(line);
            } else {
                paragraphs.push_back({line});
            }
        }
    }
    return paragraphs;
}

} // namespace core::plaintext
