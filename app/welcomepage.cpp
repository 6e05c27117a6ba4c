#include "app/welcomepage.h"

#include "core/base/text.h"
#include "widgets/controls.h"
#include "widgets/rowlist.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QSettings>

namespace app {
namespace {

using namespace widgets;

constexpr int maxRecent = 5;
constexpr auto recentKey = "recentProjects"_L1;

} // namespace

WelcomePage::WelcomePage(const Actions& actions)
    : m_list(new RowList(tr("Recent projects")))
    , m_heading(label(tr("Recent projects"), LabelRole::Heading))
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
    content->setFixedWidth(std::max(640, buttons->sizeHint().width()));
    setLayout(row({nullptr, content, nullptr}));
    setFocusPolicy(Qt::StrongFocus);
    addAction(actions[Command::OpenExample]->text(), Qt::Key_Return, actions[Command::OpenExample], &QAction::trigger);
    connect(m_list, &RowList::clicked, this, [this](int row) { emit projectWanted(m_recent.value(row)); });
}

void WelcomePage::addRecent(const QString& path)
{
    QStringList paths = QStringList(path) + QSettings().value(recentKey).toStringList();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, maxRecent));
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    m_recent = QSettings().value(recentKey).toStringList();
    std::vector<RowList::Row> rows;
    for (const QString& path : std::as_const(m_recent)) {
        rows.push_back({.badge = QString::number(rows.size() + 1),
                        .text = QFileInfo(path).completeBaseName(),
                        .note = path,
                        .clickable = true});
    }
    m_list->setRows(std::move(rows));
    m_heading->setVisible(!m_recent.isEmpty());
}

void WelcomePage::keyPressEvent(QKeyEvent* event)
{
    if (const QString path = m_recent.value(event->key() - Qt::Key_1); !path.isEmpty()) {
        emit projectWanted(path);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace app
