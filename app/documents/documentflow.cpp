#include "app/documents/documentflow.h"

#include "app/dialogs/formdialog.h"
#include "app/documents/columndialog.h"
#include "app/documents/sourcedialog.h"
#include "app/documents/splitdialogs.h"
#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/documents/resplit.h"
#include "core/interchange/lookalikes.h"
#include "core/review/revisions.h"
#include "widgets/banner.h"

#include <QComboBox>

#include <ranges>

namespace app {

using namespace core;
using widgets::Theme;

DocumentFlow::DocumentFlow(const Context& context)
    : m_window(context.window)
    , m_session(context.session)
    , m_navigator(context.navigator)
    , m_banner(context.banner)
    , m_revisions(context.actions[Command::Revisions])
{
    context.actions.onLeaving(Command::ShowSource, this, &DocumentFlow::showSource);
    context.actions.onLeaving(Command::SplitSentence, this, &DocumentFlow::split);
    context.actions.onLeaving(Command::JoinWithNext, this, &DocumentFlow::join);
    context.actions.onLeaving(Command::ExcludeSentence, this, &DocumentFlow::exclude);
}

void DocumentFlow::addDocuments(LoadedDocuments loaded)
{
    // A table is not asked about if the project's earlier version of it has settled the matter.
    const auto table = std::ranges::find_if(loaded.documents, [this](const NamedDocument& each) {
        const DocumentRecord* earlier = recordNamed(m_session.view(), each.name);
        return each.columns.size() > 1
            && !(earlier && std::ranges::count(each.columns, earlier->content().column, &ColumnOffer::name) > 0);
    });
    if (table == loaded.documents.end()) {
        askIfNewVersion(std::move(loaded));
        return;
    }
    const auto index = size_t(table - loaded.documents.begin());
    askColumn(m_window, *table, [this, loaded, index](const QString& column) mutable {
        // Tables with the same columns need one answer.
        const auto columns = loaded.documents[index].columns;
        if (auto chosen = chooseColumn(loaded.documents[index], column); !chosen) {
            return chosen;
        }
        for (NamedDocument& each : loaded.documents) {
            if (std::ranges::equal(each.columns, columns, {}, &ColumnOffer::name, &ColumnOffer::name)) {
                (void)chooseColumn(each, column); // If it fails, that table is asked about.
            }
        }
        QMetaObject::invokeMethod(this, [this, loaded] { addDocuments(loaded); }, Qt::QueuedConnection);
        return Result<>(Done{});
    });
}

void DocumentFlow::askIfNewVersion(LoadedDocuments loaded)
{
    const auto replaces = [this](const NamedDocument& each) {
        const DocumentRecord* earlier = recordNamed(m_session.view(), each.name);
        return earlier && earlier->content().text != each.document.text
            && earlier->content().original != each.document.original;
    };
    QStringList taken;
    for (const NamedDocument& each : loaded.documents | std::views::filter(replaces)) {
        taken << each.name;
    }
    const std::vector<Lookalike> lookalikes = findLookalikes(m_session.view(), loaded.documents);
    if (taken.isEmpty() && lookalikes.empty()) {
        if (const auto stored = storeDocuments(loaded); !stored) {
            m_banner.say(stored.error().message, &Theme::bad);
        }
        return;
    }
    constexpr int mostNamed = 8;
    QStringList reasons;
    if (!taken.isEmpty()) {
        reasons << tr("The project already has “%1”, with other text.").arg(commaList(taken.mid(0, mostNamed)));
    }
    std::ranges::transform(lookalikes | std::views::take(mostNamed), std::back_inserter(reasons), &Lookalike::summary);
    if (std::ssize(lookalikes) > mostNamed) {
        reasons << tr("And %1 more.").arg(lookalikes.size() - mostNamed);
    }
    reasons << tr("In a new version, unchanged sentences keep their decisions.");
    auto* dialog = new FormDialog(m_window, tr("Is it a new version?"), reasons.join(u' '), tr("Add"));
    QComboBox* choice = dialog->addChoice(tr("Add it &as"), {tr("A new version"), tr("A separate document")});
    dialog->ask([this, choice, replaces, lookalikes, asRead = std::move(loaded)] {
        LoadedDocuments named = asRead;
        const bool separate = choice->currentIndex() == 1;
        for (NamedDocument& each : named.documents) {
            const auto like = std::ranges::find(lookalikes, each.name, &Lookalike::name);
            if (separate && replaces(each)) {
                each.name = unusedName(m_session.view(), each.name);
            } else if (!separate && like != lookalikes.end()) {
                each.name = like->earlier;
            }
        }
        return storeDocuments(named);
    });
}

Result<> DocumentFlow::storeDocuments(const LoadedDocuments& loaded)
{
    const QString what = counted(std::ssize(loaded.documents), loaded.documents.front().name, tr("%1 documents"));
    const View before = m_session.view();
    if (auto applied
        = m_session.apply({tr("adding %1").arg(what)}, core::addDocuments(m_session.workspace(), loaded.documents));
        !applied) {
        return applied;
    }
    m_navigator.goToDocument(m_session.view().indexOf(documentId(loaded.documents.front().name)));
    QList<Id> changed;
    QStringList summaries;
    for (const NamedDocument& each : loaded.documents) {
        const DocumentRecord* earlier = recordNamed(before, each.name);
        const DocumentRecord& now = *recordNamed(m_session.view(), each.name);
        if (!earlier || earlier->content().text != now.content().text) {
            changed << now.id();
        }
        if (earlier && changed.endsWith(now.id())) {
            summaries << u"%1: %2"_s.arg(each.name, versionSummary(m_session.view(), now));
        }
    }
    if (changed.isEmpty()) {
        m_banner.say(tr("The project already has %1, with the same text.").arg(what));
    } else {
        emit added(changed);
    }
    if (!summaries.isEmpty()) {
        m_banner.say(summaries.mid(0, 3).join(u' '), &Theme::warning, m_revisions);
    }
    if (!loaded.skipped.isEmpty() || !loaded.warnings.isEmpty()) {
        tell(m_window, loaded.skipped.isEmpty() ? tr("Some text may be missing") : tr("Some files were skipped"),
             tr("Added %1. These could not be read:").arg(what), loaded.skipped + loaded.warnings);
    }
    return Done{};
}

void DocumentFlow::showSource()
{
    auto source = sourceOf(m_session.workspace(), m_navigator.record());
    if (!source) {
        m_banner.say(source.error().message, &Theme::warning);
        return;
    }
    (new SourceDialog(m_window, std::move(*source), m_navigator.record().sharedContent(), m_navigator.sentence()))
        ->ask();
}

void DocumentFlow::split()
{
    askSplit(m_window, m_navigator.record().content().sentenceText(m_navigator.sentence()).toString(),
             [this](int offset) {
                 return apply(tr("splitting the sentence"),
                              splitSentence(m_navigator.record().content(), m_navigator.sentence(), offset));
             });
}

void DocumentFlow::join()
{
    if (const auto joined
        = apply(tr("joining the sentences"), joinWithNext(m_navigator.record().content(), m_navigator.sentence()));
        !joined) {
        m_banner.say(joined.error().message, &Theme::warning);
    }
}

void DocumentFlow::exclude()
{
    askExclusions(m_window, m_navigator.record().sharedContent(), m_navigator.sentence(),
                  [this](const std::vector<bool>& excluded) {
                      return apply(tr("excluding or including"),
                                   withExclusions(m_navigator.record().content(), excluded));
                  });
}

Result<> DocumentFlow::apply(const QString& title, const Result<Document>& split)
{
    const DocumentRecord& record = m_navigator.record();
    const int begin = record.content().sentences[size_t(m_navigator.sentence())].span.begin;
    auto applied
        = m_session.apply({title, record.id(), m_navigator.sentence()}, resplit(m_session.workspace(), record, split));
    if (applied) {
        const auto at = std::ranges::lower_bound(split->sentences, begin, {},
                                                 [](const Sentence& each) { return each.span.begin; });
        m_navigator.goTo(m_navigator.document(),
                         std::min(int(at - split->sentences.begin()), split->sentenceCount() - 1));
    }
    return applied;
}

} // namespace app
