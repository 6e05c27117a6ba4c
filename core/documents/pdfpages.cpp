#include "core/documents/pdfpages.h"

#include "core/base/text.h"

#include <QThread>

#include <atomic>
#include <map>
#include <mutex>
#include <thread>

namespace core::pdf {
namespace {

constexpr int maxPages = 10'000;

/// A watermark runs across the lines of the text, in far larger letters.
void dropWatermark(std::vector<Word>& words)
{
    constexpr size_t fewest = 30;
    if (words.size() >= fewest) {
        std::vector<float> sizes;
        std::ranges::transform(words, std::back_inserter(sizes), &Word::size);
        std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
        std::erase_if(words, [&](const Word& word) { return word.size > 3.5F * sizes[sizes.size() / 2]; });
    }
}

} // namespace

Result<ReadPages> readPages(const QByteArray& bytes, const Limits& limits, const std::stop_token& stop,
                            size_t mostWords)
{
    constexpr int mostThreads = 4;
    auto first = File::open(bytes, limits, stop);
    if (!first) {
        return first.error();
    }
    const int count = first->pages();
    const Error tooLarge{ErrorCode::TooLarge,
                         tr("It has more than %L1 pages or %L2 words. Add it in parts.").arg(maxPages).arg(mostWords)};
    if (count > maxPages) {
        return tooLarge;
    }
    ReadPages read{std::move(*first), std::vector<Page>(size_t(count))};
    std::atomic<int> next = 1;
    std::atomic<size_t> total = 0;
    std::mutex lists;
    std::map<int, Error> errors; // By page, so that the same one is told whichever thread meets its own first.
    const auto work = [&](const File& file) {
        for (int number = next++; number <= count; number = next++) {
            auto words = file.words(number);
            total += words ? words->words.size() : 0;
            if (!words || total > mostWords) {
                const std::scoped_lock lock(lists);
                errors.emplace(number, words ? tooLarge : words.error());
                next = count + 1;
                return;
            }
            if (words->damaged || words->words.empty()) {
                const std::scoped_lock lock(lists);
                (words->damaged ? read.damaged : read.textless).push_back(number);
            }
            dropWatermark(words->words);
            read.pages[size_t(number) - 1] = arrange(std::move(*words), number);
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int more = std::min({QThread::idealThreadCount(), mostThreads, count / 2}) - 1; more > 0; --more) {
            helpers.emplace_back([&] {
                if (const auto file = File::open(bytes, limits, stop)) {
                    work(*file);
                }
            });
        }
        work(read.file);
    }
    if (!errors.empty()) {
        return errors.begin()->second;
    }
    std::ranges::sort(read.damaged);
    std::ranges::sort(read.textless);
    return read;
}

} // namespace core::pdf
