#include "app/documents/documentflow.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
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
{
}

void DocumentFlow::addDocuments(LoadedDocuments loaded)
{
    const auto replaces = [this](const NamedDocument& each) {
        const int index = m_session.view().indexOf(documentId(each.name));
        return index >= 0 && m_session.view().documents()[index].content() != each.document;
    };
    QStringList taken;
    for (const NamedDocument& each : loaded.documents | std::views::filter(replaces)) {
        taken << each.name;
    }
    if (taken.isEmpty()) {
        if (const auto stored = storeDocuments(loaded); !stored) {
            m_banner.say(stored.error().message, &Theme::bad);
        }
        return;
    }
    auto* dialog = new FormDialog(
        m_window, tr("Is it a new version?"),
        tr("The project already has %1, with other text. In a new version, unchanged sentences keep their decisions.")
            .arg(taken.mid(0, 8).join(", "_L1)),
        tr("Add"));
    QComboBox* choice = dialog->addChoice(tr("Add it &as"), {tr("A new version"), tr("A separate document")});
    dialog->ask([this, choice, replaces, loaded = std::move(loaded)]() mutable {
        for (NamedDocument& each : loaded.documents) {
            each.name
                = choice->currentIndex() == 1 && replaces(each) ? unusedName(m_session.view(), each.name) : each.name;
        }
        return storeDocuments(loaded);
    });
}

Result<> DocumentFlow::storeDocuments(const LoadedDocuments& loaded)
{
    const QString what = counted(std::ssize(loaded.documents), loaded.documents.front().name, tr("%1 documents"));
    if (auto applied
        = m_session.apply({tr("adding %1").arg(what)}, core::addDocuments(m_session.workspace(), loaded.documents));
        !applied) {
        return applied;
    }
    m_navigator.goToDocument(m_session.view().indexOf(documentId(loaded.documents.front().name)));
    if (const auto outdated = std::ssize(outdatedWork(m_session.view(), m_navigator.record())); outdated > 0) {
        m_banner.say(counted(outdated, tr("%1 of your decisions is about a sentence that has changed or gone."),
                             tr("%1 of your decisions are about sentences that have changed or gone."))
                         + u' ' + tr("Your export keeps such work as outdated. Extract again for the new text."),
                     &Theme::warning);
    }
    if (!loaded.skipped.isEmpty()) {
        tell(m_window, tr("Some files were skipped"), tr("Added %1. These could not be read:").arg(what),
             loaded.skipped);
    }
    return Done{};
}

} // namespace app
