#include "core/project/documentrecord.h"

#include "core/project/rewrittentext.h"

#include <ranges>

namespace core {
namespace {

/// The way from a version back to the one before it. It has no name, and lacks the words of what it rewrites.
std::shared_ptr<const Version> reversed(const Succession& succession)
{
    auto back = std::make_shared<Version>();
    for (const auto& [from, to] : succession.moves) {
        back->succession.moves.push_back({{to, to + from.length()}, from.begin});
    }
    for (const auto& rewrite : succession.rewrites) {
        if (!rewrite.isRemoval()) {
            back->succession.rewrites.push_back({rewrite.to, rewrite.from});
        }
    }
    std::ranges::sort(back->succession.moves, {}, &Succession::Move::from);
    std::ranges::sort(back->succession.rewrites, {}, &Succession::Rewrite::from);
    return back;
}

/// The passages of a lead-in and its items overlap.
QString joined(const QStringList& texts)
{
    if (texts.size() == 1 || std::ranges::none_of(texts, isPassage)) {
        return texts.join(u' ');
    }
    QStringList lines = linesOfPassage(texts.join(u'\n'));
    lines.removeDuplicates();
    return passageFrom(lines);
}

} // namespace

DocumentRecord::DocumentRecord(const History& history, Roster roster)
    : m_event(history.back().first)
    , m_version(history.back().second)
    , m_roster(std::move(roster))
    , m_placed(content().sentenceCount())
{
    const auto leadsHere = [this](const Id& text) { return text == m_event->version || m_successors.contains(text); };
    for (const auto& step : history | std::views::reverse) {
        if (!step.second->previous.isNull() && leadsHere(step.first->version) && !leadsHere(step.second->previous)) {
            m_successors.insert(step.second->previous, step);
        }
    }
    // Another copy may have added a version of its own. Work on that comes here through the text that both began with.
    for (const auto& [event, version] : history) {
        const auto parent
            = std::ranges::find(history, version->previous, [](const auto& step) { return step.first->version; });
        if (!leadsHere(event->version) && parent != history.end() && leadsHere(version->previous)) {
            m_successors.insert(event->version, {parent->first, reversed(version->succession)});
        }
    }
}

std::vector<int> DocumentRecord::sentencesOf(const Event& event) const
{
    std::vector<int> sentences;
    for (const Place& place : placesOf(event)) {
        sentences.push_back(place.sentence);
    }
    return sentences;
}

const Event* DocumentRecord::twinOf(const Event& event) const
{
    const std::vector<int> sentences = sentencesOf(event);
    for (const auto& [other, part] : sentences.empty() ? QList<Placed>() : at(sentences.front())) {
        if (other->kind == event.kind && other->run == event.run && other->body == event.body
            && sentencesOf(*other) == sentences) {
            return other;
        }
    }
    return nullptr;
}

Event DocumentRecord::eventAbout(Kind kind, const std::vector<int>& sentences) const
{
    Event event{.kind = kind, .document = id(), .version = m_event->version, .round = m_roster.round};
    for (const auto& [other, part] : sentences.empty() ? QList<Placed>() : at(sentences.front())) {
        if (other->audience == Audience::Author) {
            event.round = std::min(event.round, other->round);
        }
    }
    for (const int sentence : sentences) {
        event.spans.push_back(content().sentences.at(size_t(sentence)).span);
    }
    return event;
}

Id DocumentRecord::subjectAt(int sentence, QStringList words) const
{
    const int begin = content().sentences.at(size_t(sentence)).span.begin;
    return Id::named(words << id().toString() << m_event->version.toString() << QString::number(begin));
}

std::optional<Span> DocumentRecord::locate(Id version, Span span) const
{
    std::optional<Span> place = span;
    while (place && version != m_event->version) {
        const auto step = m_successors.constFind(version);
        if (step == m_successors.constEnd()) {
            return std::nullopt;
        }
        place = step->second->succession.follow(*place);
        version = step->first->version;
    }
    return place;
}

int DocumentRecord::sentenceFrom(Span span) const
{
    const auto& sentences = content().sentences;
    return int(std::ranges::upper_bound(sentences, span.begin, {}, [](const auto& s) { return s.span.end; })
               - sentences.begin());
}

bool DocumentRecord::isDormant(const Event& event) const
{
    return std::ranges::any_of(event.spans, [&](Span span) {
        const auto now = locate(event.version, span);
        return now && content().isExcluded(*now);
    });
}

std::vector<const Succession*> DocumentRecord::successions() const
{
    std::vector<History::value_type> steps(m_successors.begin(), m_successors.end());
    std::erase_if(steps, [](const auto& step) { return step.second->name.isEmpty(); });
    std::ranges::sort(steps, comesBefore, &History::value_type::first);
    std::vector<const Succession*> all;
    for (const auto& step : steps | std::views::reverse) {
        all.push_back(&step.second->succession);
    }
    return all;
}

Fate DocumentRecord::fateOf(const Event& event) const
{
    Fate fate;
    QStringList before;
    for (const Span& original : event.spans) {
        std::optional<Span> span = original;
        bool changed = false;
        for (auto step = m_successors.constFind(event.version); span && step != m_successors.constEnd();
             step = m_successors.constFind(step->first->version)) {
            const Succession& succession = step->second->succession;
            const auto* rewrite = succession.rewriteOf(*span);
            if (rewrite && !rewrite->text.isEmpty() && !std::exchange(changed, true)) {
                before << formerPassage(*rewrite);
            }
            span = rewrite ? rewrite->to : succession.follow(*span);
            span = span && span->length() > 0 ? span : std::nullopt;
        }
        const bool leadsHere = event.version == m_event->version || m_successors.contains(event.version);
        const int sentence = span && leadsHere ? sentenceFrom(*span) : content().sentenceCount();
        if (sentence < content().sentenceCount() && content().sentences[sentence].span.begin < span->end
            && std::ranges::count(fate.sentences, sentence) == 0) {
            fate.sentences.push_back(sentence);
        }
    }
    fate.before = joined(before);
    return fate;
}

std::vector<DocumentRecord::Place> DocumentRecord::placesOf(const Event& event) const
{
    // An annotation's marks stand each for itself. Any other event is about all its spans together.
    const bool separable = event.kind == Kind::Annotation;
    const auto& sentences = content().sentences;
    std::vector<Place> places;
    for (size_t part = 0; part < event.spans.size(); ++part) {
        const size_t before = places.size();
        if (const auto span = locate(event.version, event.spans[part])) {
            // A span covers several sentences if the text was split anew.
            for (int at = sentenceFrom(*span); at < std::ssize(sentences) && sentences[at].span.begin < span->end;
                 ++at) {
                places.push_back({at, int(separable ? part : places.size())});
            }
        }
        if (places.size() == before && !separable) {
            return {};
        }
    }
    return places;
}

std::vector<DocumentRecord::Place> DocumentRecord::add(const Event& event)
{
    auto places = placesOf(event);
    for (const Place& place : places) {
        m_placed[place.sentence].append({&event, place.part});
    }
    if (places.empty() && !isDormant(event)) {
        m_outdated << &event;
        if (const Fate fate = fateOf(event); event.kind != Kind::Annotation && !fate.sentences.empty()) {
            m_rewritten[fate.sentences.front()] << &event;
            places.push_back({fate.sentences.front()});
        }
    }
    return places;
}

std::vector<DocumentRecord::Place> DocumentRecord::remove(const Event& event)
{
    auto places = placesOf(event);
    for (const Place& place : places) {
        m_placed[place.sentence].removeIf([&](const Placed& placed) { return placed.event == &event; });
    }
    if (places.empty()) {
        m_outdated.removeOne(&event);
        if (const Fate fate = fateOf(event); !fate.sentences.empty()) {
            m_rewritten[fate.sentences.front()].removeOne(&event);
            places.push_back({fate.sentences.front()});
        }
    }
    return places;
}

} // namespace core
