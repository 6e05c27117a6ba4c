#include "core/release/comparison.h"

#include "core/base/json.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/project/succession.h"
#include "core/release/releasefile.h"
#include "core/release/releasewording.h"
#include "core/review/glossary.h"

namespace core {
namespace {

constexpr std::array partNames = {"sentences", "category", "formulas", "names", "terms"};

// Ways to know a specification again, the surest first.

QStringList wordsKey(const Record& record)
{
    return {record.document, record.text()};
}

QStringList wordsAndFormulasKey(const Record& record)
{
    return wordsKey(record) + record.specification.formulas;
}

QStringList placeKey(const Record& record)
{
    return wordsAndFormulasKey(record) << categoryName(record.specification.category)
                                       << QString::number(record.quotes.front().place.value_or(Span()).begin);
}

QStringList idKey(const Record& record)
{
    return {record.document, record.id};
}

QStringList formulasKey(const Record& record)
{
    // Having no formula is no likeness.
    const QStringList& formulas = record.specification.formulas;
    return formulas.isEmpty() ? wordsKey(record) : QStringList(record.document) + formulas;
}

using Partners = std::vector<std::optional<size_t>>;

/// The specifications of one document as a text, with a sentence for each.
struct Digest {
    Document text{.sections = {{}}};
    QHash<int, size_t> items; ///< By where that sentence begins.

    void add(size_t item, const QString& words)
    {
        const int begin = int(text.text.size());
        text.text += words + u'\n';
        text.sentences.push_back({.span = {begin, begin + int(words.size())}});
        text.blocks.push_back({.span = text.sentences.back().span});
        items.insert(begin, item);
    }
};

bool shareAName(const Specification& left, const Specification& right)
{
    return left.atoms.empty() || right.atoms.empty()
        || std::ranges::any_of(left.atoms, [&](const Atom& atom) { return findAtom(right.atoms, atom.name); });
}

/// Pairs those of the rest whose sentence a new version reworded, by the likeness that carries work to that version.
void pairRewordings(const Release& before, const Release& after, Partners& partners, std::vector<bool>& taken)
{
    // One that has a partner only holds its place, under a word that no other has.
    const auto placeholder = [](size_t item) { return u"paired%1"_s.arg(item); };
    std::vector<Digest> earlier(before.documents.size());
    for (size_t index = 0; index < before.items.size(); ++index) {
        const ReleaseItem& item = before.items[index];
        earlier[size_t(item.document)].add(index, taken[index] ? placeholder(index) : item.record.text());
    }
    std::vector<Digest> later(after.documents.size());
    for (size_t index = 0; index < after.items.size(); ++index) {
        const ReleaseItem& item = after.items[index];
        const auto& partner = partners[index];
        later[size_t(item.document)].add(index, partner ? placeholder(*partner) : item.record.text());
    }
    for (size_t document = 0; document < later.size(); ++document) {
        const auto old = std::ranges::find(before.documents, after.documents[document].name, &ReleasedDocument::name);
        if (old == before.documents.end() || old->version == after.documents[document].version) {
            continue;
        }
        const Digest& then = earlier[size_t(old - before.documents.begin())];
        for (const auto& rewrite : successionOf(then.text, later[document].text).rewrites) {
            const size_t from = then.items.value(rewrite.from.begin);
            const size_t to = later[document].items.value(rewrite.to.begin);
            if (!rewrite.isRemoval()
                && shareAName(before.items[from].record.specification, after.items[to].record.specification)) {
                partners[to] = from;
                taken[from] = true;
            }
        }
    }
}

/// For each later item, the earlier one that it is a form of.
Partners pairUp(const Release& before, const Release& after, std::vector<bool>& taken)
{
    Partners partners(after.items.size());
    for (const auto keyOf : {placeKey, wordsAndFormulasKey, wordsKey, idKey, formulasKey}) {
        QHash<QStringList, std::vector<size_t>> waiting;
        for (size_t index = before.items.size(); index-- > 0;) {
            if (!taken[index]) {
                waiting[keyOf(before.items[index].record)].push_back(index);
            }
        }
        for (size_t index = 0; index < after.items.size(); ++index) {
            const auto found = partners[index] ? waiting.end() : waiting.find(keyOf(after.items[index].record));
            if (found != waiting.end() && !found->empty()) {
                partners[index] = found->back();
                taken[found->back()] = true;
                found->pop_back();
            }
        }
    }
    pairRewordings(before, after, partners, taken);
    return partners;
}

ItemChange changeBetween(const Record& before, const Record& after, const std::stop_token& stop)
{
    const Specification& now = after.specification;
    const logic::Context termsBefore = before.terms.value_or(logic::Context());
    logic::Context terms = after.terms.value_or(logic::Context());
    bool otherNames = false;
    bool otherTerms = termsBefore.time != terms.time;
    QHash<QString, Atom> renamed;
    for (const Atom& atom : before.specification.atoms) {
        const auto linked = std::ranges::find(now.atoms, atom.origin, &Atom::origin);
        const Atom* same
            = linkOf(atom).isEmpty() || linked == now.atoms.end() ? findAtom(now.atoms, atom.name) : &*linked;
        if (same) {
            otherNames |= same->name != atom.name || same->meaning != atom.meaning;
            otherTerms |= !sameTerms(termsBefore.glossary.value(atom.name), terms.glossary.value(same->name));
            renamed.insert(atom.name, *same);
        } else if (termsBefore.glossary.contains(atom.name)) {
            terms.glossary.insert(atom.name, termsBefore.glossary[atom.name]);
        }
    }
    const QStringList then
        = otherNames ? withAtomsReplaced(before.specification, renamed).formulas : before.specification.formulas;

    ItemChange change;
    for (const auto& [part, differs] : {std::pair(Part::Sentences, before.text() != after.text()),
                                        {Part::Category, before.specification.category != now.category},
                                        {Part::Formulas, then != now.formulas || before.specification.text != now.text},
                                        {Part::Names, otherNames},
                                        {Part::Terms, otherTerms}}) {
        if (differs) {
            change.parts.push_back(part);
        }
    }
    if (then != now.formulas) {
        const auto earlier = parseAll(then);
        const auto later = parseAll(now.formulas);
        // Under other terms, the same words are another formula.
        change.relation = earlier && later && !otherTerms
            ? reasoning::compare(*later, *earlier, terms, {.stop = stop}).relation
            : reasoning::Relation::Unknown;
    }
    return change;
}

QString partLabel(Part part, std::optional<reasoning::Relation> relation)
{
    if (part == Part::Formulas) {
        switch (relation.value_or(reasoning::Relation::Unknown)) {
        case reasoning::Relation::Equivalent: return tr("formula (the same meaning)");
        case reasoning::Relation::Stronger: return tr("formula (now stricter)");
        case reasoning::Relation::Weaker: return tr("formula (now looser)");
        case reasoning::Relation::Incomparable: return tr("formula (another meaning)");
        case reasoning::Relation::Unknown: break;
        }
    }
    return std::array{tr("sentence"), tr("category"), tr("formula"), tr("names"), tr("units or values")}.at(
        size_t(part));
}

struct Counts {
    int added = 0;
    int removed = 0;
    int changed = 0;
};

Counts countsOf(const std::vector<ItemChange>& changes)
{
    Counts counts;
    for (const ItemChange& change : changes) {
        ++(!change.before ? counts.added : (!change.after ? counts.removed : counts.changed));
    }
    return counts;
}

} // namespace

QString ItemChange::summary() const
{
    if (!before || !after) {
        return before ? tr("Removed") : tr("Added");
    }
    QStringList labels;
    for (const Part part : parts) {
        labels << partLabel(part, relation);
    }
    return tr("Changed: %1").arg(commaList(labels));
}

QString ReleaseComparison::summary() const
{
    const auto [added, removed, changed] = countsOf(changes);
    return tr("%1 added, %2 removed, %3 changed, %4 unchanged").arg(added).arg(removed).arg(changed).arg(unchanged);
}

ReleaseComparison compareReleases(const Release& before, const Release& after, const std::stop_token& stop)
{
    std::vector<bool> taken(before.items.size());
    const auto partners = pairUp(before, after, taken);
    ReleaseComparison comparison;
    for (size_t index = 0; index < after.items.size() && !stop.stop_requested(); ++index) {
        const auto& partner = partners[index];
        ItemChange change
            = partner ? changeBetween(before.items[*partner].record, after.items[index].record, stop) : ItemChange();
        change.before = partner;
        change.after = index;
        if (partner && change.parts.empty()) {
            ++comparison.unchanged;
        } else {
            comparison.changes.push_back(std::move(change));
        }
    }
    for (size_t index = 0; index < taken.size(); ++index) {
        if (!taken[index]) {
            comparison.changes.push_back({.before = index});
        }
    }
    return comparison;
}

Json toJson(const ReleaseComparison& comparison, const Release& before, const Release& after)
{
    Json changes = Json::array();
    for (const ItemChange& change : comparison.changes) {
        Json parts = Json::array();
        for (const Part part : change.parts) {
            parts.push_back(partNames.at(size_t(part)));
        }
        changes.push_back({{"parts", std::move(parts)},
                           {"relation", change.relation ? Json(reasoning::relationName(*change.relation)) : Json()},
                           {"before", change.before ? toJson(before.items[*change.before]) : Json()},
                           {"after", change.after ? toJson(after.items[*change.after]) : Json()}});
    }
    const auto [added, removed, changed] = countsOf(comparison.changes);
    return {{"added", added},
            {"removed", removed},
            {"changed", changed},
            {"unchanged", comparison.unchanged},
            {"changes", std::move(changes)}};
}

} // namespace core
