#include "core/extraction/extraction.h"

#include "core/base/text.h"
#include "core/extraction/prompts.h"
#include "core/extraction/replyreader.h"
#include "core/llm/requestqueue.h"

#include <QCryptographicHash>

#include <deque>
#include <numeric>
#include <set>

namespace core {
namespace {

QString hashOf(const QStringList& fields)
{
    const QByteArray hash = QCryptographicHash::hash(fields.join(QChar(0)).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(16).toHex());
}

/// A conversion's key ends in the sentences that it asks about. A pass that succeeds only on a second try may mark
/// more sentences, and this tells which of them have been paid for.
QString conversionKey(const QString& stem, const std::vector<int>& sentences)
{
    QString key = stem;
    for (const int sentence : sentences) {
        key += u'-' + QString::number(sentence);
    }
    return key;
}

struct Source {
    int index = 0;
    const Document& document;
    QString hash;
    std::optional<SentenceMatcher> matcher; ///< Made when the first reply is read, so that requests start at once.
};

/// As much of a document as one annotation request covers.
struct Part {
    Source& source;
    Span sentences;
    int passesLeft = 0;
    std::set<int> marked;

    /// Supposes that half of the sentences will be marked.
    int likelyConversions() const { return 1 + sentences.length() / 30; }
};

struct Request {
    Stage stage = Stage::Annotation;
    QString key;
    QString prompt;
    Span answersFor; ///< What a reply says about other sentences is another request's business.
};

class Extraction {
public:
    Extraction(const ExtractionPlan& plan, const std::function<Result<>(int, Reply)>& deliver,
               const std::function<void(ExtractionProgress)>& progress)
        : m_plan(plan)
        , m_deliver(deliver)
        , m_report(progress)
        , m_queue(plan.endpoint)
    {
        for (const QString& key : plan.stored.keys()) {
            QStringList fields = key.split(u'-');
            const QString stem = fields.takeFirst();
            for (const QString& sentence : fields) {
                m_converted[stem].insert(sentence.toInt());
            }
        }
    }

    Result<> run(std::stop_token stop)
    {
        for (const auto& document : m_plan.documents) {
            Source& source = m_sources.emplace_back(Source{int(m_sources.size()), *document, identityOf(*document)});
            for (const Span sentences : annotationParts(*document)) {
                if (stop.stop_requested()) {
                    return Error{ErrorCode::Cancelled, tr("Cancelled.")};
                }
                annotate(m_parts.emplace_back(Part{source, sentences, m_plan.runs}));
            }
        }
        report();
        if (auto ran = m_queue.run(stop); !ran) {
            return ran;
        }
        return m_failures.isEmpty() ? Result<>(Done{}) : summary();
    }

private:
    /// Two documents with one text must not take each other's stored replies.
    QString identityOf(const Document& document)
    {
        const QString hash = hashOf({document.title, document.text});
        return hash + QString::number(m_copies[hash]++);
    }

    QString keyOf(const Part& part, const QString& prompt, int pass) const
    {
        return hashOf({m_plan.endpoint.model.trimmed(), prompt, QString::number(pass), part.source.hash});
    }

    void annotate(Part& part)
    {
        std::vector<int> sentences(size_t(part.sentences.length()));
        std::iota(sentences.begin(), sentences.end(), part.sentences.begin);
        const QString prompt = promptFor(Stage::Annotation, part.source.document, sentences);
        m_progress.total += m_plan.runs + part.likelyConversions();
        for (int pass = 1; pass <= m_plan.runs; ++pass) {
            const Request request{Stage::Annotation, keyOf(part, prompt, pass), prompt, part.sentences};
            if (m_plan.stored.contains(request.key)) {
                finish(part, request, read(part, request, m_plan.stored.value(request.key)).offers);
            } else {
                send(part, request, RequestQueue::Place::Last);
            }
        }
    }

    /// These go ahead of other parts' annotations, so that the first cards are complete early.
    void convert(Part& part)
    {
        const QString stem = keyOf(part, promptTemplate(Stage::Conversion), 0);
        std::vector<int> open;
        std::ranges::set_difference(part.marked, m_converted[stem], std::back_inserter(open));
        const auto batches = conversionBatches(part.source.document, open);
        m_progress.total += int(batches.size()) - part.likelyConversions();
        int end = part.sentences.end;
        for (auto batch = batches.rbegin(); batch != batches.rend(); ++batch) {
            const int begin = batch + 1 == batches.rend() ? part.sentences.begin : batch->front();
            const QString prompt = promptFor(Stage::Conversion, part.source.document, *batch);
            send(part, {Stage::Conversion, conversionKey(stem, *batch), prompt, {begin, end}},
                 RequestQueue::Place::First);
            end = begin;
        }
    }

    void send(Part& part, const Request& request, RequestQueue::Place place)
    {
        m_queue.addChat(
            request.prompt,
            [this, &part, request](const Result<Answer>& answer) { return receive(part, request, answer); }, place);
    }

    Result<> receive(Part& part, const Request& request, const Result<Answer>& answer)
    {
        Reply reply;
        if (answer) {
            reply = read(part, request, answer->text);
            reply.inputTokens = answer->inputTokens;
            reply.outputTokens = answer->outputTokens;
            reply.problem = answer->problem.isEmpty() ? reply.problem : answer->problem;
            if (auto delivered = m_deliver(part.source.index, reply); !delivered) {
                return delivered;
            }
        }
        if (const QString problem = answer ? reply.problem : answer.error().message; !problem.isEmpty()) {
            const QString& title = part.source.document.title;
            const QString where
                = request.stage == Stage::Annotation ? tr("Annotating “%1”: %2") : tr("Converting “%1”: %2");
            m_failures << where.arg(title, problem);
        }
        finish(part, request, reply.offers);
        report();
        return Done{};
    }

    Reply read(Part& part, const Request& request, const QString& text)
    {
        Source& source = part.source;
        if (!source.matcher) {
            source.matcher.emplace(source.document);
        }
        Reply reply = readReply(source.document, *source.matcher, text, request.stage);
        reply.key = request.key;
        reply.prompt = request.prompt;
        std::erase_if(reply.offers, [&](const Specification& offer) {
            return !request.answersFor.contains(offer.sentences.front());
        });
        return reply;
    }

    void finish(Part& part, const Request& request, const std::vector<Specification>& offers)
    {
        ++m_progress.done;
        if (request.stage != Stage::Annotation) {
            return;
        }
        for (const Specification& offer : offers) {
            part.marked.insert(offer.sentences.front());
        }
        if (--part.passesLeft == 0) {
            convert(part);
        }
    }

    void report() const
    {
        if (m_report) {
            m_report(m_progress);
        }
    }

    Error summary() const
    {
        constexpr qsizetype mostShown = 5;
        QStringList lines = m_failures;
        lines.removeDuplicates();
        return {ErrorCode::Service,
                tr("%1 of %2 requests gave no complete reply. The rest is kept, and running again asks only for what "
                   "is missing.")
                        .arg(m_failures.size())
                        .arg(m_progress.total)
                    + u'\n' + lines.mid(0, mostShown).join(u'\n')};
    }

    const ExtractionPlan& m_plan;
    const std::function<Result<>(int, Reply)>& m_deliver;
    const std::function<void(ExtractionProgress)>& m_report;
    QHash<QString, std::set<int>> m_converted; ///< The sentences in stored conversions, by the stem of their keys.
    QHash<QString, int> m_copies;
    std::deque<Source> m_sources;
    std::deque<Part> m_parts;
    RequestQueue m_queue;
    ExtractionProgress m_progress;
    QStringList m_failures;
};

} // namespace

Result<> extract(const ExtractionPlan& plan, std::stop_token stop,
                 const std::function<Result<>(int documentIndex, Reply)>& deliver,
                 const std::function<void(ExtractionProgress)>& progress)
{
    if (auto checked = checkEndpoint(plan.endpoint); !checked) {
        return checked;
    }
    if (plan.runs < 1 || plan.runs > maxAnnotationRuns) {
        return Error{ErrorCode::BadInput,
                     tr("The number of annotation runs must be from 1 to %1.").arg(maxAnnotationRuns)};
    }
    return Extraction(plan, deliver, progress).run(stop);
}

} // namespace core
