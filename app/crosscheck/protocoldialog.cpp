#include "app/crosscheck/protocoldialog.h"

#include "app/dialogs/formdialog.h"
#include "core/base/text.h"
#include "widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace app {
namespace {

using namespace core;

constexpr std::array<std::optional<ReviewMode>, 3> modes
    = {ReviewMode::Assisted, ReviewMode::Independent, std::nullopt};

QComboBox* addMode(FormDialog& dialog, const QString& name, const View& view, const Id& document)
{
    QStringList labels = {FormDialog::tr("Assisted: reviewers see the proposals"),
                          FormDialog::tr("Independent: no proposals until a reviewer has finished")};
    if (!document.isNull()) {
        labels << FormDialog::tr("As for the project");
    }
    QComboBox* choice = dialog.addChoice(name, labels);
    choice->setCurrentIndex(
        int((std::ranges::find(modes, chosenMode(view, document)) - modes.begin()) % labels.size()));
    return choice;
}

/// Adds the fields of one document. Returns what makes their change.
std::function<Result<Change>()> addDocumentFields(FormDialog& dialog, Session& session, const DocumentRecord& document)
{
    dialog.form()->addRow(widgets::rule());
    dialog.form()->addRow(widgets::label(document.name(), widgets::LabelRole::Heading));
    QComboBox* mode = addMode(dialog, FormDialog::tr("M&ode"), session.view(), document.id());
    QLineEdit* names = dialog.addField(FormDialog::tr("&Reviewers"), document.roster().members().join("; "_L1),
                                       FormDialog::tr("Such as: Ada; Ben; Cy"));
    dialog.form()->addRow(QString(),
                          widgets::label(FormDialog::tr("The cross-check waits for all of these, and for anyone else "
                                                        "who begins. Take a name out to stop waiting for that person."),
                                         widgets::LabelRole::Muted));
    auto* everywhere = new QCheckBox(FormDialog::tr("The same reviewers for &every document"));
    dialog.form()->addRow(QString(), everywhere);

    return [&session, mode, names, everywhere, id = document.id()]() -> Result<Change> {
        const View& view = session.view();
        Change change = setMode(view, id, modes.at(size_t(mode->currentIndex())));
        const QStringList reviewers = reviewersNamed(session.workspace(), {names->text()});
        for (const DocumentRecord& each : view.documents()) {
            if (everywhere->isChecked() || (each.id() == id && names->isModified())) {
                auto roster = setRoster(view, each, reviewers);
                if (!roster) {
                    return roster;
                }
                change.append(std::move(*roster));
            }
        }
        return change;
    };
}

} // namespace

void askProtocol(QWidget* parent, Session& session, int document)
{
    const View& view = session.view();
    auto* dialog = new FormDialog(parent, FormDialog::tr("Reviewers, mode and guidelines"),
                                  FormDialog::tr("These travel with the project, and hold for every reviewer."),
                                  FormDialog::tr("Set"));
    QComboBox* mode = addMode(*dialog, FormDialog::tr("&Mode"), view, {});
    auto* guidelines = new QPlainTextEdit(guidelinesOf(view));
    guidelines->setPlaceholderText(FormDialog::tr(
        "Shown on every card, and given to models. For instance: worked examples are not specifications."));
    guidelines->setTabChangesFocus(true);
    dialog->form()->addRow(FormDialog::tr("&Guidelines"), guidelines);
    const auto ofDocument = document < 0 ? [] { return Result<Change>(Change()); }
                                         : addDocumentFields(*dialog, session, view.documents()[document]);
    dialog->resize(660, 0);
    dialog->ask([&session, mode, guidelines, ofDocument, before = mode->currentIndex()]() -> Result<> {
        auto change = setGuidelines(session.view(), guidelines->toPlainText());
        auto more = change ? ofDocument() : change;
        if (!more) {
            return more.error();
        }
        change->append(std::move(*more));
        if (mode->currentIndex() != before || chosenMode(session.view(), {})) {
            change->append(setMode(session.view(), {}, modes.at(size_t(mode->currentIndex()))));
        }
        return session.apply({FormDialog::tr("the reviewers, mode and guidelines")}, std::move(change));
    });
}

} // namespace app
