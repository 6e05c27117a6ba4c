#include "core/release/exports.h"

#include "core/base/files.h"
#include "core/base/listing.h"
#include "core/base/phrases.h"
#include "core/base/text.h"
#include "core/release/releasewording.h"

namespace core {
namespace {

/// Markup. Plain text becomes part of it only by being escaped.
struct Html {
    Html() = default;
    Html(const QString& text)
        : source(text.toHtmlEscaped())
    {
    }

    Html& operator<<(const Html& more)
    {
        source += more.source;
        return *this;
    }

    QString source;
};

/// `opening` is the element's name, and any attributes.
Html tag(const char* opening, Html content)
{
    const QString start = QString::fromLatin1(opening);
    content.source = u'<' + start + u'>' + content.source + "</"_L1 + start.section(u' ', 0, 0) + u'>';
    return content;
}

Html tagIfAny(const char* opening, const QString& text)
{
    return text.isEmpty() ? Html() : tag(opening, text);
}

/// Numbers the tables as they come.
class Tables {
public:
    /// The first cell of a row heads it.
    Html add(const QString& caption, const QStringList& headings, const QList<QStringList>& rows)
    {
        constexpr int rowsKeptTogether = 12;
        Html head;
        for (const QString& heading : headings) {
            head << tag("th scope=col", heading);
        }
        Html body;
        for (const QStringList& row : rows) {
            Html cells = tag("th scope=row", row.front());
            for (const QString& cell : row.sliced(1)) {
                cells << tag("td", cell);
            }
            body << tag("tr", cells);
        }
        return tag(rows.size() <= rowsKeptTogether ? "table class='figures short'" : "table class=figures",
                   tag("caption", tag("b", tr("Table %1.").arg(++m_count)) << QString(u' ' + caption))
                       << tag("thead", tag("tr", head)) << tag("tbody", body));
    }

private:
    int m_count = 0;
};

Html factsOf(const Release& release)
{
    int sentences = 0;
    for (const ReleasedDocument& document : release.documents) {
        sentences += document.sentences;
    }
    QStringList steps;
    for (const ReleaseItem& item : release.items) {
        const logic::TimeSettings time = item.record.terms.value_or(logic::Context()).time;
        const QString text = tr("a step is %1, and a bound without a unit is in %2").arg(time.step, time.bareUnit);
        if (!steps.contains(text)) {
            steps << text;
        }
    }
    const ReleaseInfo& info = release.info;
    Html rows;
    const auto add = [&](const QString& name, const Html& value) {
        if (!value.source.isEmpty()) {
            rows << tag("tr", tag("th scope=row", name) << tag("td", value));
        }
    };
    add(tr("Status"), originOf(info));
    add(tr("Note"), info.note);
    add(tr("Contents"),
        tr("%1 from %2 in %3")
            .arg(specificationCount(info.specifications), counted(sentences, tr("%1 sentence"), tr("%1 sentences")),
                 counted(std::ssize(release.documents), tr("%1 document"), tr("%1 documents"))));
    add(tr("Review", "noun"), info.standing());
    add(tr("Reviewers"), listOfNames(release.agreement.overall.reviewers));
    add(tr("Time"), steps.isEmpty() ? QString() : tr("Discrete; %1").arg(steps.join("; "_L1)));
    add(tr("SHA-256"), tag("code", info.hash));
    return tag("table class=facts", rows);
}

/// A table for one aspect with a row for each of `all`, and under it why some figure is missing.
Html breakdown(Tables& tables, const QString& caption, const QString& heading, Aspect aspect,
               const std::vector<Scores>& all)
{
    QList<QStringList> rows;
    QMap<QString, QStringList> remarks;
    for (const Scores& scores : all) {
        const QString name = scores.document.isEmpty() ? listOfNames(scores.reviewers) : scores.document;
        rows << QStringList(name) + figureTexts(scores.figures.of(aspect));
        remarks[remarkOn(aspect, scores.figures.of(aspect))] << name;
    }
    remarks.remove({});
    Html html = tables.add(caption.arg(aspectLabel(aspect)), QStringList(heading) + figureHeadings(), rows);
    for (const auto [remark, names] : remarks.asKeyValueRange()) {
        html << tag("p class=note", tr("%1: %2").arg(commaList(names), remark));
    }
    return tag("div class=scores", html);
}

Html agreementOf(const AgreementFigures& agreement, Tables& tables)
{
    const Scores& overall = agreement.overall;
    Html html = tag("h2", tr("Agreement"));
    if (agreement.documents.empty()) {
        return html << tag("p", tr("No document was finished by two reviewers, so there are no figures."));
    }
    html << tag("p",
                tr("The figures come from each reviewer's blind pass as it was finished, before the cross-check. "
                   "Selection asks whether a sentence is a specification, and counts all sentences. Category and "
                   "formula count the sentences for which at least two reviewers gave one. Formulas agree if they are "
                   "identical or proved equivalent over the same names, and are neither always nor never true. Each "
                   "meaning given to a sentence is a label of its own, so their agreement by chance is small. The "
                   "interval of κ uses the large-sample variance of Fleiss, Cohen and Everitt (1969); α is nominal."));
    QList<QStringList> rows;
    Html notes;
    for (const Aspect aspect : allAspects) {
        rows << QStringList(aspectLabel(aspect)) + figureTexts(overall.figures.of(aspect));
        if (const QString remark = remarkOn(aspect, overall.figures.of(aspect)); !remark.isEmpty()) {
            notes << tag("p class=note", tr("%1: %2").arg(aspectLabel(aspect), remark));
        }
    }
    html << tag("div class=scores",
                tables.add(tr("Agreement of %1 over all documents.").arg(listOfNames(overall.reviewers)),
                           QStringList(tr("Aspect")) + figureHeadings(), rows)
                    << notes);

    for (const Scores& pair : agreement.pairs.empty() ? std::vector{overall} : agreement.pairs) {
        for (const Aspect aspect : allAspects) {
            if (QList<QStringList> cells = matrixTexts(aspect, pair); !cells.isEmpty()) {
                const QStringList headings = cells.takeFirst();
                html << tables.add(matrixCaption(aspect, pair.reviewers), headings, cells);
            }
        }
    }
    for (const Aspect aspect : allAspects) {
        if (!agreement.pairs.empty()) {
            html << breakdown(tables, tr("%1, for each pair of reviewers."), tr("Reviewers"), aspect, agreement.pairs);
        }
        if (agreement.documents.size() > 1) {
            html << breakdown(tables, tr("%1, for each document."), tr("Document"), aspect, agreement.documents);
        }
    }
    return html;
}

Html compositionOf(const Release& release, Tables& tables)
{
    constexpr size_t kinds = allCategories.size() + 1;
    std::array<int, kinds> counts{};
    for (const ReleaseItem& item : release.items) {
        ++counts.at(size_t(item.record.specification.category));
    }
    QList<QStringList> rows;
    for (size_t kind = 1; kind <= kinds; ++kind) {
        if (const int count = counts.at(kind % kinds); count > 0) {
            rows << QStringList{categoryLabel(Category(kind % kinds)), QString::number(count),
                                tr("%1%").arg(decimalText(100.0 * count / double(release.items.size()), 1))};
        }
    }
    return tables.add(tr("Specifications by category."), {tr("Category"), tr("Specifications"), tr("Share")}, rows);
}

Html entryOf(const ReleaseItem& item, int number)
{
    const Record& record = item.record;
    const QString separator = u" · "_s;
    Html html
        = tag("p class=head",
              tag("b", tr("S%1").arg(number)) << separator << categoryLabel(record.specification.category) << separator
                                              << sourceOf(record) << separator << tag("code", record.id));
    html << tag("p", tag("q", record.text()));
    for (const QString& formula : record.specification.statements()) {
        html << tag("p", tag("code", formula));
    }
    html << tagIfAny("p class=reading", readingOf(record)) << tagIfAny("p class=note", namesOf(record).join("; "_L1))
         << tagIfAny("p class=fault", faultText(item));
    Html history;
    for (const HistoryStep& step : item.history) {
        Html line = tr("%1, %2").arg(describe(step), timeText(step.time));
        const Departure departure = departureOf(step, record);
        if (!departure.formulas.isEmpty()) {
            line << u": "_s << tag("code", departure.formulas.join("; "_L1));
        }
        if (!departure.category.isEmpty()) {
            line << u" (%1)"_s.arg(departure.category);
        }
        history << tag("li", line);
    }
    return tag("article", html << tag("ol class=history", history)) << u"\n"_s;
}

Html inexpressibleOf(const Release& release)
{
    Html list;
    for (const ReleasedDocument& document : release.documents) {
        for (const Inexpressible& sentence : document.inexpressible) {
            list << tag("li", tag("q", sentence.text) << u" · "_s << document.name);
        }
    }
    if (list.source.isEmpty()) {
        return {};
    }
    return tag("h2", tr("Not expressible"))
        << tag("p", tr("All reviewers take these sentences for specifications, but found no formula for them."))
        << tag("ul", list);
}

} // namespace

QByteArray htmlReport(const Release& release)
{
    const QString title = release.info.id.isNull() ? tr("Ground truth") : tr("Ground truth: %1").arg(release.info.name);
    Tables tables;
    Html body = tag("h1", title) << factsOf(release) << agreementOf(release.agreement, tables);
    body << tag("h2", tr("Specifications"));
    if (release.items.empty()) {
        body << tag("p", tr("There are none: %1.").arg(release.info.standing()));
    } else {
        body << tag("p",
                    tr("Each entry gives the sentence, its formulas, their reading by rule, and its history. A step of "
                       "the history shows a formula or category only where that differs from the final one."))
             << compositionOf(release, tables);
    }
    int document = -1;
    int number = 0;
    for (const ReleaseItem& item : release.items) {
        if (std::exchange(document, item.document) != item.document) {
            body << tag("h3", item.record.document);
        }
        body << entryOf(item, ++number);
    }
    body << inexpressibleOf(release);
    return "<!DOCTYPE html>\n<html lang=" + tr("en", "the language of these texts").toUtf8()
        + ">\n<meta charset=utf-8>\n"
          "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
          "<meta name=generator content='Countersign " COUNTERSIGN_VERSION "'>\n"
        + tag("title", title).source.toUtf8() + "\n<style>\n" + *readFile(u":/release/report.css"_s) + "</style>\n"
        + tag("body", body).source.toUtf8() + "\n</html>\n";
}

} // namespace core
