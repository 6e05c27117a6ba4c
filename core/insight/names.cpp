#include "core/insight/names.h"

#include "core/base/text.h"
#include "core/insight/words.h"
#include "core/logic/edit.h"

#include <QRegularExpression>

namespace core::insight {
namespace {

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
    constexpr qsizetype shortestAbbreviation = 3;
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
                                         const QHash<QString, logic::Entry>& glossary, int limit)
{
    constexpr double leastOverlap = 0.7;
    const QSet<QString> ours[] = {isLetterName(name) ? QSet<QString>() : stemsOf(name), stemsOf(meaning)};
    std::vector<std::pair<double, const logic::Entry*>> scored;
    for (const logic::Entry& entry : glossary) {
        double score = entry.name == name ? 2 : entry.name.compare(name, Qt::CaseInsensitive) == 0 ? 1 : 0;
        for (const QString& text : {entry.name, entry.meaning}) {
            const QSet<QString> theirs = stemsOf(text);
            score = std::max({score, overlap(ours[0], theirs), overlap(ours[1], theirs)});
        }
        if (score >= leastOverlap) {
            scored.emplace_back(score, &entry);
        }
    }
    std::ranges::sort(scored, [](const auto& a, const auto& b) {
        return std::tie(b.first, a.second->name) < std::tie(a.first, b.second->name);
    });
    std::vector<logic::Entry> entries;
    for (size_t i = 0; i < scored.size() && int(i) < limit; ++i) {
        entries.push_back(*scored[i].second);
    }
    return entries;
}

} // namespace core::insight
