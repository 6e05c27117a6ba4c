#include "core/interchange/importing.h"

#include "core/base/codepoints.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/extraction/replyreader.h"
#include "core/interchange/importedpass.h"
#include "core/review/atoms.h"
#include "core/review/runs.h"

#include <QFileInfo>

namespace core {
namespace {

/// Gathers the files of one import.
class Importer {
public:
    Importer(const View& view, int document, const Party& party)
        : m_view(view)
        , m_document(view.documents()[document])
        , m_party(party)
        , m_matcher(m_document.content())
        , m_writer(party.run, u"import"_s)
    {
        const CodePoints codePoints(content().text);
        for (int index = 0; index < content().sentenceCount(); ++index) {
            m_byStart.insert(codePoints.fromUnits(content().sentences[index].span.begin), index);
        }
    }

    Result<> read(const QString& path);
    Import finish();

private:
    const Document& content() const { return m_document.content(); }
    Result<> readReplyFile(const QString& path, const QString& text);
    void place(Record record, const QString& path, bool othersAreForeign);
    std::vector<int> sentencesOf(const Record& record);

    const View& m_view;
    const DocumentRecord& m_document;
    Party m_party;
    SentenceMatcher m_matcher;
    RunWriter m_writer;
    QHash<int, int> m_byStart; ///< From a code point to the sentence that starts there.
    int m_lastSentence = -1;
    std::vector<Record> m_specifications;
    QHash<QString, size_t> m_byKey;
    Import m_import;
};

Result<> Importer::read(const QString& path)
{
    if (QStringList{u"csv"_s, u"tsv"_s, u"xlsx"_s, u"ods"_s}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return Error{ErrorCode::BadInput,
                     tr("%1 is a spreadsheet. Only JSON records and a model's replies can be imported.").arg(path)};
    }
    const auto text = readTextFile(path);
    if (!text) {
        return text.error();
    }
    if (m_party.role == Party::Role::Run && !looksLikeRecords(*text)) {
        return readReplyFile(path, *text);
    }
    auto records = readRecords(*text);
    if (!records || records->empty()) {
        const QString cause = records ? tr("it holds no records") : records.error().message;
        return Error{ErrorCode::BadInput, tr("Cannot import %1: %2.").arg(path, cause)};
    }
    // Ids tell the specifications of one file apart, and the next file may use them again.
    m_byKey.removeIf([](const auto& each) { return !each.key().startsWith(u'\n'); });
    // An export of a whole project holds other documents' records too.
    const bool namesThis = std::ranges::count(*records, m_document.name(), &Record::document) > 0;
    for (Record& record : *records) {
        place(std::move(record), path, namesThis);
    }
    return Done{};
}

Result<> Importer::readReplyFile(const QString& path, const QString& text)
{
    Reply reply = readReply(content(), m_matcher, text);
    if (!reply.problem.isEmpty() && reply.offers.empty()) {
        return Error{ErrorCode::BadInput, tr("Cannot import %1: %2").arg(path, reply.problem)};
    }
    if (!reply.problem.isEmpty()) {
        m_import.warnings << u"%1: %2"_s.arg(path, reply.problem);
    }
    // Our own prompt asks for categories, so a reply without any answered someone else's, with their numbering.
    const bool foreign = reply.stage == Stage::Annotation && !reply.offers.empty()
        && std::ranges::all_of(reply.offers,
                               [](const Specification& offer) { return offer.category == Category::None; });
    if (foreign && !m_document.source().endsWith(".json"_L1, Qt::CaseInsensitive)) {
        m_import.warnings << tr("Bare ids are read by Countersign's own numbering of this document. If the model was "
                                "shown another split, add that split's JSON as the document instead.");
        m_import.warnings.removeDuplicates();
    }
    // Two runs of a model may answer alike, and are still two votes.
    reply.key = Id::named({QFileInfo(path).fileName(), text}).toString();
    m_import.change.append(m_writer.reply(m_view, m_document, reply));
    m_import.imported += int(reply.offers.size());
    for (const QString& item : std::as_const(reply.unmatched)) {
        m_import.unmatched << u"%1: %2"_s.arg(path, item);
    }
    return Done{};
}

std::vector<int> Importer::sentencesOf(const Record& record)
{
    Specification all;
    bool offsetsFit = false;
    for (const Quote& quote : record.quotes) {
        const int there = quote.place ? m_byStart.value(quote.place->begin, -1) : -1;
        offsetsFit = there >= 0 && (quote.text.isEmpty() ? offsetsFit : content().sentenceText(there) == quote.text);
        // Without an id, records that quote one sentence in a row are about that sentence, not its repetitions.
        const auto found = offsetsFit ? std::vector{there}
                                      : m_matcher.match(quote.text, m_lastSentence - (record.id.isEmpty() ? 1 : 0));
        if (found.empty()) {
            return {};
        }
        addFormulas(all, {.sentences = found});
    }
    m_lastSentence = all.sentences.front();
    return all.sentences;
}

void Importer::place(Record record, const QString& path, bool othersAreForeign)
{
    const auto leaveOut = [&](const QString& why) {
        m_import.unmatched << u"%1:%2: %3: %4"_s.arg(path, QString::number(record.sourceLine), why,
                                                     record.quotes.front().text.simplified().left(200));
    };
    const RecordVerdict verdict = record.verdict.value_or(RecordVerdict::Accepted);
    if (othersAreForeign && !record.document.isEmpty() && record.document != m_document.name()) {
        return leaveOut(tr("it belongs to the document %1").arg(record.document));
    }
    if (verdict == RecordVerdict::Outdated) {
        return leaveOut(tr("it is outdated"));
    }
    if (m_party.role == Party::Role::GroundTruth && verdict != RecordVerdict::Accepted) {
        return leaveOut(tr("it was not accepted"));
    }
    if (const auto earlier = m_byKey.constFind(record.id); earlier != m_byKey.constEnd()) {
        m_lastSentence = m_specifications[*earlier].specification.sentences.front() - 1;
    }
    record.specification.sentences = sentencesOf(record);
    if (record.specification.sentences.empty()) {
        return leaveOut(tr("no sentence matches"));
    }

    QString key = record.id;
    if (key.isEmpty()) {
        key = u'\n' + QString::number(int(verdict));
        for (const int sentence : record.specification.sentences) {
            key += u' ' + QString::number(sentence);
        }
    }
    const size_t index = *m_byKey.insert(key, m_byKey.value(key, m_specifications.size()));
    if (index == m_specifications.size()) {
        m_specifications.push_back(record);
    } else if (m_specifications[index].verdict.value_or(RecordVerdict::Accepted) != verdict) {
        return leaveOut(tr("an earlier record with its id has another verdict"));
    } else {
        addFormulas(m_specifications[index].specification, record.specification);
    }
    ++m_import.imported;
}

Import Importer::finish()
{
    if (m_import.imported == 0 && !m_import.unmatched.isEmpty()) {
        // Taking a wrong file for a pass that found nothing would withdraw the reviewer's work.
        m_import.change = {};
        m_import.warnings << tr("Nothing fits the document %1, so nothing was changed.").arg(m_document.name());
    } else if (m_party.role == Party::Role::Run) {
        for (const Record& record : m_specifications) {
            m_import.change.append(m_writer.proposal(m_view, m_document, record.specification, record.id));
        }
    } else {
        m_import.change = importedPass(m_view, m_document, m_party.role, m_specifications, m_import.warnings);
    }
    return std::move(m_import);
}

} // namespace

QString Import::summary() const
{
    return tr("%1 imported, %2 unmatched.").arg(imported).arg(unmatched.size());
}

Result<Import> prepareImport(const View& view, int document, const Party& party, const QStringList& paths)
{
    if (party.role != Party::Role::GroundTruth) {
        if (const auto named = checkName(party.role == Party::Role::Run ? party.run : view.viewer()); !named) {
            return named.error();
        }
    }
    Importer importer(view, document, party);
    for (const QString& path : paths) {
        if (const auto read = importer.read(path); !read) {
            return read.error();
        }
    }
    return importer.finish();
}

} // namespace core
