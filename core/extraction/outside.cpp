#include "core/extraction/outside.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/documents/matcher.h"
#include "core/drafting/drafter.h"
#include "core/extraction/replyitems.h"
#include "core/language/language.h"
#include "core/tables/sheet.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>
#include <unistd.h>

namespace core {
namespace {

constexpr qint64 maxOutputBytes = qint64(16) * 1024 * 1024;

Reply drafted(Stage stage, const Document& document, const std::vector<int>& sentences)
{
    Reply reply{.stage = stage,
                .text = u"Drafted from the wording by the built-in rules, which are not a model."_s,
                .offers = draftByRules(document),
                .covered = sentences};
    std::erase_if(reply.offers, [&](const Specification& offer) {
        return !std::ranges::binary_search(sentences, offer.sentences.front())
            || (stage == Stage::Conversion && offer.formulas.isEmpty());
    });
    return reply;
}

Result<QString> outputOf(const ExtractionOptions& options, const QString& input, const std::stop_token& stop)
{
    QProcess process;
    // A group of its own, so that stopping reaches whatever the shell has started.
    process.setChildProcessModifier([] { setpgid(0, 0); });
    process.start(u"/bin/sh"_s, {u"-c"_s, options.command});
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const QDeadlineTimer deadline(options.model.timeout);
    QByteArray complaint;
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(50);
        complaint = (complaint + process.readAllStandardError()).right(300);
        if (process.processId() > 0
            && (stop.stop_requested() || deadline.hasExpired() || process.bytesAvailable() > maxOutputBytes)) {
            kill(-pid_t(process.processId()), SIGKILL);
            process.waitForFinished();
            return stop.stop_requested()
                ? Error{ErrorCode::Cancelled, tr("Cancelled.")}
                : Error{ErrorCode::Service, tr("The converter was stopped: it took too long or printed too much.")};
        }
    }
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() != 0) {
        return Error{ErrorCode::Service,
                     tr("The converter failed with status %1. %2")
                         .arg(QString::number(process.exitCode()), QString::fromUtf8(complaint).simplified())
                         .trimmed()};
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

Result<Reply> convertByCommand(const ExtractionOptions& options, const Document& document,
                               const std::vector<int>& sentences, const std::stop_token& stop)
{
    Reply reply{.stage = Stage::Conversion, .covered = sentences};
    for (const int sentence : sentences) {
        reply.prompt += document.sentenceText(sentence).toString().simplified() + u'\n';
    }
    const auto output = outputOf(options, reply.prompt, stop);
    if (!output) {
        return output.error();
    }
    reply.text = *output;
    QStringList lines = output->split(u'\n');
    lines.resize(lines.size() - int(lines.back().isEmpty()));
    while (lines.size() > std::ssize(sentences) && lines.back().trimmed().isEmpty()) {
        lines.removeLast();
    }
    if (lines.size() != std::ssize(sentences)) {
        return Error{ErrorCode::Service,
                     tr("The converter printed %1 lines for %2 sentences. It must print one for each, "
                        "blank where it has no formula.")
                         .arg(lines.size())
                         .arg(sentences.size())};
    }
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (const QString formula = lines[index].trimmed(); !formula.isEmpty()) {
            reply.offers.push_back({.sentences = {sentences[size_t(index)]}, .formulas = {formula}});
        }
    }
    return reply;
}

/// The columns "sentence" and "formula", or with no such header the first two.
std::vector<ReplyItem> pairsIn(const Sheet& sheet)
{
    static const QRegularExpression sentenceName(uR"(\s*sentence\s*)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression formulaName(uR"(\s*(?:formula|[lms]?tl)\s*)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    qsizetype sentence = 0;
    qsizetype formula = 1;
    std::vector<ReplyItem> items;
    for (const SheetRow& row : sheet.rows) {
        if (row.cells.indexOf(sentenceName) >= 0 && row.cells.indexOf(formulaName) >= 0) {
            sentence = row.cells.indexOf(sentenceName);
            formula = row.cells.indexOf(formulaName);
        } else if (const QString text = row.cell(formula).simplified(); !text.isEmpty()) {
            items.push_back({.sentence = row.cell(sentence), .offer = {.formulas = {text}}});
        }
    }
    return items;
}

Result<std::vector<ReplyItem>> pairsIn(const QString& path)
{
    const auto text = isTableFile(path) ? QString() : readTextFile(path, maxOutputBytes);
    if (!text) {
        return text.error();
    }
    std::vector<ReplyItem> items = findReplyItems(*text).items;
    const auto sheets = items.empty() ? readSheets(path) : std::vector<Sheet>();
    if (!sheets) {
        return sheets.error();
    }
    for (const Sheet& sheet : *sheets) {
        std::ranges::move(pairsIn(sheet), std::back_inserter(items));
    }
    std::erase_if(items,
                  [](const ReplyItem& item) { return item.sentence.isEmpty() || item.offer.formulas.isEmpty(); });
    if (items.empty()) {
        return Error{ErrorCode::BadInput,
                     tr("%1 pairs no sentences with formulas. It needs JSON items, or a table's columns, "
                        "called \"sentence\" and \"formula\" or \"tl\".")
                         .arg(path)};
    }
    return items;
}

/// Only the sentences' words are trusted, since the file may be about several documents or another split.
Result<Reply> convertByResults(const QString& path, const Document& document, const std::vector<int>& sentences)
{
    auto items = pairsIn(path);
    if (!items) {
        return items.error();
    }
    Reply reply{.stage = Stage::Conversion};
    const SentenceMatcher matcher(document);
    std::set<int> found;
    int previous = -1;
    for (ReplyItem& item : *items) {
        item.offer.sentences = matcher.match(item.sentence, previous);
        if (!item.offer.sentences.empty() && std::ranges::binary_search(sentences, item.offer.sentences.front())) {
            previous = item.offer.sentences.front();
            found.insert(previous);
            reply.text += item.sentence + u'\t' + item.offer.formulas.join(u'\t') + u'\n';
            reply.offers.push_back(std::move(item.offer));
        }
    }
    reply.covered.assign(found.begin(), found.end());
    const Untranslated english; // What it says is stored.
    for (const int sentence : without(sentences, found)) {
        reply.unmatched << tr("The file has no formula for “%1”.").arg(document.sentenceText(sentence).left(200));
    }
    return reply;
}

} // namespace

Reply markByRules(const Document& document, const std::vector<int>& sentences)
{
    Reply reply = drafted(Stage::Annotation, document, sentences);
    reply.pass = 1;
    return reply;
}

Result<Reply> convertOutside(const ExtractionOptions& options, const Document& document,
                             const std::vector<int>& sentences, const std::stop_token& stop)
{
    if (!options.command.isEmpty()) {
        return convertByCommand(options, document, sentences, stop);
    }
    return options.results.isEmpty() ? drafted(Stage::Conversion, document, sentences)
                                     : convertByResults(options.results, document, sentences);
}

} // namespace core
