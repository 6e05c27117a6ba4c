#include "core/extraction/replyreader.h"

#include "core/base/text.h"
#include "core/extraction/replyitems.h"
#include "core/extraction/support.h"
#include "core/language/language.h"

#include <map>

namespace core {
namespace {

bool namesSentence(const ReplyItem& item)
{
    return !item.sentenceIds.isEmpty() || !item.sentence.isEmpty();
}

Stage stageOf(const ReplyItems& found)
{
    if (std::ranges::none_of(found.items, &ReplyItem::converts)) {
        return Stage::Annotation;
    }
    return std::ranges::any_of(found.items, namesSentence) ? Stage::Conversion : Stage::EndToEnd;
}

QString problemOf(const ReplyItems& found, Stage asked)
{
    if (found.form == ReplyItems::Form::Document) {
        return tr("This is a document, not a model's reply.");
    }
    if (stageOf(found) == Stage::EndToEnd && asked != Stage::EndToEnd) {
        return tr("The reply's formulas name no sentences to attach them to.");
    }
    if (stageOf(found) == Stage::Annotation && !isMarking(asked) && !found.items.empty()) {
        return tr("The reply lists sentences but no formulas.");
    }
    if (found.form == ReplyItems::Form::Unrecognised && !found.brokenOff) {
        return tr("The reply holds no list of sentence ids or formulas in JSON.");
    }
    return {};
}

/// The index, or -1. The id of a document's only section goes without saying.
int sentenceWithId(const Document& document, const QString& sectionId, const QString& sentenceId)
{
    bool hasSection = sectionId.isEmpty() && document.sections.size() == 1;
    const auto section = hasSection ? document.sections.begin()
                                    : std::ranges::find(document.sections, sectionId.toInt(&hasSection), &Section::id);
    const auto own
        = std::ranges::equal_range(document.sentences, section - document.sections.begin(), {}, &Sentence::section);
    bool hasSentence = false;
    const int id = sentenceId.toInt(&hasSentence);
    const bool isCounted = id >= 0 && id < std::ssize(own) && own[id].id == id;
    const auto sentence = isCounted ? own.begin() + id : std::ranges::find(own, id, &Sentence::id);
    return hasSection && hasSentence && sentence != own.end() ? int(sentence - document.sentences.begin()) : -1;
}

/// Ties the items of one reply to their sentences.
class Attacher {
public:
    Attacher(const Document& document, const SentenceMatcher& matcher, Reply& reply)
        : m_document(document)
        , m_matcher(matcher)
        , m_reply(reply)
    {
    }

    void mark(ReplyItem item)
    {
        const QStringList ids = item.sentenceIds;
        for (qsizetype index = 0; index < std::max<qsizetype>(ids.size(), 1); ++index) {
            item.sentenceIds = ids.mid(index, 1);
            for (const int sentence : locate(item)) {
                add({.sentences = {sentence}, .category = item.offer.category});
            }
        }
    }

    void convert(const ReplyItem& item)
    {
        Specification offer = item.offer;
        offer.sentences = locate(item);
        for (qsizetype index = 0;
             !offer.sentences.empty() && index < std::max<qsizetype>(item.offer.formulas.size(), 1); ++index) {
            offer.formulas = item.offer.formulas.mid(index, 1);
            add(offer);
        }
    }

    void keepLoose(const ReplyItem& item)
    {
        Specification offer = item.offer;
        for (const QString& formula : item.offer.formulas) {
            offer.formulas = {formula};
            add(offer);
        }
    }

private:
    /// Empty unless all of them exist.
    std::vector<int> withIds(const ReplyItem& item) const
    {
        std::vector<int> sentences;
        for (const QString& id : item.sentenceIds) {
            const int index = sentenceWithId(m_document, item.sectionId, id);
            if (index < 0) {
                return {};
            }
            if (std::ranges::count(sentences, index) == 0) {
                sentences.push_back(index);
            }
        }
        return sentences;
    }

    /// Where ids and echo disagree, the echo wins: models miscount more readily than they misquote.
    std::vector<int> locate(const ReplyItem& item)
    {
        const std::vector<int> numbered = withIds(item);
        const std::vector<int> echoed
            = m_matcher.match(item.sentence, numbered.empty() ? m_previous : numbered.front() - 1);
        const bool agree = echoed.empty() || std::ranges::find_first_of(numbered, echoed) != numbered.end();
        const std::vector<int>& sentences = agree ? numbered : echoed;
        if (sentences.empty()) {
            m_reply.unmatched << describe(item);
        } else {
            m_previous = sentences.front();
        }
        return sentences;
    }

    static QString describe(const ReplyItem& item)
    {
        QString line = tr("No sentence is named.");
        if (!item.sentence.isEmpty()) {
            line = tr("No sentence fits “%1”.").arg(item.sentence);
        } else if (!item.sentenceIds.isEmpty()) {
            line = tr("There is no sentence %1 in section %2.")
                       .arg(item.sentenceIds.join(", "_L1), item.sectionId.isEmpty() ? u"?"_s : item.sectionId);
        }
        return item.offer.formulas.isEmpty() ? line
                                             : line + u' ' + tr("Formula: %1").arg(item.offer.formulas.join("; "_L1));
    }

    /// Models repeat themselves, in a draft and then in the answer. The later word counts.
    void add(const Specification& offer)
    {
        const auto [place, isNew]
            = m_places.try_emplace({offer.sentences, offer.formulas.value(0)}, m_reply.offers.size());
        if (isNew) {
            m_reply.offers.push_back(offer);
        } else {
            m_reply.offers[place->second] = offer;
        }
    }

    const Document& m_document;
    const SentenceMatcher& m_matcher;
    Reply& m_reply;

    std::map<std::pair<std::vector<int>, QString>, size_t> m_places;
    int m_previous = -1;
};

Reply replyFrom(const Document& document, const SentenceMatcher& matcher, const QString& text,
                std::optional<Stage> asked)
{
    const Untranslated english; // What it says is stored.
    const ReplyItems found = findReplyItems(text);
    const Stage stage = asked.value_or(stageOf(found));
    Reply reply{.stage = stage, .text = text, .problem = problemOf(found, stage)};
    if (!reply.problem.isEmpty()) {
        return reply;
    }
    Attacher attacher(document, matcher, reply);
    for (const ReplyItem& item : found.items) {
        if (isMarking(stage)) {
            attacher.mark(item);
        } else if (stage == Stage::EndToEnd) {
            attacher.keepLoose(item);
        } else if (item.converts) {
            attacher.convert(item);
        } else if (item.sentence.contains("\"formula\""_L1)) {
            // A stray character after the closing quote lets a sentence run on into the next field.
            reply.unmatched << tr("A malformed item: %1").arg(item.sentence.simplified().left(200));
        }
    }
    reply.unmatched.removeDuplicates();
    if (found.brokenOff) {
        reply.problem = tr("The reply's list is cut off or malformed. Its whole items were kept.");
    }
    return reply;
}

} // namespace

Reply readReply(const Document& document, const SentenceMatcher& matcher, const QString& text)
{
    Reply reply = replyFrom(document, matcher, text, std::nullopt);
    if (reply.stage == Stage::EndToEnd) {
        suggestSentences(document, {0, document.sentenceCount()}, reply.offers);
    }
    return reply;
}

Reply readReply(const Document& document, const SentenceMatcher& matcher, const QString& text, Stage stage)
{
    return replyFrom(document, matcher, text, stage);
}

} // namespace core
