#include "app/welcomepage.h"

#include "app/shell/recentprojects.h"
#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/rowlist.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>

namespace app {

using namespace widgets;

WelcomePage::WelcomePage(const Actions& actions, RecentProjects& recent)
    : m_recent(recent)
    , m_example(actions[Command::OpenExample])
    , m_list(new RowList(tr("Recent projects")))
    , m_heading(label(tr("Recent projects: Enter opens one, and Delete takes it off the list"), LabelRole::Heading))
{
    QLabel* name = label(u"Countersign"_s);
    name->setFont(scaled(font(), 2.6, QFont::DemiBold));
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(u":/icons/countersign.svg"_s).pixmap(QSize(52, 52), devicePixelRatio()));
    QLabel* claim = label(tr("Turn a document into temporal-logic specifications that two people have signed. A model "
                             "proposes, a solver checks, and you decide."));
    claim->setFont(scaled(font(), 1.15));

    QWidget* buttons = boxed(row({new ActionButton(actions[Command::OpenExample], {}, ActionButton::Look::Primary),
                                  new ActionButton(actions[Command::AddDocuments], tr("Open a document")),
                                  new ActionButton(actions[Command::OpenProject]), nullptr},
                                 8),
                             {0, 10, 0, 0});
    QLabel* hint = label(tr("The example is a device manual with model-labelled proposals, and needs no key. You can "
                            "also drop documents, a folder or a project here."),
                         LabelRole::Muted);
    QWidget* content = boxed(column({nullptr, boxed(row({icon, name, nullptr}, 14)), claim, buttons, hint,
                                     boxed(column({m_heading, m_list}), {0, 18, 0, 0}), nullptr},
                                    10),
                             {0, 0, 0, 50});
    content->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    claim->setMinimumWidth(640);
    setLayout(row({nullptr, content, nullptr}));
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Welcome"));
    connect(m_list, &RowList::clicked, this, [this](int row) { emit m_recent.wanted(m_paths.value(row)); });
    connect(&recent, &RecentProjects::listChanged, this, [this] { showRecent(m_current); });
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    showRecent(0);
}

void WelcomePage::showRecent(int current)
{
    m_paths = RecentProjects::paths();
    m_current = std::max(0, std::min(current, int(m_paths.size()) - 1));
    std::vector<RowList::Row> rows;
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo file(path);
        rows.push_back(
            {.badge = QString::number(rows.size() + 1),
             .text = file.exists() ? file.completeBaseName() : tr("%1 (not found)").arg(file.completeBaseName()),
             .note = homelyPath(file.path()),
             .chosen = std::ssize(rows) == m_current,
             .clickable = true});
    }
    setAccessibleDescription(rows.empty() ? QString() : rows[size_t(m_current)].text);
    m_list->setRows(std::move(rows));
    m_heading->setVisible(!m_paths.isEmpty());
}

void WelcomePage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (const QString path = m_paths.value(enter ? m_current : key - Qt::Key_1); !path.isEmpty()) {
        emit m_recent.wanted(path);
    } else if (enter) {
        m_example->trigger();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        showRecent(m_current + (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Delete) {
        m_recent.forget(m_paths.value(m_current));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace app
