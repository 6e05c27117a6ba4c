// countersign-pdf runs Poppler for pdf::File. Poppler limits neither what a stream unpacks to nor how often a form is
// drawn, and cannot be stopped within a stream, so it gets a process that the system limits.

#include "core/documents/pdfworker/messages.h"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <memory>
#include <new>
#include <string_view>

#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

using namespace core::pdf::worker;

namespace {

class Answer {
public:
    template <typename Part>
    void add(const Part& part)
    {
        m_bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
    }

    template <typename Sequence>
    void addWithLength(const Sequence& sequence)
    {
        const std::uint64_t length = sequence.size() * sizeof *sequence.data();
        add(length);
        m_bytes.append(reinterpret_cast<const char*>(sequence.data()), length);
    }

    bool send() const
    {
        const std::uint64_t length = m_bytes.size();
        return std::fwrite(&length, sizeof length, 1, stdout) == 1
            && std::fwrite(m_bytes.data(), length, 1, stdout) == 1 && std::fflush(stdout) == 0;
    }

private:
    std::string m_bytes;
};

bool receive(void* into, size_t bytes)
{
    return std::fread(into, bytes, 1, stdin) == 1;
}

void limitMemory(rlim_t bytes)
{
    for (const auto& [resource, most] : {std::pair(RLIMIT_AS, bytes), {RLIMIT_CORE, 0}}) {
        rlimit limit{};
        getrlimit(resource, &limit);
        limit.rlim_cur = std::min(limit.rlim_cur, most);
        setrlimit(resource, &limit);
    }
    std::set_new_handler([] {
        (void)std::fputs(outOfMemory, stderr);
        _exit(1);
    });
}

/// Processor time is counted, so a busy or sleeping machine refuses nothing.
void limitNextStep(const Start& start)
{
    const std::int64_t left = std::max<std::int64_t>(start.allMilliseconds - std::clock() / (CLOCKS_PER_SEC / 1000), 1);
    const std::int64_t milliseconds = std::min(left, start.stepMilliseconds);
    (void)std::signal(
        SIGPROF,
        left < start.stepMilliseconds ? +[](int) { _exit(allTookTooLong); } : +[](int) { _exit(stepTookTooLong); });
    const itimerval timer{{}, {time_t(milliseconds / 1000), suseconds_t(milliseconds % 1000 * 1000)}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

void noteFault(const std::string& message, void* damaged)
{
    for (const char* sign : {"flate stream", "Illegal character", "Unterminated", "Unknown operator"}) {
        *static_cast<bool*>(damaged) |= message.find(sign) != std::string::npos;
    }
}

/// The width and the height, in points.
std::pair<double, double> shownSize(const poppler::page& page)
{
    const poppler::rectf box = page.page_rect();
    const bool turned = page.orientation() == poppler::page::landscape || page.orientation() == poppler::page::seascape;
    return turned ? std::pair(box.height(), box.width()) : std::pair(box.width(), box.height());
}

/// Poppler sets `damaged` as it reads.
Answer textOf(const poppler::page* page, const bool& damaged)
{
    Answer answer;
    if (!page) {
        answer.add(Text{.damaged = true});
        return answer;
    }
    const std::vector<poppler::text_box> boxes = page->text_list(poppler::page::text_list_include_font);
    std::array<int, 4> counts{};
    for (const poppler::text_box& box : boxes) {
        ++counts.at(size_t(box.rotation()) % counts.size());
    }
    const int rotation = int(std::ranges::max_element(counts) - counts.begin());
    const auto [width, height] = shownSize(*page);
    answer.add(Text{width, height, rotation, std::ranges::max(counts), damaged});
    for (const poppler::text_box& box : boxes) {
        if (size_t(box.rotation()) % counts.size() == size_t(rotation)) {
            const poppler::rectf place = box.bbox();
            answer.add(
                Box{place.x(), place.y(), place.width(), place.height(), box.get_font_size(), box.has_space_after()});
            answer.addWithLength(box.text());
            answer.addWithLength(box.get_font_name());
        }
    }
    return answer;
}

Answer drawingOf(const poppler::page* page, int pixelsWide)
{
    constexpr double mostHeights = 4; // In widths.
    constexpr double pointsInInch = 72;
    poppler::image image;
    double scale = 1;
    if (const auto [width, height] = page ? shownSize(*page) : std::pair(0.0, 0.0); width > 0 && height > 0) {
        scale = pixelsWide / std::max(width, height / mostHeights);
        poppler::page_renderer renderer;
        renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
        image = renderer.render_page(page, scale * pointsInInch, scale * pointsInInch);
    }
    Answer answer;
    answer.add(Drawing{image.width(), image.height(), scale});
    answer.addWithLength(std::string_view(image.const_data(), size_t(image.bytes_per_row()) * size_t(image.height())));
    return answer;
}

Answer accountOf(const poppler::document* document)
{
    const bool readable = document && !document->is_locked();
    Answer answer;
    answer.add(Opened{document && !readable, readable ? document->pages() : 0});
    answer.addWithLength(readable ? document->get_title() : poppler::ustring());
    return answer;
}

} // namespace

int main()
{
    Start start;
    if (!receive(&start, sizeof start)) {
        return 1;
    }
    limitMemory(rlim_t(start.memoryBytes));
    std::string file(size_t(start.fileBytes), '\0');
    if (!receive(file.data(), file.size())) {
        return 1;
    }
    bool damaged = false;
    poppler::set_debug_error_function(noteFault, &damaged);
    limitNextStep(start);
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(file.data(), int(file.size())));
    Request request;
    for (Answer answer = accountOf(document.get()); answer.send() && receive(&request, sizeof request);) {
        limitNextStep(start);
        damaged = false;
        const std::unique_ptr<poppler::page> page(document->create_page(request.page - 1));
        answer = request.width > 0 ? drawingOf(page.get(), request.width) : textOf(page.get(), damaged);
    }
    return 0;
}
