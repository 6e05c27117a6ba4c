#include "core/review/runhistory.h"

namespace core {

Earlier earlierOf(const DocumentRecord& document, const QString& run, const std::vector<StoredReply>& replies)
{
    Earlier earlier;
    const int count = document.content().sentenceCount();
    int recorded = 0;
    std::map<int, int> rounds; // The last round of repairs that each sentence has been through.
    for (const StoredReply& reply : replies) {
        const bool current = reply.event->version == document.event().version;
        earlier.revised |= !current;
        const auto cover = [&](std::set<int>& done) { done.insert(reply.covered.begin(), reply.covered.end()); };
        if (reply.stage == Stage::Annotation && reply.pass == 0 && current) {
            const std::vector<int> all = without(Span{0, count}, {});
            earlier.passes[++recorded].insert(all.begin(), all.end());
        } else if (reply.stage == Stage::Annotation || reply.stage == Stage::EndToEnd) {
            cover(earlier.passes[reply.pass]);
        } else if (reply.stage == Stage::Repair) {
            for (const int sentence : reply.covered) {
                rounds[sentence] = std::max(rounds[sentence], reply.pass);
            }
        } else {
            cover(reply.stage == Stage::SecondLook ? earlier.lookedAtAgain : earlier.converted);
        }
    }
    for (const StoredReply& reply : replies) {
        std::vector<Attempts> open = reply.unsettled;
        std::erase_if(open, [&](const Attempts& attempts) {
            return rounds[attempts.front().sentences.front()] >= std::ssize(attempts);
        });
        if (!open.empty()) {
            earlier.unsettled.push_back(std::move(open));
        }
    }
    for (int sentence = 0; sentence < count; ++sentence) {
        for (const auto& [event, part] : document.at(sentence)) {
            if (event->run == run && (event->kind == Kind::Annotation || event->kind == Kind::Proposal)) {
                (event->kind == Kind::Annotation ? earlier.marked : earlier.converted).insert(sentence);
            }
        }
    }
    return earlier;
}

} // namespace core
