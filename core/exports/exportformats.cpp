#include "core/exports/exportformats.h"

#include "core/base/text.h"
#include "core/interchange/fret.h"
#include "core/interchange/labelstudio.h"
#include "core/interchange/pairs.h"
#include "core/interchange/recordfields.h"
#include "core/interchange/reqifrecords.h"
#include "core/release/exports.h"

#include <QFileInfo>

namespace core {
namespace {

template <Written (*Write)(const std::vector<Record>&)>
Result<Written> ofRecords(const ExportContent& content)
{
    return Write(content.records);
}

template <Written (*Write)(std::span<const Statement>)>
Result<Written> ofStatements(const ExportContent& content)
{
    std::vector<Statement> statements;
    std::ranges::transform(content.records, std::back_inserter(statements), statementOf);
    return Write(statements);
}

Result<Written> lines(const ExportContent& content)
{
    return Written{writeRecords(content.records)};
}

Result<Written> csv(const ExportContent& content)
{
    return Written{writeCsv(recordTable(content.records))};
}

Result<Written> workbook(const ExportContent& content)
{
    const auto bytes = writeXlsx(std::array{recordTable(content.records)});
    return bytes ? Result<Written>(Written{*bytes}) : bytes.error();
}

Result<QByteArray> report(const Release& release)
{
    return htmlReport(release);
}

Result<Written> labelStudio(const ExportContent& content)
{
    return writeLabelStudio(content.records, content.texts);
}

Result<Written> reqif(const ExportContent& content)
{
    return writeReqif(content.records, QDateTime::currentDateTimeUtc());
}

} // namespace

std::vector<ExportFormat> exportFormats()
{
    using enum ExportFormat::Takes;
    return {
        {u"jsonl"_s, tr("Records (JSON Lines)"), u"jsonl"_s, AllRecords, lines, nullptr, true},
        {u"csv"_s, tr("A spreadsheet (CSV)"), u"csv"_s, AllRecords, csv},
        {u"xlsx"_s, tr("A workbook (xlsx)"), u"xlsx"_s, AllRecords, workbook, studyWorkbook},
        {u"html"_s, tr("A report with the agreement figures (HTML)"), u"html"_s, AllRecords, nullptr, report},
        {u"spot"_s, tr("Formulas for Spot"), u"ltl"_s, Formulas, ofStatements<writeSpot>},
        {u"nusmv"_s, tr("Formulas for NuSMV"), u"smv"_s, Formulas, ofStatements<writeNusmv>},
        {u"nuxmv"_s, tr("Formulas for nuXmv"), u"smv"_s, Formulas, ofStatements<writeNuxmv>},
        {u"rtamt"_s, tr("Formulas for RTAMT (STL)"), u"stl"_s, Formulas, ofStatements<writeRtamt>},
        {u"latex"_s, tr("Formulas for a paper (LaTeX)"), u"tex"_s, Formulas, ofStatements<writeLatex>},
        {u"reqif"_s, tr("Requirements with their formulas (ReqIF)"), u"reqif"_s, Pairs, reqif},
        {u"fret"_s, tr("Requirements for FRET"), u"json"_s, Pairs, ofRecords<writeFret>},
        {u"label-studio"_s, tr("Tasks for Label Studio"), u"json"_s, PlacedRecords, labelStudio},
        {u"nl2spec"_s, tr("Pairs for nl2spec"), u"txt"_s, Pairs, ofRecords<writeNl2spec>},
        {u"study"_s, tr("Pairs in the study's JSON"), u"json"_s, Pairs, ofRecords<writeStudyPairs>},
        {u"chat"_s, tr("Chat examples for fine-tuning"), u"jsonl"_s, Pairs, ofRecords<writeChat>},
    };
}

QStringList exportFormatNames()
{
    QStringList names;
    std::ranges::transform(exportFormats(), std::back_inserter(names), &ExportFormat::name);
    return names;
}

ExportFormat chooseExportFormat(const QString& name, const QString& path)
{
    const std::vector<ExportFormat> formats = exportFormats();
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto fits = [&](const ExportFormat& format) {
        // Text and JSON could be anything. Of the two for .smv, nuXmv loses nothing.
        return name.isEmpty()
            ? format.ending == ending && ending != "json"_L1 && ending != "txt"_L1 && format.name != "nusmv"_L1
            : format.name == name;
    };
    const auto found = std::ranges::find_if(formats, fits);
    return found == formats.end() ? formats.front() : *found;
}

} // namespace core
