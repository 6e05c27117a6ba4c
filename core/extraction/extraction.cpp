#include "core/extraction/extraction.h"

#include "core/base/text.h"
#include "core/extraction/composer.h"
#include "core/extraction/outside.h"
#include "core/extraction/replyreader.h"
#include "core/llm/client.h"
#include "core/llm/couriers.h"

#include <deque>

namespace core {
namespace {

using Place = RequestQueue::Place;

struct Window;

/// A source, as the work on it goes on.
struct Work {
    int index = 0;
    const Source& source;
    std::set<int> marked;
    std::vector<int> forOutside; ///< Marks of windows that are ready for an outside converter.
    std::optional<SentenceMatcher> matcher; ///< Made when the first reply is read, so that requests start at once.

    // A conversion is worded only when its turn comes, so that it has the names of as many others as can be.
    CoinedNames names;
    std::deque<std::pair<Window*, Request>> toConvert;
    int converting = 0;
    bool hasConverted = false;

    const Document& document() const { return *source.document; }
};

/// As much of a document as one request marks. It goes from step to step as its replies come in.
struct Window {
    enum class Step { Marking, SecondLook, Converting };

    Work& work;
    Span sentences;
    Step step = Step::Marking;
    int pending = 0;
    bool failed = false;
    int expected = 0; ///< The requests of later steps that the progress allows for.
};

/// A reply's problem is stored, and so in English.
QString translated(const QString& problem)
{
    return tr(problem.toUtf8().constData());
}

std::vector<Endpoint> endpointsOf(const ExtractionOptions& options)
{
    return options.converter ? std::vector{options.model, *options.converter} : std::vector{options.model};
}

class Pipeline {
public:
    Pipeline(const ExtractionPlan& plan, std::stop_token stop, const ReplySink& deliver, const ProgressSink& progress)
        : m_plan(plan)
        , m_stop(std::move(stop))
        , m_deliver(deliver)
        , m_report(progress)
        , m_composer(plan)
        , m_queue(endpointsOf(plan.options))
    {
    }

    Result<> run()
    {
        for (const Source& source : m_plan.sources) {
            Work& work = m_works.emplace_back(Work{int(m_works.size()), source, source.earlier.marked});
            if (auto begun = begin(work); !begun) {
                return begun;
            }
        }
        report();
        if (auto ran = m_queue.run(m_stop); !ran) {
            return ran;
        }
        for (Work& work : m_works) {
            if (!work.forOutside.empty()) {
                std::ranges::sort(work.forOutside);
                if (auto done
                    = deliverOutside(work, convertOutside(m_plan.options, work.document(), work.forOutside, m_stop));
                    !done) {
                    return done;
                }
            }
        }
        return m_failures.isEmpty() ? Result<>(Done{}) : summary();
    }

private:
    Result<> begin(Work& work)
    {
        noteNames(work, work.source.earlier.names);
        const bool byRules = m_plan.options.model.provider == Provider::Rules;
        if (const auto passes
            = byRules ? m_composer.passes(work.source, {0, work.document().sentenceCount()}) : std::vector<Request>();
            !passes.empty() && passes.front().pass == 1) {
            if (auto delivered = deliverOutside(work, markByRules(work.document(), passes.front().sentences));
                !delivered) {
                return delivered;
            }
        }
        for (const Span sentences : m_composer.windows(work.source)) {
            if (m_stop.stop_requested()) {
                return Error{ErrorCode::Cancelled, tr("Cancelled.")};
            }
            Window& window = m_windows.emplace_back(Window{work, sentences});
            for (const Request& request :
                 byRules ? std::vector<Request>() : m_composer.passes(work.source, sentences)) {
                send(window, request, Place::Last);
            }
            if (window.pending > 0 && m_plan.options.method == Method::TwoStage) {
                // Supposes that half of the sentences will be marked.
                m_progress.total += window.expected = int(m_composer.looksAgain()) + 1 + sentences.length() / 30;
            }
            advance(window);
        }
        for (const std::vector<Attempts>& group : work.source.earlier.unsettled) {
            std::vector<Repair> repairs;
            for (const Attempts& attempts : m_composer.repairs() ? group : std::vector<Attempts>()) {
                repairs.emplace_back(attempts, m_plan.options.repairs, verifierFor(work));
            }
            sendRepairs(m_windows.emplace_back(Window{work, {}, Window::Step::Converting}), std::move(repairs));
        }
        return Done{};
    }

    /// Later steps go ahead of other windows' passes, so that the first cards are complete early.
    void advance(Window& window)
    {
        Work& work = window.work;
        if (window.pending == 0 && window.step == Window::Step::Marking) {
            window.step = Window::Step::SecondLook;
            // What a failed pass would have marked is not known to have been passed over.
            if (m_composer.looksAgain() && !window.failed) {
                send(window,
                     {Stage::SecondLook, 0,
                      without(without(window.sentences, work.marked), work.source.earlier.lookedAtAgain)});
            }
        }
        if (window.pending == 0 && window.step == Window::Step::SecondLook) {
            window.step = Window::Step::Converting;
            m_progress.total -= window.expected;
            for (const Request& request : m_composer.conversions(work.source, window.sentences, work.marked)) {
                if (m_plan.options.convertsOutside()) {
                    std::ranges::copy(request.sentences, std::back_inserter(work.forOutside));
                } else if (m_plan.options.method == Method::TwoStage) {
                    work.toConvert.emplace_back(&window, request);
                    ++m_progress.total;
                }
            }
        }
        sendConversions(work);
    }

    /// A document's first conversion goes alone, since it names the things that the others speak of too. A person gets
    /// all the prompts at once.
    void sendConversions(Work& work)
    {
        const Endpoint& model = m_plan.options.convertingModel();
        const int atOnce = work.hasConverted ? model.parallel : 1;
        while (!work.toConvert.empty() && (work.converting < atOnce || model.courier || m_plan.options.plain)) {
            const auto [window, request] = std::move(work.toConvert.front());
            work.toConvert.pop_front();
            --m_progress.total;
            send(*window, request);
        }
    }

    void noteNames(Work& work, const std::vector<Atom>& atoms) const
    {
        if (!m_plan.options.isPlain()) {
            work.names.add(atoms);
        }
    }

    bool goesToConverter(const Request& request) const { return m_plan.options.converter && !isMarking(request.stage); }

    /// `trouble` tells a person who carries the prompt what was wrong with their last reply.
    void send(Window& window, const Request& request, Place place = Place::Early, const QString& trouble = {})
    {
        if (request.sentences.empty()) {
            return;
        }
        ++window.pending;
        ++m_progress.total;
        const bool converts = request.stage == Stage::Conversion;
        window.work.converting += int(converts);
        Chat chat = m_composer.chatFor(window.work.source, request, window.work.names);
        const auto handle = [this, &window, request, chat, converts](const Result<Answer>& answer) {
            auto received
                = answer ? receive(window, request, chat, *answer) : recover(window, request, chat, answer.error());
            window.work.converting -= int(converts);
            window.work.hasConverted |= converts;
            --window.pending;
            ++m_progress.done;
            advance(window);
            report();
            return received;
        };
        chat.title += trouble.isEmpty() ? QString() : ". "_L1 + trouble;
        m_queue.addChat(std::move(chat), handle, place, size_t(goesToConverter(request)));
    }

    void sendRepairs(Window& window, std::vector<Repair> repairs)
    {
        std::erase_if(repairs, [](const Repair& repair) { return !repair.isOpen(); });
        Request request{Stage::Repair};
        for (const Repair& repair : repairs) {
            request.pass = int(repair.attempts().size());
            request.sentences.push_back(repair.sentence());
        }
        std::ranges::sort(request.sentences);
        request.repairs = std::move(repairs);
        send(window, request);
    }

    /// A prompt that does not fit the model is asked in halves.
    Result<> recover(Window& window, const Request& request, const Chat& chat, const Error& error)
    {
        if (error.code != ErrorCode::TooLarge) {
            fail(window, chat.title, error.message);
            return Done{};
        }
        if (request.sentences.size() == 1) {
            return Error{ErrorCode::Service, error.message};
        }
        const auto middle = request.sentences.begin() + std::ssize(request.sentences) / 2;
        send(window, {request.stage, request.pass, {middle, request.sentences.end()}, request.repairs});
        send(window, {request.stage, request.pass, {request.sentences.begin(), middle}, request.repairs});
        return Done{};
    }

    Result<> receive(Window& window, const Request& request, const Chat& chat, const Answer& answer)
    {
        Work& work = window.work;
        const auto& courier = (goesToConverter(request) ? *m_plan.options.converter : m_plan.options.model).courier;
        Reply reply = read(work, request, chat, answer);
        if (request.stage == Stage::Repair && !courier) {
            reply.covered = request.sentences; // What could not be read is the next round's feedback.
        }
        std::vector<Repair> repairs;
        if (!isMarking(request.stage) && m_composer.repairs()) {
            repairs = reviewReply(reply, request.repairs, m_plan.options.repairs, verifierFor(work));
        }
        if (auto delivered = deliver(work, reply); !delivered) {
            return delivered;
        }
        sendRepairs(window, std::move(repairs));

        Request rest = request;
        rest.sentences = without(request.sentences, {reply.covered.begin(), reply.covered.end()});
        if (rest.sentences.empty()) {
            return Done{};
        }
        if (!reply.covered.empty() && !m_plan.options.plain) {
            send(window, rest);
        } else if (courier && courier->isAttended()) {
            send(window, rest, Place::Early, translated(reply.problem));
        } else {
            fail(window, answer.file.isEmpty() ? chat.title : answer.file, translated(reply.problem));
            // Going on now would hand out prompts that the mended file makes out of date.
            window.pending += int(courier != nullptr);
        }
        return Done{};
    }

    Reply read(Work& work, const Request& request, const Chat& chat, const Answer& answer) const
    {
        if (!work.matcher) {
            work.matcher.emplace(work.document());
        }
        Reply reply = readReply(work.document(), *work.matcher, answer.text, request.stage);
        reply.key = chat.key;
        reply.prompt = answer.prompt.isEmpty() ? chat.turns.front() : answer.prompt;
        reply.inputTokens = answer.inputTokens;
        reply.outputTokens = answer.outputTokens;
        reply.problem = answer.problem.isEmpty() ? reply.problem : answer.problem;
        reply.pass = request.pass;
        reply.replaces = !m_plan.briefing.hint.isEmpty();

        std::set<int> answered;
        if (request.stage == Stage::EndToEnd) {
            suggestSentences(work.document(), {request.sentences.front(), request.sentences.back() + 1}, reply.offers);
        } else {
            // What a reply says about other sentences is another request's business.
            std::erase_if(reply.offers, [&](const Specification& offer) {
                return std::ranges::find_first_of(offer.sentences, request.sentences) == offer.sentences.end();
            });
        }
        for (const Specification& offer : reply.offers) {
            answered.insert(offer.sentences.begin(), offer.sentences.end());
        }
        if (reply.problem.isEmpty()) {
            reply.covered = request.sentences;
        } else if (request.stage == Stage::Conversion || request.stage == Stage::Repair) {
            std::ranges::set_intersection(request.sentences, answered, std::back_inserter(reply.covered));
        }
        return reply;
    }

    Verifier verifierFor(const Work& work) const
    {
        // A reply that is paid for is checked in full and stored, even if the run is being stopped.
        return [this, &work](const Specification& attempt) { return m_plan.verify(work.document(), attempt); };
    }

    Result<> deliver(Work& work, const Reply& reply)
    {
        for (const Specification& offer : reply.offers) {
            if (isMarking(reply.stage)) {
                work.marked.insert(offer.sentences.front());
            } else {
                noteNames(work, offer.atoms);
            }
        }
        return m_deliver(work.index, reply);
    }

    Result<> deliverOutside(Work& work, Result<Reply> reply)
    {
        if (!reply) {
            return reply.error();
        }
        QStringList identity{work.source.identity, QString::number(int(reply->stage))};
        for (const int sentence : reply->covered) {
            identity << QString::number(work.document().sentences[size_t(sentence)].span.begin);
        }
        reply->key = keyFor(identity);
        return deliver(work, *reply);
    }

    void fail(Window& window, const QString& where, const QString& problem)
    {
        window.failed = true;
        m_failures << u"%1: %2"_s.arg(where, problem);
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
        return {ErrorCode::Service,
                tr("%1 of %2 requests gave no complete reply. The rest is kept, and running again asks only for what "
                   "is missing.")
                        .arg(m_failures.size())
                        .arg(m_progress.done)
                    + u'\n' + m_failures.mid(0, mostShown).join(u'\n')};
    }

    const ExtractionPlan& m_plan;
    std::stop_token m_stop;
    const ReplySink& m_deliver;
    const ProgressSink& m_report;
    Composer m_composer;
    std::deque<Work> m_works;
    std::deque<Window> m_windows;
    RequestQueue m_queue;
    ExtractionProgress m_progress;
    QStringList m_failures;
};

} // namespace

Result<> extract(const ExtractionPlan& plan, std::stop_token stop, const ReplySink& deliver,
                 const ProgressSink& progress)
{
    return Pipeline(plan, std::move(stop), deliver, progress).run();
}

} // namespace core
