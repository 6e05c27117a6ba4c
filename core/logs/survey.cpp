#include "core/logs/survey.h"

#include "core/base/parallel.h"
#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "core/documents/places.h"
#include "core/logs/suggestions.h"
#include "core/review/card.h"

namespace core::logs {
namespace {

std::optional<Decision> standingOn(const View& view, const Glossary& glossary, const DocumentRecord& document,
                                   int sentence)
{
    const auto& placed = document.at(sentence);
    const std::vector<const Event*> own = ownWork(view, document, sentence);
    if (own.empty()) {
        std::optional<Decision> truth;
        for (const auto& [event, part] : placed) {
            if (event->kind == Kind::Truth && part == 0) {
                const Decision read = readDecision(*event, view, glossary);
                truth ? addFormulas(truth->specification, read.specification) : void(truth = read);
            }
        }
        // What a finished pass left unmarked is no specification.
        if (truth || document.roster().finished.contains(view.viewer())) {
            return truth;
        }
    }
    // A whole card takes the solver, to fold its proposals.
    Decision work = own.size() == 1 ? readDecision(*own.front(), view, glossary)
                                    : readCard(view, glossary, document, sentence).work;
    return work.verdict == Kind::Reject ? std::nullopt : std::optional(std::move(work));
}

bool hasSignal(const Log& log, const QString& name)
{
    return log.find(name) || (log.activity >= 0 && findWord(log.columns()[size_t(log.activity)].words, name) >= 0);
}

/// The words in a small table's columns are worth reading for suggestions: `heating` may be `phase = 'heating'`.
void addWords(Suggester& suggester, const SurveyedLog& surveyed, const QString& project, const std::stop_token& stop)
{
    Request everything{.layout = surveyed.stored.layout, .stop = stop};
    for (const Column& column : surveyed.log->columns()) {
        everything.keys << keyOf(column.name);
    }
    const auto source = sourceOf(surveyed.stored, project);
    if (const auto whole = source ? readLog(*source, everything) : source.error()) {
        suggester.add(*whole);
    }
}

} // namespace

bool CardRule::isTriggered() const
{
    return std::ranges::any_of(outcomes, &Outcome::triggered);
}

size_t CardRule::logsThatAre(Verdict verdict) const
{
    return size_t(std::ranges::count(outcomes, verdict, &Outcome::verdict));
}

int Survey::readableLogs() const
{
    return int(std::ranges::count_if(logs, [](const SurveyedLog& each) { return each.log != nullptr; }));
}

std::vector<CardRule> cardRules(const Specification& specification, const DocumentRecord& document,
                                const Bindings& bindings, const Glossary& glossary)
{
    const Specification linked = glossary.linked(specification);
    const Document& content = document.content();
    std::vector<CardRule> rules;
    for (Rule& rule : linked.sentences.empty() ? std::vector<Rule>() : bindings.rulesOf(linked)) {
        CardRule& card = rules.emplace_back(CardRule{std::move(rule), document.id(), linked.sentences.front()});
        for (const int sentence : linked.sentences) {
            card.text += (card.text.isEmpty() ? QString() : u" "_s) + content.sentenceText(sentence).toString();
        }
        card.place = u"%1, %2"_s.arg(document.name(), placeOf(content, content.sentences[size_t(card.sentence)]));
        card.atoms = atomsInUse({.formulas = {card.rule.formula}, .atoms = linked.atoms}, {});
    }
    return rules;
}

std::vector<CardRule> cardRules(const View& view, const Glossary& glossary, const std::stop_token& stop)
{
    const Bindings bindings(view, glossary);
    std::vector<std::pair<const DocumentRecord*, int>> cards;
    for (const DocumentRecord& document : view.documents()) {
        for (int sentence = 0; sentence < document.content().sentenceCount(); ++sentence) {
            if (!document.at(sentence).isEmpty()) {
                cards.emplace_back(&document, sentence);
            }
        }
    }
    std::vector<std::vector<CardRule>> byCard(cards.size());
    inParallel(cards.size(), stop, [&](size_t index) {
        const auto [document, sentence] = cards[index];
        if (const auto work = standingOn(view, glossary, *document, sentence)) {
            byCard[index] = cardRules(work->specification, *document, bindings, glossary);
            for (CardRule& rule : byCard[index]) {
                rule.approved = work->isApproved() || work->verdict == Kind::Truth;
            }
        }
    });
    std::vector<CardRule> rules;
    for (std::vector<CardRule>& some : byCard) {
        std::ranges::move(some, std::back_inserter(rules));
    }
    return rules;
}

Survey surveyOf(std::vector<CardRule> rules, const View& view, Library& library, const std::stop_token& stop,
                const std::function<void(double)>& progress)
{
    Survey survey{.rules = std::move(rules)};
    const std::vector<StoredLog> logs = logsOf(view);
    library.keepOnly(logs);
    Request request{.stop = stop};
    if (progress) {
        request.progress
            = [&](double fraction) { progress((double(survey.logs.size()) + fraction) / double(logs.size())); };
    }
    for (const CardRule& card : survey.rules) {
        request.keys += columnKeys(card.rule);
    }
    for (const StoredLog& stored : logs) {
        const auto log = library.load(stored, request);
        survey.logs.push_back({stored, log ? *log : nullptr, log ? QString() : log.error().message});
        inParallel(survey.rules.size(), stop, [&](size_t index) {
            CardRule& card = survey.rules[index];
            card.outcomes.push_back(log ? check(card.rule, **log, stored.ending) : Outcome{{}, log.error().message});
        });
        if (stop.stop_requested()) {
            return {};
        }
    }
    return survey;
}

void addNames(Survey& survey, const View& view, const Glossary& glossary, const QString& project,
              const std::stop_token& stop)
{
    constexpr qint64 mostBytesForWords = qint64(2) << 20;
    Suggester suggester;
    qint64 bytes = 0;
    for (const SurveyedLog& each : survey.logs) {
        if (each.log) {
            suggester.add(*each.log);
        }
        if (each.log && each.log->rows && bytes + each.stored.size <= mostBytesForWords) {
            bytes += each.stored.size;
            addWords(suggester, each, project, stop);
        }
    }
    survey.columns = suggester.columns();

    const Bindings bindings(view, glossary);
    QHash<Id, size_t> indexes;
    for (const CardRule& card : survey.rules) {
        for (const Atom& atom : card.atoms) {
            const Id subject = bindingSubject(atom);
            if (!indexes.contains(subject)) {
                indexes.insert(subject, survey.names.size());
                survey.names.push_back(
                    {atom, unitOf(atom, glossary), 0, bindings.of(atom), bindings.isContested(atom)});
            }
            NameUse& use = survey.names[indexes[subject]];
            const auto lacks = [&](const Outcome& outcome) { return outcome.unbound.contains(atom.name); };
            ++use.formulas;
            use.unboundIn = std::max(use.unboundIn, int(std::ranges::count_if(card.outcomes, lacks)));
        }
    }
    for (NameUse& use : survey.names) {
        const auto hasIt = [&](const SurveyedLog& each) { return each.log && hasSignal(*each.log, use.atom.name); };
        use.isValue = use.unboundIn == 0 && survey.readableLogs() > 0 && !glossary.entryOf(use.atom)
            && std::ranges::none_of(survey.logs, hasIt);
        if (use.unboundIn > 0 && !stop.stop_requested()) {
            use.suggestions = suggester.suggest(use.atom.name);
            // A log that has the name already needs no binding to it.
            std::erase_if(use.suggestions, [&](const Binding& each) {
                return use.unboundIn < survey.readableLogs() && keyOf(each.expression) == keyOf(use.atom.name);
            });
        }
    }
    sortStably(survey.names, [](const NameUse& use) {
        return std::pair(!isDescriptive(use.atom.name), use.atom.name.toCaseFolded());
    });
}

QString statusOf(const NameUse& use, const Survey& survey)
{
    if (use.contested) {
        return tr("bound differently in two copies");
    }
    if (use.isValue && !use.binding) {
        return tr("taken as a value");
    }
    if (use.unboundIn == 0) {
        return use.binding ? tr("bound") : survey.readableLogs() > 0 ? tr("found by its name") : tr("not bound");
    }
    return use.unboundIn == survey.readableLogs() && !use.binding
        ? tr("not bound")
        : tr("missing in %1 of %2 logs").arg(use.unboundIn).arg(survey.readableLogs());
}

Tally tallyOf(const Survey& survey)
{
    Tally tally;
    size_t unchecked = 0;
    size_t alike = 0;
    for (size_t log = 0; log < survey.logs.size() && !survey.rules.empty(); ++log) {
        const auto verdictOf = [log](const CardRule& card) { return card.outcomes[log].verdict; };
        const auto rule = std::ranges::min_element(survey.rules, {}, [&](const CardRule& card) {
            return verdictOf(card) == Verdict::Violated ? -1 : gravityRank(verdictOf(card));
        });
        const Verdict verdict = verdictOf(*rule);
        unchecked += size_t(verdict == Verdict::NotChecked);
        if (verdict != Verdict::NotChecked
            && (tally.verdict == Verdict::NotChecked || gravityRank(verdict) < gravityRank(tally.verdict))) {
            tally = {verdict, size_t(rule - survey.rules.begin()), log};
            alike = 0;
        }
        alike += size_t(verdict == tally.verdict);
    }
    const auto total = std::ssize(survey.logs);
    tally.text = counted(total, tr("%2 in %3 of %1 log"), tr("%2 in %3 of %1 logs"))
                     .arg(verdictLabel(tally.verdict), QString::number(alike));
    if (unchecked > 0 && tally.verdict != Verdict::NotChecked) {
        tally.text = tr("%1, not checked in %2").arg(tally.text, QString::number(unchecked));
    }
    return tally;
}

} // namespace core::logs
