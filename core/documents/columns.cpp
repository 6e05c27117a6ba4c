#include "core/documents/columns.h"

#include "core/base/text.h"
#include "core/documents/cues.h"
#include "core/documents/html.h"
#include "core/documents/requirementids.h"

#include <QRegularExpression>

namespace core {

void ColumnSurvey::add(const QString& value)
{
    constexpr qsizetype mostSamples = 12;
    constexpr int enough = 2000;
    constexpr qsizetype longestId = 40;
    if (m_filled >= enough || QStringView(value).trimmed().isEmpty()) {
        return;
    }
    ++m_filled;
    const QString text = value.left(1000).simplified();
    if (m_samples.size() < mostSamples) {
        m_samples << text;
    }
    if (m_distinct.contains(text)) {
        return;
    }
    m_distinct << text;
    const qsizetype words = 1 + text.count(u' ') + std::ranges::count_if(text, isUnspaced) / 2;
    const qsizetype letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    const bool isData = text.startsWith(u'{') || text.startsWith("[\""_L1) || text.startsWith("[{"_L1);
    if (words > 1 && 2 * letters > text.size() && !isData) {
        ++m_phrases;
        m_demanding += words > 2 && cues::demands(text) ? 1 : 0;
        m_prose += words > 3 || endsSentence(text) ? 1 : 0;
    }
    m_short += text.size() <= longestId && text.count(u' ') < 2 ? 1 : 0;
    m_ids += isRequirementId(text) ? 1 : 0;
}

double ColumnSurvey::textScore(const QString& name) const
{
    static const QRegularExpression likely(
        uR"((?i)text|description|requirement|statement|sentence|\bNL\b|anforderung|beschreibung|需求|描述)"_s);
    static const QRegularExpression unlikely(
        uR"((?i)rationale|comment|note|remark|verif|test|parent|begründung|kommentar|备注)"_s);
    const bool named = name.contains(likely);
    const double score = m_prose + 3.0 * m_demanding + (named ? 0.1 * m_phrases : 0);
    return score * (name.contains(unlikely) ? 0.3 : (named ? 1.5 : 1));
}

double ColumnSurvey::idScore(const QString& name) const
{
    static const QRegularExpression likely(
        uR"((?i)(?:\b|_|req|foreign)(?:u?id|identifier|key|nr|no|number|kennung)\b|^#$|编号)"_s);
    static const QRegularExpression unlikely(uR"((?i)parent|trace|test|link|source|ref\b)"_s);
    if (m_filled == 0 || 10 * m_short < 8 * m_filled || name.contains(unlikely)) {
        return 0;
    }
    return (name.contains(likely) ? m_short : 0) + (2 * m_ids > m_filled ? 1.5 * m_ids : 0);
}

void addField(const QString& text, int line, DocumentBuilder& builder)
{
    static const QRegularExpression markup(uR"(^\s*<(?:div|p|span|html|ul|ol)\b[^>]*>)"_s);
    static const QRegularExpression lettered(uR"(^\(?[a-z][.)] (?![A-Za-z]\.))"_s);
    if (text.contains(markup)) {
        html::read(QString(text).replace(u'\n', u' ').toUtf8(), line, builder);
        return;
    }
    bool inList = false;
    bool listed = false; // Lines after a colon are items even with no bullets.
    QStringView previous;
    for (QStringView each : QStringView(text).split(u'\n')) {
        each = each.trimmed();
        const cues::ListMarker marker = text.contains(u'\n') ? cues::listMarker(each) : cues::ListMarker();
        listed |= previous.endsWith(u':');
        if (marker.length > 0 || each.isEmpty() || lettered.match(each).hasMatch()
            || (!each.front().isLower()
                && (listed || endsSentence(previous) || (cues::demands(each) && cues::demands(previous))))) {
            builder.endBlock();
            if (inList != (marker.length > 0)) {
                inList = !inList;
                inList ? builder.enterList() : builder.leaveList();
            }
        }
        if (marker.length > 0) {
            builder.startItem(marker.number);
        }
        builder.append(each.sliced(marker.length), line);
        builder.append(u"\n", line);
        previous = each;
    }
    inList ? builder.leaveList() : builder.endBlock();
}

} // namespace core
