#include "app/discover/conceptexamples.h"

#include "core/discovery/concepts/description.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

namespace app {

using namespace core::concepts;

ConceptExamples::ConceptExamples(QWidget* view)
    : QAbstractTableModel(view)
    , m_view(view)
{
}

void ConceptExamples::show(std::shared_ptr<const ConceptTask> task, const QString& candidate)
{
    beginResetModel();
    m_task = std::move(task);
    m_standings = m_task ? m_task->standingsOf(candidate) : std::vector<Standing>();
    m_order.clear();
    for (const bool wrong : {true, false}) {
        for (size_t example = 0; m_task && example < m_task->problem().examples.size(); ++example) {
            if (isWrong(example) == wrong) {
                m_order.push_back(example);
            }
        }
    }
    endResetModel();
}

bool ConceptExamples::isWrong(size_t example) const
{
    return !m_standings.empty() && !m_task->problem().isRight(example, m_standings[example]);
}

int ConceptExamples::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_order.size());
}

int ConceptExamples::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString ConceptExamples::textOf(size_t example, int column) const
{
    const Problem& problem = m_task->problem();
    switch (column) {
    case Individual: return nameOf(problem.examples[example], problem.ontology);
    case Side: return problem.isPositive(example) ? tr("positive") : tr("negative");
    case Facts: return factsOf(problem.examples[example], problem);
    default:
        return m_standings.empty() ? QString()
                                   : (isWrong(example) ? tr("Wrong: %1") : tr("Right: %1"))
                                         .arg(wordsFor(m_standings[example], problem.separation));
    }
}

QVariant ConceptExamples::data(const QModelIndex& index, int role) const
{
    const size_t example = m_order[size_t(index.row())];
    if (role == Qt::ForegroundRole && index.column() == Verdict) {
        const widgets::Theme& theme = widgets::Theme::of(m_view);
        return (isWrong(example) ? theme.bad : theme.good).ink;
    }
    if (role == Qt::ToolTipRole) {
        return widgets::plainToolTip(textOf(example, index.column()));
    }
    return role == Qt::DisplayRole ? textOf(example, index.column()) : QVariant();
}

QVariant ConceptExamples::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Individual"), tr("Example"), tr("Verdict"), tr("What is known of it")}.value(section);
}

} // namespace app
