#include "core/evaluation/report.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/evaluation/chart.h"
#include "core/evaluation/tableformats.h"
#include "core/language/language.h"
#include "core/review/runs.h"

#include <QFileInfo>

namespace core::evaluation {
namespace {

QStringList endings()
{
    return {u"txt"_s, u"csv"_s, u"md"_s, u"tex"_s, u"svg"_s};
}

Json toJson(std::optional<double> share)
{
    return share ? Json(*share) : Json();
}

Json toJson(const SentenceCounts& counts)
{
    return {{"recall", toJson(counts.recall())},
            {"false_marks", toJson(counts.falseMarks())},
            {"f1", toJson(counts.f1())},
            {"marked", counts.marked},
            {"found", counts.found},
            {"ground_truth", counts.truth},
            {"total", counts.sentences}};
}

Json toJson(const FormulaCounts& counts)
{
    Json json = {{"right", counts.right},        {"wrong", counts.wrong},
                 {"open", counts.open},          {"duplicates", counts.duplicates},
                 {"ground_truth", counts.truth}, {"ground_truth_from_run", toJson(counts.shareFromRun())}};
    const auto add = [&json](const std::string& name, std::optional<Range> range) {
        json[name] = range && range->isExact() ? Json(range->low) : Json();
        json[name + "_range"] = range ? Json::array({range->low, range->high}) : Json();
    };
    add("accuracy", counts.accuracy());
    add("false_positives", counts.falsePositives());
    return json;
}

Json toJson(const QString& name, const Tally& tally)
{
    return {{"name", name}, {"sentences", toJson(tally.sentences)}, {"formulas", toJson(tally.formulas)}};
}

} // namespace

QStringList reportFormatNames()
{
    return {u"text"_s, u"csv"_s, u"markdown"_s, u"latex"_s, u"svg"_s};
}

QString endingOf(ReportFormat format)
{
    return endings().at(int(format));
}

Result<ReportFormat> reportFormatOf(const QString& path)
{
    const qsizetype index = endings().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        return Error{ErrorCode::BadInput,
                     tr("The name %1 does not say which format to write. End it with one of .%2.")
                         .arg(path, endings().join(u", ."))};
    }
    return ReportFormat(index);
}

QByteArray writeReport(const Scorecard& scores, ReportFormat format, ReportPart part)
{
    if (format == ReportFormat::Svg) {
        return chartOf(scores);
    }
    // Scripts read the headers of CSV, and pdflatex sets only Latin letters.
    std::optional<Untranslated> english;
    if (format == ReportFormat::Csv || format == ReportFormat::Latex) {
        english.emplace();
    }
    std::vector tables = {sentenceTable(scores), formulaTable(scores), documentTable(scores)};
    if (part != ReportPart::Everything) {
        tables = {tables.at(int(part) - 1)};
    }
    if (format == ReportFormat::Csv) {
        return asCsv(tables.back());
    }
    const auto write = format == ReportFormat::Latex ? asLatex
        : format == ReportFormat::Markdown           ? asMarkdown
                                                     : asPlainText;
    QString text;
    for (const FigureTable& table : tables) {
        text += write(table) + u'\n';
    }
    for (const QString& note : notesOn(scores)) {
        text += format == ReportFormat::Markdown ? "- "_L1 + escapedForMarkdown(note)
            : format == ReportFormat::Latex      ? "% "_L1 + note.simplified()
                                                 : note;
        text += u'\n';
    }
    return text.toUtf8();
}

Json toJson(const Scorecard& scores)
{
    const Comparison& comparison = *scores.comparison;
    Json runs = Json::array();
    for (size_t index = 0; index < scores.runs.size(); ++index) {
        const QString& name = comparison.runs[index].name;
        const RunScore& score = scores.runs[index];
        const RunInfo info = runInfo(comparison.view, name);
        Json run = toJson(name, score);
        run["method"] = info.method;
        run["model"] = info.model;
        run["documents"] = Json::array();
        for (const auto& [document, part] : score.documents) {
            run["documents"].push_back(toJson(comparison.view.documents()[document].name(), part));
        }
        runs.push_back(std::move(run));
    }
    return {{"against", comparison.reference.title},
            {"runs", std::move(runs)},
            {"pooled", {{"sentences", toJson(scores.pooled)}}},
            {"baseline", {{"sentences", toJson(scores.pooled.baseline())}}},
            {"notes", notesOn(scores)}};
}

Result<> checkScorable(const Comparison& comparison)
{
    const Reference& reference = comparison.reference;
    if (reference.documents.empty()) {
        const QString advice = reference.isOwnWork
            ? tr("There is nothing to score against until you have finished a document.")
            : tr("There is nothing to score against. Have two reviewers finish a document, import ground truth, or "
                 "score against your own work.");
        return Error{ErrorCode::NotFound, advice + u' ' + reference.notes.join(u' ')};
    }
    if (pooledMarks(comparison).empty()) {
        return Error{ErrorCode::NotFound,
                     tr("No chosen run covers a document of %1. Extract from one of those.").arg(reference.title)};
    }
    return Done{};
}

} // namespace core::evaluation
