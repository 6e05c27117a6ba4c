#include "core/documents/resplit.h"

#include "core/base/text.h"

#include <QHash>

#include <map>
#include <span>

namespace core {
namespace {

int beginOf(const Sentence& sentence)
{
    return sentence.span.begin;
}

int endOf(const Sentence& sentence)
{
    return sentence.span.end;
}

int unusedId(const Document& document, int section)
{
    int id = 0;
    for (const auto* list : {&document.sentences, &document.excluded}) {
        for (const Sentence& sentence : *list) {
            id = sentence.section == section ? std::max(id, sentence.id + 1) : id;
        }
    }
    return id;
}

/// Replaces the sentences from `first` to `last` with others over the same stretch of text.
void recut(Document& document, size_t first, size_t last, const std::vector<Span>& spans)
{
    const std::vector<Sentence> old(document.sentences.begin() + qsizetype(first),
                                    document.sentences.begin() + qsizetype(last) + 1);
    auto& lines = document.lineStarts;
    for (const Sentence& each : std::span(old).subspan(1)) {
        lines.insert(std::ranges::upper_bound(lines, each.span.begin, {}, &LineStart::offset),
                     {each.span.begin, each.line});
    }
    int unused = unusedId(document, old.front().section);
    std::vector<Sentence> parts;
    for (const Span span : spans) {
        const auto next = std::ranges::upper_bound(lines, span.begin, {}, &LineStart::offset);
        const bool turned = next != lines.begin() && std::prev(next)->offset > old.front().span.begin;
        parts.push_back({span, old.front().section, parts.empty() ? old.front().id : unused++,
                         turned ? std::prev(next)->line : old.front().line, true});
    }
    const auto at = document.sentences.erase(document.sentences.begin() + qsizetype(first),
                                             document.sentences.begin() + qsizetype(last) + 1);
    document.sentences.insert(at, parts.begin(), parts.end());
}

/// A stretch of whole sentences.
struct Stretch {
    size_t first = 0;
    size_t last = 0;
};

std::vector<Stretch> stretchesReading(QStringView words, const QString& text, const std::vector<Sentence>& sentences)
{
    std::vector<Stretch> found;
    for (qsizetype at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.size())) {
        const auto first = std::ranges::lower_bound(sentences, at, {}, beginOf);
        const auto last = std::ranges::lower_bound(sentences, at + words.size(), {}, endOf);
        if (first != sentences.end() && last != sentences.end() && first->span.begin == at
            && last->span.end == at + words.size() && first->section == last->section) {
            found.push_back({size_t(first - sentences.begin()), size_t(last - sentences.begin())});
        }
    }
    return found;
}

/// A half is carried only with its other half: alone, its words may now be part of a sentence that says otherwise.
void carryCuts(const Document& before, const std::vector<Sentence>& all, Document& after)
{
    const QString oldText = QString(before.text).replace(u'\n', u' ');
    const QString newText = QString(after.text).replace(u'\n', u' ');
    constexpr size_t mostParts = 30;
    for (size_t first = 0; first < all.size(); ++first) {
        for (size_t last = first; last < std::min(all.size(), first + mostParts) && all[last].byHand; ++last) {
            const QStringView words = Span{all[first].span.begin, all[last].span.end}.in(oldText);
            const auto now = stretchesReading(words, newText, after.sentences);
            if (now.empty()) {
                continue;
            }
            const auto then = stretchesReading(words, oldText, all);
            const auto nth = size_t(std::ranges::find(then, first, &Stretch::first) - then.begin());
            if (nth < now.size()) {
                const int shift = after.sentences[now[nth].first].span.begin - all[first].span.begin;
                std::vector<Span> spans;
                for (const Sentence& part : std::span(all).subspan(first, last - first + 1)) {
                    spans.push_back({part.span.begin + shift, part.span.end + shift});
                }
                recut(after, now[nth].first, now[nth].last, spans);
            }
            first = last;
            break;
        }
    }
}

/// Words that are repeated stay excluded if they always were, or if their section has them as often as before.
std::vector<bool> carriedExclusions(const Document& before, const std::vector<Sentence>& all, const Document& after)
{
    const auto wordsOf = [](const Document& document, const Sentence& sentence) {
        return sentence.span.in(document.text).toString().replace(u'\n', u' ');
    };
    QHash<QString, bool> always;
    std::map<std::pair<QString, QString>, std::pair<std::vector<bool>, std::vector<size_t>>> bySection;
    for (const Sentence& sentence : before.excluded) {
        always.insert(wordsOf(before, sentence), true);
    }
    for (const Sentence& sentence : all) {
        if (const auto found = always.find(wordsOf(before, sentence)); found != always.end()) {
            *found &= before.isExcluded(sentence.span);
            bySection[{found.key(), before.sections[size_t(sentence.section)].title}].first.push_back(
                before.isExcluded(sentence.span));
        }
    }
    std::vector<bool> excluded;
    for (const Sentence& sentence : after.sentences) {
        const auto found = always.constFind(wordsOf(after, sentence));
        if (found != always.constEnd() && !*found) {
            bySection[{found.key(), after.sections[size_t(sentence.section)].title}].second.push_back(excluded.size());
        }
        excluded.push_back(found != always.constEnd() && *found);
    }
    for (const auto& [key, group] : bySection) {
        for (size_t index = 0; group.first.size() == group.second.size() && index < group.first.size(); ++index) {
            excluded[group.second[index]] = group.first[index];
        }
    }
    return excluded;
}

} // namespace

std::vector<Sentence> allSentences(const Document& document)
{
    std::vector<Sentence> all;
    std::ranges::merge(document.sentences, document.excluded, std::back_inserter(all), {}, beginOf, beginOf);
    return all;
}

Result<Document> splitSentence(Document document, int sentence, int offset)
{
    const QStringView text = document.sentenceText(sentence);
    offset = std::clamp(offset, 0, int(text.size()));
    const QStringView head = text.first(offset).trimmed();
    const QStringView tail = text.sliced(offset).trimmed();
    if (head.isEmpty() || tail.isEmpty() || tail.front().isLowSurrogate() || tail.front().isMark()) {
        return Error{ErrorCode::BadInput, tr("Choose a place inside the sentence, with words on either side.")};
    }
    const Span whole = document.sentences[size_t(sentence)].span;
    recut(document, size_t(sentence), size_t(sentence),
          {{whole.begin, whole.begin + int(head.size())}, {whole.end - int(tail.size()), whole.end}});
    return document;
}

Result<Document> joinWithNext(Document document, int sentence)
{
    const auto index = size_t(sentence);
    const Sentence& own = document.sentences[index];
    if (index + 1 == document.sentences.size() || document.sentences[index + 1].section != own.section) {
        return Error{ErrorCode::BadInput, tr("This is the last sentence of its section.")};
    }
    const Sentence& next = document.sentences[index + 1];
    const Span both{own.span.begin, next.span.end};
    if (document.isExcluded(both)) {
        return Error{ErrorCode::BadInput, tr("The next sentence is excluded. Include it first.")};
    }
    const Block& block = document.blockOf(next);
    if (block.place != document.blockOf(own).place
        || (block.label.length() > 0 && block.label != document.blockOf(own).label)) {
        return Error{ErrorCode::BadInput, tr("The next sentence belongs to another requirement.")};
    }
    recut(document, index, index + 1, {both});
    return document;
}

std::vector<bool> exclusionsOf(const Document& document)
{
    std::vector<bool> flags;
    for (const Sentence& sentence : allSentences(document)) {
        flags.push_back(document.isExcluded(sentence.span));
    }
    return flags;
}

Result<Document> withExclusions(Document document, const std::vector<bool>& excluded)
{
    const std::vector<Sentence> all = allSentences(document);
    document.sentences.clear();
    document.excluded.clear();
    for (size_t index = 0; index < all.size(); ++index) {
        (excluded.at(index) ? document.excluded : document.sentences).push_back(all[index]);
    }
    if (document.sentences.empty()) {
        return Error{ErrorCode::BadInput, tr("One sentence at least must stay. To exclude all, remove the document.")};
    }
    return document;
}

Document carryEdits(const Document& before, Document after)
{
    if (before.excluded.empty() && std::ranges::none_of(before.sentences, &Sentence::byHand)) {
        return after;
    }
    if (before.text == after.text && before.original == after.original) {
        return before;
    }
    const std::vector<Sentence> all = allSentences(before);
    carryCuts(before, all, after);
    auto carried = withExclusions(after, carriedExclusions(before, all, after));
    return carried ? std::move(*carried) : std::move(after);
}

} // namespace core
