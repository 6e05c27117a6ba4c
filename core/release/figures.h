#pragma once

#include "core/base/jsonfwd.h"
#include "core/release/statistics.h"

#include <QStringList>

#include <array>

namespace core {

/// What reviewers can agree on. docs/definitions.md defines the items and labels of each.
enum class Aspect { Selection, Category, Formula };

inline constexpr std::array allAspects = {Aspect::Selection, Aspect::Category, Aspect::Formula};

template <typename T>
struct ByAspect : std::array<T, allAspects.size()> {
    T& of(Aspect aspect) { return this->at(size_t(aspect)); }
    const T& of(Aspect aspect) const { return this->at(size_t(aspect)); }
};

/// The labels of Aspect::Selection.
enum class Selection { Specification, NoSpecification, Unsure };

/// How the first reviewer's formulas for a sentence relate to the second's: the rows of Aspect::Formula's matrix.
enum class Likeness { Same, Stricter, Looser, Incomparable, Names, Unproved, Trivial, Malformed };

/// The first reviewer's labels are its rows, and the second's its columns. Formulas have no fixed labels, so theirs has
/// a row for each Likeness and one column.
using Matrix = std::vector<std::vector<int>>;

struct Figures : Statistics {
    Matrix matrix; ///< Empty unless there are just two reviewers.

    bool operator==(const Figures&) const = default;
};

/// The agreement of some reviewers on one document, or on several taken together.
struct Scores {
    QString document; ///< Empty for several.
    QStringList reviewers;
    ByAspect<Figures> figures;

    bool operator==(const Scores&) const = default;
};

struct AgreementFigures {
    Scores overall;
    std::vector<Scores> pairs; ///< Overall, for each two who share a document. Empty unless there are more than two.
    std::vector<Scores> documents;

    bool operator==(const AgreementFigures&) const = default;
};

/// The form that the command line prints and a release stores. An undefined figure is null.
Json toJson(const AgreementFigures& figures);
AgreementFigures figuresFromJson(const Json& json);

QString aspectLabel(Aspect aspect);
/// What its items are, in a sentence.
QString describe(Aspect aspect);

/// The translated headings of a matrix between two reviewers.
QStringList rowLabels(Aspect aspect, const QStringList& reviewers);
QStringList columnLabels(Aspect aspect);

/// The rows and columns of a matrix that are worth showing. Rare labels that nobody gave are left out.
struct Axes {
    std::vector<int> rows;
    std::vector<int> columns;
};
Axes axesOf(Aspect aspect, const Matrix& matrix);

/// A matrix as people read it: its column headings, and then its rows, each led by its heading. Empty if it has no
/// items.
QList<QStringList> matrixTexts(Aspect aspect, const Scores& scores);
QString matrixCaption(Aspect aspect, const QStringList& reviewers);

/// To three decimals, or a dash if it is undefined.
QString figureText(const std::optional<double>& figure);
/// All figures as people read them, one for each of figureHeadings().
QStringList figureHeadings();
QStringList figureTexts(const Statistics& statistics);

/// Such as "5 of 5 agree; kappa is undefined, since …".
QString summaryOf(Aspect aspect, const Statistics& statistics);
/// Why a figure is missing, in a sentence or two. Empty if none is.
QString remarkOn(Aspect aspect, const Statistics& statistics);

} // namespace core
