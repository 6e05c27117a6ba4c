#pragma once

#include "core/discovery/concepts/concepttask.h"

#include <QAbstractTableModel>

namespace app {

/// How each example stands with a candidate, those that it gets wrong first.
class ConceptExamples : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Individual, Side, Verdict, Facts, ColumnCount };

    /// `view` gives the theme, and owns the model.
    explicit ConceptExamples(QWidget* view);

    /// With no task it is empty. A candidate that was not judged has no verdicts.
    void show(std::shared_ptr<const core::concepts::ConceptTask> task, const QString& candidate);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isWrong(size_t example) const;
    QString textOf(size_t example, int column) const;

    QWidget* m_view;
    std::shared_ptr<const core::concepts::ConceptTask> m_task;
    std::vector<core::concepts::Standing> m_standings;
    std::vector<size_t> m_order;
};

} // namespace app
