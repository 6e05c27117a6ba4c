#include "core/interchange/lookalikes.h"

#include "core/base/text.h"

#include <map>

namespace core {
namespace {

/// An excerpt with less than this part of a document's sentences is no version of it.
constexpr int smallestPart = 4;

} // namespace

QString Lookalike::summary() const
{
    return tr("%1 of the %2 sentences of “%3” are in “%4”.")
        .arg(QString::number(common), QString::number(sentences), name, earlier);
}

std::vector<Lookalike> findLookalikes(const View& view, const std::vector<NamedDocument>& documents)
{
    QSet<int> taken;
    QHash<QStringView, QList<int>> holders; // The project's documents that have each of the new sentences.
    for (const NamedDocument& each : documents) {
        const int index = view.indexOf(documentId(each.name));
        taken << index;
        for (int sentence = 0; index < 0 && sentence < each.document.sentenceCount(); ++sentence) {
            holders.insert(each.document.sentenceText(sentence), {});
        }
    }
    for (int index = 0; index < view.documents().size() && !holders.isEmpty(); ++index) {
        const Document& content = view.documents()[index].content();
        for (int sentence = 0; sentence < content.sentenceCount(); ++sentence) {
            const auto found = holders.find(content.sentenceText(sentence));
            if (found != holders.end() && !found->endsWith(index)) {
                *found << index;
            }
        }
    }

    std::vector<Lookalike> lookalikes;
    for (const NamedDocument& each : documents) {
        const int count = recordNamed(view, each.name) ? 0 : each.document.sentenceCount();
        std::map<int, int> common;
        for (int sentence = 0; sentence < count; ++sentence) {
            for (const int index : holders.value(each.document.sentenceText(sentence))) {
                ++common[index];
            }
        }
        std::erase_if(common, [&](const auto& shared) {
            return taken.contains(shared.first) || 2 * shared.second <= count
                || smallestPart * shared.second < view.documents()[shared.first].content().sentenceCount();
        });
        if (!common.empty()) {
            const auto [index, most] = *std::ranges::max_element(common, {}, &std::map<int, int>::value_type::second);
            taken << index;
            lookalikes.push_back({each.name, view.documents()[index].name(), most, count});
        }
    }
    return lookalikes;
}

} // namespace core
