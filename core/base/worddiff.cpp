#include "core/base/worddiff.h"

#include <QList>
#include <QTextBoundaryFinder>

namespace core {
namespace {

/// Beyond this many words times words, the texts are shown whole.
constexpr qsizetype maxCells = 4'000'000;

QList<QStringView> wordsOf(const QString& text)
{
    QList<QStringView> words;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
    for (qsizetype begin = 0, end = finder.toNextBoundary(); end > 0; begin = end, end = finder.toNextBoundary()) {
        words << QStringView(text).sliced(begin, end - begin);
    }
    return words;
}

} // namespace

std::vector<WordRun> wordDifference(const QString& before, const QString& after)
{
    using In = WordRun::In;
    const auto left = wordsOf(before);
    const auto right = wordsOf(after);
    if (left.size() * right.size() > maxCells) {
        return {{In::Before, before}, {In::After, after}};
    }
    // The length of the longest common subsequence of each two tails.
    std::vector common(left.size() + 1, std::vector<int>(right.size() + 1));
    for (qsizetype i = left.size() - 1; i >= 0; --i) {
        for (qsizetype j = right.size() - 1; j >= 0; --j) {
            common[i][j]
                = left[i] == right[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    std::vector<WordRun> runs;
    QString gone;
    QString come;
    const auto add = [&](In in, QStringView text) {
        if (!text.isEmpty() && (runs.empty() || runs.back().in != in)) {
            runs.push_back({in});
        }
        if (!text.isEmpty()) {
            runs.back().text += text;
        }
    };
    const auto flush = [&] {
        add(In::Before, std::exchange(gone, {}));
        add(In::After, std::exchange(come, {}));
    };
    const auto same
        = [&](qsizetype i, qsizetype j) { return i < left.size() && j < right.size() && left[i] == right[j]; };
    for (qsizetype i = 0, j = 0; i < left.size() || j < right.size();) {
        if (!same(i, j)) {
            const bool goes = j == right.size() || (i < left.size() && common[i + 1][j] >= common[i][j + 1]);
            (goes ? gone : come) += goes ? left[i++] : right[j++];
            continue;
        }
        // A space between two changed words belongs to the change.
        if (left[i].trimmed().isEmpty() && !(gone + come).isEmpty() && !same(i + 1, j + 1)) {
            gone += left[i];
            come += right[j];
        } else {
            flush();
            add(In::Both, left[i]);
        }
        ++i;
        ++j;
    }
    flush();
    return runs;
}

} // namespace core
