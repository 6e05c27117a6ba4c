#include "core/release/figures.h"

#include "core/base/json.h"
#include "core/base/phrases.h"
#include "core/base/specification.h"
#include "core/base/text.h"

namespace core {
namespace {

constexpr std::array aspectNames = {"selection", "category", "formula"};
constexpr std::array undefinedNames = {""_L1, "no-items"_L1, "one-label"_L1, "more-than-two-reviewers"_L1};

QStringList labelNames(Aspect aspect)
{
    if (aspect == Aspect::Selection) {
        return {u"yes"_s, u"no"_s, u"unsure"_s};
    }
    if (aspect == Aspect::Formula) {
        return u"equivalent stronger weaker incomparable unmatched-names unknown trivial syntax-error"_s.split(u' ');
    }
    QStringList names;
    std::ranges::transform(allCategories, std::back_inserter(names), categoryName);
    return names;
}

Json orNull(const std::optional<double>& figure)
{
    return figure ? Json(*figure) : Json();
}

Json orNull(Undefined why)
{
    return why == Undefined::No ? Json() : Json(undefinedNames.at(size_t(why)).data());
}

Json toJson(const Scores& scores)
{
    Json json = Json::object();
    if (!scores.document.isEmpty()) {
        json["document"] = scores.document;
    }
    json["reviewers"] = scores.reviewers;
    for (const Aspect aspect : allAspects) {
        const Figures& figures = scores.figures.of(aspect);
        const auto& interval = figures.interval;
        json[aspectNames.at(size_t(aspect))] = {{"items", figures.items},
                                                {"unanimous", figures.unanimous},
                                                {"observed", orNull(figures.observed)},
                                                {"kappa", orNull(figures.kappa)},
                                                {"interval", interval ? Json{interval->low, interval->high} : Json()},
                                                {"alpha", orNull(figures.alpha)},
                                                {"kappa_undefined", orNull(figures.whyNoKappa)},
                                                {"alpha_undefined", orNull(figures.whyNoAlpha)},
                                                {"labels", labelNames(aspect)},
                                                {"matrix", figures.matrix.empty() ? Json() : Json(figures.matrix)}};
    }
    return json;
}

std::optional<double> figureFromJson(const Json& json)
{
    return json.is_number() ? std::optional(json.get<double>()) : std::nullopt;
}

Undefined undefinedFromJson(const Json& json)
{
    return Undefined((std::ranges::find(undefinedNames, asText(json)) - undefinedNames.begin())
                     % std::ssize(undefinedNames));
}

/// Empty unless it has the shape of this aspect's.
Matrix matrixFromJson(const Json& json, Aspect aspect)
{
    Matrix matrix;
    for (const Json& cells : elements(json)) {
        std::ranges::transform(elements(cells), std::back_inserter(matrix.emplace_back()),
                               [](const Json& cell) { return asInt(cell).value_or(0); });
    }
    const auto fits = [width = columnLabels(aspect).size()](const auto& row) { return std::ssize(row) == width; };
    return std::ssize(matrix) == labelNames(aspect).size() && std::ranges::all_of(matrix, fits) ? matrix : Matrix();
}

Scores scoresFromJson(const Json& json)
{
    Scores scores{textOf(json, "document"), textsOf(json, "reviewers")};
    for (const Aspect aspect : allAspects) {
        const Json& stored = member(json, aspectNames.at(size_t(aspect)));
        Figures& figures = scores.figures.of(aspect);
        figures.items = asInt(member(stored, "items")).value_or(0);
        figures.unanimous = asInt(member(stored, "unanimous")).value_or(0);
        figures.observed = figureFromJson(member(stored, "observed"));
        figures.kappa = figureFromJson(member(stored, "kappa"));
        figures.alpha = figureFromJson(member(stored, "alpha"));
        if (const auto& ends = elements(member(stored, "interval")); ends.size() == 2) {
            figures.interval = {figureFromJson(ends[0]).value_or(-1), figureFromJson(ends[1]).value_or(1)};
        }
        figures.whyNoKappa = undefinedFromJson(member(stored, "kappa_undefined"));
        figures.whyNoAlpha = undefinedFromJson(member(stored, "alpha_undefined"));
        figures.matrix = matrixFromJson(member(stored, "matrix"), aspect);
    }
    return scores;
}

QString nothingInCommon(Aspect aspect)
{
    switch (aspect) {
    case Aspect::Selection: return tr("There are no sentences that two reviewers have finished.");
    case Aspect::Category: return tr("There are no categories in common: no sentence got one from two reviewers.");
    case Aspect::Formula: return tr("There are no formulas in common: no sentence got one from two reviewers.");
    }
    Q_UNREACHABLE();
}

} // namespace

Json toJson(const AgreementFigures& figures)
{
    Json json = toJson(figures.overall);
    for (const auto& [key, list] : {std::pair("pairs", &figures.pairs), {"documents", &figures.documents}}) {
        Json& array = json[key] = Json::array();
        for (const Scores& scores : *list) {
            array.push_back(toJson(scores));
        }
    }
    return json;
}

AgreementFigures figuresFromJson(const Json& json)
{
    AgreementFigures figures{scoresFromJson(json)};
    std::ranges::transform(elements(member(json, "pairs")), std::back_inserter(figures.pairs), scoresFromJson);
    std::ranges::transform(elements(member(json, "documents")), std::back_inserter(figures.documents), scoresFromJson);
    return figures;
}

QString aspectLabel(Aspect aspect)
{
    return std::array{tr("Selection"), tr("Category"), tr("Formula")}.at(size_t(aspect));
}

QString describe(Aspect aspect)
{
    switch (aspect) {
    case Aspect::Selection: return tr("Whether a sentence is a specification, over all sentences.");
    case Aspect::Category: return tr("Its category, where at least two reviewers gave one.");
    case Aspect::Formula: return tr("What its formulas mean, where at least two reviewers wrote some.");
    }
    Q_UNREACHABLE();
}

QStringList rowLabels(Aspect aspect, const QStringList& reviewers)
{
    if (aspect != Aspect::Formula) {
        return columnLabels(aspect);
    }
    return {tr("The same meaning"),
            tr("%1's is stricter").arg(reviewers.value(0)),
            tr("%1's is stricter").arg(reviewers.value(1)),
            tr("Neither is stricter"),
            tr("Names not known to be the same"),
            tr("The solver could not tell"),
            tr("Always or never true"),
            tr("Does not parse")};
}

QStringList columnLabels(Aspect aspect)
{
    if (aspect == Aspect::Selection) {
        return {tr("Specification"), tr("Not a specification"), tr("Unsure")};
    }
    if (aspect == Aspect::Formula) {
        return {tr("Sentences")};
    }
    QStringList labels;
    std::ranges::transform(allCategories, std::back_inserter(labels), categoryLabel);
    return labels;
}

Axes axesOf(Aspect aspect, const Matrix& matrix)
{
    const bool square = aspect != Aspect::Formula;
    const size_t common = aspect == Aspect::Selection ? size_t(Selection::Unsure)
                                                      : (square ? allCategories.size() : size_t(Likeness::Names));
    Axes axes;
    for (size_t label = 0; label < matrix.size(); ++label) {
        const auto givenBySecond = [label](const auto& row) { return row[label] > 0; };
        if (label < common || std::ranges::max(matrix[label]) > 0
            || (square && std::ranges::any_of(matrix, givenBySecond))) {
            axes.rows.push_back(int(label));
        }
    }
    axes.columns = square || matrix.empty() ? axes.rows : std::vector{0};
    return axes;
}

QList<QStringList> matrixTexts(Aspect aspect, const Scores& scores)
{
    const Figures& figures = scores.figures.of(aspect);
    if (figures.items == 0 || figures.matrix.empty()) {
        return {};
    }
    const Axes axes = axesOf(aspect, figures.matrix);
    QList<QStringList> texts = {{QString()}};
    for (const int column : axes.columns) {
        texts.front() << columnLabels(aspect)[column];
    }
    for (const int row : axes.rows) {
        texts << QStringList(rowLabels(aspect, scores.reviewers)[row]);
        for (const int column : axes.columns) {
            texts.back() << QString::number(figures.matrix[size_t(row)][size_t(column)]);
        }
    }
    return texts;
}

QString matrixCaption(Aspect aspect, const QStringList& reviewers)
{
    return (aspect == Aspect::Formula ? tr("%1: how those of %2 and %3 relate.")
                                      : tr("%1: %2 in the rows, %3 in the columns."))
        .arg(aspectLabel(aspect), reviewers.value(0), reviewers.value(1));
}

QString figureText(const std::optional<double>& figure)
{
    if (!figure) {
        return u"–"_s;
    }
    const QString digits = decimalText(std::abs(*figure), 3);
    return *figure < 0 && digits != decimalText(0, 3) ? u'−' + digits : digits;
}

QStringList figureHeadings()
{
    return {tr("Items"), tr("Observed"), tr("Cohen's κ"), tr("95% interval"), tr("Krippendorff's α")};
}

QStringList figureTexts(const Statistics& statistics)
{
    const auto& interval = statistics.interval;
    return {QString::number(statistics.items), figureText(statistics.observed), figureText(statistics.kappa),
            interval ? tr("%1 to %2").arg(figureText(interval->low), figureText(interval->high)) : figureText({}),
            figureText(statistics.alpha)};
}

QString summaryOf(Aspect aspect, const Statistics& statistics)
{
    if (statistics.items == 0) {
        return remarkOn(aspect, statistics);
    }
    const QString kappa = statistics.kappa ? figureText(statistics.kappa) : tr("undefined");
    return QString(tr("%1 of %2 agree; kappa is %3.").arg(statistics.unanimous).arg(statistics.items).arg(kappa) + u' '
                   + remarkOn(aspect, statistics))
        .trimmed();
}

QString remarkOn(Aspect aspect, const Statistics& statistics)
{
    if (statistics.items == 0) {
        return nothingInCommon(aspect);
    }
    if (statistics.whyNoAlpha == Undefined::OneLabel) {
        return tr("Every answer is the same, so chance alone would agree as well, and neither kappa nor alpha exists.");
    }
    if (statistics.whyNoKappa == Undefined::ManyRaters) {
        return tr("Cohen's kappa is for two reviewers. Alpha covers them all, and each pair has its own kappa.");
    }
    return statistics.interval ? QString() : tr("Kappa has no interval, since its standard error comes out as zero.");
}

} // namespace core
