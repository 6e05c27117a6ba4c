#include "core/release/measuring.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/review/agreement.h"

namespace core {
namespace {

Figures figuresOf(Aspect aspect, const Rated& rated)
{
    Figures figures{statisticsOf(rated.ratings)};
    if (rated.ratings.raters == 2) {
        figures.matrix.assign(size_t(rowLabels(aspect, {}).size()), std::vector<int>(columnLabels(aspect).size()));
        for (const Placing& placing : rated.placings) {
            ++figures.matrix[size_t(placing.row)][size_t(placing.column)];
        }
    }
    return figures;
}

Scores scoresOf(const QString& document, const QStringList& reviewers, const ByAspect<Rated>& rated)
{
    Scores scores{document, reviewers};
    for (const Aspect aspect : allAspects) {
        scores.figures.of(aspect) = figuresOf(aspect, rated.of(aspect));
    }
    return scores;
}

/// Adds the items of one document, which `present` reviewed, to those of `everyone`.
void pool(Rated& all, const QStringList& everyone, const Rated& part, const QStringList& present, Aspect aspect)
{
    std::vector<int>& labels = all.ratings.labels;
    // A meaning is a label of its own sentence alone.
    const int shift = aspect == Aspect::Formula ? int(labels.size()) : 0;
    std::vector<qsizetype> places;
    for (const QString& reviewer : everyone) {
        places.push_back(present.indexOf(reviewer));
    }
    for (size_t start = 0; start < part.ratings.labels.size(); start += size_t(present.size())) {
        for (const qsizetype place : places) {
            const int label = place < 0 ? Ratings::missing : part.ratings.labels[start + size_t(place)];
            labels.push_back(label == Ratings::missing ? label : label + shift);
        }
    }
    all.placings.insert(all.placings.end(), part.placings.begin(), part.placings.end());
}

Measurement measure(const FinishedPasses& passes, const QStringList& reviewers, const std::stop_token& stop)
{
    Measurement measurement;
    ByAspect<Rated> all;
    all.fill({.ratings = {.raters = int(reviewers.size())}});
    for (size_t index = 0; index < passes.documents.size(); ++index) {
        const DocumentPasses& document = passes.documents[index];
        QStringList present = reviewers;
        present.removeIf([&](const QString& name) { return !document.byReviewer.contains(name); });
        if (present.size() < 2) {
            continue;
        }
        ByAspect<Rated> rated = rate(document, present, stop);
        measurement.figures.documents.push_back(scoresOf(document.record.name(), present, rated));
        Measurement::Detail& detail = measurement.details.emplace_back(Measurement::Detail{index});
        for (const Aspect aspect : allAspects) {
            pool(all.of(aspect), reviewers, rated.of(aspect), present, aspect);
            detail.placings.of(aspect) = std::move(rated.of(aspect).placings);
        }
    }
    measurement.figures.overall = scoresOf({}, reviewers, all);
    return measurement;
}

} // namespace

Measurement measureAgreement(const FinishedPasses& passes, QStringList reviewers, const std::stop_token& stop)
{
    if (reviewers.isEmpty()) {
        reviewers = passes.reviewers();
    }
    Measurement measurement = measure(passes, reviewers, stop);
    for (qsizetype first = 0; first < reviewers.size() && reviewers.size() > 2; ++first) {
        for (const QString& second : reviewers.sliced(first + 1)) {
            if (const Measurement pair = measure(passes, {reviewers[first], second}, stop); !pair.details.empty()) {
                measurement.figures.pairs.push_back(pair.figures.overall);
            }
        }
    }
    return measurement;
}

QString Standing::summary() const
{
    return tr("%1 agreed, %2 disputed").arg(agreed).arg(disputed);
}

std::vector<int> documentsOf(const FinishedPasses& passes, const Measurement& measurement)
{
    std::vector<int> documents;
    std::ranges::transform(measurement.details, std::back_inserter(documents),
                           [&](const Measurement::Detail& detail) { return passes.documents[detail.passes].document; });
    return documents;
}

std::vector<Standing> standingOf(const View& view, const std::vector<int>& documents, const std::stop_token& stop)
{
    const Glossary glossary(view);
    std::vector<Standing> standings(documents.size());
    inParallel(standings.size(), stop, [&](size_t index) {
        const Agreement agreement = agreementOn(view, glossary, view.documents()[documents[index]], stop);
        standings[index] = {int(agreement.agreed.size()), agreement.disputed};
    });
    return standings;
}

std::vector<Standing> standingOf(const FinishedPasses& passes, const Measurement& measurement)
{
    return standingOf(passes.view, documentsOf(passes, measurement));
}

Standing sumOf(const std::vector<Standing>& standings)
{
    Standing sum;
    for (const Standing& standing : standings) {
        sum.agreed += standing.agreed;
        sum.disputed += standing.disputed;
    }
    return sum;
}

QString whyUnmeasured(const View& view, const DocumentRecord& document)
{
    const Roster& roster = document.roster();
    if (roster.isOpenTo({}) && !roster.isOpenTo(view.viewer())) {
        return tr("Reviewed by %1. You may yet review it too, and so do not see their work.")
            .arg(listOfNames(roster.members()));
    }
    return roster.summary(view.reviewers());
}

} // namespace core
