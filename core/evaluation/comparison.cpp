#include "core/evaluation/comparison.h"

#include "core/base/parallel.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/insight/words.h"
#include "core/logic/edit.h"
#include "core/logic/parser.h"
#include "core/reasoning/solver.h"
#include "core/review/difference.h"
#include "core/review/runplan.h"
#include "core/review/runs.h"

#include <mutex>
#include <numeric>
#include <ranges>
#include <set>

namespace core::evaluation {
namespace {

using reasoning::Answer;

/// It ignores notation, and outlasts a rename in the glossary and a new version that keeps the sentences.
Id keyOf(const DocumentRecord& document, const Specification& specification, bool anywhere = false)
{
    QStringList words = {document.id().toString()};
    for (const int sentence : anywhere ? std::vector<int>() : specification.sentences) {
        words.append(document.content().sentenceText(sentence).toString());
    }
    QHash<QString, QString> linked;
    QStringList meanings;
    for (const Atom& atom : specification.atoms) {
        if (atom.origin.startsWith(linkPrefix)) {
            linked.insert(atom.name, atom.origin);
        } else if (!atom.meaning.isEmpty()) {
            meanings.append(atom.name + u'=' + atom.meaning);
        }
    }
    meanings.sort();
    for (const QString& text : specification.formulas) {
        const auto formula = logic::parse(linked.isEmpty() ? text : logic::renameAtoms(text, linked));
        words.append(formula ? logic::print(*formula) : text);
    }
    return Id::named(words + meanings);
}

QString sortedNames(const Specification& specification)
{
    QStringList names = namesIn(specification.formulas);
    names.sort();
    return names.join(u'\n');
}

/// The pair's formulas in the entry's names. Nothing unless the two are known to have the same atoms.
std::optional<QStringList> inNamesOf(const Specification& entry, const Specification& pair)
{
    const std::vector<Atom> theirs = atomsInUse(entry, {});
    QHash<QString, QString> names;
    for (const Atom& atom : atomsInUse(pair, {})) {
        const Atom* other = findAtom(theirs, atom.name);
        if (!other) {
            // A reviewer may have given the proposal's letter a name.
            const auto renamed = std::ranges::find_if(theirs, [&](const Atom& each) {
                return !atom.meaning.isEmpty() && each.origin == atom.origin && each.meaning == atom.meaning;
            });
            other = renamed == theirs.end() ? nullptr : &*renamed;
        }
        if (!other || !sameAtom(atom, *other) || !names.key(other->name).isEmpty()) {
            return std::nullopt;
        }
        names.insert(atom.name, other->name);
    }
    if (names.size() != std::ssize(theirs)) {
        return std::nullopt;
    }
    QStringList formulas = pair.formulas;
    for (QString& formula : formulas) {
        formula = logic::renameAtoms(formula, names);
    }
    return formulas;
}

/// Compares runs with the entries of one document.
class Examiner {
public:
    Examiner(const View& view, const Glossary& glossary, int document, const DocumentTruth& truth,
             reasoning::Budget budget);

    ExaminedDocument examine(const QStringList& runs) const;

private:
    RunDocument examineRun(const QString& run) const;
    std::vector<int> entriesAbout(const std::vector<int>& sentences) const;
    Id keyOfEntries(const std::vector<int>& entries) const;
    Proof prove(Pair& pair) const;
    bool wasShown(const QString& run) const;
    int countFrom(const QString& run, const std::vector<Pair>& pairs) const;

    const View& m_view;
    const Glossary& m_glossary;
    const DocumentRecord& m_document;
    const std::vector<TruthEntry>& m_entries;
    reasoning::Budget m_budget;
    std::vector<Id> m_keys;
    Id m_keyOfAll;
    QMultiHash<int, int> m_bySentence;
    QMultiHash<QString, int> m_byNames;
};

Examiner::Examiner(const View& view, const Glossary& glossary, int document, const DocumentTruth& truth,
                   reasoning::Budget budget)
    : m_view(view)
    , m_glossary(glossary)
    , m_document(view.documents()[document])
    , m_entries(truth.entries)
    , m_budget(std::move(budget))
{
    std::vector<int> all;
    for (const TruthEntry& entry : m_entries) {
        all.push_back(int(m_keys.size()));
        m_keys.push_back(keyOf(m_document, entry.specification));
        m_byNames.insert(sortedNames(entry.specification), all.back());
        for (const int sentence : entry.specification.sentences) {
            m_bySentence.insert(sentence, all.back());
        }
    }
    m_keyOfAll = keyOfEntries(all);
}

std::vector<int> Examiner::entriesAbout(const std::vector<int>& sentences) const
{
    std::set<int> entries;
    for (const int sentence : sentences) {
        const auto [first, last] = m_bySentence.equal_range(sentence);
        entries.insert(first, last);
    }
    return {entries.begin(), entries.end()};
}

Id Examiner::keyOfEntries(const std::vector<int>& entries) const
{
    QStringList keys;
    for (const int entry : entries) {
        keys.append(m_keys[entry].toString());
    }
    keys.sort();
    return Id::named(keys);
}

Proof Examiner::prove(Pair& pair) const
{
    if (pair.anywhere ? m_entries.empty() : pair.choices.empty()) {
        return Proof::NotInTruth;
    }
    const Specification linked = m_glossary.linkedByAnyName(pair.specification);
    const auto formulas = parseAll(linked.formulas);
    if (!formulas) {
        return Proof::Malformed;
    }
    std::set<int> candidates(pair.choices.begin(), pair.choices.end());
    if (pair.anywhere) {
        const auto [first, last] = m_byNames.equal_range(sortedNames(linked));
        candidates.insert(first, last);
        std::ranges::copy(entriesAbout(linked.sentences), std::inserter(candidates, candidates.end()));
    }
    size_t refuted = 0;
    for (const int index : candidates) {
        const TruthEntry& entry = m_entries[index];
        // An entry that does not parse proves nothing either way.
        const auto own = parseAll(entry.specification.formulas) ? inNamesOf(entry.specification, linked) : std::nullopt;
        const Answer same = own ? saySame(*own, entry.specification.formulas, entry.terms, m_budget) : Answer::Unknown;
        if (same == Answer::Yes) {
            pair.equivalents.push_back(index);
        }
        refuted += same == Answer::No;
    }
    const auto verdict = reasoning::classify(*formulas, m_glossary.contextOf(linked.atoms), m_budget).verdict;
    if (verdict == reasoning::Verdict::Tautology || verdict == reasoning::Verdict::Unsatisfiable) {
        // If the ground truth has the same fault, people decide.
        return std::exchange(pair.equivalents, {}).empty() ? Proof::Trivial : Proof::None;
    }
    if (!pair.equivalents.empty()) {
        return Proof::Equivalent;
    }
    return refuted == (pair.anywhere ? m_entries.size() : pair.choices.size()) ? Proof::Different : Proof::None;
}

/// Where runs propose the same, a card shows them as one, so the entry comes from each of them.
int Examiner::countFrom(const QString& run, const std::vector<Pair>& pairs) const
{
    QSet<int> entries;
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        if (std::ranges::count(m_entries[index].sources, run, &Source::run) > 0) {
            entries.insert(index);
        }
    }
    for (const Pair& pair : pairs) {
        for (const int index : entriesAbout(pair.specification.sentences)) {
            if (std::ranges::count(m_entries[index].sources, pair.specification.formulas, &Source::formulas) > 0) {
                entries.insert(index);
            }
        }
    }
    return int(entries.size());
}

/// Whether the run has a reply or a proposal for the document's present text.
bool Examiner::wasShown(const QString& run) const
{
    const auto isForIt = [&](const Event* event) {
        return event->run == run && event->document == m_document.id() && event->version == m_document.event().version;
    };
    for (int sentence = 0; sentence < m_document.content().sentenceCount(); ++sentence) {
        if (std::ranges::any_of(m_document.at(sentence), isForIt, &Placed::event)) {
            return true;
        }
    }
    return std::ranges::any_of(m_view.standing(Kind::Annotation) + m_view.standing(Kind::Conversion), isForIt);
}

ExaminedDocument Examiner::examine(const QStringList& runs) const
{
    ExaminedDocument examined{m_keys};
    for (const QString& run : runs) {
        examined.runs[run] = examineRun(run);
    }
    return examined;
}

RunDocument Examiner::examineRun(const QString& run) const
{
    RunDocument result;
    std::set<int> marked;
    QSet<std::pair<Id, int>> seen;
    for (Proposal& proposal : proposalsOf(m_view, m_document, run)) {
        const std::vector<int> sentences = proposal.specification.sentences;
        marked.insert(sentences.begin(), sentences.end());
        if (proposal.specification.formulas.isEmpty() || m_budget.stop.stop_requested()) {
            continue;
        }
        Pair pair{std::move(proposal.specification), proposal.suggested || sentences.empty()};
        pair.key = keyOf(m_document, pair.specification, pair.anywhere);
        pair.choices = pair.anywhere ? std::vector<int>() : entriesAbout(sentences);
        pair.choicesKey = pair.anywhere ? m_keyOfAll : keyOfEntries(pair.choices);
        // A document may have one sentence twice, and each has its own entry.
        const std::pair place(pair.key, pair.anywhere ? -1 : sentences.front());
        pair.proof = seen.contains(place) ? Proof::Repeat : prove(pair);
        seen.insert(place);
        result.pairs.push_back(std::move(pair));
    }
    result.marked.assign(marked.begin(), marked.end());
    result.sawThisVersion = !m_document.hasEarlierVersions() || wasShown(run);
    result.fromRun = countFrom(run, result.pairs);
    return result;
}

QSet<QString> wordsIn(const Specification& specification, const QString& more)
{
    QString text = specification.formulas.join(u' ') + u' ' + specification.explanation + u' ' + more;
    for (const Atom& atom : specification.atoms) {
        text += u' ' + atom.meaning;
    }
    QStringList words = insight::wordsOf(text);
    constexpr qsizetype shortestTelling = 4;
    words.removeIf([](const QString& word) { return word.size() < shortestTelling && !word.front().isDigit(); });
    return {words.begin(), words.end()};
}

} // namespace

QString Comparison::textOf(int document, const std::vector<int>& sentences) const
{
    QStringList texts;
    for (const int sentence : sentences) {
        texts.append(view.documents()[document].content().sentenceText(sentence).toString());
    }
    return texts.join(u' ');
}

Result<QStringList> findRuns(const View& view, QStringList names)
{
    const QStringList all = runNames(view);
    if (names.isEmpty()) {
        std::ranges::remove_copy_if(all, std::back_inserter(names), isHintRun);
    }
    if (all.isEmpty() || names.isEmpty()) {
        return Error{ErrorCode::NotFound, tr("The project has no run. Extract or import one first.")};
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        if (!all.contains(name)) {
            return Error{ErrorCode::NotFound,
                         tr("There is no run “%1”. The project has %2.").arg(name, listOfNames(all))};
        }
    }
    return names;
}

Comparison compare(const Workspace& workspace, Reference reference, const QStringList& runs,
                   const reasoning::Budget& budget, const std::function<void(int, int)>& progress,
                   ComparisonMemory* memory)
{
    const View& view = workspace.view();
    const std::vector<Stamp> stamps = stampsOf(view, workspace.past());
    const Glossary glossary(view);
    Comparison comparison{view, std::move(reference), glossary.time()};
    std::vector<QSet<Id>> covered;
    for (const QString& run : runs) {
        comparison.runs.push_back({run});
        covered.push_back(documentsOf(view, run));
    }
    std::vector<int> documents;
    std::ranges::copy(std::views::keys(comparison.reference.documents), std::back_inserter(documents));
    std::mutex mutex;
    int done = 0;
    inParallel(documents.size(), budget.stop, [&](size_t index) {
        const int document = documents[index];
        const DocumentTruth& truth = comparison.reference.documents.at(document);
        QStringList covering;
        for (qsizetype run = 0; run < runs.size(); ++run) {
            if (covered[size_t(run)].contains(view.documents()[document].id())) {
                covering << runs[run];
            }
        }
        ExaminedDocument examined
            = recalled(memory, document, std::tuple(stamps[size_t(document)], covering, truth.entries), budget.stop,
                       [&] { return Examiner(view, glossary, document, truth, budget).examine(covering); });
        const std::scoped_lock lock(mutex);
        comparison.entryKeys[document] = std::move(examined.entryKeys);
        for (auto& [run, made] : examined.runs) {
            comparison.runs[size_t(runs.indexOf(run))].documents[document] = std::move(made);
        }
        if (progress) {
            progress(++done, int(documents.size()));
        }
    });
    return comparison;
}

std::vector<int> rankedChoices(const Comparison& comparison, int document, const Pair& pair)
{
    const std::vector<TruthEntry>& entries = comparison.entries(document);
    std::vector<int> choices = pair.choices;
    if (pair.anywhere) {
        choices.resize(entries.size());
        std::iota(choices.begin(), choices.end(), 0);
    }
    const QSet<QString> ours = wordsIn(pair.specification, {});
    sortStably(choices, [&](int index) {
        const Specification& entry = entries[index].specification;
        const QSet<QString> theirs = wordsIn(entry, comparison.textOf(document, entry.sentences));
        const bool isElsewhere
            = std::ranges::find_first_of(entry.sentences, pair.specification.sentences) == entry.sentences.end();
        return std::tuple(std::ranges::count(pair.equivalents, index) == 0, isElsewhere,
                          -double((ours & theirs).size()) / double(ours.size() + theirs.size() + 1));
    });
    return choices;
}

} // namespace core::evaluation
