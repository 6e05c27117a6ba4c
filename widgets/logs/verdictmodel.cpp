#include "widgets/logs/verdictmodel.h"

#include "core/base/stablesort.h"
#include "core/base/text.h"
#include "widgets/controls.h"

namespace widgets {
namespace {

using namespace core::logs;

int rankOf(const Outcome& outcome)
{
    return outcome.verdict == Verdict::NotChecked ? std::numeric_limits<int>::max() : gravityRank(outcome.verdict);
}

} // namespace

Tone toneOf(Verdict verdict, const Theme& theme)
{
    switch (verdict) {
    case Verdict::Violated: return theme.bad;
    case Verdict::Unknown: return theme.violet;
    case Verdict::Pending: return theme.warning;
    case Verdict::Satisfied: return theme.good;
    default: return theme.neutral;
    }
}

QString withSign(Verdict verdict, const QString& text)
{
    return u"–✗?…○✓"_s.at(qsizetype(verdict)) + "  "_L1 + text;
}

void VerdictModel::setSurvey(std::shared_ptr<const Survey> survey)
{
    beginResetModel();
    m_survey = std::move(survey);
    m_rows.clear();
    for (const CardRule& rule : m_survey->rules) {
        m_rows.push_back(&rule);
    }
    if (!m_survey->logs.empty()) {
        core::sortStably(m_rows,
                         [](const CardRule* rule) { return rankOf(std::ranges::min(rule->outcomes, {}, rankOf)); });
    }
    endResetModel();
}

int VerdictModel::gravestIn(int row) const
{
    const auto& outcomes = ruleAt(row).outcomes;
    return int(std::ranges::min_element(outcomes, {}, rankOf) - outcomes.begin());
}

int VerdictModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int VerdictModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_survey ? 0 : int(m_survey->logs.size());
}

QVariant VerdictModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Outcome& outcome = ruleAt(index.row()).outcomes[size_t(index.column())];
    const Tone tone = toneOf(outcome.verdict, Theme::of(nullptr));
    QString text = logAt(index.column()).log ? verdictLabel(outcome.verdict) : tr("Log not read");
    switch (role) {
    case Qt::DisplayRole:
        if (outcome.cases.size() > 1 && outcome.verdict < Verdict::NeverTriggered) {
            text = tr("%1: %2 of %3").arg(text).arg(outcome.casesThatAre(outcome.verdict)).arg(outcome.cases.size());
        }
        return withSign(outcome.verdict, text);
    case Qt::AccessibleDescriptionRole: return outcome.explanation;
    case Qt::ToolTipRole: return plainToolTip(outcome.explanation);
    case Qt::ForegroundRole: return tone.ink;
    case Qt::BackgroundRole:
        return outcome.verdict > Verdict::NotChecked && outcome.verdict < Verdict::NeverTriggered ? tone.wash
                                                                                                  : QVariant();
    default: return {};
    }
}

QVariant VerdictModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isLog = orientation == Qt::Horizontal;
    if (section < 0 || section >= (isLog ? columnCount() : rowCount())) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return isLog ? logAt(section).stored.name : ruleAt(section).rule.formula;
    case Qt::ToolTipRole: return plainToolTip(isLog ? logAt(section).stored.name : ruleAt(section).text);
    case Qt::FontRole: return isLog ? QVariant() : formulaFont();
    default: return {};
    }
}

} // namespace widgets
