#include "tests/project/histories.h"

#include "core/base/text.h"

using namespace core;

QStringList contentOf(const View& view)
{
    QStringList lines;
    for (const DocumentRecord& document : view.documents()) {
        for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
            for (const auto& [event, part] : document.at(sentence)) {
                lines << u"%1 %2 %3 "_s.arg(sentence).arg(part).arg(kindName(event->kind))
                        + QString::fromUtf8(event->body);
            }
        }
        lines << document.content().text << document.roster().summary({});
    }
    lines.sort();
    return lines;
}

Result<Change> randomChange(Desk& desk, QRandomGenerator& random)
{
    const int count = desk.document().content().sentenceCount();
    const int sentence = random.bounded(count);
    switch (random.bounded(8)) {
    case 0: return clearCard(desk.view(), desk.document(), sentence);
    case 1: return addComment(desk.document(), sentence, u"why?"_s);
    case 2: return finish(desk.view(), desk.document());
    default: break;
    }
    Decision decision{.verdict = std::array{Kind::Draft, Kind::Edit, Kind::Reject, Kind::Unsure}.at(random.bounded(4)),
                      .specification
                      = {.sentences = {sentence}, .formulas = {u"F[0,%1] done"_s.arg(random.bounded(9))}}};
    if (random.bounded(3) == 0) {
        decision.specification.sentences.push_back((sentence + 1) % count);
    }
    return decide(desk.view(), desk.glossary(), desk.document(), decision);
}
