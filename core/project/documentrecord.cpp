#include "core/project/documentrecord.h"

#include <ranges>

namespace core {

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
    Event event{.kind = kind, .document = id(), .version = m_event->version};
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
        place = step->second->follow(*place);
        version = step->first->version;
    }
    return place;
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
            auto at = std::ranges::upper_bound(sentences, span->begin, {}, [](const auto& s) { return s.span.end; });
            // A span covers several sentences if the text was split anew.
            for (; at != sentences.end() && at->span.begin < span->end; ++at) {
                places.push_back({int(at - sentences.begin()), int(separable ? part : places.size())});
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
    if (places.empty()) {
        m_outdated << &event;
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
    }
    return places;
}

} // namespace core
