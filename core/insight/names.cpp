#include "core/insight/names.h"

#include "core/base/text.h"
#include "core/insight/words.h"
#include "core/logic/edit.h"

#include <QRegularExpression>

#include <array>
#include <set>

namespace core::insight {
namespace {

constexpr qsizetype shortestAbbreviation = 3;
constexpr double leastOverlap = 0.7;

/// The words that tell one meaning from another.
QStringList keyWordsOf(QString text)
{
    static const auto filler
        = wordSet(u"the a an is are be being been was were will would has have having it its their "
                  "this that there s of to in at for by with as from into currently does do");
    static const QRegularExpression contraction(u"n['’]t\\b"_s);
    QStringList words = wordsOf(text.replace(contraction, u" not"_s));
    words.removeIf([](const QString& word) { return filler.contains(word); });
    return words;
}

bool denies(const QString& word)
{
    static const auto denials = wordSet(u"no not never without cannot");
    return denials.contains(word);
}

/// Keeps the first words, the last one, and any denial.
QStringList shortened(QStringList words)
{
    constexpr qsizetype mostWords = 5;
    for (qsizetype i = words.size() - 2; i >= 0 && words.size() > mostWords; --i) {
        if (!denies(words[i])) {
            words.removeAt(i);
        }
    }
    return words;
}

QSet<QString> stemsOf(const QString& text)
{
    static const QRegularExpression ending(u"(?<=...)(?:ated|ation|ing|ed|es|e|s)$"_s);
    QSet<QString> stems;
    for (QString& word : keyWordsOf(text)) {
        stems.insert(word.remove(ending));
    }
    return stems;
}

/// From 0 to 1. An abbreviation such as "alt" matches the word that it starts.
double overlap(const QSet<QString>& left, const QSet<QString>& right)
{
    const auto matched = [](const QSet<QString>& these, const QSet<QString>& those) {
        return std::ranges::count_if(these, [&](const QString& a) {
            return std::ranges::any_of(those, [&](const QString& b) {
                return a == b
                    || (std::min(a.size(), b.size()) >= shortestAbbreviation && (a.startsWith(b) || b.startsWith(a)));
            });
        });
    };
    const qsizetype total = left.size() + right.size();
    return total == 0 ? 0 : double(matched(left, right) + matched(right, left)) / double(total);
}

/// A name and its meaning, ready to be compared.
struct Stemmed {
    Stemmed(const QString& ownName, const QString& meaning)
        : name(ownName)
        , stems{stemsOf(ownName), stemsOf(meaning)}
    {
    }

    double likenessTo(const Stemmed& entry) const
    {
        double score = entry.name == name ? 2 : entry.name.compare(name, Qt::CaseInsensitive) == 0 ? 1 : 0;
        const bool nameTells = !isLetterName(name);
        for (const QSet<QString>& theirs : entry.stems) {
            score = std::max({score, nameTells ? overlap(stems[0], theirs) : 0, overlap(stems[1], theirs)});
        }
        return score;
    }

    QString name;
    std::array<QSet<QString>, 2> stems; ///< Of the name, and of the meaning.
};

/// Names with their likeness.
using Scores = std::vector<std::pair<double, QString>>;

QStringList likeliest(Scores scores, int limit)
{
    std::erase_if(scores, [](const auto& score) { return score.first < leastOverlap; });
    std::ranges::sort(scores, {}, [](const auto& score) { return std::pair(-score.first, score.second); });
    QStringList names;
    for (size_t i = 0; i < scores.size() && int(i) < limit; ++i) {
        names << scores[i].second;
    }
    return names;
}

/// Finds the entries that may be like one, by the first letters of their stems.
class StemIndex {
public:
    explicit StemIndex(const std::vector<Stemmed>& entries)
        : m_entries(entries)
    {
        for (size_t text = 0; text < 2 * entries.size(); ++text) {
            m_byName[entries[text / 2].name.toCaseFolded()].push_back(text / 2);
            for (const QString& stem : stemsAt(text)) {
                m_texts[stem.left(shortestAbbreviation)].push_back(text);
            }
        }
    }

    std::set<size_t> candidatesFor(const Stemmed& entry) const
    {
        const std::vector<size_t> namesakes = m_byName.value(entry.name.toCaseFolded());
        std::set<size_t> candidates(namesakes.begin(), namesakes.end());
        for (const QSet<QString>& stems : entry.stems) {
            // Each pair of stems that start alike adds at most two to what overlap() counts.
            std::vector<int> pairs(2 * m_entries.size());
            for (const QString& stem : stems) {
                for (const size_t text : m_texts.value(stem.left(shortestAbbreviation))) {
                    if (2.0 * ++pairs[text] / double(stems.size() + stemsAt(text).size()) >= leastOverlap) {
                        candidates.insert(text / 2);
                    }
                }
            }
        }
        return candidates;
    }

private:
    /// Entry i has the texts 2i and 2i + 1.
    const QSet<QString>& stemsAt(size_t text) const { return m_entries[text / 2].stems.at(text % 2); }

    const std::vector<Stemmed>& m_entries;
    QHash<QString, std::vector<size_t>> m_byName;
    QHash<QString, std::vector<size_t>> m_texts;
};

} // namespace

bool isLetterName(const QString& name)
{
    static const QRegularExpression form(uR"(^(?:\p{L}\p{N}*|\p{Lu}\p{L}\p{N}*|\p{Lu}{3})'?$)"_s);
    return form.match(name).hasMatch();
}

QString nameForMeaning(const QString& meaning, const QStringList& taken)
{
    static const QRegularExpression aside(uR"(\s\([^()]*\))"_s);
    static const QRegularExpression padding(uR"(\b(?:[Tt]he|parameter|value|of)\b)"_s);
    const QString gist = splitUnit(meaning).what.remove(aside);
    QString name = QString(gist).remove(padding).trimmed();
    if (!looksLikeParameter(name)) {
        name = shortened(keyWordsOf(gist)).join(u'_');
    }
    if (name.isEmpty()) {
        return name;
    }
    if (name.size() == 1 || logic::spelledName(name) != name) {
        name.prepend("is_"_L1);
    }
    QString unique = name;
    for (int number = 2; taken.contains(unique); ++number) {
        unique = name + u'_' + QString::number(number);
    }
    return unique;
}

QHash<QString, QString> descriptiveNames(const std::vector<Atom>& atoms, const QStringList& taken)
{
    QSet<QString> used(taken.begin(), taken.end());
    for (const Atom& atom : atoms) {
        used.insert(atom.name);
    }
    QHash<QString, QString> names;
    QHash<QString, int> lastNumbers; // So that many atoms of one meaning do not each count up from 2.
    for (const Atom& atom : atoms) {
        const QString stem = isLetterName(atom.name) ? nameForMeaning(atom.meaning) : QString();
        if (stem.isEmpty() || names.contains(atom.name)) {
            continue;
        }
        QString name = stem;
        for (int& number = lastNumbers[stem]; used.contains(name);) {
            number = std::max(number + 1, 2);
            name = stem + u'_' + QString::number(number);
        }
        names.insert(atom.name, name);
        used.insert(name);
    }
    return names;
}

std::vector<logic::Entry> similarEntries(const QString& name, const QString& meaning,
                                         const QMap<QString, logic::Entry>& glossary, int limit)
{
    const Stemmed sought(name, meaning);
    Scores scores;
    for (const logic::Entry& entry : glossary) {
        scores.emplace_back(sought.likenessTo({entry.name, entry.meaning}), entry.name);
    }
    std::vector<logic::Entry> entries;
    for (const QString& alike : likeliest(std::move(scores), limit)) {
        entries.push_back(*std::ranges::find(glossary, alike, &logic::Entry::name));
    }
    return entries;
}

QHash<QString, QStringList> lookAlikes(const QMap<QString, logic::Entry>& glossary, const std::stop_token& stop)
{
    constexpr int limit = 4;
    std::vector<Stemmed> entries;
    for (const logic::Entry& entry : glossary) {
        entries.emplace_back(entry.name, entry.meaning);
    }
    const StemIndex index(entries);
    QHash<QString, QStringList> found;
    auto entry = glossary.begin();
    for (size_t own = 0; own < entries.size() && !stop.stop_requested(); ++own, ++entry) {
        Scores scores;
        for (const size_t other : index.candidatesFor(entries[own])) {
            scores.emplace_back(other == own ? 0 : entries[own].likenessTo(entries[other]), entries[other].name);
        }
        found.insert(entry->id, likeliest(std::move(scores), limit));
    }
    return found;
}

} // namespace core::insight
