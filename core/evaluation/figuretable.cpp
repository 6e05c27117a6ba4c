#include "core/evaluation/figuretable.h"

#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/language/language.h"

#include <ranges>

namespace core::evaluation {
namespace {

using Cell = FigureTable::Cell;
using What = Subset::What;

Cell count(int number, const Subset& opens)
{
    return {QString::number(number), number > 0 ? std::optional(opens) : std::nullopt};
}

std::vector<Cell> sentenceRow(const QString& name, const SentenceCounts& counts, const QString& run)
{
    const Cell missed = count(counts.truth - counts.found, {What::Missed, run});
    const Cell wrong = count(counts.marked - counts.found, {What::FalseMarks, run});
    return {{name},
            count(counts.marked, {What::Marked, run}),
            missed,
            wrong,
            {percent(counts.recall()), missed.opens},
            {percent(counts.falseMarks()), wrong.opens},
            {counts.f1() ? decimalText(*counts.f1(), 2) : percent(counts.f1())}};
}

/// Right and wrong, and then open pairs and duplicates where `total` has any.
std::vector<std::pair<QString, Cell>> statusCells(const FormulaCounts& counts, const FormulaCounts& total,
                                                  const QString& run, const Id& document = {})
{
    std::vector<std::pair<QString, Cell>> cells = {{tr("Right"), count(counts.right, {What::Right, run, document})},
                                                   {tr("Wrong"), count(counts.wrong, {What::Wrong, run, document})}};
    if (total.open > 0) {
        cells.emplace_back(tr("Open"), count(counts.open, {What::Open, run, document}));
    }
    if (total.duplicates > 0) {
        cells.emplace_back(tr("Duplicates"), count(counts.duplicates, {What::Duplicates, run, document}));
    }
    return cells;
}

/// Appends the run's columns.
void addRun(FigureTable& table, const Scorecard& scores, size_t index, const std::vector<int>& documents)
{
    const QString& name = scores.comparison->runs[index].name;
    const RunScore& run = scores.runs[index];
    const auto sums = statusCells(run.formulas, run.formulas, name);
    auto row = table.rows.begin();
    for (const int document : documents) {
        if (const auto part = run.documents.find(document); part != run.documents.end()) {
            const Id id = scores.comparison->view.documents()[document].id();
            for (const auto& [column, cell] : statusCells(part->second.formulas, run.formulas, name, id)) {
                row->push_back(cell);
            }
        } else {
            row->insert(row->end(), sums.size(), {u"–"_s});
        }
        ++row;
    }
    for (const auto& [column, cell] : sums) {
        table.columns.push_back({column, name});
        row->push_back(cell);
    }
    for (const auto& share : {run.formulas.accuracy(), run.formulas.falsePositives()}) {
        (++row)->push_back({percent(share), Subset{What::Pairs, name}, int(sums.size())});
        row->insert(row->end(), sums.size() - 1, {});
    }
}

QStringList gapsOf(const ComparedRun& run, const Comparison& comparison)
{
    QStringList uncovered;
    QStringList changed;
    for (const int index : std::views::keys(comparison.reference.documents)) {
        const auto covered = run.documents.find(index);
        if (covered == run.documents.end() || !covered->second.sawThisVersion) {
            (covered == run.documents.end() ? uncovered : changed) << comparison.view.documents()[index].name();
        }
    }
    QStringList notes;
    if (!uncovered.isEmpty()) {
        notes << tr("%1 covers %2 of the %3 documents, and is scored on those. It lacks %4.")
                     .arg(run.name, QString::number(run.documents.size()),
                          QString::number(comparison.reference.documents.size()), someNames(uncovered));
    }
    if (!changed.isEmpty()) {
        notes << tr("%1 read an earlier version of %2, so it misses all that is new or changed there.")
                     .arg(run.name, someNames(changed));
    }
    return notes;
}

} // namespace

FigureTable sentenceTable(const Scorecard& scores)
{
    FigureTable table{
        tr("Sentences"),
        {{tr("Run")}, {tr("Marked")}, {tr("Missed")}, {tr("False")}, {tr("Recall")}, {tr("False marks")}, {tr("F1")}}};
    for (size_t run = 0; run < scores.runs.size(); ++run) {
        const QString& name = scores.comparison->runs[run].name;
        table.rows.push_back(sentenceRow(name, scores.runs[run].sentences, name));
    }
    if (scores.runs.size() > 1) {
        table.rows.push_back(sentenceRow(tr("All runs pooled"), scores.pooled, {}));
    }
    for (Cell& cell : table.rows.emplace_back(sentenceRow(tr("Marking everything"), scores.pooled.baseline(), {}))) {
        cell.opens.reset();
    }
    table.closingRows = int(table.rows.size() - scores.runs.size());
    return table;
}

FigureTable formulaTable(const Scorecard& scores)
{
    FigureTable table{tr("Formulas"),
                      {{tr("Run")},
                       {tr("Right")},
                       {tr("Wrong")},
                       {tr("Open")},
                       {tr("Duplicates")},
                       {tr("Ground truth")},
                       {tr("Accuracy")},
                       {tr("False positives")},
                       {tr("Truth from this run")}}};
    for (size_t run = 0; run < scores.runs.size(); ++run) {
        const QString& name = scores.comparison->runs[run].name;
        const FormulaCounts& counts = scores.runs[run].formulas;
        table.rows.push_back({{name},
                              count(counts.right, {What::Right, name}),
                              count(counts.wrong, {What::Wrong, name}),
                              count(counts.open, {What::Open, name}),
                              count(counts.duplicates, {What::Duplicates, name}),
                              count(counts.truth, {What::Entries, name}),
                              {percent(counts.accuracy()), Subset{What::Pairs, name}},
                              {percent(counts.falsePositives()), Subset{What::Pairs, name}},
                              {percent(counts.shareFromRun())}});
    }
    return table;
}

FigureTable documentTable(const Scorecard& scores)
{
    const Comparison& comparison = *scores.comparison;
    FigureTable table{.title = tr("Formulas by document"), .columns = {{tr("Document")}}, .closingRows = 3};
    std::vector<int> documents;
    for (const auto& [document, marked] : pooledMarks(comparison)) {
        documents.push_back(document);
        table.rows.push_back({{comparison.view.documents()[document].name()}});
    }
    for (const QString& name : {tr("Sum"), tr("Accuracy"), tr("False positives")}) {
        table.rows.push_back({{name}});
    }
    for (size_t run = 0; run < scores.runs.size(); ++run) {
        addRun(table, scores, run, documents);
    }
    table.columns.push_back({tr("Ground truth")});
    int sum = 0;
    auto row = table.rows.begin();
    for (const int document : documents) {
        const int entries = int(comparison.entries(document).size());
        (row++)->push_back(count(entries, {What::Entries, {}, comparison.view.documents()[document].id()}));
        sum += entries;
    }
    (row++)->push_back(count(sum, {What::Entries}));
    (row++)->emplace_back();
    row->emplace_back();
    return table;
}

QStringList notesOn(const Scorecard& scores)
{
    const Comparison& comparison = *scores.comparison;
    QStringList notes = isTranslated() ? comparison.reference.notes : comparison.reference.englishNotes;
    QStringList withoutSentences;
    bool isOpen = false;
    for (size_t index = 0; index < scores.runs.size(); ++index) {
        const ComparedRun& run = comparison.runs[index];
        notes << gapsOf(run, comparison);
        if (std::ranges::any_of(run.documents, [](const auto& each) {
                return std::ranges::any_of(each.second.pairs, &Pair::anywhere);
            })) {
            withoutSentences.append(run.name);
        }
        isOpen |= scores.runs[index].formulas.open > 0;
    }
    if (!withoutSentences.isEmpty()) {
        notes.append(tr("Where %1 gave a formula with no sentence, the likeliest sentence counts as marked.")
                         .arg(listOfNames(withoutSentences)));
    }
    if (scores.panel == Panel::ViewerAlone) {
        notes.append(tr("The judgements are those of %1 alone.").arg(comparison.view.viewer()));
    }
    if (isOpen) {
        notes.append(tr("A range runs from all open pairs being wrong to all being right."));
    }
    return notes;
}

} // namespace core::evaluation
