#include "app/release/releasespage.h"

#include "app/dialogs/formdialog.h"
#include "app/freedaside.h"
#include "app/release/textlist.h"
#include "core/base/text.h"
#include "core/interchange/exporting.h"
#include "core/release/draft.h"
#include "core/release/releasewording.h"
#include "widgets/banner.h"
#include "widgets/controls.h"

#include "widgets/pages/emptypane.h"
#include "widgets/pages/parts.h"
#include "widgets/pages/toolrow.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace app {
namespace {

using namespace core;
using namespace widgets;
using namespace std::chrono_literals;
using Shared = std::shared_ptr<const Release>;

QString statusOf(const Listing& listing)
{
    const ReleaseInfo& info = listing.release->info;
    if (listing.earlier) {
        return ReleasesPage::tr("Since %1: %2.").arg(listing.earlier->info.title, listing.comparison.summary());
    }
    const QString count = specificationCount(info.specifications);
    if (!info.id.isNull()) {
        return ReleasesPage::tr("%1. %2. The review then stood at %3. %4")
            .arg(count, originOf(info), info.standing(), info.note);
    }
    const QString standing = ReleasesPage::tr("%1. The review stands at %2.").arg(count, info.standing());
    return listing.release->items.empty()
        ? standing
        : standing + u' ' + ReleasesPage::tr("Freeze it to keep a copy that never changes.");
}

} // namespace

ReleasesPage::ReleasesPage(const Context& context)
    : m_context(context)
{
    connect(&context.session, &Session::changed, this, [this] {
        m_stale = true;
        m_read.remove({});
        if (isVisible()) {
            refresh();
        }
    });
}

void ReleasesPage::showEvent(QShowEvent* /*event*/)
{
    if (!m_list) {
        build();
        setFocus();
    }
    m_stale ? refresh() : offerCommands();
}

void ReleasesPage::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
    m_freezesWhenRead = false;
    m_context.actions[Command::Export]->setData({});
}

void ReleasesPage::build()
{
    m_list = new TextList(tr("Releases"));
    m_title = label({}, LabelRole::Title);
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status = label();
    m_hash = label({}, LabelRole::Muted);
    m_hash->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem = label({}, LabelRole::Problem);
    m_entries = new EntriesView;
    m_freeze = addAction(tr("Freeze the ground truth…"), Qt::Key_N, this, &ReleasesPage::turnToFreeze);
    m_waive = addAction(tr("Waive…"), Qt::Key_W, this, &ReleasesPage::askWaiver);
    m_export = addAction(tr("Export…"), Qt::Key_E, m_context.actions[Command::Export], &QAction::trigger);

    const auto step = [this](const QString& text, Qt::Key key, int by) {
        return quietButton(
            addAction(text, key, this, [this, by] { m_list->setCurrentRow(m_list->currentRow() + by); }));
    };
    QWidget* left = boxed(
        column({m_list, toolRow({step(tr("Older"), Qt::Key_J, 1), step(tr("Newer"), Qt::Key_K, -1), nullptr})}));
    setWidthInEms(left, 13.5);
    auto* waiving = new ActionButton(m_waive);
    connect(m_waive, &QAction::enabledChanged, waiving, &QWidget::setVisible);
    QBoxLayout* heading
        = row({waiving, new ActionButton(m_export), new ActionButton(m_freeze, {}, ActionButton::Look::Primary)});
    heading->insertWidget(0, m_title, 1);
    m_tools = buildTools();
    m_empty = new EmptyPane;
    m_empty->hide();
    QBoxLayout* right = column({boxed(heading), m_status, m_hash, m_problem, m_tools});
    right->addWidget(m_empty, 1);
    right->addWidget(m_entries, 1);
    setLayout(row({left, boxed(right)}, 14));
    layout()->setContentsMargins(pageMargins);
    setFocusProxy(m_entries);

    connect(m_list, &TextList::currentRowChanged, this, [this] {
        offerComparisons();
        load();
    });
    connect(m_list, &TextList::activated, m_entries, qOverload<>(&QWidget::setFocus));
    connect(m_entries, &EntriesView::currentChanged, this, &ReleasesPage::offerCommands);
    connect(m_entries, &EntriesView::activated, this, &ReleasesPage::openCard);
}

QWidget* ReleasesPage::buildTools()
{
    m_filter = new QLineEdit;
    m_filter->setAccessibleName(tr("Filter the specifications"));
    m_other = new QComboBox;
    m_other->setAccessibleName(tr("Compare with"));
    setWidthInEms(m_filter, 14);
    setWidthInEms(m_other, 14);

    followKey(addAction(tr("Filter"), Qt::Key_Slash, m_filter, qOverload<>(&QWidget::setFocus)), m_filter,
              [this](const QString& key) { m_filter->setPlaceholderText(tr("Filter (%1)").arg(key)); });
    addAction(tr("End the filter"), Qt::Key_Escape, this, [this] {
        m_filter->clear();
        setFocus();
    });
    QAction* compare = addAction(tr("Compare"), Qt::Key_C, this, [this] {
        m_other->setCurrentIndex((m_other->currentIndex() + 1) % m_other->count());
    });
    connect(m_filter, &QLineEdit::textChanged, m_entries, &EntriesView::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, m_entries, qOverload<>(&QWidget::setFocus));
    connect(m_other, &QComboBox::currentIndexChanged, this, &ReleasesPage::load);
    return toolRow({m_filter, nullptr, quietButton(compare), m_other});
}

const ReleaseInfo& ReleasesPage::chosen() const
{
    return m_infos[size_t(m_list->currentRow())];
}

void ReleasesPage::refresh()
{
    const Id kept = m_infos.empty() ? Id() : chosen().id;
    m_infos = releasesOf(m_context.session.view());
    m_infos.push_back(draftInfo());
    std::ranges::reverse(m_infos);
    const auto texts = [this](int row) {
        const ReleaseInfo& info = m_infos[size_t(row)];
        return QStringList{info.title, row == 0 ? QString() : QString::number(info.specifications)};
    };
    m_list->setRows({{tr("Release")}, {tr("Size"), ems(this, 3.4), TextList::Column::Style::Number}},
                    int(m_infos.size()), texts,
                    int((std::ranges::find(m_infos, kept, &ReleaseInfo::id) - m_infos.begin()) % std::ssize(m_infos)));
}

void ReleasesPage::offerComparisons()
{
    const QSignalBlocker blocker(m_other);
    m_other->clear();
    m_other->addItem(m_infos.size() > 1 ? tr("Not compared") : tr("No release to compare with"), -1);
    // The one before it is the likeliest.
    for (int offset = 1; offset < std::ssize(m_infos); ++offset) {
        const int row = (m_list->currentRow() + offset) % int(m_infos.size());
        m_other->addItem(m_infos[size_t(row)].title, row);
    }
}

ReleasesPage::Reader ReleasesPage::readerOf(int row)
{
    const ReleaseInfo& info = m_infos[size_t(row)];
    if (Shared known = m_read.value(info.id)) {
        return [known](const auto&) { return known; };
    }
    return
        [workspace = m_context.session.workspace().snapshot(), info, memory = &m_memory](const std::stop_token& stop) {
            auto release = info.id.isNull() ? draftOf(*workspace, *findDocuments(workspace->view()), stop, memory)
                                            : readRelease(*workspace, info, stop);
            return release ? Result<Shared>(sharedAndFreedAside(std::move(*release))) : release.error();
        };
}

void ReleasesPage::load()
{
    m_stale = true;
    m_job.cancel();
    m_title->setText(chosen().title);
    m_status->setText(tr("Reading…"));
    m_hash->clear();
    m_problem->hide();
    offerCommands();

    const int own = m_list->currentRow();
    const int other = m_other->currentData().toInt();
    const auto later = readerOf(other < 0 ? own : std::min(own, other));
    const auto earlier = other < 0 ? Reader([](const auto&) { return Shared(); }) : readerOf(std::max(own, other));
    const auto work = [later, earlier](const std::stop_token& stop) -> Result<Listing> {
        const auto after = later(stop);
        const auto before = after ? earlier(stop) : after;
        if (!before) {
            return before.error();
        }
        return Listing{*after, *before, *before ? compareReleases(**before, **after, stop) : ReleaseComparison()};
    };
    m_job.start(work, std::bind_front(&ReleasesPage::showListing, this), 10ms);
}

void ReleasesPage::showListing(Result<Listing> listing)
{
    m_stale = false;
    const bool freezes = std::exchange(m_freezesWhenRead, false);
    if (!listing) {
        m_status->clear();
        showText(m_problem, listing.error().message);
        m_entries->setListing({});
        return;
    }
    m_read.removeIf([](const auto& entry) { return !entry.key().isNull(); });
    for (const Shared& release : {listing->release, listing->earlier}) {
        if (release) {
            m_read.insert(release->info.id, release);
        }
    }
    const Release& release = *listing->release;
    m_title->setText(listing->earlier ? u"%1 → %2"_s.arg(listing->earlier->info.title, release.info.title)
                                      : release.info.title);
    m_status->setText(statusOf(*listing));
    m_hash->setText(release.items.empty() ? QString() : tr("SHA-256 %1").arg(release.info.hash));
    showText(m_problem, blockersOf(release));
    showEmptiness(*listing);
    m_entries->setListing(std::move(*listing));
    if (freezes && chosen().id.isNull() && m_freeze->isEnabled() && isActiveWindow()) {
        askFreeze();
    }
}

void ReleasesPage::showEmptiness(const Listing& listing)
{
    const bool isEmpty = listing.earlier ? listing.comparison.changes.empty() : listing.release->items.empty();
    if (isEmpty && listing.earlier) {
        m_empty->say(tr("The two hold the same specifications"), {});
    } else if (isEmpty) {
        m_empty->say(tr("There is no ground truth yet"),
                     tr("A specification enters it when all its reviewers have finished the document and approved it."),
                     {m_context.actions[Command::ReviewPage], m_context.actions[Command::CrossCheckPage]});
    }
    const bool hadFocus = focusProxy()->hasFocus() || m_empty->isAncestorOf(focusWidget());
    m_empty->setVisible(isEmpty);
    m_entries->setVisible(!isEmpty);
    m_tools->setVisible(!isEmpty || m_infos.size() > 1);
    setFocusProxy(isEmpty ? static_cast<QWidget*>(m_list) : m_entries);
    if (hadFocus) {
        setFocus();
    }
}

void ReleasesPage::offerCommands()
{
    const EntriesView::Entry entry = m_stale ? EntriesView::Entry() : m_entries->current();
    const bool writable = m_context.session.isWritable();
    // The status line says why there is nothing to freeze.
    const Shared draft = m_read.value({});
    m_freeze->setEnabled(writable && !(chosen().id.isNull() && draft && draft->items.empty()));
    m_waive->setEnabled(writable && entry.item && entry.item->needsWaiver() && entry.release->info.id.isNull());
    QAction* exporting = m_context.actions[Command::Export];
    m_export->setEnabled(exporting->isEnabled());
    // The Export dialog starts with this release.
    exporting->setData(chosen().id.isNull() ? QVariant() : chosen().id.toString());
}

void ReleasesPage::turnToFreeze()
{
    m_list->setCurrentRow(0);
    m_freezesWhenRead = m_stale;
    if (m_stale) {
        m_status->setText(tr("Reading the ground truth, to freeze it…"));
    } else if (m_read.contains({}) && m_freeze->isEnabled()) {
        askFreeze();
    }
}

void ReleasesPage::askFreeze()
{
    const Shared draft = m_read.value({});
    if (const QString blocked = blockersOf(*draft); !blocked.isEmpty()) {
        tell(this, tr("It cannot be frozen yet"), blocked);
        return;
    }
    auto* dialog = new FormDialog(this, tr("Freeze the ground truth"),
                                  tr("The review stands at %2. The release will hold %1, the history and the agreement "
                                     "figures. Nothing that happens later changes it.")
                                      .arg(specificationCount(draft->info.specifications), draft->info.standing()),
                                  tr("Freeze"));
    QLineEdit* name = dialog->addField(tr("&Name"), u"v%1"_s.arg(m_infos.size()));
    QLineEdit* note = dialog->addField(tr("N&ote"), {}, tr("What it is for"));
    name->selectAll();
    dialog->ask([this, draft, name, note]() -> Result<> {
        const View& view = m_context.session.view();
        if (auto allowed = checkFreezing(view, *draft, name->text(), note->text()); !allowed) {
            return allowed;
        }
        const auto work = [view, draft, title = name->text(), remark = note->text()](const std::stop_token& stop) {
            auto change = freeze(view, *draft, title, remark);
            return stop.stop_requested() ? Error{ErrorCode::Cancelled, tr("Stopped. Nothing was frozen.")}
                                         : std::move(change);
        };
        m_context.activity.start(tr("Freezing"), work,
                                 std::bind_front(&ReleasesPage::store, this, name->text().simplified()));
        return Done{};
    });
}

void ReleasesPage::store(const QString& name, Result<Change> release)
{
    const auto conclude = [this, name](const Result<>& stored) {
        if (!stored) {
            m_context.banner.say(stored.error().message, &Theme::bad);
        } else if (isVisible()) {
            m_list->setCurrentRow(1);
        } else {
            m_context.banner.say(tr("The release %1 is frozen.").arg(name), &Theme::good);
        }
    };
    release ? m_context.session.applyAside({tr("the release %1").arg(name)}, std::move(*release), this, conclude)
            : conclude(release.error());
}

void ReleasesPage::askWaiver()
{
    const ReleaseItem item = *m_entries->current().item;
    Session& session = m_context.session;
    if (item.waiver) {
        confirm(this, tr("Take the waiver back?"), faultText(item), tr("Take it back"), [&session, item] {
            (void)session.apply({tr("taking back the waiver")}, withdrawWaiver(session.view(), item));
        });
        return;
    }
    auto* dialog = new FormDialog(this, tr("Waive this fault"),
                                  item.record.specification.formulas.join(u'\n') + u'\n' + faultText(item) + u' '
                                      + tr("Your name and reason will stand beside it in every release."),
                                  tr("Waive"));
    QLineEdit* reason = dialog->addField(tr("&Reason"), {}, tr("Why it belongs in the ground truth"));
    dialog->ask([&session, item, reason] {
        return session.apply({tr("the waiver")}, waive(session.view(), item, reason->text()));
    });
}

void ReleasesPage::openCard()
{
    const View& view = m_context.session.view();
    const EntriesView::Entry entry = m_entries->current();
    if (const Whereabouts place = locate(*entry.release, *entry.item, view); place.sentences.empty()) {
        m_context.banner.say(tr("The project no longer has that sentence as it was released."));
    } else {
        m_context.showCard(view.documents()[place.document].id(), place.sentences.front());
    }
}

} // namespace app
