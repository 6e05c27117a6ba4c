#include "app/crosscheck/sharingflow.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "core/review/merging.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/rowlist.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>

namespace app {
namespace {

using namespace core;
using widgets::Theme;

/// Stays open while the merge is stored, since any card may be another afterwards.
class MergeDialog : public FormDialog {
public:
    MergeDialog(QWidget* parent, const QString& title, const QString& introduction)
        : FormDialog(parent, title, introduction, SharingFlow::tr("Merge"))
        , m_status(widgets::label(SharingFlow::tr("Backing up and merging…"), widgets::LabelRole::Muted))
    {
    }

    void askToMerge(std::function<void()> start)
    {
        m_start = std::move(start);
        form()->addRow(m_status);
        setBusy(false);
        ask();
    }

    void conclude(const Result<>& merged)
    {
        setBusy(false);
        merged ? FormDialog::accept() : showProblem(merged.error().message);
    }

    void accept() override
    {
        showProblem({});
        setBusy(true);
        m_start();
    }

    void reject() override
    {
        if (buttons()->isEnabled()) {
            FormDialog::reject();
        }
    }

private:
    void setBusy(bool busy)
    {
        buttons()->setEnabled(!busy);
        m_status->setVisible(busy);
    }

    QLabel* m_status;
    std::function<void()> m_start;
};

void announce(const Context& context, const QString& name)
{
    const View& view = context.session.view();
    const bool open = std::ranges::any_of(
        view.documents(), [&](const DocumentRecord& each) { return each.roster().isOpenTo(view.viewer()); });
    context.banner.say(SharingFlow::tr("Merged %1.").arg(name), &Theme::good,
                       open ? context.actions[Command::CrossCheckPage] : nullptr);
}

} // namespace

Command handingOver(Session& session)
{
    const bool guest = session.workspace().project().identity().recipient == session.view().viewer();
    return guest ? Command::ReturnReview : Command::Send;
}

SharingFlow::SharingFlow(const Context& context)
    : m_context(context)
{
    context.actions.onLeaving(Command::Send, this, &SharingFlow::askSend);
    context.actions.onLeaving(Command::ReturnReview, this, &SharingFlow::askReturn);
    context.actions.onLeaving(Command::Merge, this, [this] {
        askFiles(m_context.window, tr("Merge"), QFileDialog::ExistingFiles,
                 tr("Reviews and projects (*%1 *%2);;All files (*)").arg(reviewEnding, projectEnding),
                 std::bind_front(&SharingFlow::merge, this));
    });
}

QString SharingFlow::projectName() const
{
    const Project& project = m_context.session.workspace().project();
    QString name = QFileInfo(project.path()).completeBaseName();
    const QString ending = tr("%1 for %2").arg(QString(), project.identity().recipient);
    return name.endsWith(ending) ? name.chopped(ending.size()) : name;
}

void SharingFlow::askSend()
{
    const View& view = m_context.session.view();
    auto* dialog = new FormDialog(
        m_context.window, tr("Send to a reviewer"),
        tr("This writes a copy of the project for them to open, or to merge into the copy that they have. It holds "
           "nobody else's decisions on a document until all have finished it."),
        tr("Choose a file…"));
    QStringList others = view.reviewers();
    others.removeAll(view.viewer());
    QComboBox* name = dialog->addChoice(tr("Their &name"), others);
    name->setEditable(true);
    name->setCompleter(nullptr);
    name->setCurrentIndex(0);
    auto* wait = new QCheckBox(tr("Unfinished documents &wait for their review"));
    wait->setChecked(true);
    dialog->form()->addRow(QString(), wait);
    dialog->form()->setRowVisible(wait, m_context.session.workspace().project().identity().recipient.isEmpty());
    connect(dialog, &QDialog::accepted, this, [this, name, wait] {
        const QString reviewer = m_context.session.workspace().reviewerNamed(name->currentText());
        askSavePath(
            m_context.window, tr("Send to %1").arg(reviewer), tr("Countersign projects (*%1)").arg(projectEnding),
            tr("%1 for %2").arg(projectName(), reviewer).replace(u'/', u' ') + projectEnding,
            [this, reviewer, waits = wait->isChecked()](const QString& path) {
                Session& session = m_context.session;
                if (waits
                    && !session.apply({tr("waiting for %1").arg(reviewer)}, enrol(session.workspace(), reviewer))) {
                    return;
                }
                write(path, Courier(m_context.session.workspace()).packFor(reviewer), writeProject,
                      tr("Wrote %1. Give it to %2, and merge the file that they return.").arg(path, reviewer));
            },
            QFileDialog::DontConfirmOverwrite);
    });
    dialog->ask([name] { return checkName(name->currentText()); });
}

void SharingFlow::askReturn()
{
    askSavePath(
        m_context.window, tr("Return my review"), tr("Reviews (*%1)").arg(reviewEnding),
        tr("%1 by %2").arg(projectName(), m_context.session.view().viewer()).replace(u'/', u' ') + reviewEnding,
        [this](const QString& path) {
            write(path, Courier(m_context.session.workspace()).packOwn(), writeReview,
                  tr("Wrote %1. Give it to your colleague to merge.").arg(path));
        },
        QFileDialog::DontConfirmOverwrite);
}

void SharingFlow::write(const QString& path, Result<Parcel> parcel, Writer writer, const QString& nextStep)
{
    const auto work = [path, writer, packed = std::make_shared<Result<Parcel>>(std::move(parcel))](
                          const std::stop_token&) { return *packed ? writer(path, **packed) : packed->error(); };
    m_context.activity.start(tr("Writing"), work, [this, nextStep](const Result<>& written) {
        if (written) {
            m_context.banner.say(nextStep, &Theme::good);
        } else {
            tell(m_context.window, tr("Nothing was written"), written.error().message);
        }
    });
}

bool SharingFlow::isSentToViewer(const QString& path) const
{
    const auto other = Store::open(path, Access::Read);
    return other && other->identity().project == m_context.session.workspace().project().identity().project
        && other->identity().recipient == m_context.session.view().viewer();
}

void SharingFlow::offerMerge(const QString& path, const std::function<void()>& open)
{
    auto* dialog
        = new FormDialog(m_context.window, tr("Merge %1?").arg(QFileInfo(path).fileName()),
                         tr("It is another copy of the project that is open, and was sent to you. Merging keeps "
                            "all your work in one file. You see what will change first."),
                         tr("Merge"));
    QPushButton* instead = dialog->buttons()->addButton(tr("&Open it instead"), QDialogButtonBox::ResetRole);
    connect(instead, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(instead, &QPushButton::clicked, this, open);
    connect(dialog, &QDialog::accepted, this, [this, path] { merge({path}); });
    dialog->buttons()->button(QDialogButtonBox::Ok)->setFocus();
    dialog->ask();
}

void SharingFlow::merge(const QStringList& paths)
{
    if (paths.isEmpty()) {
        return;
    }
    using Reading = Result<std::pair<std::shared_ptr<const Parcel>, Outlook>>;
    const auto work = [path = paths.front(), foresee = Courier(m_context.session.workspace()).foresight()](
                          const std::stop_token& stop) -> Reading {
        auto parcel = readParcel(path);
        auto outlook = parcel ? foresee(*parcel) : parcel.error();
        if (!outlook || stop.stop_requested()) {
            return outlook ? Error{ErrorCode::Cancelled} : outlook.error();
        }
        return std::pair(std::make_shared<const Parcel>(std::move(*parcel)), std::move(*outlook));
    };
    m_context.activity.start(tr("Reading"), work, [this, paths](const Reading& reading) {
        if (reading) {
            preview(paths, reading->first, reading->second);
        } else if (reading.error().code != ErrorCode::Cancelled) {
            connect(tell(m_context.window, tr("Nothing was merged"), reading.error().message), &QDialog::finished, this,
                    [this, paths] { merge(paths.sliced(1)); });
        }
    });
}

void SharingFlow::preview(const QStringList& paths, const std::shared_ptr<const Parcel>& parcel, const Outlook& outlook)
{
    const QString name = QFileInfo(paths.front()).fileName();
    if (outlook.added == 0) {
        m_context.banner.say(tr("The project already has everything in %1.").arg(name), &Theme::good);
        merge(paths.sliced(1));
        return;
    }
    const MergeNews news = describe(outlook);
    std::vector<widgets::RowList::Row> rows;
    for (const QString& conflict : news.conflicts) {
        rows.push_back({.badge = u"!"_s, .tone = &Theme::warning, .text = conflict});
    }
    for (const QString& change : news.changes) {
        rows.push_back({.badge = u"+"_s, .tone = &Theme::good, .text = change});
    }
    auto* dialog = new MergeDialog(
        m_context.window, tr("Merge %1?").arg(name),
        rows.empty() ? tr("It adds only to the record, and changes nothing that you see.")
                     : tr("Merging only adds, so none of your work is lost. The project is backed up first."));
    auto* list = new widgets::RowList(tr("What will change"));
    auto* scroll = new QScrollArea;
    scroll->setWidget(widgets::boxed(widgets::column({list, nullptr})));
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::ClickFocus);
    list->setRows(std::move(rows));
    dialog->form()->addRow(scroll);
    constexpr int width = 660;
    scroll->setMinimumHeight(std::min(list->heightForWidth(width - 60), 400) + dialog->fontMetrics().height());
    dialog->resize(width, 0);
    connect(dialog, &QDialog::finished, this, [this, paths] { merge(paths.sliced(1)); });
    dialog->askToMerge([this, dialog, parcel, name] {
        m_context.session.merge(parcel, dialog, [this, dialog, name](const Result<>& merged) {
            if (merged) {
                announce(m_context, name);
            }
            dialog->conclude(merged);
        });
    });
}

} // namespace app
