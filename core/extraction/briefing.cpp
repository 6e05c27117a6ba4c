#include "core/extraction/briefing.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace core {
namespace {

constexpr size_t mostExamples = 5;
constexpr size_t mostNames = 60;

/// The numbers below `count`, those of the texts closest to the passage first.
std::vector<size_t> byCloseness(const WordIndex& index, size_t count, const QString& passage)
{
    std::vector<size_t> order;
    std::vector<bool> listed(count);
    for (const WordIndex::Hit& hit : count > 0 ? index.closestTo(passage) : std::vector<WordIndex::Hit>()) {
        listed[order.emplace_back(hit.text)] = true;
    }
    for (size_t each = 0; each < count; ++each) {
        if (!listed[each]) {
            order.push_back(each);
        }
    }
    return order;
}

/// What people wrote goes in as JSON, like the document, so that it cannot change the prompt's structure.
QString section(const QString& introduction, const Json::array_t& lines)
{
    QString text = introduction + u'\n';
    for (const Json& line : lines) {
        text += u'\n' + QString::fromUtf8(dumpJson(line));
    }
    return lines.empty() ? QString() : text + "\n\n"_L1;
}

Json described(const logic::Entry& entry)
{
    constexpr std::array kinds = {"condition", "number", "enumeration", "constant"};
    Json json{{"name", entry.name}, {"kind", kinds.at(size_t(entry.kind))}};
    for (const auto& [key, text] : {std::pair("meaning", entry.meaning), std::pair("unit", entry.unit),
                                    std::pair("value", entry.value), std::pair("values", entry.values.join(", "_L1))}) {
        if (!text.isEmpty()) {
            json[key] = text;
        }
    }
    return json;
}

} // namespace

void CoinedNames::add(const std::vector<Atom>& atoms)
{
    constexpr qsizetype shortestName = 3;
    constexpr qsizetype longest = 200;
    for (const Atom& atom : atoms) {
        if (atom.name.size() >= shortestName && atom.name.size() <= longest && !atom.meaning.isEmpty()
            && !m_names.contains(atom.name)) {
            m_names.insert(atom.name);
            m_atoms.push_back({atom.name, atom.meaning.left(longest)});
            m_index.add(atom.name + u' ' + m_atoms.back().meaning);
        }
    }
}

QString CoinedNames::textFor(const QString& passage) const
{
    Json::array_t lines;
    for (const size_t index : byCloseness(m_index, m_atoms.size(), passage)) {
        if (lines.size() < mostShown) {
            lines.push_back({{"name", m_atoms[index].name}, {"meaning", m_atoms[index].meaning}});
        }
    }
    return section(u"Other sentences of this document were translated with these names. Use one wherever it means "
                   "what you need, and never for anything else."_s,
                   lines);
}

Guide::Guide(const Briefing& briefing)
    : m_briefing(briefing)
{
    for (const Example& example : briefing.examples) {
        m_examples.add(example.sentence);
    }
    for (const logic::Entry& entry : briefing.glossary) {
        m_names.add(entry.name + u' ' + entry.meaning);
    }
}

std::vector<const Example*> Guide::examplesFor(const QString& document, const QString& passage, Verdict verdict) const
{
    std::vector<const Example*> chosen;
    for (const size_t index : byCloseness(m_examples, m_briefing.examples.size(), passage)) {
        const Example& example = m_briefing.examples[index];
        if (chosen.size() < mostExamples && example.document != document
            && example.accepted.formulas.isEmpty() == (verdict == Verdict::Rejected)) {
            chosen.push_back(&example);
        }
    }
    return chosen;
}

QString Guide::guidelines() const
{
    const QString text = m_briefing.guidelines.trimmed();
    return section(u"This project has guidelines of its own. Where they differ from the above, follow them."_s,
                   text.isEmpty() ? Json::array_t() : Json::array_t(1, text));
}

QString Guide::forMarking(const QString& document, const QString& passage) const
{
    Json::array_t lines;
    for (const Example* example : examplesFor(document, passage, Verdict::Accepted)) {
        lines.push_back({{"sentence", example->sentence},
                         {"specification", true},
                         {"category", categoryName(example->accepted.category)}});
    }
    for (const Example* example : examplesFor(document, passage, Verdict::Rejected)) {
        lines.push_back({{"sentence", example->sentence}, {"specification", false}, {"reason", example->reason}});
    }
    return guidelines()
        + section(u"The reviewer judged these sentences of other documents. Draw the line where they do."_s, lines);
}

QString Guide::forConversion(const QString& document, const QString& passage) const
{
    Json::array_t names;
    for (const size_t index : byCloseness(m_names, size_t(m_briefing.glossary.size()), passage)) {
        if (names.size() < mostNames) {
            names.push_back(described(m_briefing.glossary[qsizetype(index)]));
        }
    }
    Json::array_t pairs;
    for (const Example* example : examplesFor(document, passage, Verdict::Accepted)) {
        Json& pair
            = pairs.emplace_back(Json{{"sentence", example->sentence}, {"formulas", example->accepted.formulas}});
        for (const Atom& atom : example->accepted.atoms) {
            pair["atoms"].push_back({{"name", atom.name}, {"meaning", atom.meaning}});
        }
    }
    const Json request{{"on-the-card", m_briefing.shown}, {"hint", m_briefing.hint}};
    return guidelines()
        + section(u"The project's glossary has these names. Use one wherever it means what you need, spelt and "
                  "measured as it is here."_s,
                  names)
        + section(u"The reviewer accepted these translations. Write in their style, and reuse their names."_s, pairs)
        + section(
               u"The reviewer is not content with what is on this sentence's card, and gives you a hint. Follow it."_s,
               m_briefing.hint.isEmpty() ? Json::array_t() : Json::array_t(1, request));
}

} // namespace core
