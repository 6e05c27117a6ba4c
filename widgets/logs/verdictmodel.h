#pragma once

#include "core/logs/survey.h"
#include "widgets/theme.h"

#include <QAbstractTableModel>

namespace widgets {

Tone toneOf(core::logs::Verdict verdict, const Theme& theme);
/// The text after a sign that tells the verdict without its colour.
QString withSign(core::logs::Verdict verdict, const QString& text);

/// Formulas by logs. Violated formulas come first, and those that were not checked last.
class VerdictModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSurvey(std::shared_ptr<const core::logs::Survey> survey);
    const core::logs::CardRule& ruleAt(int row) const { return *m_rows[size_t(row)]; }
    const core::logs::SurveyedLog& logAt(int column) const { return m_survey->logs[size_t(column)]; }
    /// The first column with the row's gravest verdict.
    int gravestIn(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const core::logs::Survey> m_survey;
    std::vector<const core::logs::CardRule*> m_rows;
};

} // namespace widgets
